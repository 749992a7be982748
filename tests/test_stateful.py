"""Any order of calls leaves a thread as a few lines of plain Python say that it should."""

import uuid
from dataclasses import dataclass, replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from shop import SHOP

from forsooth import StaleOfferError


@dataclass(frozen=True)
class Moment:
    gold: int = 20
    horse: bool = False
    offered: bool = False
    told: tuple = ()
    before: "Moment | None" = None


def test_a_thread_follows_a_model_in_memory(open_engine, write_world):
    engine = open_engine(
        write_world(SHOP + "hints: false\ntriggers: {dawn: {on: dawn, do: payday}}")
    )

    class Machine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.thread, self.now, self.saves = engine.thread(uuid.uuid4().hex), Moment(), {}
            self.facts = self.erased = 1

        def turn(self, **changes):
            now = replace(self.now, **changes, before=self.now)
            self.now = replace(now, offered=now.offered and now.gold >= 15)

        @rule(count=st.integers(1, 4))
        def say_buy(self, count):
            self.thread.say(f"Buy {count} ropes")
            self.turn(gold=self.now.gold - 3 * count * (self.now.gold >= 3 * count))

        @rule()
        def say_a_fact(self):
            self.facts += 1
            self.thread.say(f"I caught {self.facts} trout.")
            self.turn(told=(*self.now.told, self.facts))

        @rule()
        def payday(self):
            self.thread.act("payday")
            self.turn(gold=self.now.gold + 5)

        @rule()
        def notify(self):
            self.thread.notify("dawn")
            self.turn(gold=self.now.gold + 5)

        @rule()
        def offer(self):
            self.thread.act("buy_horse")
            self.turn(offered=not self.now.horse)

        @precondition(lambda self: self.now.offered)
        @rule(yes=st.booleans())
        def answer(self, yes):
            id = self.thread.pending.id
            self.thread.confirm(id) if yes else self.thread.decline(id)
            self.turn(offered=False, horse=yes, gold=self.now.gold - 15 * yes)
            with pytest.raises(StaleOfferError):
                self.thread.confirm(id)

        @precondition(lambda self: self.now.before)
        @rule()
        def undo(self):
            self.thread.undo()
            self.now = self.now.before

        @rule(name=st.sampled_from("ab"))
        def save(self, name):
            self.thread.save(name)
            self.saves[name] = self.now

        @precondition(lambda self: self.saves)
        @rule(data=st.data())
        def load(self, data):
            self.thread.load(name := data.draw(st.sampled_from(sorted(self.saves))))
            self.now = replace(self.saves[name], before=self.now)

        @precondition(lambda self: self.saves)
        @rule(data=st.data())
        def delete_save(self, data):
            self.thread.delete_save(name := data.draw(st.sampled_from(sorted(self.saves))))
            del self.saves[name]

        @rule()
        def reset(self):
            self.thread.reset()
            self.now = Moment(before=self.now)

        @rule()
        def forget(self):
            """Erasing is not on the timeline: no undo or load brings a memory back."""
            self.thread.memory().forget()
            self.erased = self.facts

        @rule()
        def delete_and_begin_again(self):
            self.thread.delete()
            self.thread, self.now, self.saves = engine.thread(self.thread.id), Moment(), {}

        @rule()
        def fork(self):
            self.thread = self.thread.fork(uuid.uuid4().hex)

        @invariant()
        def agree(self):
            state, now = self.thread.state, self.now
            assert (state["gold"], state["horse"]) == (now.gold, now.horse)
            assert bool(self.thread.pending) == now.offered
            told = [memory.text for memory in self.thread.memory().list() if memory.kind == "told"]
            assert told == [f"I caught {n} trout." for n in now.told if n > self.erased]
            assert self.thread.saves().keys() == self.saves.keys()

    run_state_machine_as_test(Machine, settings=settings(max_examples=15, stateful_step_count=30))
