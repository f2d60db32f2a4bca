"""What of an answer is seen at once on a phone, and what folds away.

Heights are in pixels, as the style sheets give them in a wide font at a width of 360.
"""

import re
from math import ceil
from typing import NamedTuple

from potwise.lesson.figures import Bar, CardRows, Figure, Table
from potwise.lesson.figures.grid import Grid
from potwise.lesson.figures.playbook import Playbook
from potwise.lesson.figures.seats import Profits, Seats
from potwise.lesson.question import Question, Scene, Step

_ONE_LINE = 110  # characters of assumption that show, in whole sentences
_NOTES = 40  # kept for a scenario's notes
_ROOM = 560 - _NOTES  # the screen, less its margins, the title and "More"
_WIDTH = 336
_LETTER = 0.55  # in ems, with what is lost at the ends of lines


class Back(NamedTuple):
    pictures: tuple[Figure, ...]
    assumption: str
    more_pictures: tuple[Figure, ...]
    more_assumptions: str


def fold(question: Question) -> Back:
    """Every step shows. So do the assumption and then the first picture, if room is left."""
    room = _ROOM - _recap(question.scene) - _lines(question.prompt, 15.5) - _worked(question)
    first, rest = abridged(question.assumption)
    room -= _lines(first, 12.3)
    if room < -_NOTES:
        first, rest = "", question.assumption
    shown = int(bool(question.figures) and _fits(question.figures[0], room))
    return Back(question.figures[:shown], first, question.figures[shown:], rest)


def abridged(assumption: str) -> tuple[str, str]:
    """The first sentence or few, and the rest."""
    first, *rest = re.split(r"(?<=\.) ", assumption)
    while rest and len(first) + len(rest[0]) < _ONE_LINE:
        first += f" {rest.pop(0)}"
    return first, " ".join(rest)


def _fits(figure: Figure, room: float) -> bool:
    """Bars and grids are the reason for an answer, so they come before a scenario's notes."""
    return _height(figure) <= room + _NOTES * isinstance(figure, Bar | Profits | Grid | Playbook)


def _recap(scene: Scene) -> float:
    wide = [holding for holding in scene.holdings if len(holding.text) > 5 or holding.name]
    ranges = sum(34 + _lines(holding.text, 13.5) for holding in wide)
    cards = 66 * (len(wide) < len(scene.holdings))
    shares_a_row = len(scene.holdings) == 1 and not (wide or scene.holdings[0].cards)
    facts = 50 * (ceil(len(scene.facts) / 3) - bool(shares_a_row and 0 < len(scene.facts) < 3))
    drawn = sum(0.85 * _height(one) for one in scene.figures if not isinstance(one, Grid))
    return 16 + ranges + cards + facts + drawn + _lines(scene.story, 11.4)


def _worked(question: Question) -> float:
    text = question.answer.text
    answer = 8 + _lines(text, 23) if len(text) > 14 else 46
    remark = 8 + _lines(question.remark, 14.7) if question.remark else 0
    warning = 20 + _lines(question.warning, 13.6) if question.warning else 0
    return answer + remark + warning + sum(map(_step, question.steps))


def _step(step: Step) -> float:
    width = max(0.5 * _WIDTH, _WIDTH - 26 - 10 * len(step.result))
    parts = sum(_lines(f"{part.action}: {part.working}", 12.5, 270) for part in step.parts)
    return 8 + _lines(step.action, 14.2, width) + _lines(step.working, 12.2, width) + parts


def _height(figure: Figure) -> float:
    match figure:
        case Bar():
            return 76
        case Profits(rows=rows, caption=caption):
            return 12 + 18.5 * len(rows) + _lines(caption, 12.3)
        case Table(rows=rows, caption=caption):
            return 40 + 25 * len(rows) + _lines(caption, 12.3)
        case Playbook(blocks=blocks, notes=notes, key=key):
            text = " ".join([notes, *map(" ".join, key)])
            return sum(56 + 19.5 * len(block.rows) for block in blocks) + _lines(text, 13.3)
        case CardRows(rows=rows):
            return sum(30 + 42 * ceil(len(cards) / 11) for _, cards in rows)
        case Seats(lines=lines):
            return 62 + sum(2 + _lines(text, 12.9, 335) for _, text in lines)
        case Grid(key=key, caption=caption):
            return 320 + 22 * key + _lines(caption, 12.3)
    return 260


def _lines(text: str, size: float, width: float = _WIDTH) -> float:
    return 1.33 * size * ceil(len(text) * _LETTER * size / width)
