"""A turn, as the terminal shows it."""

from itertools import groupby

from forsooth.cli.terminal import show, styled
from forsooth.world.labels import told_change
from forsooth.world.outcomes import joined
from forsooth.world.records import is_unheard
from forsooth.world.results import Turn
from forsooth.world.scene import Scene


def show_turn(scene: Scene, turn: Turn) -> None:
    for speaker, group in groupby(turn.lines, lambda line: line.speaker):
        lines = list(group)
        text = joined([one.text for one in lines]).replace("\n", "\n  ")
        if is_unheard(turn.results) and speaker == turn.character:
            show(f"({text})", "quiet")
        else:
            print(styled(f"{scene.name_of(speaker).removeprefix('the ')}:", "name"), styled(text))
        for gesture in filter(None, (one.gesture for one in lines)):
            show(f"  ({gesture})", "quiet")
    for roll in turn.receipt.rolls:
        show(f"  * {roll.dice}: {roll.value}", "change")
    for change in scene.shown(turn.receipt.changes) if scene.state else turn.receipt.changes:
        show(f"  * {told_change(scene, change)}", "change")
    for passage in turn.sources:
        show(f"  from {passage.source}", "quiet")
    for fault in turn.receipt.faults:
        show(f"  ! {fault.source} {fault.kind}: {fault.detail}", "warning")
    if turn.order:
        what = f"A game would now perform {turn.order.action}"
        show(f"  {what}. Stand in for it: type /done, or /fail.", "quiet")
    offer = turn.pending
    if offer and offer.character == turn.character and offer.options[0].id != offer.action:
        show(
            "  " + "  ".join(f"[{n}] {one.label}" for n, one in enumerate(offer.options, 1)),
            "quiet",
        )
