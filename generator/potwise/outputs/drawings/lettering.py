"""A grid's type for print, where each box of text is slow to lay out.

A row is one line of text. Spaces of known widths, in the font that ships, centre each label.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from potwise.outputs.drawings.cells import Cell, CellRows, Ink
from potwise.resources import shipped

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_SPACES = " \u2009\u200a"  # plain, thin and hair
_UNITS_PER_EM = 2048
# Type sizes, in cells.
_RANK, _NAME, _TEXT, _STACKED = 0.8, 0.47, 0.62, 0.42
_LARGE, _TIGHT = 0.555, -0.065  # names on a pocket card, and the ems between their letters
_LONGEST = 0.92  # of a cell's width


@dataclass(frozen=True)
class Lettering:
    """Lines in one ink and size, a cell apart. `size` and `top` are in cells."""

    ink: Ink
    size: float
    top: float
    lines: tuple[str, ...]
    tracking: float = 0


def lettering(rows: CellRows, large: bool = False) -> list[Lettering]:
    blocks: defaultdict[tuple[Ink, float, float], defaultdict[int, dict[int, str]]]
    blocks = defaultdict(lambda: defaultdict(dict))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            for label, size, drop in _labels(cell, large):
                blocks[cell.ink, size, drop][row][column] = label
    return [
        Lettering(
            ink,
            size,
            min(labels) + drop,
            tuple(_line(labels[row], size, tight) for row in range(min(labels), max(labels) + 1)),
            tight,
        )
        for (ink, size, drop), labels in blocks.items()
        for tight in [_TIGHT if size == _LARGE else 0]
    ]


def _labels(cell: Cell, large: bool) -> Iterator[tuple[str, float, float]]:
    """Each label with its size, and how far below the cell's middle it sits."""
    if cell.name and cell.text:
        yield cell.name, _STACKED, -0.2
        yield cell.text, _fitted(cell.text, _STACKED), 0.2
    elif cell.name:
        yield cell.name, (_LARGE if large else _NAME) if cell.hand else _RANK, 0
    elif cell.text:
        yield cell.text, _fitted(cell.text, _TEXT), 0


def _fitted(text: str, size: float) -> float:
    return min(size, math.floor(50 * _LONGEST / max(_width(text), 1)) / 50)


def _line(labels: Mapping[int, str], size: float, tracking: float) -> str:
    def width(text: str) -> float:
        return _width(text) + tracking * len(text)

    line, reached = "", 0.0
    for column, label in labels.items():
        start = (column + 0.5) / size - (width(label) - tracking) / 2
        for space in _SPACES:
            count = max(0, int((start - reached + width(_SPACES[-1]) / 2) / width(space)))
            line += space * count
            reached += count * width(space)
        line += label
        reached += width(label)
    return line


@cache
def _width(text: str) -> float:
    """In ems, without kerning."""
    return sum(map(_font().getlength, text)) / _UNITS_PER_EM


@cache
def _font() -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(shipped("templates") / "fonts/DejaVuSansCondensed.ttf", _UNITS_PER_EM)
