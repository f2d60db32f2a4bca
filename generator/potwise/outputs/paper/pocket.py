"""Pocket cards: the essential tables at playing-card size, to be printed on both sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from potwise.course.solved import Solved
from potwise.lesson.abilities import Panel
from potwise.lesson.figures import Table
from potwise.lesson.figures.flop_rows import FlopChart
from potwise.lesson.figures.grid import Grid
from potwise.outputs.job import File, Job
from potwise.outputs.paper import selection, weasy
from potwise.outputs.paper.narrowing import part_of
from potwise.outputs.paper.press import html, printed
from potwise.spec.scenario import OUTPUTS
from potwise.spec.words import quoted

ACROSS = DOWN = 3
_MOST_ROWS = 20  # on a face
_MOST_FACES = 18  # for one panel
_FULL_PACK = 2 * 54  # faces


class Face(NamedTuple):
    """One side of a card, and its place on the page."""

    panel: Panel
    label: str
    column: int
    row: int


def render(job: Job) -> list[File]:
    panels = _panels(job) or selection.rules_of_thumb(job, "pocket")
    if not (faces := _faces(job, panels)):
        job.warn("pocket: there is nothing to print. Mark a small table 'essential: true'.")
    return [printed(job, "pocket", pages=list(_pages(faces)) or [[]], proofs=())]


def _panels(job: Job) -> list[Panel]:
    """The essential tables and those whose scenarios name this output."""

    def asked_for(solved: Solved) -> bool:
        return solved.scenario.essential or solved.scenario.outputs != OUTPUTS

    if selection.marks_essentials(job):
        found = selection.entries(job, "pocket", asked_for)
    else:
        found = selection.entries(job, "pocket")
        guessed = set(selection.guessed_essentials(found))
        found = [entry for entry in found if entry in guessed or asked_for(entry.solved)]
    return [entry.panel for entry in found]


def _faces(job: Job, panels: Sequence[Panel]) -> list[Panel]:
    """Each panel on as many faces as it takes. One that is too tall is halved until it fits."""
    parts = {number: [_for_a_card(panel)] for number, panel in enumerate(panels[:_FULL_PACK])}
    fitting: set[int] = set()  # by `id`, as a panel cannot be hashed
    while untried := [one for many in parts.values() for one in many if id(one) not in fitting]:
        fitting |= {id(one) for one in _that_fit(job, [one for one in untried if _may_fit(one)])}
        for number, many in list(parts.items()):
            cut = [[one] if id(one) in fitting else _halves(one) for one in many]
            parts[number] = [one for some in cut for one in some]
            if not all(cut) or len(parts[number]) > _MOST_FACES:
                del parts[number]
                job.warn(
                    f"pocket: left off {quoted(panels[number].title)}: it does not fit a few cards "
                    "in 7 pt type. Make it smaller, or leave 'pocket' out of its 'outputs'."
                )
        fitting &= {id(one) for many in parts.values() for one in many}
    faces = [one for many in parts.values() for one in many]
    if rest := [panel.title for panel in (*faces[_FULL_PACK:], *panels[_FULL_PACK:])]:
        left_off = selection.first_of(rest)
        job.warn(f"pocket: left off {left_off}: the pack is full. Mark fewer as essential.")
    return faces[:_FULL_PACK]


def _for_a_card(panel: Panel) -> Panel:
    """A grid that stands alone says all, and fills a card."""
    is_a_grid = len(panel.figures) == 1 and isinstance(panel.figures[0], Grid)
    return replace(panel, rule="", scene=None) if is_a_grid else panel


def _may_fit(panel: Panel) -> bool:
    rows = sum(len(one.rows) for one in panel.figures if isinstance(one, Table))
    grids = sum(isinstance(one, Grid) for one in panel.figures)
    is_wide = any(isinstance(one, FlopChart) for one in panel.figures)
    return rows <= _MOST_ROWS and grids <= 1 and not is_wide


def _that_fit(job: Job, panels: Sequence[Panel]) -> list[Panel]:
    """Those that take one page, where each page is the size of a card."""
    if not (panels and weasy.is_available()):
        return list(panels)
    pages = weasy.lay_out(html(job, "pocket", pages=(), proofs=panels)).pages
    starts = [number for number, page in enumerate(pages) if page.anchors]
    ends = [*starts[1:], len(pages)]
    return [one for one, start, end in zip(panels, starts, ends, strict=True) if end == start + 1]


def _halves(panel: Panel) -> list[Panel]:
    """Its figures or its rows in two parts, or else its words apart from its picture."""
    match panel.figures:
        case [_, _, *_] as figures:
            halves = [figures[: len(figures) // 2], figures[len(figures) // 2 :]]
        case [Table(rows=[first, _, *_]) as table]:
            rows, columns = range(len(table.rows)), range(len(first))
            parts = rows[: len(rows) // 2], rows[len(rows) // 2 :]
            halves = [(part_of(table, part, columns),) for part in parts]
        case [_] if panel.rule or panel.scene or panel.steps or panel.assumption:
            return [replace(panel, figures=()), Panel(panel.title, panel.figures)]
        case _:
            return []
    return [replace(panel, figures=half) for half in halves]


def _pages(panels: Sequence[Panel]) -> Iterator[list[Face]]:
    """A page of fronts and then its backs, mirrored for a flip on the long edge."""
    cards = [panels[start : start + 2] for start in range(0, len(panels), 2)]
    for first in range(0, len(cards), ACROSS * DOWN):
        fronts, backs = [], []
        for index, (front, *back) in enumerate(cards[first : first + ACROSS * DOWN]):
            (row, column), number = divmod(index, ACROSS), first + index + 1
            fronts.append(Face(front, f"{number}a", column, row))
            backs += [Face(panel, f"{number}b", ACROSS - 1 - column, row) for panel in back]
        yield from filter(None, (fronts, backs))
