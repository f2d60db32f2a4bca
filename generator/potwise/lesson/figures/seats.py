"""A hand as a replayer shows it, and the profit of each choice."""

from dataclasses import dataclass

from potwise.engine.cards import Cards
from potwise.lesson.figures import Figure


@dataclass(frozen=True)
class Seat:
    """Its amounts are written by `short_chips_text`, which is all that the drawing has room for."""

    name: str
    stack: str
    bet: str = ""
    folded: bool = False
    has_button: bool = False


@dataclass(frozen=True)
class Seats(Figure):
    """The first seat is mine, and the others follow clockwise."""

    template = "seats"

    seats: tuple[Seat, ...]
    pot: str
    hero: Cards
    board: Cards
    lines: tuple[tuple[str, str], ...]  # what happened or is known, each with its label


@dataclass(frozen=True)
class Profit:
    label: str
    value: float
    text: str
    is_right: bool


@dataclass(frozen=True)
class Profits(Figure):
    template = "profits"

    rows: tuple[Profit, ...]
    caption: str = ""
