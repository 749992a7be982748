"""Plain contradictions of the state: of a field's line, of a flag, or of what is held."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from forsooth.languages.clauses import DO, GET, GO, Clause
from forsooth.voice.claims import MONEY, Claim, Known, claim_in, is_stated
from forsooth.world.errors import WorldError
from forsooth.world.scene import Scene
from forsooth.world.schema import wordings


def _contradicts(field: str) -> str:
    return f"The state's {field} says otherwise."


def state(clause: Clause, known: Known) -> str | None:
    """It is nearer to what a field's line would say of another value than to any fact."""
    claim, verb = claim_in(clause, known.language), known.verb_of(clause)
    if not is_stated(clause) or not claim.terms or "long_ago" in clause.marks:
        return None
    alike = (one for one in known.claims if one.denies == claim.denies)
    support = max((len(claim.terms & one.terms) for one in alike), default=0)
    for field, false in _untrue(known):
        shared = claim.terms & false.terms
        enough = len(shared) >= min(2, len(false.terms)) and shared - {GET, MONEY}
        # "We have left the office" is not "we are in the office".
        same = verb in ("", DO, GO, *false.terms) or not known.is_deed(clause)
        if false.denies == claim.denies and enough and same and len(shared) > support:
            return _contradicts(field)
    return None


def _untrue(known: Known) -> list[tuple[str, Claim]]:
    if known.untrue is None:
        known.untrue = []
        for field, sentence in known.facts.state.items():
            true, others = known.read(sentence), known.read(*_otherwise(field, known.facts.scene))
            flipped = [replace(one, denies=not one.denies) for one in true if not one.numbers]
            false = [*others, *flipped] if others else []
            known.untrue += [(field, one) for one in false if one not in true]
    return known.untrue


def _otherwise(name: str, scene: Scene) -> Iterator[str]:
    field = scene.world.spec.state[name]
    values: list[object] = [True, False] if field.type == "bool" and field.line else []
    if field.table and not field.of:
        values = [row.id for row in islice(scene.globals["tables"][field.table], 30)]
    elif field.type == "int" and field.min is not None and (field.max or 99) - field.min <= 10:
        values = list(range(int(field.min), int(field.max or 0) + 1))
    for value in values:
        try:
            value = scene.state[name] | {scene.me: value} if field.per else value
            yield replace(scene, state=scene.state | {name: value}).describe(name)
        except WorldError:  # the author never meant this state
            continue


def switch(clause: Clause, known: Known) -> str | None:
    """ "The lamp is off", against a flag. Its name and its actions say what it is a flag of."""
    scene, language = known.facts.scene, known.language
    claim, sides = claim_in(clause, language), language.sides(clause)
    if not is_stated(clause) or "long_ago" in clause.marks or "gesture" in clause.marks:
        return None
    poles = {word for pair in language.data.opposites for word in pair}
    subject = claim.terms - poles or (known.topic - poles if "it" in clause.marks else set())
    for name in known.facts.state:
        field = scene.world.spec.state[name]
        if field.type != "bool" or field.per:
            continue
        label = "".join(wordings(field.label, scene.language)[:1])
        named = language.read(label or name.replace("_", " "), typos=False)
        terms = {term for one in named for term in claim_in(one, language).terms}
        values = {side: True for one in named for side in language.sides(one)}
        things = set[str]()
        for action, target in known.lessons.actions.items():
            for effect in scene.world.spec.actions[action].effects:
                if type(value := effect.set.get(name)) is bool:
                    values = dict.fromkeys(target.sides, value) | values
                    things |= {target.term(one.object, one) for one in target.clauses if one.object}
        values = {(pair, 1 - side): not value for (pair, side), value in values.items()} | values
        said = (
            {values[one] for one in sides & values.keys()} if subject & (things or terms) else set()
        )
        if (
            not said
            and not sides
            and terms <= claim.terms
            and (len(terms) > 1 or known.verb_of(clause) in terms)
        ):
            said = {True}
        if len(said) == 1 and (said.pop() != claim.denies) != scene.state[name]:
            return _contradicts(name)
    return None


def holding(clause: Clause, known: Known) -> str | None:
    """ "You have the rope", against the records or the counts that would hold a rope."""
    facts, claim = known.facts, claim_in(clause, known.language)
    spec, now = facts.scene.world.spec, facts.scene.state
    if not is_stated(clause) or clause.marks & {"long_ago", "gesture"}:
        return None
    has = known.verb_of(clause) in ("", GET) or "holding" in clause.marks
    yours = bool(clause.marks & {"you", "your"})
    for name in clause.names:
        places = [
            (field, key)
            for field in facts.state
            for key, column in spec.state[field].fields.items()
            if column.table == name.table
        ]
        held = any(one[key] == name.id for field, key in places for one in now[field])
        bags = [one for one in facts.state if spec.state[one].of == name.table]
        if len(bags) == 1 and not (places or spec.state[bags[0]].per):
            places, held = [(bags[0], "")], name.id in now[bags[0]]
        if "gone" in clause.marks and not yours:
            if not any(one.denies and name.id.lower() in one.terms for one in known.claims):
                return f"The facts do not say that there is no {name.id}."
        elif "past" in clause.marks:
            continue
        elif places and has and (yours or "holding" in clause.marks) and held == claim.denies:
            just_dealt = any(name.id in str(one.args) for one in facts.results)
            if not just_dealt or claim.denies:
                return _contradicts(places[0][0])
    return None
