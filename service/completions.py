"""OpenAI's chat route, for front ends and mods that speak nothing else. A model is a character."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, Response
from pydantic import BaseModel, Field, StrictBool

from forsooth.service.calls import PlayerCall
from forsooth.service.errors import OPENAI_RESPONSES, HttpError
from forsooth.service.shapes import Id, Key
from forsooth.thread import Thread
from forsooth.turns import Transcript
from forsooth.world.errors import InputError, suggest
from forsooth.world.results import Turn
from forsooth.world.text import MAX_ID, checked_text

NO_USER = "default"  # the player, for a client that names none

router = APIRouter(prefix="/v1", tags=["chat"], responses=OPENAI_RESPONSES)


class Part(BaseModel):
    text: str | None = None


class Message(BaseModel):
    role: str
    content: str | list[Part] | None = None


class StreamOptions(BaseModel):
    include_usage: StrictBool | None = None


class Chat(BaseModel):
    """What else a client sends, such as `temperature` or `tools`, is ignored."""

    model: Id = Field(description="A character's id.")
    messages: list[Message] = Field(description="Only the last from the `user` is a turn.")
    user: str | None = Field(default=None, description="The player, and the thread.")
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
    forsooth: Turn


class Model(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str


class Models(BaseModel):
    object: Literal["list"] = "list"
    data: list[Model]


@router.get("/models")
def list_models(call: PlayerCall) -> Models:
    """The world's characters."""
    world = call.engine.world
    return Models(data=[Model(id=id, owned_by=world.name) for id in world.spec.characters])


@router.post(
    "/chat/completions",
    response_model=Completion,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def complete_chat(
    call: PlayerCall,
    body: Chat,
    key: Key = None,
    thread: Annotated[str | None, Header(alias="X-Forsooth-Thread", max_length=MAX_ID)] = None,
    retries: Annotated[int, Header(alias="X-Stainless-Retry-Count", include_in_schema=False)] = 0,
) -> Response:
    """One turn. `forsooth` holds all of it."""
    if body.model not in (cast := call.engine.world.spec.characters):
        cause = f"There is no character {body.model!r}. {suggest(body.model, cast)}"
        raise HttpError(404, "model_not_found", cause)
    line = _last_line(body.messages)
    player = call.caller.player or body.user or (None if thread else NO_USER)
    # With no assistant message in them, the same messages may well be meant twice.
    is_retry = not key and (retries > 0 or any(one.role == "assistant" for one in body.messages))
    sent = Transcript(body.model_dump_json(include={"messages"}), is_retry)

    def say(opened: Thread) -> Turn:
        opened.viewer = replace(opened.viewer, transcript=sent)
        request_id = call.request_id(key) or secrets.token_hex(8)
        return opened.say(line, to=body.model, request_id=request_id)

    id = thread or call.caller.thread or player or NO_USER
    done = _completion(body.model, await call.played(lambda: call.thread(id, True, player), say))
    if not body.stream:
        return Response(done.model_dump_json(), media_type="application/json")
    # No word is sent before the commit, so the stream is whole by now, and errors have a status.
    chunks = _chunks(done, bool(body.stream_options and body.stream_options.include_usage))
    events = (f"data: {one}\n\n" for one in [*map(json.dumps, chunks), "[DONE]"])
    return Response("".join(events), media_type="text/event-stream")


def _last_line(messages: list[Message]) -> str:
    said = [one.content or "" for one in messages if one.role == "user"]
    if not said:
        raise InputError("messages holds none with the role `user`.")
    if isinstance(last := said[-1], list):
        last = "\n".join(one.text for one in last if one.text)
    return checked_text(last)


def _completion(model: str, turn: Turn) -> Completion:
    used = turn.receipt.usage
    return Completion(
        id=f"chatcmpl-{turn.at:%Y%m%d%H%M%S%f}-{turn.number}",
        created=int(turn.at.timestamp()),
        model=model,
        choices=[Choice(message=Message(role="assistant", content=turn.reply))],
        usage={
            "prompt_tokens": used.input_tokens,
            "completion_tokens": used.output_tokens,
            "total_tokens": used.input_tokens + used.output_tokens,
        },
        forsooth=turn,
    )


def _chunks(done: Completion, with_usage: bool) -> Iterator[dict[str, Any]]:
    whole = done.model_dump(mode="json")
    head = {key: whole[key] for key in ("id", "created", "model")}
    head["object"] = "chat.completion.chunk"
    words = {"index": 0, "delta": whole["choices"][0]["message"], "finish_reason": None}
    end = {"index": 0, "delta": {}, "finish_reason": "stop"}
    yield head | {"choices": [words]}
    yield head | {"choices": [end], "forsooth": whole["forsooth"]}
    if with_usage:
        yield head | {"choices": [], "usage": whole["usage"]}
