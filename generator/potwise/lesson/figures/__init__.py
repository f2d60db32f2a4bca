"""Pictures and tables, as data. Each is drawn by `templates/figures/<template>.html`."""

from dataclasses import dataclass
from typing import ClassVar

from potwise.engine.cards import Cards


class Figure:
    template: ClassVar[str]


@dataclass(frozen=True)
class Table(Figure):
    """Rows of text. The first cell of a row is its heading."""

    template = "table"

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    caption: str = ""
    across: str = ""  # what the columns after the first are values of
    marked: frozenset[tuple[int, int]] = frozenset()  # (row, column) of cells to stand out


@dataclass(frozen=True)
class Bar(Figure):
    """A share against the mark that it has to beat, each with its label."""

    template = "bar"

    value: float
    label: str
    mark: float | None = None
    mark_label: str = ""
    interval: tuple[float, float] | None = None  # of a share that was measured


@dataclass(frozen=True)
class CardRows(Figure):
    """Rows of small cards, each with a label."""

    template = "card_rows"

    rows: tuple[tuple[str, Cards], ...]
