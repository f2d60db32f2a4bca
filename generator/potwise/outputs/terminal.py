"""Questions and figures for a terminal. All text goes through `Text`, so none is read as markup."""

from collections.abc import Iterator
from functools import singledispatch

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table as RichTable
from rich.text import Text

from potwise.engine.cards import Cards
from potwise.lesson.figures import CardRows, Figure, Table
from potwise.lesson.figures.grid import Grid
from potwise.lesson.figures.seats import Profits, Seats
from potwise.lesson.question import Question, Scene, Step
from potwise.outputs.drawings import prose_columns
from potwise.outputs.faces import face
from potwise.outputs.terminal_grid import draw_grid

_SUIT_COLOURS = {"clubs": "green4", "diamonds": "blue3", "hearts": "red3", "spades": "grey0"}


def cards(held: Cards) -> Text:
    faces = map(face, held)
    return Text(" ").join(
        Text(f"{rank}{sign}", f"bold {_SUIT_COLOURS[suit]} on grey100")
        for rank, suit, sign in faces
    )


def scene(shown: Scene) -> Iterator[RenderableType]:
    for holding in shown.holdings:
        held = cards(holding.cards) if holding.cards else Text(holding.text, "bold")
        name = f" ({holding.name})" if holding.name else ""
        yield Text.assemble((f"{holding.label}{name}: ", "dim"), held)
    if shown.facts:
        facts = (
            Text.assemble((f"{fact.label} ", "dim"), (fact.value, "bold")) for fact in shown.facts
        )
        yield Text("   ").join(facts)
    yield from figures(shown.figures)
    if shown.story:
        yield Text(shown.story)


def answer(question: Question) -> Iterator[RenderableType]:
    """The answer, its steps, and the exact values."""
    yield Text.assemble((question.answer.text, "bold green"), "  ", question.remark)
    for number, step in enumerate(question.steps, start=1):
        yield _step(f"  {number}. ", step)
        yield from (_step("       ", part) for part in step.parts)
    for value in question.exact_values:
        error = f" (shortcut: {value.error_text})" if value.error_text else ""
        yield Text(f"  {value.label}: {value.exact_text}{error}")
    if question.warning:
        yield Text(f"  {question.warning}", "yellow")
    if question.assumption:
        yield Text(f"  {question.assumption}", "dim")


def _step(lead: str, step: Step) -> Text:
    working = f": {step.working}" if step.working else ""
    result = f" → {step.result}" if step.result else ""
    return Text.assemble(lead, step.action, (working, "dim"), (result, "bold"))


def figures(shown: tuple[Figure, ...]) -> Iterator[RenderableType]:
    """Those of the figures that a terminal can draw."""
    return (drawn for drawn in map(_draw, shown) if drawn is not None)


@singledispatch
def _draw(figure: Figure) -> RenderableType | None:
    return None


@_draw.register
def table(figure: Table) -> RenderableType:
    drawn = RichTable(
        title=Text(figure.caption) if figure.caption else None,
        box=box.SIMPLE_HEAD,
        show_header=bool(figure.columns),
        show_edge=False,
        title_justify="left",
    )
    left = {0, *prose_columns(figure)}
    for index, heading in enumerate(figure.columns):
        drawn.add_column(
            Text(heading), justify="left" if index in left else "right", overflow="fold"
        )
    for row in figure.rows:
        drawn.add_row(*map(Text, row))
    return drawn


@_draw.register
def _card_rows(figure: CardRows) -> RenderableType:
    return Group(
        *(Text.assemble((f"{label}: ", "dim"), cards(held)) for label, held in figure.rows)
    )


@_draw.register
def _seats(figure: Seats) -> RenderableType:
    me = figure.seats[0]
    held = (("You", figure.hero), ("Board", figure.board))
    shown = (Text.assemble((f"{label}: ", "dim"), cards(some)) for label, some in held if some)
    seats = ", ".join(
        f"{seat.name} {seat.stack}" + (f" ({seat.bet} in)" if seat.bet else "")
        for seat in figure.seats
        if not seat.folded
    )
    place = f"{me.name} at a table of {len(figure.seats)}"
    lines = (("Seat", place), ("Stacks", seats), *figure.lines, ("Pot", figure.pot))
    told = (Text.assemble((f"{label}: ", "dim"), text) for label, text in lines)
    return Group(Text("   ").join(shown), *told)


@_draw.register
def _profits(figure: Profits) -> RenderableType:
    rows = tuple((row.label, row.text, "✓" * row.is_right) for row in figure.rows)
    return table(Table(("", "Profit", ""), rows, figure.caption))


_draw.register(Grid, draw_grid)
