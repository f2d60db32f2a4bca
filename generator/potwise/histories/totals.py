"""Holding a replayed hand to the history's own totals, and working out who won what."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from potwise.engine.evaluator import evaluate
from potwise.engine.table import Table, exact
from potwise.engine.table.side_pots import side_pots
from potwise.histories.record import HandError, Record

_HALF_A_CENT = 0.005
_ROUNDED_FEES = 0.02
_HIGHEST_RAKE = 0.12


class Settlement(NamedTuple):
    fees: float
    won: dict[str, float]


def settle(
    record: Record, table: Table, seats: Mapping[str, str], uncalled: Mapping[str, float]
) -> Settlement:
    """`table` is after the last move, and `uncalled` is what went back to each seat."""
    pot, back = exact(table.pot - table.uncalled), exact(sum(uncalled.values()))
    pots = _possible_pots(record, pot, back)
    if any(seats.get(player) not in table.live for player, _ in record.won):
        raise HandError("a player wins who is not in the hand")
    won: dict[str, float] = defaultdict(float)
    for player, amount in record.won:
        won[seats[player]] += amount
    fees = 0 if record.tournament else record.fees
    # A tournament may round each payout of a part of a chip up to a whole one.
    slack = 0.5 * len(record.won) if record.tournament and (pot % 1 or back % 1) else _dust(pot)
    if record.final_stacks:
        won, holds_uncalled = _gains(record, table, seats), True
        uncalled = {last_bettor(table): table.uncalled}
    elif record.adds_up_alone or (record.cashed_out and record.total is not None):
        kept = 1 - fees / pot if fees and pot else 1
        won, holds_uncalled = _by_the_cards(record, table, seats, kept), False
    else:
        pots = [exact(pot + back)] if record.refund_is_won else pots
        fees, paid_from = _check_winnings(record, pots, pot, fees, table.big_blind, slack)
        holds_uncalled = paid_from != pot
    if holds_uncalled:
        won = {seat: amount - uncalled.get(seat, 0) for seat, amount in won.items()}
    return Settlement(
        fees or 0, {seat: round(amount, 2) for seat, amount in won.items() if amount > slack}
    )


def _dust(pot: float) -> float:
    """How far off a site's sums may be. Some keep only seven digits of a pot of millions."""
    return max(_HALF_A_CENT, pot / 10**6)


def _possible_pots(record: Record, pot: float, uncalled: float) -> list[float]:
    """A site that tells of no refund may count the uncalled bet in the pot, or leave it out."""
    if record.returned is not None and abs(record.returned - uncalled) > _HALF_A_CENT:
        raise HandError(
            f"it does not add up: {uncalled:.12g} is uncalled, but {record.returned:.12g} goes back"
        )
    pots = [pot] if record.returned is not None else [pot, exact(pot + uncalled)]
    if record.total is not None:
        pots = [each for each in pots if abs(each - record.total) <= record.rounding + _dust(pot)]
        if not pots:
            raise HandError(
                f"it does not add up: the bets make {pot:.12g}, not {record.total:.12g}"
            )
    return pots


def _check_winnings(
    record: Record,
    pots: list[float],
    pot: float,
    fees: float | None,
    big_blind: float,
    slack: float,
) -> tuple[float, float]:
    """Returns the fees, and which of the `pots` was paid out."""
    if not record.won:
        raise HandError("it is cut off: nobody wins")
    won = sum(amount for _, amount in record.won)
    if fees is None:
        least, most = 0.0, _HIGHEST_RAKE * pot + (big_blind if record.board else 0)
    else:
        least, most = max(0, fees - _ROUNDED_FEES), fees + (_ROUNDED_FEES if fees else 0)
    for each in pots:
        if least - slack <= each - won <= most + slack:
            return (0 if record.tournament else max(0, round(each - won, 2))), each
    raise HandError(f"it does not add up: the bets make {pot:.12g}, but {won:.12g} is won")


def _gains(record: Record, table: Table, seats: Mapping[str, str]) -> dict[str, float]:
    """What each final stack has over the stack after the last move."""
    gains = {
        seats[player]: stack - table.player(seats[player]).stack
        for player, stack in record.final_stacks.items()
    }
    changed = {seat: gain for seat, gain in gains.items() if abs(gain) >= _HALF_A_CENT}
    if not (
        all(gain > 0 and seat in table.live for seat, gain in changed.items())
        and (1 - _HIGHEST_RAKE) * table.pot <= sum(gains.values()) <= table.pot + _HALF_A_CENT
    ):
        raise HandError("it does not add up: the final stacks do not follow from the bets")
    return changed


def _by_the_cards(
    record: Record, table: Table, seats: Mapping[str, str], kept: float
) -> dict[str, float]:
    """The share `kept` of each pot goes to the best hand shown for it. One not shown is mucked."""
    known = {**record.dealt, **{player: cards for player, cards in record.shown.items() if cards}}
    strengths = {
        seats[player]: int(evaluate(cards + record.board))
        for player, cards in known.items()
        if seats.get(player) in table.live and len(cards) == 2 and len({*cards, *record.board}) == 7
    }
    won: dict[str, float] = defaultdict(float)
    for side in side_pots(table.players, table.dead):
        best = max(strengths.get(seat, -1) for seat in side.seats)
        winners = [seat for seat in side.seats if strengths.get(seat, -1) == best]
        if best < 0 and len(winners) > 1:
            return {}
        amount = side.amount - (table.uncalled if side.seats == (last_bettor(table),) else 0)
        for seat in winners:
            won[seat] += kept * amount / len(winners)
    return won


def last_bettor(table: Table) -> str:
    """The seat to which an uncalled bet goes back."""
    return max(table.players, key=lambda player: player.bet).seat
