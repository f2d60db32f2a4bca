"""A grid with all that it takes to draw it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from potwise.lesson.figures.grid import Grid
from potwise.outputs.drawings.cells import CellRows, rows_of
from potwise.outputs.drawings.shapes import Shape, outline, shapes, swatch
from potwise.outputs.drawings.tones import Tone, tones_for


@dataclass(frozen=True)
class PaintedGrid:
    rows: CellRows
    tones: list[Tone]  # of each layer
    shapes: list[Shape]  # everything but the type, from back to front
    key: list[tuple[str, list[Shape]]]  # each label, with one cell of its layer


def paint(grid: Grid) -> PaintedGrid:
    """
    >>> from potwise.engine.ranges import Range
    >>> from potwise.lesson.figures.grid import Layer
    >>> grid = Grid((Layer("Raise", Range.of_hands({"AA": 1, "AKs": 0.5})),), texts={"AA": "20"})
    >>> [(cell.name, cell.text, cell.shares) for cell in paint(grid).rows[0][:2]]
    [('AA', '20', (1.0,)), ('AKs', '', (0.5,))]
    """
    plain = _unmarked(replace(grid, marked=frozenset(), caption=""))
    return replace(plain, shapes=plain.shapes + outline(plain.rows, grid.marked))


@lru_cache(maxsize=16)
def _unmarked(grid: Grid) -> PaintedGrid:
    """Remembered, since the variants of a drill differ only in what is marked."""
    tones = tones_for([layer.colour for layer in grid.layers])
    rows = rows_of(grid, tones)
    labelled = zip((layer.label for layer in grid.layers), tones, strict=True)
    key = [(label, swatch(tone)) for label, tone in labelled if grid.key and label]
    return PaintedGrid(rows, tones, shapes(rows, tones), key)
