"""A grid without its type, as a few SVG paths. A cell is 20 units wide."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from potwise.outputs.drawings.cells import Cell, CellRows
from potwise.outputs.drawings.tones import Tone

CELL = 20
_NOTCH = 6.5
_CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))  # clockwise from the top right


@dataclass(frozen=True)
class Shape:
    """A path with a colour of its own, or with a `role` that the template gives one."""

    path: str
    fill: str = ""
    role: str = ""


def shapes(rows: CellRows, tones: Sequence[Tone]) -> list[Shape]:
    """Neighbours that look alike are one box, and all boxes of one colour are one path."""
    start, end = (0 if rows[0][0].hand else CELL), CELL * len(rows)
    boxes: defaultdict[Tone, str] = defaultdict(str)
    notches: defaultdict[bool, str] = defaultdict(str)
    roles = dict.fromkeys(("blank", "plate", "rules", "pair"), "")
    for row, cells in enumerate(rows):
        top = CELL * row
        for tone, run in _runs(cells, tones):
            boxes[tone] += _box(run[0][0], top, sum(width for _, width in run), CELL)
            notches[tone.dark] += "".join(_notches(tone, left, top, width) for left, width in run)
        for column, cell in enumerate(cells):
            for role, path in _extras(cell, CELL * column, top):
                roles[role] += path
    roles["rules"] = "".join(
        f"M{start} {at}H{end}M{at} {start}V{end}" for at in range(start + CELL, end, CELL)
    )
    drawn = (
        Shape(_box(start, start, end - start, end - start), role="ground"),
        *(Shape(path, tone.colour.hex) for tone, path in boxes.items()),
        *(Shape(path, _notch_colour(dark)) for dark, path in notches.items()),
        *(Shape(path, role=role) for role, path in roles.items()),
    )
    return [shape for shape in drawn if shape.path]


def outline(rows: CellRows, hands: Collection[str]) -> list[Shape]:
    """A line round each group of neighbouring `hands`, on a wider one that sets it off."""
    inside = {
        (column, row)
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        if cell.hand in hands
    }
    path = "".join(
        f"M{CELL * (column + max(right, 0))} {CELL * (row + max(down, 0))}"
        f"{'v' if right else 'h'}{CELL}"
        for column, row in sorted(inside)
        for right, down in ((-1, 0), (1, 0), (0, -1), (0, 1))
        if (column + right, row + down) not in inside
    )
    return [Shape(path, role=role) for role in ("halo", "mark") if path]


def swatch(tone: Tone) -> list[Shape]:
    """One whole cell."""
    box = Shape(_box(0, 0, CELL, CELL), tone.colour.hex)
    notches = Shape(_notches(tone, 0, 0, CELL), _notch_colour(tone.dark))
    return [box, notches] if tone.corners else [box]


def _runs(
    cells: Sequence[Cell], tones: Sequence[Tone]
) -> Iterator[tuple[Tone, list[tuple[float, float]]]]:
    """Each unbroken stretch of one tone, as the left edge and width of its part of each cell."""
    bands: list[tuple[int | None, float, float]] = []
    for column, cell in enumerate(cells):
        filled = 0.0
        for layer, share in enumerate(cell.shares):
            if share:
                bands.append((layer, CELL * (column + filled), CELL * share))
                filled += share
        if filled < 1:
            bands.append((None, 0, 0))
    for shared, run in groupby(bands, key=lambda band: band[0]):
        if shared is not None:
            yield tones[shared], [(left, width) for _, left, width in run]


def _extras(cell: Cell, left: int, top: int) -> Iterator[tuple[str, str]]:
    if cell.blank:
        yield "blank", _box(left, top, CELL, CELL)
    if cell.mixed and (cell.name or cell.text):  # no one ink reads well on every band
        inset = 2.5 if cell.name and cell.text else 5
        yield "plate", _box(left, top + inset, CELL, CELL - 2 * inset)
    if len(cell.hand) == 2 and not cell.name:  # the diagonal guides the eye
        yield "pair", _box(left, top, CELL, CELL)


def _box(left: float, top: float, width: float, height: float) -> str:
    return f"M{left:.4g} {top:.4g}h{width:.4g}v{height:.4g}h{-width:.4g}z"


def _notches(tone: Tone, left: float, top: float, width: float) -> str:
    reach = min(_NOTCH, width)
    return "".join(
        f"M{left + right * width:.4g} {top + bottom * CELL:.4g}"
        f"h{-reach if right else reach:.4g}"
        f"l{reach if right else -reach:.4g} {-_NOTCH if bottom else _NOTCH}z"
        for right, bottom in (_CORNERS[corner] for corner in tone.corners)
    )


def _notch_colour(on_dark: bool) -> str:
    return "#fff" if on_dark else "#000"
