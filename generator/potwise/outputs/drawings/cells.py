"""A grid's cells, row by row."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from potwise.engine.cards import HANDS, RANKS
from potwise.lesson.figures.grid import Grid
from potwise.outputs.drawings.tones import Tone

Ink: TypeAlias = Literal["", "w", "k"]
"""The page's own grey, white or black. These are class names, short since a drill has thousands."""


@dataclass(frozen=True)
class Cell:
    """A hand, or with no `hand` a place on the edge of the grid."""

    hand: str = ""
    name: str = ""
    text: str = ""
    shares: tuple[float, ...] = ()  # of the hand, in each layer
    ink: Ink = ""
    blank: bool = False

    @property
    def mixed(self) -> bool:
        return any(self.shares) and 1 not in self.shares


CellRows: TypeAlias = tuple[tuple[Cell, ...], ...]


def rows_of(grid: Grid, tones: list[Tone]) -> CellRows:
    """Without the grid's `names`, the first row and column hold the ranks."""

    def cell(hand: str, shares: tuple[float, ...]) -> Cell:
        name = hand if grid.names else ""
        if hand in grid.blank:
            return Cell(hand, name, "?", blank=True)
        on_dark = 1 in shares and tones[shares.index(1)].dark
        ink: Ink = "w" if on_dark else "k" if any(shares) else ""
        return Cell(hand, name, grid.texts.get(hand, ""), shares, ink)

    weights = [layer.hands.hand_weights().round(6).tolist() for layer in grid.layers]
    cells = tuple(cell(hand, tuple(shares)) for hand, *shares in zip(HANDS, *weights, strict=True))
    rows = tuple(cells[start : start + len(RANKS)] for start in range(0, len(cells), len(RANKS)))
    if grid.names:
        return rows
    ranks = [Cell(name=rank) for rank in reversed(RANKS)]
    return ((Cell(), *ranks), *((rank, *row) for rank, row in zip(ranks, rows, strict=True)))
