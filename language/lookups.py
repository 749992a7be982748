"""Questions for a look-up that fit none of its examples outright."""

from dataclasses import replace

from forsooth.language.decision import Decision, Question
from forsooth.language.line import Line
from forsooth.language.patterns import Target, fit
from forsooth.language.reading import LIGHT_VERB

_VAGUE = {LIGHT_VERB, "tell", "good", "explain", "have", "give", "find"}


def unknown_name(line: Line, beating: float = 0) -> Decision | None:
    """A look-up's question with its name missing, or with one that no table has."""
    best: Decision | None = None
    words = [word for clause in line.live for word in clause.words]
    for target in line.targets:
        if target.kind != "lookup" or len(target.tables) != 1 or "my" in target.features(line.live):
            continue
        (table,) = target.tables
        if any(name.table == table for word in words for name in word.names):
            continue
        strange = [word for word in words if word.role == "noun" and not target.knows(word)]
        strange = [word for word in strange if word.proper] or strange
        known = [word for word in words if not any(word is one for one in strange)]
        telling = [word for word in known if word.role != "ask" and word.concept not in _VAGUE]
        if not telling or len(strange) > 2 or any(word.names for word in strange):
            continue
        rest = [replace(one, words=[w for w in one.words if w in known]) for one in line.live]
        found = fit(target, rest, assume=[f"@{table}"])
        name = " ".join(word.typed or word.text for word in strange)
        if found and found.explained == 1:
            score = found.score + bool(line.lexicon.near(name, table)) / 2
            if score > beating:
                beating = score
                best = (
                    did_you_mean(target, name, line) if name else Decision(lookup=(target.name, {}))
                )
    return best


def did_you_mean(target: Target, name: str, line: Line) -> Decision:
    params = line.spec.lookups[target.name].params
    param, table = next((key, one.table) for key, one in params.items() if one.table)
    near = [line.scene.globals["tables"][table][one.id] for one in line.lexicon.near(name, table)]
    question = Question(kind="lookup", name=target.name, args={}, param=param)
    if len(near) == 1:  # so a yes is an answer
        question = Question(kind="lookup", name=target.name, args={param: near[0].id}, param=None)
    said = line.scene.line("unknown_name", name=name[:60], near=near)
    return Decision(line=said, question=question if near else None, open=not near, loose=True)
