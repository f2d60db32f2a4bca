"""A hand in a replayer's picture, with a line for each street."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from potwise.engine.cards import Cards
from potwise.engine.choices.situation import Situation
from potwise.engine.streets import Street
from potwise.engine.table import Move, Play, Table
from potwise.engine.table.lines import worth_telling
from potwise.lesson.figures.seats import Seat, Seats
from potwise.lesson.numerals import chips_text, short_chips_text
from potwise.lesson.question import capital


def picture(
    table: Table, hero: Cards, board: Cards, unit: str, known: Sequence[tuple[str, str]]
) -> Seats:
    """`known` is what else the answer depends on, each with its label."""
    money, place = partial(chips_text, unit=unit), table.turn or 0
    seats = tuple(
        Seat(
            player.seat,
            "all-in" if player.is_all_in else short_chips_text(player.stack, unit),
            short_chips_text(player.bet, unit) if player.bet and not player.folded else "",
            player.folded,
            player.seat == table.button,
        )
        for player in table.players[place:] + table.players[:place]
    )
    first = (table.start or table).street
    lines = [
        (one.name.title(), _told(table, one, money))
        for one in list(Street)[first : table.street + 1]
    ]
    return Seats(seats, money(table.pot), hero, board, (*known, *lines))


def side_pots(situation: Situation, unit: str) -> Iterator[tuple[str, str]]:
    """The pots as they are after my call or check, if there are several. Those not mine say so."""
    table = situation.table
    pots = situation.payoffs.pots(table.check_or_call())
    if len(pots) > 1:
        said = (
            f"{'side' if place else 'main'} {chips_text(pot.amount, unit)}"
            + " (not yours)" * (situation.seat not in pot.seats)
            for place, pot in enumerate(pots)
        )
        yield "Pots", capital("with your call, " * bool(table.to_call) + ", ".join(said))


def _told(table: Table, street: Street, money: Callable[[float], str]) -> str:
    plays = [play for play in table.history if play.street is street]
    if len(plays) > 1 and street < table.street and all(play.move is Move.CHECK for play in plays):
        return "All check" if len(plays) > 2 else "Both check"
    told = [
        f"{'you straddle' if seat == table.to_act else f'{seat} straddles'} {money(to)}"
        for seat, to in (() if street else table.straddles)
    ]
    is_raised = bool(street)
    for play in (play for play in worth_telling(table) if play.street is street):
        who, ending = ("you", "") if play.seat == table.to_act else (play.seat, "s")
        told.append(f"{who} {_in_words(play, ending, is_raised, money)}")
        is_raised = is_raised or play.move.is_aggressive
    return capital(", ".join(told)) or ("It folds to you" if plays else "You are first to act")


def _in_words(play: Play, ending: str, is_raised: bool, money: Callable[[float], str]) -> str:
    if play.is_all_in:
        return f"{'shove' if play.move.is_aggressive else 'call'}{ending} {money(play.to)}"
    if play.move.is_aggressive:
        return f"{play.move}{ending} {'to ' * (play.move is Move.RAISE)}{money(play.to)}"
    return ("limp" if play.move is Move.CALL and not is_raised else str(play.move)) + ending
