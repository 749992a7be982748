"""Lines that follow on from the last turn: answers to the character's question, and corrections."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from forsooth.languages.answers import read_answer
from forsooth.languages.clauses import DO
from forsooth.understanding.arguments import arguments
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.reading import Question, Reading, Request, Search, remark
from forsooth.world.rules.validation import with_defaults
from forsooth.world.schema import Intent


def _open_question(line: PlayerLine) -> tuple[Question, Intent] | None:
    """Return the open question, unless the world has lost what it was about."""
    question, spec = line.focus.get("question"), line.scene.world.spec
    if not question:
        return None
    intents = spec.lookups if question["kind"] == "lookup" else spec.actions
    intent = Intent() if question["kind"] == "forget" else intents.get(question["name"])
    known = intent is not None and question["param"] in (None, *intent.params)
    return (question, intent) if known and intent is not None else None


def _resume_request(question: Question, more: dict[str, Any], settled: bool = True) -> Reading:
    name = question["name"]
    args = question["args"] | more
    why = "It answers the question."
    if question["kind"] == "lookup":
        return Reading(why=why, searches=[Search(name=name, args=args)], settled=settled)
    return Reading(why=why, requests=[Request(action=name, args=args)], settled=settled)


def plain_answer(
    line: PlayerLine, read: Callable[[PlayerLine], Reading] | None = None
) -> Reading | None:
    """Read a plain yes, no or value in answer to the question that the character just asked."""
    if not (asked := _open_question(line)):
        return None
    question, intent = asked
    answer, param = read_answer(line.text, [None], line.language), question["param"]
    if param and intent.params[param].type == "bool" and answer.kind in ("yes", "no"):
        return _resume_request(question, {param: answer.kind == "yes"})
    wants_text = param and intent.params[param].type == "text"
    if answer.kind == "no" and (wants_text or not answer.rest):
        return remark("left_alone", "It says no.").replace(settled=True)
    if param and not wants_text and answer.kind == "yes" and not answer.rest:
        # "Yes" does not say which, so the question is asked again.
        return _resume_request(question, {})
    if param or answer.kind != "yes":
        given = arguments(intent, line.live, line.scene).values
        bare = all(word.names for clause in line.clauses for word in clause.content)
        # "Shall I sell you something?" is answered by naming the thing, too.
        fills_in = param in given if param else given and given.keys().isdisjoint(question["args"])
        return _resume_request(question, given) if fills_in and bare and not line.asks else None
    if question["kind"] == "forget":
        return Reading(why="It says yes.", forget=question["name"], settled=True)
    reading = _resume_request(question, {})
    if answer.rest and read:
        more = read(replace(line, text=answer.rest, focus={}))
        reading = reading.replace(requests=reading.requests + more.requests)
    return reading


def in_context(line: PlayerLine, matched: Reading) -> Reading | None:
    """Return what the line means after the last turn, if that differs from what it means alone."""
    readers = (_read_missing_argument, _too_late, _corrected, _do_it, _remark_on_offer)
    return next(filter(None, (read(line, matched) for read in readers)), None)


def _do_it(line: PlayerLine, matched: Reading) -> Reading | None:
    """Read "then do it" as a request for what was just spoken of."""
    topic, concept = line.focus.get("topic"), line.language.vocabulary.concept
    if topic not in line.scene.world.spec.actions or line.focus.get("done") or line.offer:
        return None
    bare = all(
        clause.is_live and clause.mood == "request" and not clause.object for clause in line.clauses
    )
    if not (bare and line.clauses and concept(line.clauses[-1].verb) == DO) or matched.requests:
        return None
    tried = line.focus.get("tried")
    args = tried["args"] if tried and tried["action"] == topic else {}
    return Reading(
        why="It asks for what was just spoken of.",
        requests=[Request(action=topic or "", args=args)],
    )


def _remark_on_offer(line: PlayerLine, matched: Reading) -> Reading | None:
    """Read "the red one sounds nice" as a remark, so that the offer is not made again."""
    in_doubt = [request.action for request in matched.requests if request.doubt]
    if line.offer and len(matched.requests) == 1 and in_doubt == [line.offer.action]:
        return Reading(why="It remarks on the offer.", searches=matched.searches)
    return None


def _read_missing_argument(line: PlayerLine, matched: Reading) -> Reading | None:
    if not (asked := _open_question(line)) or not (param := asked[0]["param"]):
        return None
    question, intent = asked
    meant = [request.action for request in matched.requests if not request.doubt]
    meant += [search.name for search in matched.searches if line.asks]
    if meant and question["name"] not in meant:
        return None
    given = arguments(intent, line.live, line.scene).values
    corrects = any(question["args"].get(name, value) != value for name, value in given.items())
    if intent.params[param].type == "text" and not (meant or corrects):
        if line.asks:
            return None
        given.setdefault(param, line.text)
    return _resume_request(question, given, settled=False) if given else None


def _too_late(line: PlayerLine, matched: Reading) -> Reading | None:
    """Catch a correction of what is already done. "No wait, make it one" must not buy one more."""
    tried, spec = line.focus.get("tried"), line.scene.world.spec
    action = spec.actions.get(tried["action"]) if tried and line.focus.get("done") else None
    if not tried or not action or action.costly or not action.params:
        return None
    if not any("correction" in clause.marks for clause in line.clauses):
        return None
    others = [
        request
        for request in matched.requests
        if request.action != tried["action"] and not request.doubt
    ]
    if others or not arguments(action, line.clauses, line.scene).values:
        return None
    return remark("too_late", "It corrects what is already done.")


def _corrected(line: PlayerLine, matched: Reading) -> Reading | None:
    """Read "no, level 10" as the last request again, with the new argument in place of the old."""
    name = ""
    args = dict[str, Any]()
    question = line.focus.get("question")
    if line.offer:
        name, args = line.offer.action, line.offer.args
    elif (tried := line.focus.get("tried")) and line.focus.get("topic") == tried["action"]:
        name, args = tried["action"], tried["args"]
    if question and question["kind"] == "action" and not question["param"]:
        name, args = question["name"], question["args"]
    action = line.scene.world.spec.actions.get(name)
    if not action or not line.live or (line.focus.get("done") and not action.costly):
        return None
    corrects = any("correction" in clause.marks for clause in line.clauses)
    if any(not request.doubt for request in matched.requests) and not (corrects and action.costly):
        return None
    if line.asks and matched.searches and not corrects:
        return None
    given = arguments(action, line.live, line.scene).values
    content = (word for clause in line.live for word in clause.content)
    unrelated = [word for word in content if not (word.names or word.cues)]
    is_about_something_else = len(unrelated) > (2 if corrects else 1)
    if is_about_something_else or all(args.get(key) == value for key, value in given.items()):
        return None
    if action.options not in given:
        args = {key: value for key, value in args.items() if key != action.options} | given
    elif line.live[-1].mood in ("statement", "question") and not corrects:
        return None  # a remark on an option
    else:
        args = args | with_defaults(line.scene, action, given)
    request = Request(action=name, args=args, doubt="" if action.costly else "unsure")
    return Reading(why="It corrects the last request.", requests=[request])
