"""One sentence of a model's, beside the facts that it is held against."""

from forsooth.language.claims import Claim
from forsooth.language.facts import Facts
from forsooth.language.reading import Name, Word, language_of


class Hearing:
    def __init__(self, facts: Facts, sentence: str) -> None:
        self.facts, self.sentence, self.lexicon = facts, sentence, facts.matcher.lexicon
        self.spec = facts.scene.world.spec
        self.language = language_of(sentence) or facts.scene.language
        self.true_text = " ".join(facts.texts).lower()
        self.rules = facts.targets(self.language, "action", "state")
        self.rule_words = set().union(*(target.vocabulary for target in self.rules))
        lookups = facts.targets(self.language, "lookup")
        self.lookup_words = set().union(*(target.vocabulary for target in lookups))
        self.topic: set[Name] = set()  # the last names, which "it" and a bare figure go back to
        self.numbers: set[float] = set()  # all of the sentence's
        self.outside: set[Name] = set()  # its names that the turn does not hold

    def strange(self, claim: Claim) -> list[Word]:
        """Things that neither this turn nor the world's rules speak of."""
        known = {word.concept for word in self.facts.words} | self.rule_words
        return [
            word
            for word in claim.things
            if word.concept not in known and not self.facts.names.intersection(word.names)
        ]

    def is_ours(self, word: Word) -> bool:
        """A name that the state can hold, and so is judged against the state."""
        fields = self.spec.state.values()
        tables = {one.table for field in fields for one in (field, *field.fields.values())}
        return any(name.table in tables for name in word.names)

    def usual_numbers(self, claim: Claim) -> set[float]:
        """Those that the world's examples put beside one of this clause's words: "level 10"."""
        return {
            number
            for target in self.rules
            for unit in claim.concepts & target.numbers.keys()
            for number in target.numbers[unit]
        }
