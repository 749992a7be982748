"""OpenAI's chat route, for front ends and mods that speak nothing else. A model is a character."""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, FastAPI, Header, Response
from pydantic import BaseModel, Field, StrictBool
from starlette.concurrency import run_in_threadpool

from forsooth.service.calls import Call, PlayerCall
from forsooth.service.chat_history import TURNS_COMPARED, ChatMessage, Repeat, read_request
from forsooth.service.errors import OPENAI_RESPONSES, HttpError
from forsooth.service.shapes import Id, Key, PathId
from forsooth.service.turn_responses import EventStream, VisibleTurn
from forsooth.streams import TurnStream
from forsooth.thread import Thread
from forsooth.turns import ThreadMovedError
from forsooth.world.errors import BusyError, InputError, suggest
from forsooth.world.text import MAX_ID
from forsooth.world.turns.records import in_pieces
from forsooth.world.turns.results import Turn, Usage

_TRIES = 8  # attempts to read the thread and take a turn before another comes between

router = APIRouter(tags=["chat"], responses=OPENAI_RESPONSES)


class Part(BaseModel):
    text: str | None = None


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None


class SentMessage(Message):
    name: str | None = None

    def as_text(self) -> ChatMessage:
        text = self.content or ""
        if isinstance(text, list):
            text = "\n".join(part.text for part in text if part.text)
        return ChatMessage(self.role, text, self.name)


class StreamOptions(BaseModel):
    include_usage: StrictBool | None = None


class Chat(BaseModel):
    """What else a client sends, such as `temperature` or `tools`, is ignored."""

    model: Id = Field(description="A character's id.")
    messages: list[SentMessage] = Field(description="Only a new last line of the `user` is a turn.")
    user: str | None = Field(default=None, description="The player, and the thread.")
    safety_identifier: str | None = Field(default=None, description="Stands in for `user`.")
    stream: StrictBool | None = None
    stream_options: StreamOptions | None = None


class Choice(BaseModel):
    index: int = 0
    message: Message
    finish_reason: Literal["stop"] = "stop"


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[Choice]
    usage: dict[str, int]
    forsooth: Turn | None = Field(description="None if the request held no new line.")


class Model(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str


class Models(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


@dataclass
class ChatHeaders:
    key: Key = None
    thread: Annotated[str | None, Header(alias="X-Forsooth-Thread", max_length=MAX_ID)] = None
    web_ui_user: Annotated[str | None, Header(alias="X-OpenWebUI-User-Id")] = None
    attempt: Annotated[int, Header(alias="X-Stainless-Retry-Count", include_in_schema=False)] = 0


def _player_in_path(call: PlayerCall, player: PathId) -> None:
    call.request.state.player = call.caller.resolve_player(player)


def add_to(app: FastAPI) -> None:
    """Serve the routes twice: a client that can send no `user` names one in its base URL."""
    app.include_router(router, prefix="/v1")
    app.include_router(
        router,
        prefix="/v1/players/{player}",
        dependencies=[Depends(_player_in_path)],
        generate_unique_id_function=lambda route: f"{route.name}_as_player",
    )


@router.get("/models")
def list_models(call: PlayerCall) -> Models:
    """The world's characters."""
    world = call.engine.world
    return Models(data=[Model(id=id, owned_by=world.name) for id in world.spec.characters])


@router.get("/models/{id}")
def get_model(call: PlayerCall, id: PathId) -> Model:
    """One character."""
    if id not in (cast := call.engine.world.spec.characters):
        raise HttpError(
            404, "model_not_found", f"There is no character {id!r}. {suggest(id, cast)}"
        )
    return Model(id=id, owned_by=call.engine.world.name)


@router.post(
    "/chat/completions",
    response_model=Completion,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def complete_chat(
    call: PlayerCall, body: Chat, headers: Annotated[ChatHeaders, Depends()]
) -> Response:
    """One turn, which `forsooth` holds whole. With no new line, the reply is empty."""
    get_model(call, body.model)
    # The turn is committed before the answer begins, so that an error has its status.
    taken = await run_in_threadpool(_take_turn, call, body, headers)
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time())}
    head["model"] = body.model
    if not body.stream:
        turn = taken.turn if taken else None
        choice = Choice(message=Message(role="assistant", content=turn.reply if turn else ""))
        whole = head | {"choices": [choice], "usage": _usage(turn), "forsooth": turn}
        return Response(
            Completion.model_validate(whole).model_dump_json(), media_type="application/json"
        )
    events = EventStream(call)

    def send(delta: dict[str, str] | None, finish_reason: str | None = None, **more: Any) -> None:
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        chunk = {"object": "chat.completion.chunk", "choices": [] if delta is None else [choice]}
        events.send(json.dumps(head | chunk | more))

    def produce() -> None:
        role = {"role": "assistant"}  # only the first chunk has the role
        for _, piece in in_pieces(events.speak(taken) if taken else ()):
            if piece:
                send(role | {"content": piece})
                role = {}
        if role:
            send(role | {"content": ""})
        turn = taken.turn if taken else None
        send({}, "stop", forsooth=turn and turn.model_dump(mode="json"))
        if body.stream_options and body.stream_options.include_usage:
            send(None, usage=_usage(turn))
        events.send("[DONE]")

    return events.response(produce, None)


def _open_thread(call: Call, body: Chat, headers: ChatHeaders) -> Thread:
    in_path = getattr(call.request.state, "player", None)
    player = (
        call.caller.player or in_path or body.user or body.safety_identifier or headers.web_ui_user
    )
    if not (id := headers.thread or call.caller.thread or player):
        raise InputError(
            "This request names no player, and players must not share a thread. Send `user`, or "
            "end the client's base URL with /v1/players/NAME, or use a player's token as its key."
        )
    return call.thread(id, may_be_new=True, player=player or None)


def _take_turn(call: Call, body: Chat, headers: ChatHeaders) -> VisibleTurn | None:
    call.enforce_rate_limit()
    thread = _open_thread(call, body, headers)
    for _ in range(_TRIES):
        with suppress(ThreadMovedError):
            if not (stream := _start(call, thread, body, headers)):
                return None
            return VisibleTurn(
                stream if body.stream else stream.finish(), call.players_scene(thread)
            )
    raise BusyError("Other turns on this thread kept coming first. Try again.")


def _start(call: Call, thread: Thread, body: Chat, headers: ChatHeaders) -> TurnStream | None:
    records, row = thread.records(TURNS_COMPARED), call.engine.store.row(thread.id)
    latest = records[-1].number if records else 0
    standing = [record for record in records if row and row.is_on_timeline(record.number)]
    messages = [message.as_text() for message in body.messages]
    attempt = None if headers.key else headers.attempt
    asked = read_request(messages, standing, body.model, thread.player, attempt)
    if isinstance(asked, Repeat):
        return thread.turns.reword(after=latest) if asked.rewords else TurnStream(asked.record)
    if not asked:
        return None
    return thread.turns.take(asked, call.request_id(headers.key), bool(body.stream), after=latest)


def _usage(turn: Turn | None) -> dict[str, int]:
    used = turn.receipt.usage if turn else Usage()
    return {
        "prompt_tokens": used.input_tokens,
        "completion_tokens": used.output_tokens,
        "total_tokens": used.input_tokens + used.output_tokens,
    }
