"""The writer's loop: list the missed lines, teach one its meaning, and run or record tests."""

from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel

from forsooth.missed_lines import Miss, missed_lines, read_alone
from forsooth.recording import as_test
from forsooth.rehearsal import Report, rehearsing
from forsooth.service.access import is_loopback
from forsooth.service.calls import GameCall
from forsooth.service.errors import forbidden
from forsooth.service.shapes import PathId
from forsooth.teaching.taught_file import editing
from forsooth.world.errors import ConflictError, NotFoundError, suggest
from forsooth.world.text import checked_text
from forsooth.world.turns.results import Candidate

router = APIRouter(prefix="/v1")


class Lesson(BaseModel):
    """What a line was meant to say. `part` and `name` are its place in `taught.yaml`."""

    text: str
    character: str
    part: Literal["actions", "lookups", "state", "topics", "none"]
    name: str = ""


@router.get("/playground/misses")
def misses(call: GameCall) -> list[Miss]:
    return missed_lines(call.engine.store)


@router.post("/playground/mend")
def mend(call: GameCall, lesson: Lesson) -> list[Candidate]:
    """Add the line to `taught.yaml`, reload the world, and return how the line reads now."""
    app = call.request.app.state
    client = call.request.client
    engine = call.engine
    if not app.reloader:
        raise forbidden("The playground writes taught.yaml only under `forsooth serve --reload`.")
    if not (app.settings.api_key or (client and is_loopback(client.host))):
        raise forbidden("With no FORSOOTH_API_KEY, only this machine may write taught.yaml.")
    text = checked_text(lesson.text)
    character = engine.world.character(lesson.character)
    path: list[str] = [lesson.part]
    if lesson.part != "none":
        if lesson.name not in (known := getattr(engine.world.spec, lesson.part)):
            hint = suggest(lesson.name, known)
            raise NotFoundError(f"There is no {lesson.name!r} among the {lesson.part}. {hint}")
        path += [lesson.name, "examples"] if lesson.part == "topics" else [lesson.name]
    if app.reloader.fault:
        raise ConflictError(f"Nothing was written. Mend this first:\n{app.reloader.fault}")
    with editing(engine.world) as taught:
        taught.remove_example(text)
        taught.add_examples(path, engine.store.deps.matcher.languages.of(text).tag, [text])
    app.reloader.refresh(at_once=True)
    if app.reloader.fault:
        with editing(engine.world) as taught:
            taught.remove_example(text)
        raise ConflictError(f"The line was not kept:\n{app.reloader.fault}")
    return read_alone(engine.store, text, character).candidates


@router.post("/playground/tests")
def run_tests(call: GameCall) -> list[Report]:
    with rehearsing(call.engine.store) as rehearsal:
        return list(rehearsal.run_tests())


@router.get("/threads/{id}/test")
def test(call: GameCall, id: PathId) -> Response:
    return Response(as_test(call.engine, call.thread(id), id), media_type="application/yaml")
