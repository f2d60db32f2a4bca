"""The field that gives each size of raise with the range that calls it."""

from typing import TypeAlias

from potwise.engine.errors import InputError
from potwise.engine.notation import range_text
from potwise.engine.raising import BIG_BLIND
from potwise.lesson.big_blinds import BigBlinds, blinds_text
from potwise.lesson.labels import label
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Node
from potwise.spec.problems import on_line
from potwise.spec.readers import BY_KEY, Reader
from potwise.spec.words import quoted
from potwise.spec.written_ranges import Hands

Callers: TypeAlias = tuple[tuple[float, Hands], ...]


class Sizes(Reader[Callers]):
    shape = BY_KEY

    def parse(self, node: Node, names: Names, field: str) -> Callers:
        if not isinstance(node, Entries) or not node:
            raise InputError(
                "expected each size with the range that calls it",
                "Write it like {2: top 60%, 3: top 40%}.",
            )
        callers: dict[float, Hands] = {}
        for typed, calling in node.pairs():
            with on_line(typed.line):
                size = float(BigBlinds(positive=True).parse(typed, names, field).value)
                if size < 2 * BIG_BLIND:
                    raise InputError(
                        f"{quoted(typed)} is less than the smallest raise",
                        "Give what you raise to: 2 big blinds or more.",
                    )
                if blinds_text(size) in map(blinds_text, callers):
                    raise InputError(f"the size {quoted(typed)} is given twice", "Keep one.")
                if not calling:
                    raise InputError(
                        f"no range calls {quoted(typed)}",
                        "Give one, with quotes round it if it has commas.",
                    )
                callers[size] = names.hands(calling, field).on(())
        return tuple(sorted(callers.items()))

    def spell(self, value: Callers) -> str:
        return "; ".join(f"{size:g}: {hands.spelling}" for size, hands in value)

    def export(self, resolved: Callers) -> object:
        return {f"{size:g}": range_text(hands.range) for size, hands in resolved}


@label.register
def _in_words(reader: Sizes, value: Callers, unit: str) -> str:
    return "; ".join(f"{blinds_text(size)}: {hands.label}" for size, hands in value)
