"""What a template reads: fields of the state, `let` names and dice."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from jinja2 import nodes

from forsooth.world.schema import NEWS, Intent, WorldFile, leaves
from forsooth.world.templates import expression_in


def texts_in(values: list[Any]) -> list[str]:
    return [expression_in(one) or one for one in leaves(values) if isinstance(one, str)]


def behind(intent: Intent, values: list[Any], reads: Mapping[str, set[str]]) -> list[str]:
    """These values' templates, and those of the `let` names that they lean on."""
    texts = [one for one in texts_in(values) if one in reads]
    for name, text in reversed(intent.let.items()):
        texts += [text] if text in reads and any(name in reads[one] for one in texts) else []
    return texts


def fields_in(tree: nodes.Node, spec: WorldFile) -> tuple[set[str], set[str]]:
    """The fields that are read whole, and the records that are only searched by key."""

    def of(owner: str, node: nodes.Node) -> str | None:
        owned = isinstance(node, nodes.Getattr) and node.node == nodes.Name(owner, "load")
        return getattr(node, "attr", None) if owned else None

    def undotted(owner: str) -> bool:  # as in `state[name]`
        uses = sum(one.name == owner for one in tree.find_all(nodes.Name))
        return uses > sum(bool(of(owner, one)) for one in dotted)

    dotted = list(tree.find_all(nodes.Getattr))
    if undotted("state"):
        return set(spec.state), set()
    used = Counter(filter(None, (of("state", one) for one in dotted)))
    found = Counter(filter(None, (of("state", one.node) for one in dotted if one.attr == "find")))
    records = {name for name, one in spec.state.items() if one.type == "records"}
    only_found = {name for name in records & found.keys() if found[name] == used[name]}
    whole = set(used) - only_found
    indexed = any(one.node == nodes.Name("me", "load") for one in tree.find_all(nodes.Getitem))
    whole |= {one for one in spec.personal if indexed or any(of("me", n) == one for n in dotted)}
    if NEWS in spec.state and any(name.name == "heard" for name in tree.find_all(nodes.Name)):
        whole.add(NEWS)
    tables = {of("tables", one) for one in dotted}
    return whole | {
        one for one in spec.scene_tables if one in tables or undotted("tables")
    }, only_found


def heard_in(tree: nodes.Node) -> list[list[Any]]:
    """The arguments of each call of `heard`, with None for those only known when it runs."""
    calls = (call for call in tree.find_all(nodes.Call) if call.node == nodes.Name("heard", "load"))
    return [[getattr(argument, "value", None) for argument in call.args] for call in calls]


def rolls_in(tree: nodes.Node) -> list[Any]:
    """What each call of `dice` is given, or None where that is only known when it runs."""
    calls = (one for one in tree.find_all(nodes.Call) if one.node == nodes.Name("dice", "load"))
    return [getattr(next(iter(one.args), None), "value", None) for one in calls]
