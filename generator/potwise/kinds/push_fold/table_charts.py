"""A table's pushes and calls, as printed charts."""

from collections.abc import Iterator
from typing import Any

from potwise.engine.hand_matchups import width
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.engine.shoves import AllInHands, solve_shove
from potwise.engine.table import Move, Table
from potwise.kinds.push_fold.short_table import ShortTable
from potwise.kinds.push_fold.stack_chart import CALL, PUSH
from potwise.lesson import figures
from potwise.lesson.abilities import Panel
from potwise.lesson.big_blinds import blinds_text
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.starting_ranges import range_words


def panels(title: str, spot: ShortTable[Any]) -> Iterator[Panel]:
    """My call; or my push, or else each seat's, with the hands that call it."""
    known = (f"{label}: {text}." for label, text in spot.terms(spot.posted))
    terms = " ".join((_stacks_text(spot), *known)).replace("Game: ", "")
    if spot.my_sides == (CALL,):
        table = spot.turn(CALL)
        pushers = " and ".join(play.seat for play in table.history if play.move is not Move.FOLD)
        grid = _grid(CALL, spot.reply(CALL))
        yield Panel(f"{title}: {table.to_act} calls {pushers}", (grid,), "", terms)
        return
    for table in [spot.turn(PUSH)] if spot.seat else _first_in(spot.posted):
        shove = solve_shove(table, spot.prizes)
        calls = tuple(
            (line[-1], percent_text(width(reply.hands)), _in_words(reply))
            for line, reply in shove.turns.items()
            if len(line) == 2
        )
        called = [figures.Table(("Caller", "Share", "Hands"), calls)] if calls else []
        stack = blinds_text(spot.starting_stacks[table.to_act or ""] / table.big_blind)
        heading = f"{title}: {table.to_act} pushes {stack}"
        yield Panel(heading, (_grid(PUSH, shove.first), *called), "", terms)


def assumption(spot: ShortTable[Any]) -> str:
    counted = "prize money (ICM)" if spot.payouts else "chips"
    return f"Everyone goes all-in or folds, at the equilibrium for {counted}."


def _first_in(table: Table) -> Iterator[Table]:
    while table.to_act:
        yield table
        table = table.fold()


def _grid(side: str, reply: AllInHands) -> Grid:
    label = f"{side.capitalize()} {percent_text(width(reply.hands))}"
    return Grid((Layer(label, Range(reply.hands[COMBO_HAND])),))


def _in_words(reply: AllInHands) -> str:
    return range_words(Range(reply.hands[COMBO_HAND] >= 0.5))


def _stacks_text(spot: ShortTable[Any]) -> str:
    stacks = {seat: stack / spot.posted.big_blind for seat, stack in spot.starting_stacks.items()}
    if len(set(stacks.values())) == 1:
        return f"{len(stacks)} players with {blinds_text(stacks['BB'])} each."
    listed = ", ".join(f"{seat}\xa0{number_text(stack, 1)}" for seat, stack in stacks.items())
    return f"Big blinds before posting: {listed}."
