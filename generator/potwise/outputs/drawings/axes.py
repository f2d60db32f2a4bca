"""Where the parts of a plot go. Places are whole units of the picture, to keep cards small."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from potwise.engine.ranges import Floats
from potwise.lesson.figures.plot import Curve, Plot, Point

GridPlace: TypeAlias = tuple[int, int]

_LETTERING = 28
_TOP, _MARGIN, _AXIS_ROOM, _KEY_ROW, _KEY_WIDTH = 46, 16, 46, 36, 300
_LETTER_WIDTH = 0.6 * _LETTERING
_STRAY = 0.7  # how far a drawn line may lie from its curve


@dataclass(frozen=True)
class Axes:
    plot: Plot
    on_paper: bool = False

    lettering = _LETTERING

    @property
    def width(self) -> int:
        return 930 if self._is_large else 630

    @property
    def height(self) -> int:
        return max((up + _KEY_ROW // 2 for _, up in self.key()), default=self.bottom + _AXIS_ROOM)

    @property
    def right(self) -> int:
        return self.width - _MARGIN

    @property
    def bottom(self) -> int:
        return 480 if self._is_large else 290

    @cached_property
    def left(self) -> int:
        longest = max(len(self.plot.write(value)) for value in _ticks(*self._heights))
        return round(_LETTER_WIDTH * longest) + 20

    def place(self, point: Point) -> GridPlace:
        across, up = self._scaled(np.array([point[0]]), np.array([point[1]]))[0].tolist()
        return round(across), round(up)

    def line(self, curve: Curve) -> list[GridPlace]:
        """As few corners as draw the curve."""
        corners = _corners(self._scaled(curve.across, curve.up)).round().astype(int).tolist()
        return list(dict.fromkeys(map(tuple, corners)))

    def across_ticks(self) -> list[tuple[int, str]]:
        ticks = _ticks(0, self._span)
        return [(self.place((value, 0))[0], self.plot.write(value)) for value in ticks]

    def up_ticks(self) -> list[tuple[int, str]]:
        return [
            (self.place((0, value))[1], self.plot.write(value)) for value in _ticks(*self._heights)
        ]

    def centred(self, text: str, across: int, least: int = 0) -> int:
        """Where to centre a text that belongs at `across`, so that it stays in the picture."""
        half = round(_LETTER_WIDTH * len(text) / 2)
        return min(max(across, least + half), self.width - half)

    def key(self) -> list[GridPlace]:
        """Where each curve's entry starts."""
        entries = range(len(self.plot.curves) if len(self.plot.curves) > 1 else 0)
        top = self.bottom + _AXIS_ROOM + _KEY_ROW // 2
        places = (divmod(index, self.width // _KEY_WIDTH) for index in entries)
        return [(4 + column * _KEY_WIDTH, top + row * _KEY_ROW) for row, column in places]

    @property
    def _is_large(self) -> bool:
        """Several curves get more room, but on a phone that would shrink the lettering."""
        return self.on_paper and len(self.plot.curves) > 1

    @cached_property
    def _span(self) -> float:
        return max(float(curve.across[-1]) for curve in self.plot.curves)

    @cached_property
    def _heights(self) -> Point:
        """The lowest and highest values shown. A level curve is given room below it."""
        heights = np.concatenate([curve.up for curve in self.plot.curves])
        low, high = float(heights.min()), float(heights.max())
        room = max(high - low, abs(high) / 10, self._span / 1000)
        return high - 1.06 * room, high

    def _scaled(self, across: Floats, up: Floats) -> Floats:
        return np.column_stack(
            [
                np.interp(across, (0, self._span), (self.left, self.right)),
                np.interp(up, self._heights, (self.bottom, _TOP)),
            ]
        )


def _ticks(low: float, high: float) -> list[float]:
    """Two to five round numbers in a span.

    >>> _ticks(0, 117), _ticks(-30, 54)
    ([0, 50, 100], [-20, 0, 20, 40])
    """
    least = (high - low) / 4.4
    power = 10 ** math.floor(math.log10(least))
    step = next(one * power for one in (1, 2, 2.5, 5, 10) if one * power >= least)
    return [step * n for n in range(math.ceil(low / step), math.floor(high / step + 1e-9) + 1)]


def _corners(points: Floats) -> Floats:
    """The points that a line must keep to stay near them all, by Douglas and Peucker's method."""
    keep = np.zeros(len(points), dtype=bool)
    keep[[0, -1]] = True
    runs = [(0, len(points) - 1)]
    while runs:
        first, last = runs.pop()
        if last - first < 2:
            continue
        (across, up), offsets = points[last] - points[first], points[first:last] - points[first]
        areas = np.abs(offsets @ (up, -across))
        furthest = first + int(areas.argmax())
        if areas[furthest - first] > _STRAY * math.hypot(across, up):
            keep[furthest] = True
            runs += [(first, furthest), (furthest, last)]
    return points[keep]
