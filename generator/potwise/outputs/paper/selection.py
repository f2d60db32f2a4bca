"""Which of a course's panels are printed, and which of them are the essential ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from potwise.course.panels import panels_of
from potwise.course.solved import Solved
from potwise.lesson.abilities import Panel
from potwise.lesson.figures import Figure, Table
from potwise.lesson.figures.grid import Grid
from potwise.lesson.shortcut import Shortcut
from potwise.outputs.job import Job
from potwise.outputs.paper.narrowing import narrowed
from potwise.spec.scenario import OUTPUTS
from potwise.spec.words import quoted

MOST_SPOTS = 2_000  # in one scenario
MOST_CELLS = 20_000  # in one document
_PICTURE_CELLS = 40  # a picture, or a panel's words, take as long to set as this many cells
_SMALL_CELLS = 170
_GUESSED_ESSENTIALS = 8
_CHARACTERS = 40  # in a row of a card, or of one of the sheet's columns


@dataclass(frozen=True, eq=False)
class Entry:
    """A panel, and where it comes from."""

    topic: str
    solved: Solved
    panel: Panel


def entries(
    job: Job, output: str, wanted: Callable[[Solved], bool] = lambda solved: True
) -> list[Entry]:
    """The panels for `output` in teaching order, less those that would take minutes to set."""
    found: list[Entry] = []
    cells, left_off = 0, []
    for topic, scenarios in job.course.topics(output).items():
        for solved in filter(wanted, scenarios):
            name = quoted(solved.scenario.id)
            if solved.scenario.drill:
                continue
            if solved.scenario.spot_count > MOST_SPOTS:
                job.warn(
                    f"{output}: left off {name}: it has "
                    f"{solved.scenario.spot_count:,} spots, and a printed "
                    f"scenario holds {MOST_SPOTS:,}. Shorten its 'each', or leave '{output}' out "
                    "of its 'outputs'."
                )
                continue
            panels = [fitted(panel) for panel in solved.get(panels_of)]
            if cells + (size := sum(map(_cells, panels))) > MOST_CELLS:
                left_off.append(solved.scenario.id)
            else:
                cells += size
                found += [Entry(topic, solved, panel) for panel in panels]
    if left_off:
        job.warn(
            f"{output}: left off {first_of(left_off)}: a file holds about {MOST_CELLS:,} table "
            "cells. Choose what to print with 'outputs'."
        )
    return found


def first_of(names: Sequence[str]) -> str:
    """
    >>> first_of(["outs"]), first_of(["outs", "odds", "combos"])
    ("'outs'", "'outs' and 2 more")
    """
    return quoted(names[0]) + (f" and {len(names) - 1:,} more" if names[1:] else "")


def marks_essentials(job: Job) -> bool:
    return any(solved.scenario.essential for solved in job.course.scenarios)


def guessed_essentials(found: Sequence[Entry]) -> list[Entry]:
    """For a file that marks none: small tables before single spots, taking topics in turn."""
    turns: dict[str, int] = {}
    ranks = []
    for entry in found:
        worth = (_cells(entry.panel) > _SMALL_CELLS, not entry.solved.scenario.each)
        turn = turns.get(entry.topic, 0)
        turns[entry.topic] = turn + (not any(worth))
        ranks.append((worth, turn))
    best = sorted(range(len(found)), key=ranks.__getitem__)[:_GUESSED_ESSENTIALS]
    small = [index for index in best if not ranks[index][0][0]]
    return [found[index] for index in sorted(small or best[:1])]


def rule_panels(shortcuts: Iterable[Shortcut]) -> list[Panel]:
    return [Panel(one.purpose, (), one.rule) for one in shortcuts if one.is_advice]


def rules_of_thumb(job: Job, output: str, beside: Sequence[Entry] = ()) -> list[Panel]:
    """The kinds' rules of thumb, less those that a table `beside` them already gives.

    A table whose scenario names its outputs was chosen for itself, and brings no others.
    """
    kinds = (
        solved.kind
        for _, solved in job.course.in_order(output)
        if solved.scenario.drill or solved.scenario.outputs == OUTPUTS
    )
    said = " ".join(entry.panel.rule for entry in beside)
    rules = dict.fromkeys(rule for kind in kinds for rule in kind.shortcuts)
    return rule_panels(one for one in rules if one.rule not in said)


def fitted(panel: Panel) -> Panel:
    """With its scene's figures among its own, no table too wide, and no type too small."""
    scene = panel.scene and replace(panel.scene, figures=())
    figures = (*(panel.scene.figures if panel.scene else ()), *panel.figures)
    return replace(panel, scene=scene, figures=narrowed(map(_legible, figures), _CHARACTERS))


def _legible(figure: Figure) -> Figure:
    """A cell has no room for both a name and a number, so such a grid has ranks along its edges."""
    return replace(figure, names=not figure.texts) if isinstance(figure, Grid) else figure


def _cells(panel: Panel) -> int:
    return _PICTURE_CELLS * (2 if panel.scene else 1) + sum(
        sum(map(len, figure.rows)) if isinstance(figure, Table) else _PICTURE_CELLS
        for figure in panel.figures
    )
