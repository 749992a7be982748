"""What a turn adds to memory, and takes from it. The engine writes it with the turn's commit."""

from forsooth.graph.turn import ActiveTurn
from forsooth.languages.statements import EVERYTHING, read_statement
from forsooth.languages.terms import words
from forsooth.understanding import proposals
from forsooth.understanding.reading import Note, Reading
from forsooth.voice.hearsay import may_retell, news_of
from forsooth.world.rules.scene import ConcealedScene
from forsooth.world.turns import events
from forsooth.world.turns.events import Question, of_kind

_NEWS_SEARCHED = 30


def forget(turn: ActiveTurn, reading: Reading) -> None:
    """Answer a request to forget something. If it is in doubt or sweeping, ask first."""
    what = reading.forget
    line = turn.scene.line
    recall = turn.recall
    if what is None:
        return
    if recall and what == EVERYTHING:
        found, clear = None, reading.settled
    else:
        named = read_statement(what).terms_asked or read_statement(what).has("naming")
        just_told = turn.focus.get("told") is not None or reading.settled
        found = recall.memories.about(what) if recall and named else []
        found = recall.memories.list(1) if recall and just_told and not named else found
        clear = not recall or reading.settled or read_statement(what).is_about_a_memory
        if recall and named and clear and not found:
            # It may have been told in other words. That is a guess, so the player is asked.
            found = recall.memories.like(what)
            clear = reading.settled or not found
    # News is part of the story's state, so the character must not claim to have forgotten it.
    stays = line("news_stays") if clear and _has_news_of(turn, what) else ""
    if found is not None and not found:
        nothing = line("nothing_to_forget" if clear else "left_alone")
        turn.add(events.MemoriesForgotten, stays or nothing)
    elif clear:
        ids = None if found is None else [memory.id for memory in found]
        turn.add(events.MemoriesForgotten, line("forgotten"), stays, ids=ids)
    else:
        said = line("forget_all")
        if found:
            said = line("forget_this", text=found[-1].text[:200], count=len(found))
        question = Question(kind="forget", name=what, args={}, param=None)
        turn.add(events.MemoriesForgotten)
        turn.add(events.QuestionAsked, said, question=question)


def forget_too(turn: ActiveTurn, what: str) -> list[str]:
    """Have a further character who was addressed forget a clearly named fact. Return its lines."""
    is_clear = what != EVERYTHING and read_statement(what).is_about_a_memory
    if not (turn.recall and is_clear and (found := turn.recall.memories.about(what))):
        return []
    turn.add(events.MemoriesForgotten, ids=[memory.id for memory in found])
    return [turn.scene.line("forgotten")]


def _has_news_of(turn: ActiveTurn, what: str) -> bool:
    asked = set(read_statement(what).terms_asked)
    news = [text for _, text in news_of(turn.scene, _NEWS_SEARCHED)]
    return any(what == EVERYTHING or not asked.isdisjoint(words(text)) for text in news)


def was_refused(turn: ActiveTurn) -> bool:
    """Did a model's server refuse the line? Then it must reach no later prompt."""
    return any(event.fault.kind == "refusal" for event in of_kind(turn.events, events.FaultMet))


def topic_told(turn: ActiveTurn) -> str | None:
    """Return the topic of what the line told, for a bare correction in the next one."""
    if not (turn.reading and turn.reading.told) or was_refused(turn):
        return "" if models_notes(turn) else None
    statement, last_topic = read_statement(turn.reading.told), turn.focus.get("told") or ""
    if not statement.topic and statement.is_bare_correction and statement.may_correct(last_topic):
        return last_topic
    return statement.topic


def told(turn: ActiveTurn) -> list[Note]:
    """Return what the player told: as a model noted it if it has, and otherwise as code read it."""
    if (notes := models_notes(turn)) is not None:
        return notes
    actions = turn.deps.world.spec.actions
    ran = (result.action for result in turn.results if result.success)
    if any(actions[name].news for name in ran if name and name in actions):
        return []  # the line is kept as that news, which rules can show to be a lie
    topic = topic_told(turn)
    return [Note(text=turn.reading.told, topic=topic)] if turn.reading and topic is not None else []


def models_notes(turn: ActiveTurn) -> list[Note] | None:
    """Return what a model says is worth keeping, or None if it has not said."""
    draft = turn.run.draft
    if not draft or not draft.answer.is_whole or was_refused(turn):
        return None
    shown, _ = turn.run.memories.get(turn.character, ([], False))
    notes = proposals.notes_in(draft.answer.values, [memory.text for memory in shown])
    return notes and [note for note in notes if not _is_copied(note, draft.prompt, turn.text or "")]


def _is_copied(note: Note, prompt: str, line: str) -> bool:
    """Has a weak model taken the note from its prompt, and none of it from the player's line?"""
    is_in_prompt = note.text.casefold().strip(".!") in prompt.casefold()
    return is_in_prompt and set(words(note.text)).isdisjoint(words(line))


def happened(turn: ActiveTurn) -> list[Note]:
    """Return what the character did at the player's asking.

    A memory follows the player to other threads, so one that tells a secret is not made.
    """
    world, actions = turn.deps.world, turn.deps.world.spec.actions
    unrevealed = ConcealedScene(world, turn.state, world.language, 0, turn.character)
    return [
        Note(text=event.lines[0].text, kind="happened")
        for event in of_kind(turn.events, events.ActionCompleted)
        if event.lines and event.audience == "everyone" and not event.result.trigger
        if (action := actions[event.result.action or ""]).asked_by == "player"
        if not action.narrated  # that is the narrator's line, and no deed of the character's
        if may_retell(unrevealed, event.result.action)
    ]
