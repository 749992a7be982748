"""When a line is for the character's memory, or for the world's documents."""

from dataclasses import replace

from forsooth.language import statements
from forsooth.language.chatter import told_name
from forsooth.language.decision import Decision
from forsooth.language.line import Line


def decide(
    line: Line, matched: Decision | None, near_miss: Decision | None, personal: bool
) -> Decision | None:
    """The player tells something of themselves, or asks about it."""
    if matched and (matched.steps or matched.forget is not None):
        return matched
    if (name := told_name(line.text)) and not line.lexicon.named(name):
        return Decision(line=line.scene.line("name_noted", name=name))
    if _asks(line) and statements.is_about_self(line.text):
        names_a_row = matched and matched.lookup and matched.lookup[1]
        if not matched or matched.loose or (matched.lookup and not names_a_row):
            fallback = near_miss or (matched if names_a_row else None)
            unknown = Decision(line=line.scene.line("dont_know"))
            return _search("memory", line, fallback or unknown)
    if personal and not (matched or near_miss or _asks(line)):
        return Decision(line=line.scene.line("noted"), small_talk=True, open=True)
    return matched or near_miss


def with_searches(line: Line, decision: Decision) -> Decision:
    """Exact tables come first. What they do not answer goes to documents, then to memory."""
    unanswered = decision.loose or (decision.open and decision.small_talk)
    # Questions are often typed with no mark and no question's ending: "blue chicken unlock".
    may_ask = _asks(line, or_names=True) or (
        len(line.words) > 1 and not statements.is_about_self(line.text) and not line.text.isascii()
    )
    if decision.steps or not unanswered or not line.words or not may_ask:
        return decision
    if decision.small_talk and _asks(line):
        said = decision.line.replace(
            line.scene.line("not_understood"), line.scene.line("dont_know")
        )
        decision = _search("memory", line, replace(decision, line=said))
    return _search("documents", line, decision)


def _search(where: str, line: Line, otherwise: Decision) -> Decision:
    return Decision(lookup=(where, {"query": line.text}), otherwise=otherwise, open=otherwise.open)


def _asks(line: Line, or_names: bool = False) -> bool:
    """`or_names` also takes bare nouns, as they are typed into a search box."""
    if or_names and all(clause.mood == "fragment" for clause in line.clauses):
        return True
    return "?" in line.text or any(
        clause.mood == "question"
        or (clause.mood == "request" and clause.verb and clause.verb.concept in ("tell", "explain"))
        for clause in line.clauses
    )
