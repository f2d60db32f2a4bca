"""The field types of a range chart."""

from collections.abc import Mapping
from typing import Any

from potwise.engine.charts import Chart
from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.ranges import Range
from potwise.lesson.labels import label
from potwise.spec.colours import Colour
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node, as_items, as_text, as_words
from potwise.spec.problems import on_line
from potwise.spec.readers import BY_KEY, SCALARS, Reader
from potwise.spec.words import quoted, word
from potwise.spec.written_ranges import Hands

MOST_ACTIONS = 20


class ActionRanges(Reader[dict[str, Hands]]):
    """A range for each action. Together they take no hand more than all of the time."""

    shape = BY_KEY

    def parse(self, node: Node, names: Names, field: str) -> dict[str, Hands]:
        entries = _by_action(node, "a range", "{Raise: 'QQ+, AK', Call: 22-JJ}")
        ranges: dict[str, Hands] = {}
        for action, value in entries.pairs():
            with on_line(action.line):
                if not action.strip():
                    raise InputError("an action has no name", "Name it, as in Raise or Call.")
                ranges[" ".join(action.split())] = names.hands(value, field).on(())
        with on_line(action.line):
            Chart(self.resolve(ranges, {}))
        return ranges

    def resolve(self, value: dict[str, Hands], earlier: Mapping[str, Any]) -> dict[str, Range]:
        return {action: hands.range for action, hands in value.items()}

    def spell(self, value: dict[str, Hands]) -> str:
        return "; ".join(sorted(f"{word(name)}={hands.spelling}" for name, hands in value.items()))

    def export(self, resolved: dict[str, Range]) -> object:
        return {action: range_text(hands) for action, hands in resolved.items()}


@label.register
def _in_words(reader: ActionRanges, value: dict[str, Hands], unit: str) -> str:
    return "; ".join(f"{action} {hands.label}" for action, hands in value.items())


class ActionColours(Reader[dict[str, Colour]]):
    """A colour for each action, by its `word`. Of a day and a night colour, the first is used."""

    shape = BY_KEY

    def parse(self, node: Node, names: Names, field: str) -> dict[str, Colour]:
        entries = _by_action(node, "a colour", "{Raise: gold}")
        colours = {}
        for action, value in entries.pairs():
            with on_line(action.line):
                written = [Colour.parse(as_text(item)) for item in as_items(value)]
                if len(written) not in (1, 2):
                    raise InputError(
                        f"expected one colour for {quoted(action)}, not {len(written)}",
                        "Put a code in quotes, as in '#ffd700': YAML takes # for a comment.",
                    )
                colours[word(action)] = written[0]
        return colours

    def spell(self, value: dict[str, Colour]) -> str:
        return "; ".join(sorted(f"{action}={colour.hex}" for action, colour in value.items()))

    def export(self, resolved: dict[str, Colour]) -> object:
        return {action: colour.hex for action, colour in resolved.items()}


class Words(Reader[tuple[str, ...]]):
    """A list of names in the writer's own words."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> tuple[str, ...]:
        items = node if isinstance(node, Items) else as_words(node)
        return tuple(filter(None, (as_text(item).strip() for item in items)))

    def spell(self, value: tuple[str, ...]) -> str:
        return ",".join(map(word, value))

    def export(self, resolved: tuple[str, ...]) -> object:
        return list(resolved)


def _by_action(node: Node, what: str, example: str) -> Entries:
    if not isinstance(node, Entries) or not node:
        raise InputError(f"expected {what} for each action", f"Write it as in {example}.")
    if len(node) > MOST_ACTIONS:
        raise InputError(
            f"{len(node)} actions are more than a grid can show", f"Give {MOST_ACTIONS} at most."
        )
    return node
