"""The method's tables: a hand in each row, a spot in each column, and a move in each cell."""

from dataclasses import dataclass
from typing import NamedTuple

from potwise.lesson.figures import Figure


class Instruction(NamedTuple):
    move: str
    """Check, call, bet or raise."""
    text: str
    proviso: str = ""
    after: str = ""
    """What follows the proviso: the share of the other hands, or its points."""
    is_partial: bool = False
    """Whether some hands do otherwise, or do so at times."""


class MoveTable(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Instruction, ...]], ...]


@dataclass(frozen=True)
class Playbook(Figure):
    template = "playbook"

    blocks: tuple[MoveTable, ...]
    notes: str = ""
    key: tuple[tuple[str, str], ...] = ()
    """Each proviso, and what it means."""
