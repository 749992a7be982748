"""Which reader is followed. A model's reading stands, and the matcher's is the fallback.

Code steps in three ways. One of the author's examples, typed exactly, always asks for its action.
The character asks first if the line negates, quotes or postpones the very action that is proposed.
And no reading accepts an offer: only `languages.answers` can find a yes.
"""

from forsooth.languages.clauses import HELD_BACK, Clause
from forsooth.understanding.examples import Target
from forsooth.understanding.lessons import Lessons
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import ANSWER, FAINT
from forsooth.understanding.reading import Reading, Remark, Request


def choose(
    lessons: Lessons, line: PlayerLine, matched: Reading, model: Reading, spoke: bool
) -> Reading:
    """`spoke`: the model also gave words, so proposing nothing was its answer."""
    proposed = {one.action for one in model.requests}
    examples = {one.name for one in lessons.examples_of(line) if one.kind == "action"}
    verbatim = any(lessons.actions[name].has_example(line.text, []) for name in examples)
    if verbatim and matched.requests and not examples & proposed:
        return matched
    chosen = model.but(why="The model read it.", candidates=matched.candidates)
    chosen = chosen.but(told=matched.told)
    if model.requests:
        requests = [_with_earlier(one, line) for one in model.requests]
        for at, request in enumerate(requests):
            if request.action not in examples and (how := _held_back(lessons, line, request)):
                why = f"The model proposed {request.action}, which the line holds back: {how}."
                doubt = "held_back" if how in ("negation", "retraction", "later") else "unsure"
                asked = [*requests[:at], request.model_copy(update={"doubt": doubt})]
                return chosen.but(why=why, requests=asked)
        return chosen.but(requests=requests)
    if model.searches or model.declines:
        return chosen
    if matched.forget is not None:
        return matched
    if not spoke:
        asked = [
            one.model_copy(update={"doubt": one.doubt or "unsure"}) for one in matched.requests
        ]
        return matched.but(why=f"The model gave nothing. {matched.why}", requests=asked)
    # What the matcher would say is kept, for when the model's words do not pass.
    chats = matched.requests and "?" not in line.text
    remark = matched.remark or Remark(kind="small_talk" if chats else "dont_know")
    keep = {"searches": matched.searches, "question": matched.question, "topic": matched.topic}
    return chosen.but(remark=remark, plain=matched.plain, **keep)


def _with_earlier(request: Request, line: PlayerLine) -> Request:
    """An answer to "which one?" need not repeat what was given before the question."""
    asked = line.focus.get("question")
    if not asked or not asked["param"] or asked["name"] != request.action:
        return request
    return request.model_copy(update={"args": asked["args"] | request.args})


def _held_back(lessons: Lessons, line: PlayerLine, request: Request) -> str:
    """How the line negates, quotes or postpones this very action, if it does."""
    target = lessons.actions.get(request.action)
    usual = target.marks - {"negation", "later"} if target else set()  # as in its own examples
    marks = {*HELD_BACK, "time", "retraction"} - usual
    clauses = line.clauses[-6:]
    if not any(one.marks & marks for one in clauses):
        return ""
    scores = dict(zip(clauses, lessons.as_requests(clauses), strict=True))
    near = {one: scores[one].pop(request.action, 0) for one in clauses}
    ids = [id for one in request.args.values() for id in (one if isinstance(one, dict) else [one])]
    named = {one: any(name.id in ids for name in one.names) for one in clauses}
    held = [one for one in clauses if one.marks & marks - (set() if one.orders else {"time"})]
    if target and "negation" in target.marks:  # "stop digging" is how `stop` is asked for
        held = [one for one in held if one.marks & marks != {"negation"} or _has_verb(target, one)]
    if any(one.orders and one.marks & marks == {"condition"} for one in held):
        held = [one for one in held if one.marks & marks != {"condition"}]  # "do it if you can"
    rest = [one for one in clauses if one not in held and (near[one] >= FAINT or named[one])]
    for clause in held:
        other = max(scores[clause].values(), default=0)
        if other >= max(ANSWER, 2 * near[clause]) and not named[clause]:
            continue  # "Don't follow me" does not hold back waiting
        nearer = (named[one] > named[clause] or near[one] > near[clause] + 0.05 for one in rest)
        asks = (one.mood == "request" and 2 * near[one] > near[clause] for one in rest)
        if any(nearer) or (not clause.orders and any(asks)):
            continue  # another part of the line asks for it
        # "I haven't eaten all day" forbids nothing.
        forbids = clause.orders or clause.marks & {"quote", "later", "condition"}
        if near[clause] >= FAINT or named[clause] or (forbids and not rest):
            return min(clause.marks & marks)
    return ""


def _has_verb(target: Target, clause: Clause) -> bool:
    """Is it a verb that asks for this action when it is not negated? With none, it may be."""
    return not clause.verb or target.language.vocabulary.concept(clause.verb) in target.terms
