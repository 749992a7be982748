"""What a template reads: fields of the state, `let` names and dice."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from jinja2 import nodes

from forsooth.world.schema import NEWS, Intent, WorldFile, leaves
from forsooth.world.templates.sandbox import expression_in


def texts_in(values: list[Any]) -> list[str]:
    return [expression_in(text) or text for text in leaves(values) if isinstance(text, str)]


def templates_behind(intent: Intent, values: list[Any], reads: Mapping[str, set[str]]) -> list[str]:
    """Return these values' templates, and those of the `let` names that they use."""
    texts = [text for text in texts_in(values) if text in reads]
    for name, expression in reversed(intent.let.items()):
        if expression in reads and any(name in reads[text] for text in texts):
            texts.append(expression)
    return texts


def fields_in(tree: nodes.Node, spec: WorldFile) -> tuple[set[str], set[str]]:
    """Return the fields that a template reads whole, and the records that it only finds by key."""

    def of(owner: str, node: nodes.Node) -> str | None:
        owned = isinstance(node, nodes.Getattr) and node.node == nodes.Name(owner, "load")
        return getattr(node, "attr", None) if owned else None

    def undotted(owner: str) -> bool:  # as in `state[name]`
        uses = sum(name.name == owner for name in tree.find_all(nodes.Name))
        return uses > sum(bool(of(owner, attribute)) for attribute in dotted)

    dotted = list(tree.find_all(nodes.Getattr))
    if undotted("state"):
        return set(spec.state), set()
    used = Counter(filter(None, (of("state", attribute) for attribute in dotted)))
    found = Counter(
        filter(
            None, (of("state", attribute.node) for attribute in dotted if attribute.attr == "find")
        )
    )
    records = {name for name, field in spec.state.items() if field.type == "records"}
    only_found = {name for name in records & found.keys() if found[name] == used[name]}
    whole = set(used) - only_found
    indexed = any(
        subscript.node == nodes.Name("me", "load") for subscript in tree.find_all(nodes.Getitem)
    )
    whole |= {name for name in spec.personal if indexed or any(of("me", n) == name for n in dotted)}
    if NEWS in spec.state and any(name.name == "heard" for name in tree.find_all(nodes.Name)):
        whole.add(NEWS)
    tables = {of("tables", attribute) for attribute in dotted}
    return whole | {
        scene_table
        for scene_table in spec.scene_tables
        if scene_table in tables or undotted("tables")
    }, only_found


def heard_in(tree: nodes.Node) -> list[list[Any]]:
    """Return the arguments of each call of `heard`, with None for those only known when it runs."""
    calls = (call for call in tree.find_all(nodes.Call) if call.node == nodes.Name("heard", "load"))
    return [[getattr(argument, "value", None) for argument in call.args] for call in calls]


def rolls_in(tree: nodes.Node) -> list[Any]:
    """Return what each call of `dice` is given, or None where that is only known when it runs."""
    calls = (call for call in tree.find_all(nodes.Call) if call.node == nodes.Name("dice", "load"))
    return [getattr(next(iter(call.args), None), "value", None) for call in calls]
