"""Shoving and calling on the bubble, from the stacks and the seats alone.

The cards, the steps and the measured rule all come from these tables. `benchmarks/bubble_rule.py`
finds them, and measures them on other tables.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from potwise.engine.notation import parse_range
from potwise.engine.prizes import Tournament
from potwise.engine.ranges import Range
from potwise.engine.shoves.settling import starting_stacks
from potwise.engine.table import Move, Table
from potwise.lesson import figures
from potwise.lesson.big_blinds import blinds_text
from potwise.lesson.numerals import number_text
from potwise.lesson.question import Question, Recall, Scene, Step

DEEPEST = 15
"""The most big blinds that the shove may be for."""
ANY_TWO = "any two"
SHOVES = {
    "You cover all behind": ANY_TWO,
    "Else, small blind": "22+, A2+, K2+, Q2+, J2+, T7+, 97+, 87",
    "Else, button": "22+, A2+, KT+, QT+, JT",
    "Else, earlier": "55+, A7+, KT+",
}
POINTS = {
    "big blind": 2,
    "the small blind pushed": 1,
    "10 bb or less": 2,
    "5 bb or less": 1,
    "someone is shorter": -1,
}
CALLS = (
    "TT+, AK",
    "88+, AQ+",
    "66+, AT+",
    "55+, A7+, KT+",
    "22+, A2+, K2+, QT+, JT",
    "22+, A2+, K2+, Q2+, J2+, T7+, 97+, 87",
)
"""From one point up."""

_FLATTEST = 0.6  # the last prize as a share of the first; flatter prizes are a satellite's
_TERMS = f"One place from the money, up to {blinds_text(DEEPEST)}. Not for satellites or bounties."


@dataclass(frozen=True)
class BubbleRanges:
    """The hands to go in with, as they are printed, and the steps that find them."""

    text: str
    steps: tuple[Step, ...]

    @property
    def hands(self) -> Range:
        return _parsed(self.text)


def advice(table: Table, tournament: Tournament) -> BubbleRanges | None:
    """For the player to act, first in or facing one shove. None if the rule does not cover it."""
    entries = [play for play in table.history if play.move is not Move.FOLD]
    shoved = (
        next(before for before, play in table.replay() if play in entries) if entries else table
    )
    if not _is_a_bubble(table, tournament) or entries[1:] or _depth(shoved) > DEEPEST:
        return None
    if not entries:
        row = shove_row(table)
        covers = "yes" if row == next(iter(SHOVES)) else "no"
        seat = row.removeprefix("Else, ").capitalize() + ": push" if covers == "no" else "Push"
        steps = Step("Do you cover all behind you?", "", covers), Step(seat, "", SHOVES[row])
        return BubbleRanges(SHOVES[row], steps)
    scored = {why: POINTS[why] for why in reasons_to_call(table, tournament, entries[0].seat)}
    points = sum(scored.values())
    working = ", ".join(f"{why}\xa0{_signed(n)}" for why, n in scored.items())
    text = CALLS[max(points, 1) - 1]
    return BubbleRanges(
        text, (Step("Count points", working, number_text(points)), Step("Call with", "", text))
    )


def shove_row(table: Table) -> str:
    stacks, (covering, *by_seat) = _stacks(table), SHOVES
    behind = [stacks[seat] for seat in table.live if seat != table.to_act]
    return (
        covering if stacks[table.to_act or ""] > max(behind) else by_seat[min(len(behind), 3) - 1]
    )


def reasons_to_call(table: Table, tournament: Tournament, shover: str) -> list[str]:
    """Those of the `POINTS` that the player to act scores."""
    stacks = _stacks(table)
    mine, theirs = stacks[table.to_act or ""], stacks[shover]
    elsewhere = (stack / table.big_blind for stack in tournament.other_stacks)
    holds = (
        table.to_act == "BB",
        shover == "SB",
        min(mine, theirs) <= 10,
        min(mine, theirs) <= 5,
        min(*stacks.values(), *elsewhere) < min(mine, theirs),
    )
    return [why for why, is_so in zip(POINTS, holds, strict=True) if is_so]


def shoving_card() -> Question:
    return Question(
        Scene(f"On the bubble, it folds to you. A push risks {blinds_text(DEEPEST)} or less."),
        "Which hands do you push?",
        Recall("Push any two if you cover all behind you"),
        remark="To cover a player is to have more chips. Those whom you can knock out should fold "
        "nearly everything. With a bare lead, or against loose or tiny stacks, drop the worst.",
        figures=(figures.Table((), tuple(SHOVES.items())),),
        assumption=_TERMS,
    )


def calling_card() -> Question:
    counts = ("1 or less", *map(str, range(2, len(CALLS) + 1)))
    blind, duel, ten, five, shorter = POINTS.values()
    return Question(
        Scene(f"On the bubble, one player pushes for {blinds_text(DEEPEST)} or less."),
        "Which hands do you call with?",
        Recall("Count points, and call by the table"),
        steps=(
            Step(
                f"You are the big blind ({duel} more if the small blind pushed)",
                "",
                f"+{blind}",
            ),
            Step(
                f"Either of you has 10 bb or less ({five} more at 5 or less)",
                "before posting",
                f"+{ten}",
            ),
            Step("Someone else is shorter than you both", "at any table", _signed(shorter)),
        ),
        figures=(figures.Table(("Points", "Call with"), tuple(zip(counts, CALLS, strict=True))),),
        assumption="If villain covers you while a far shorter stack is about to bust, call only "
        f"with big pairs. Call tighter with no ante, or if villain seldom pushes. {_TERMS}",
    )


def _signed(points: int) -> str:
    return "+" * (points > 0) + number_text(points)


def _is_a_bubble(table: Table, tournament: Tournament) -> bool:
    payouts = [prize for prize in tournament.payouts if prize]
    is_one_off = len(table.players) + len(tournament.other_stacks) == len(payouts) + 1
    is_plain = len(payouts) > 1 and not any(tournament.bounties.values())
    return is_one_off and is_plain and payouts[-1] <= _FLATTEST * payouts[0]


def _depth(table: Table) -> float:
    """The most that the player to act plays for, in big blinds before posting."""
    stacks, me = _stacks(table), table.to_act or ""
    return min(stacks[me], max(stacks[seat] for seat in table.live if seat != me))


def _stacks(table: Table) -> Mapping[str, float]:
    pairs = zip(table.seats, starting_stacks(table), strict=True)
    return {seat: round(stack / table.big_blind, 9) for seat, stack in pairs}


@cache
def _parsed(text: str) -> Range:
    return parse_range(text)
