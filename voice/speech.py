"""Speaks a turn's events: the author's lines, with a model's words where they pass.

It changes no state. Each line is given out as soon as it may be spoken, and at any moment
`Speech.lines` is a whole reply: what was said so far, and the author's lines for the rest.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from forsooth.models.calls import Answer, Calls
from forsooth.models.chat import Model, is_scripted
from forsooth.understanding.matcher import Matcher
from forsooth.voice.hearsay import lines_heard
from forsooth.voice.lines import by_model
from forsooth.voice.prompts import Prompts
from forsooth.voice.screening import Screening
from forsooth.voice.words import Sentence, Words
from forsooth.world.errors import ModelError
from forsooth.world.turns import events as kinds
from forsooth.world.turns.events import Event, of_kind
from forsooth.world.turns.records import in_speaking_order, own_answer
from forsooth.world.turns.results import Fault, Line


@dataclass(frozen=True)
class Draft:
    """The words that came with a model's decision, before the outcome was known."""

    answer: Answer
    foreseen: Sequence[str] = ()  # the author's lines that a dry run showed it
    followed: bool = True  # whether the turn followed the model's decision, or the matcher's
    prompt: str = ""  # all that the model was sent


@dataclass(frozen=True)
class Voices:
    """What speaking needs beyond the events."""

    model: Model
    judge: Model | None
    calls: Calls
    matcher: Matcher
    # Given a character who speaks unasked, or None for the one who was spoken to.
    prompts_for: Callable[[str | None], Prompts]


class Speech:
    """Iterate over it once, for the lines of a reply.

    `mode` is the voice mode of the `character` who answers, and "authored" if no line was said.
    """

    def __init__(
        self,
        events: Sequence[Event],
        character: str,
        mode: str = "authored",
        voices: Voices | None = None,
        draft: Draft | None = None,
    ) -> None:
        self._character = character
        self._mode = mode
        self._voices = voices
        self._draft = draft
        self._events = events
        self._own = own_answer(events)
        self._said: list[Line] = []
        self._unsaid = [e for e in in_speaking_order(events) if e.lines or _direction(e)]
        self._outcome = [e for e in self._unsaid if e in self._own and is_outcome(e)]
        self._screenings: list[Screening] = []

    @property
    def lines(self) -> list[Line]:
        return [*self._said, *(line for event in self._unsaid for line in event.lines)]

    def checked(self) -> kinds.WordsChecked | None:
        """Return what the checks have made of the model's words so far."""
        dropped = [words for screening in self._screenings for words in screening.dropped]
        verdict = next(filter(None, (screening.verdict for screening in self._screenings)), "")
        event = kinds.WordsChecked(who=self._character, dropped=dropped, verdict=verdict)
        return event if dropped or verdict else None

    def __iter__(self) -> Iterator[Line]:
        yield from self._authored(lambda event: isinstance(event, kinds.OrderExpired))
        if self._voices:
            yield from self._guarded(self._answer(self._voices))
        while self._unsaid:
            event = self._unsaid[0]
            if self._voices and _direction(event) and not self._voices.calls.failed:
                yield from self._guarded(self._improvised(self._voices, event))
            yield from self._authored(partial(operator.is_, event))

    def _guarded(self, lines: Iterator[Line]) -> Iterator[Line]:
        """Yield the lines, and turn a ModelError into a fault, since the turn is committed."""
        assert self._voices
        try:
            yield from lines
        except ModelError as error:
            self._voices.calls.fail(Fault(source="model", kind="rejected", detail=str(error)))

    def _authored(self, is_due: Callable[[Event], bool]) -> Iterator[Line]:
        while self._unsaid and is_due(self._unsaid[0]):
            lines = self._unsaid.pop(0).lines
            self._said += lines
            yield from lines

    def _say_outcome(self) -> Iterator[Line]:
        yield from self._authored(lambda event: event in self._outcome)

    def _say_words(self, sentences: Sequence[Sentence], words: Words) -> Iterator[Line]:
        if not sentences:
            return
        line = by_model(self._character, sentences, words.emotion)
        spare = ("stand_in", "reminder") if line.text else ("stand_in",)
        self._unsaid = [e for e in self._unsaid if getattr(e, "role", None) not in spare]
        self._said.append(line)
        yield line

    def _answer(self, voices: Voices) -> Iterator[Line]:
        """Yield the model's words for the player's line, with the outcome among them."""
        has_room = self._has_room()
        if self._mode == "added" or not has_room:
            yield from self._say_outcome()
        if not (has_room or self._draft):
            return
        screening = self._screening(voices, None)
        answer = self._usable_draft(voices, screening, has_room)
        if has_room and not answer and not voices.calls.failed:
            answer = _ask(voices, screening)
        if not answer:
            return
        if self._mode == "free" and self._outcome and all(map(_may_reword, self._outcome)):
            yield from self._in_own_words(voices, screening, answer)
            return
        yield from self._around_outcome(screening, answer)
        lost = screening.dropped and not (screening.kept or self._outcome)
        if lost and _may_ask_again(voices):
            yield from self._around_outcome(screening, _ask(voices, screening, again=True))

    def _has_room(self) -> bool:
        speakers = {line.speaker for event in self._outcome for line in event.lines}
        if speakers - {self._character}:
            return False  # the narrator tells this outcome
        if self._mode == "authored" or of_kind(self._own, kinds.MemoriesForgotten):
            return False
        return self._mode != "added" or not any(map(_is_the_authors_alone, self._own))

    def _usable_draft(self, voices: Voices, screening: Screening, has_room: bool) -> Answer | None:
        """Return the draft if it fits what happened, and has words or needs none."""
        if not (draft := self._draft):
            return None
        surprises: tuple[type[Event], ...] = (kinds.ActionRefused, kinds.ActionHeldBack)
        surprises += () if is_scripted(voices.model) else (kinds.DiceRolled,)
        as_expected = self._was_foreseen() or not any(isinstance(e, surprises) for e in self._own)
        words = _words(screening, draft.answer, lambda words: True)
        if has_room and draft.followed and as_expected:
            is_silent = draft.answer.is_whole and not words.sentences and words.outcome_at is None
            return None if is_silent and of_kind(self._own, kinds.ActionEvent) else draft.answer
        if has_room and not words.sentences and not of_kind(self._own, kinds.ActionEvent):
            return draft.answer if draft.answer.is_whole else None
        reason = "They were drafted for another outcome."
        screening.drop(words.sentences, reason if has_room else "Only the author speaks here.")
        return None

    def _was_foreseen(self) -> bool:
        told = [line.text for e in of_kind(self._own, kinds.ActionEvent) for line in e.lines]
        return self._draft is not None and bool(told) and told == list(self._draft.foreseen)

    def _around_outcome(self, screening: Screening, answer: Answer) -> Iterator[Line]:
        """Yield the model's words with the outcome among them.

        The first sentence is checked while the rest is being written, and the rest is checked
        together.
        """
        words = _words(screening, answer, _has_begun)
        if words.outcome_at == 0 and not answer.is_whole:
            yield from self._say_outcome()
        words = _words(screening, answer, lambda words: bool(words.sentences))
        checked = 0
        if words.sentences and not answer.has_all_of("say"):
            kept = screening.passing(words.sentences[:1])
            checked = 1
            if any(event in self._outcome for event in self._unsaid):
                # Wait to learn whether the outcome comes before this sentence or after it.
                words = _words(screening, answer, lambda words: words.outcome_at is not None)
            yield from self._in_place(kept, words, checked)
        words = _words(screening, answer)
        kept = screening.passing(words.sentences[checked:])
        yield from self._in_place(kept, words, len(words.sentences))

    def _in_place(self, kept: list[Sentence], words: Words, checked: int) -> Iterator[Line]:
        """Yield the `kept` sentences, each on its side of the outcome.

        The outcome waits while any sentence before it is not among the first `checked`.
        """
        pending = [event for event in self._unsaid if event in self._outcome]
        leading = words.sentences[: words.outcome_at or 0] if pending else []
        before = [sentence for sentence in kept if sentence in leading]
        after = kept[len(before) :]
        if after and not any(sentence.text for sentence in after) and pending:
            before, after = before + after, []  # a last gesture stays with the words before it
        yield from self._say_words(before, words)
        if len(leading) <= checked:
            yield from self._say_outcome()
            yield from self._say_words(after, words)

    def _in_own_words(self, voices: Voices, screening: Screening, answer: Answer) -> Iterator[Line]:
        """Yield the model's rewording of the outcome.

        Nothing is said until the words are known to tell all that the author's line does.
        """
        line = " ".join(line.text for event in self._outcome for line in event.lines)
        words = _words(screening, answer, lambda words: words.outcome_at is not None)
        blind = self._draft and answer is self._draft.answer and not self._was_foreseen()
        lacking = words.outcome_at is None and screening.missing_figure(words.sentences, line)
        if lacking and blind and _may_ask_again(voices):
            screening.drop(words.sentences, "They were drafted before the outcome was known.")
            answer = _ask(voices, screening)
            words = _words(screening, answer, lambda words: words.outcome_at is not None)
        if words.outcome_at is not None:
            yield from self._around_outcome(screening, answer)
        elif kept := screening.rewording(words.sentences, line):
            words.emotion = words.emotion or self._outcome[0].lines[0].emotion
            self._unsaid = [event for event in self._unsaid if event not in self._outcome]
            yield from self._say_words(kept, words)

    def _improvised(self, voices: Voices, event: Event) -> Iterator[Line]:
        """Yield a model's words in place of an interjection's line, if they pass."""
        screening = self._screening(voices, event.who)
        prompts = screening.prompts
        heard = lines_heard(self._said, self._events, prompts.facts.scene, prompts.facts.texts)
        prompts.facts.said = [f"{line.speaker}: {line.text}" for line in heard]
        if prompts.facts.voice.mode == "authored":
            return
        messages = prompts.improvising(_direction(event))
        answer = voices.calls.ask(voices.model, messages, prompts.words_shape(), "say")
        words = _words(screening, answer)
        line = by_model(event.who, screening.passing(words.sentences), words.emotion)
        if line.text:
            self._unsaid.pop(0)
            self._said.append(line)
            yield line

    def _screening(self, voices: Voices, speaker: str | None) -> Screening:
        prompts = voices.prompts_for(speaker)
        self._screenings.append(Screening(prompts, voices.matcher, voices.judge, voices.calls))
        return self._screenings[-1]


def _ask(voices: Voices, screening: Screening, again: bool = False) -> Answer:
    prompts = screening.prompts
    messages = prompts.speaking(screening.dropped if again else ())
    # A server with no structured output may answer in plain words.
    return voices.calls.ask(voices.model, messages, prompts.words_shape(), "say")


def _may_ask_again(voices: Voices) -> bool:
    return not (is_scripted(voices.model) or voices.calls.failed or voices.calls.cancelled)


def _words(
    screening: Screening, answer: Answer, is_enough: Callable[[Words], bool] = lambda words: False
) -> Words:
    """Wait for enough of an answer's words, or all. After a fault, there are none."""

    def so_far() -> Words:
        return screening.prompts.word_reader.read(answer.values, answer.has_all_of("say"))

    def is_ready(answer: Answer) -> bool:
        return answer.has_all_of("say") or is_enough(so_far())

    with screening.calls.changed:  # so that no piece arrives between the two
        return so_far() if answer.wait_until(is_ready) else Words()


def _has_begun(words: Words) -> bool:
    return words.outcome_at is not None or bool(words.sentences)


def _direction(event: Event) -> str:
    return event.direction if isinstance(event, kinds.Interjection) else ""


def is_outcome(event: Event) -> bool:
    """Are its lines what a model's words stand around?"""
    if isinstance(event, kinds.Remarked):
        return event.role in ("answer", "state")
    return not isinstance(event, kinds.QuestionAsked | kinds.OrderExpired)


def _is_the_authors_alone(event: Event) -> bool:
    """Does the event leave no room for a model's words in the `added` mode?

    They go only with a success, an offer, a look-up or small talk.
    """
    match event:
        case kinds.ActionRefused() | kinds.ActionHeldBack() | kinds.OrderGiven():
            return True
        case kinds.OfferDeclined(plainly=True) | kinds.Remarked(role="state"):
            return True
    return isinstance(event, kinds.QuestionAsked) and event.question is not None


def _may_reword(event: Event) -> bool:
    """May a model reword the event's line?

    An offer's terms are always the author's, and so is the answer of a look-up.
    """
    gives_terms = isinstance(event, kinds.ActionRefused) and event.counters
    return isinstance(event, kinds.ActionEvent) and not gives_terms
