"""Fields and words for the kinds that count in big blinds."""

from dataclasses import dataclass
from typing import Annotated

from potwise.engine.errors import InputError
from potwise.engine.raising import BIG_BLIND
from potwise.lesson.labels import label
from potwise.lesson.measures import chips
from potwise.lesson.numerals import chips_text, number_text
from potwise.lesson.question import Fact
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_text
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.readers import Chips
from potwise.spec.words import quoted

BB = chips("bb")
_DEEPEST = 1000


@dataclass(frozen=True)
class BigBlinds(Chips):
    """An amount in big blinds, whatever the deck's unit. An ante may be a share: `1/8`, `10%`."""

    def parse(self, node: Node, names: Names, field: str) -> Quantity:
        text = as_text(node)
        amount = parse_quantity(text)
        if amount.unit not in (None, "bb") or amount.of or (amount.is_share and self.positive):
            raise InputError(
                f"{quoted(text)} is not in big blinds",
                "Divide the amount by the big blind, and write it like 10 or 0.5bb.",
            )
        if amount.value > _DEEPEST or (self.positive and not amount.value):
            least = "above 0" if self.positive else "from 0"
            raise InputError(
                f"{quoted(text)} is not possible here",
                f"Give a number of big blinds {least} and up to {number_text(_DEEPEST)}.",
            )
        return Quantity(amount.value, unit="bb")


@label.register
def _in_words(reader: BigBlinds, value: Quantity, unit: str) -> str:
    return blinds_text(float(value.value))


Stack = Annotated[float, BigBlinds(positive=True)]
MaybeStack = Annotated[float | None, BigBlinds(positive=True)]
Ante = Annotated[float, BigBlinds()]


def blinds_text(amount: float) -> str:
    """An amount that is given, in full."""
    return chips_text(amount, "bb", 3)


def stack_facts(stack: float | None, ante: float) -> tuple[Fact, ...]:
    given = (("Stack", stack), ("Ante each", ante))
    return tuple(Fact(label, blinds_text(amount)) for label, amount in given if amount)


def heads_up_terms(ante: float) -> tuple[str, ...]:
    antes = f"an ante of {blinds_text(ante)} each" if ante else "no ante"
    return (
        f"Small blind against big blind, with {antes}.",
        "The stack is the shorter one, before anything is posted.",
        "Counts chips, not prize money (ICM).",
    )


def heads_up_assumption(ante: float) -> str:
    return " ".join(heads_up_terms(ante))


def require_a_call_to_make(stack: float, ante: float, field: str) -> None:
    """Refuse a stack that posting the big blind uses up."""
    if stack <= BIG_BLIND + ante + 1e-9:
        raise InputError(
            f"with {number_text(stack, 3)} big blinds, posting puts the big blind all-in",
            f"Give more than {number_text(BIG_BLIND + ante, 3)}, so that there is a call to make.",
            field=field,
        )
