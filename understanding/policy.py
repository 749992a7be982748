"""Which reader is followed. A model's reading stands, and the matcher's is the fallback.

Code steps in three ways. One of the author's examples, typed exactly, always asks for its action.
The character asks first if the line negates, quotes or postpones the very action that is proposed.
And no reading accepts an offer: only `languages.answers` can find a yes.
"""

from forsooth.languages.clauses import HELD_BACK, Clause
from forsooth.understanding.examples import Target
from forsooth.understanding.learned import LearnedExamples
from forsooth.understanding.line import PlayerLine
from forsooth.understanding.ranking import MIN_ANSWER_SCORE, MIN_RELATED_SCORE
from forsooth.understanding.reading import Reading, Remark, Request

_CLAUSES_READ = 6
_TIE_MARGIN = 0.05  # two scores that are this near count as equal
_FAR_NEARER = 2  # the ratio of two scores at which the greater one clearly wins


def choose(
    learned: LearnedExamples, line: PlayerLine, matched: Reading, model: Reading, spoke: bool
) -> Reading:
    """Return the reading to follow.

    `spoke` says that the model also gave words, so proposing nothing was its real answer.
    """
    proposed = {request.action for request in model.requests}
    examples = {target.name for target in learned.examples_of(line) if target.kind == "action"}
    verbatim = any(learned.actions[name].has_example(line.text, []) for name in examples)
    if verbatim and matched.requests and not examples & proposed:
        return matched
    chosen = model.replace(why="The model read it.", candidates=matched.candidates)
    chosen = chosen.replace(told=matched.told)
    if model.requests:
        requests = [_with_earlier(request, line) for request in model.requests]
        for at, request in enumerate(requests):
            if request.action not in examples and (how := _held_back(learned, line, request)):
                why = f"The model proposed {request.action}, which the line holds back: {how}."
                doubt = "held_back" if how in ("negation", "retraction", "later") else "unsure"
                asked = [*requests[:at], request.model_copy(update={"doubt": doubt})]
                return chosen.replace(why=why, requests=asked)
        return chosen.replace(requests=requests)
    if model.searches or model.declines:
        return chosen
    if matched.forget is not None:
        return matched
    if not spoke:
        asked = [
            request.model_copy(update={"doubt": request.doubt or "unsure"})
            for request in matched.requests
        ]
        return matched.replace(why=f"The model gave nothing. {matched.why}", requests=asked)
    # What the matcher would say is kept, for when the model's words do not pass.
    chats = matched.requests and "?" not in line.text
    remark = matched.remark or Remark(kind="small_talk" if chats else "dont_know")
    keep = {"searches": matched.searches, "question": matched.question, "topic": matched.topic}
    return chosen.replace(remark=remark, plain=matched.plain, **keep)


def _with_earlier(request: Request, line: PlayerLine) -> Request:
    """Add the arguments from before the question, which its answer need not repeat."""
    asked = line.focus.get("question")
    if not asked or not asked["param"] or asked["name"] != request.action:
        return request
    return request.model_copy(update={"args": asked["args"] | request.args})


def _held_back(learned: LearnedExamples, line: PlayerLine, request: Request) -> str:
    """Return the mark by which the line negates, quotes or postpones this very action, if any."""
    target = learned.actions.get(request.action)
    usual = target.marks - {"negation", "later"} if target else set()  # as in its own examples
    marks = {*HELD_BACK, "time", "retraction"} - usual
    clauses = line.clauses[-_CLAUSES_READ:]
    if not any(clause.marks & marks for clause in clauses):
        return ""
    scores = dict(zip(clauses, learned.as_requests(clauses), strict=True))
    near = {clause: scores[clause].pop(request.action, 0) for clause in clauses}
    ids = [id for arg in request.args.values() for id in (arg if isinstance(arg, dict) else [arg])]
    named = {clause: any(name.id in ids for name in clause.names) for clause in clauses}
    held = _clauses_held_back(clauses, marks, target)
    rest = [c for c in clauses if c not in held and (near[c] >= MIN_RELATED_SCORE or named[c])]

    def outweighs(other: Clause, clause: Clause) -> bool:
        """Does the `other` clause ask for the action, whatever this one holds back?"""
        is_nearer = named[other] > named[clause] or near[other] > near[clause] + _TIE_MARGIN
        asks = other.mood == "request" and _FAR_NEARER * near[other] > near[clause]
        return is_nearer or (asks and not clause.is_directive)

    for clause in held:
        best_rival = max(scores[clause].values(), default=0)
        if best_rival >= max(MIN_ANSWER_SCORE, _FAR_NEARER * near[clause]) and not named[clause]:
            continue  # "Don't follow me" does not hold back waiting
        if any(outweighs(other, clause) for other in rest):
            continue
        # "I haven't eaten all day" forbids nothing.
        forbids = clause.is_directive or clause.marks & {"quote", "later", "condition"}
        if near[clause] >= MIN_RELATED_SCORE or named[clause] or (forbids and not rest):
            return min(clause.marks & marks)
    return ""


def _clauses_held_back(
    clauses: list[Clause], marks: set[str], target: Target | None
) -> list[Clause]:
    """Return the clauses in which one of the `marks` could really hold an action back."""
    held = [c for c in clauses if c.marks & (marks if c.is_directive else marks - {"time"})]
    if target and "negation" in target.marks:  # "stop digging" is how `stop` is asked for
        held = [c for c in held if c.marks & marks != {"negation"} or _has_verb(target, c)]
    only_conditional = [clause for clause in held if clause.marks & marks == {"condition"}]
    if any(clause.is_directive for clause in only_conditional):  # "do it if you can"
        return [clause for clause in held if clause not in only_conditional]
    return held


def _has_verb(target: Target, clause: Clause) -> bool:
    """Is it a verb that asks for this action when it is not negated? With none, it may be."""
    return not clause.verb or target.language.vocabulary.concept(clause.verb) in target.terms
