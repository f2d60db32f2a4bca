"""What a kind may offer besides its questions. It has an ability by having the method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, runtime_checkable

from potwise.engine.dice import Dice
from potwise.engine.ranges import Range
from potwise.lesson.figures import Figure
from potwise.lesson.question import Question, Scene, Step

RULE = "rule"
"""The ask for a card on the rule itself."""


@dataclass(frozen=True)
class Row:
    """One spot's line in a printed table."""

    columns: Mapping[str, str]  # text by heading
    rule: str = ""  # printed under the table, if all of its spots share it
    assumptions: tuple[str, ...] = ()  # those that all of its spots share are printed
    cell: tuple[str, str] | None = None  # heading and text in a two-way table, if not the first
    cell_answers: tuple[str, ...] = ()  # asks that the cell answers more fully than their cards


@dataclass(frozen=True)
class Panel:
    """One block of a printed chart."""

    title: str
    figures: tuple[Figure, ...]
    rule: str = ""
    assumption: str = ""
    scene: Scene | None = None
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True)
class Margin:
    """How clear a decision is, so that a drill can pick spots that are worth working out."""

    decision: str
    gap: float  # between the two numbers that are compared
    blur: float  # a gap below this is more than the shortcut can tell
    obvious: float  # a gap above this needs no sum
    shortcut_agrees: bool = True
    effort: int = 1  # roughly what solving cost, where arithmetic is 1; it bounds the search


@runtime_checkable
class HasRule(Protocol):
    """Its class attribute `rule_fields`, if any, names the fields that the rule depends on."""

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        """The card on the rule itself. `given` holds those of `rule_fields` that are known."""


def rule_fields(kind: type) -> tuple[str, ...]:
    return getattr(kind, "rule_fields", ())


@runtime_checkable
class HasRow(Protocol):
    def row(self) -> Row: ...


@runtime_checkable
class HasPanels(Protocol):
    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        """A scenario's printed blocks, or None where a table of rows will do."""


@runtime_checkable
class HasMargin(Protocol):
    def margin(self, asked: Sequence[str]) -> Margin | None:
        """How clear the decision is, if the questions `asked` lead to one."""


@runtime_checkable
class ScreensDrills(Protocol):
    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        """Why this spot would teach nothing in a drill, or nothing if it is fine."""


@runtime_checkable
class Assumes(Protocol):
    @property
    def contradiction(self) -> str:
        """How the spot breaks what its answer assumes, or nothing if it does not."""


@runtime_checkable
class ReadsRanges(Protocol):
    def ranges_now(self) -> dict[str, Range]:
        """Each opponent's range, by seat."""

    def ranges_to_paste(self) -> dict[str, Range]:
        """Everybody's range under a heading, rounded for use in another program."""


@runtime_checkable
class HasMethod(Protocol):
    def taught_choices(self) -> dict[str, float]:
        """The options that the method comes to, by name, with their chances. Nothing is solved."""


@runtime_checkable
class DealsHands(Protocol):
    @classmethod
    def dealt(cls, drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
        """A drill's fields, with those that only say what to deal replaced by a deal."""
