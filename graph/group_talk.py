"""A line that is said to several characters. After the first, each answers, and none may act."""

from dataclasses import replace

from forsooth.graph.prompting import memories_shown
from forsooth.graph.remembering import forget_too
from forsooth.graph.tools import best_answer
from forsooth.graph.turn import ActiveTurn
from forsooth.voice.replies import reply_to
from forsooth.world.turns.events import AlsoAnswered

_DIRECTION = "The player said that to you as well. Answer for yourself, and do nothing."
# With no model, these are the remarks that a second character answers too.
_WORTH_SAYING = {"topic", "state", "greeting", "how_are_you", "introduction", "farewell", "thanks"}
_WORTH_SAYING |= {"dont_know", "insult", "praise"}


def answer_in_turn(turn: ActiveTurn) -> None:
    """Have each further character who was addressed, and is present, answer the line."""
    if not turn.text or turn.is_aside:
        return
    for character in turn.also_addressed:
        with turn.acting(character):
            if turn.scene.is_present:
                said, is_written = _answer(turn)
                # What the author wrote for this character is spoken as it stands.
                turn.add(AlsoAnswered, *said, direction="" if is_written else _DIRECTION)


def _answer(turn: ActiveTurn) -> tuple[list[str], bool]:
    if turn.reading and turn.reading.forget is not None:
        return forget_too(turn, turn.reading.forget), True
    line = replace(turn.player_line(turn.unread or turn.text or ""), focus={}, offer=None)
    reading = turn.deps.matcher.read(line)
    if found := best_answer(turn, reading.searches):
        if found.memories and turn.deps.model:
            memories_shown(turn, turn.scene.me)  # so that a summary knows what the line repeats
        return [found.line], not found.sources
    if reading.remark and reading.remark.kind in _WORTH_SAYING:
        return reply_to(reading.remark, turn.scene, {}), False
    return [], False
