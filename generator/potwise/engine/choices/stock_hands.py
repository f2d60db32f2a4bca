"""Heads-up hands for drills, from a small stock of lines and boards, so that few need solving.

Each line before the flop has its own fixed run of flops, and a drill takes the first few of each,
more of the common lines. A flop goes on to one fixed turn. The street of the decision, the river
and my cards are left to the drill's dice.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from potwise.engine.cards import COMBOS, DECK, Cards
from potwise.engine.choices.priced import ERROR, OFTEN
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.solved_hand import SolvedHand
from potwise.engine.dice import Dice
from potwise.engine.hand_matchups import TINY
from potwise.engine.method import METHOD
from potwise.engine.opponents.dealt_hands import Dealt, Faced, Wanted
from potwise.engine.opponents.solved_street import RARE, SolvedStreet
from potwise.engine.opponents.styles import Style
from potwise.engine.ranges import HAND_SIZES, Floats
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

FLOPS = 8
"""For one sort of decision."""

_TRIES = 40
_TRIES_OF_A_WAY = 10  # a flop goes on in one more way after so many tries have found nothing
_UNLIKELY = 1e-6  # a line before the flop that is left out
_STRAY_LIMPS = 0.01  # for each raise, so that a drill can ask for limped pots
_OBVIOUS = 0.4  # pots between the best choice and the best on the other side
_SELDOM = 0.1  # the weight of an obvious hand, a tie, or a river that the method gets wrong

Styles = tuple[tuple[str, Style], ...]


class StockFlop(NamedTuple):
    table: Table
    """As the betting before the flop ends."""
    seed: str

    @property
    def board(self) -> Cards:
        return _dealt((), Dice(self.seed))


def deal_from_stock(
    start: Table, styles: Mapping[str, Style], regular: Style, wanted: Wanted, dice: Dice
) -> Dealt | None:
    """None if the stock has no such decision. My cards are mostly those with a clear answer."""
    flops = stock_flops(start, tuple(styles.items()), regular, wanted)
    for tries in range(_TRIES if flops else 0):
        table, seed = flop = dice.choice(flops)
        board = flop.board
        while not table.is_over and (table := table.next_street()).street < wanted.street:
            way = dice.below(1 + tries // _TRIES_OF_A_WAY)
            fixed = Dice(f"{seed} {way}") if table.street is Street.FLOP else dice
            street = _solved(table, board, regular).street
            while street and table.to_act:
                table = _move(street, table, fixed)
            board = _dealt(board, fixed)
        found = _decision(table, board, regular, wanted, dice) if table.to_act else None
        if found and not _has_led(found.table, wanted.seat):
            return found
    return None


def _has_led(table: Table, seat: str) -> bool:
    """Whether a seat has made a donk bet, which the taught method never does."""
    return any(
        (play.seat, play.move) == (seat, Move.BET)
        and not before.plays
        and before.aggressor(Street(play.street - 1)) not in (None, seat)
        for before, play in table.replay()
    )


@lru_cache(maxsize=256)
def stock_flops(start: Table, styles: Styles, regular: Style, wanted: Wanted) -> list[StockFlop]:
    """Shared among the lines that suit a drill as seats are in an election, by their chances."""
    lines = [one for one in _heads_up_lines(start, styles, regular) if _suits(one[0], wanted)]
    places = [(chance / (2 * n + 1), table, n) for table, chance in lines for n in range(FLOPS)]
    first = sorted(places, key=lambda place: -round(place[0], 9))[:FLOPS]
    return [StockFlop(table, f"{_told(table)} {number}") for _, table, number in first]


def _told(table: Table) -> str:
    return " ".join(f"{one.seat} {one.move}" for one in table.history if one.move is not Move.FOLD)


def _suits(table: Table, wanted: Wanted) -> bool:
    if wanted.seat not in table.live or not wanted.fits(table):
        return False
    faces_a_lead = table.aggressor() == wanted.seat and table.in_position(wanted.seat)
    return not (faces_a_lead and (wanted.street, wanted.faced) == (Street.FLOP, Faced.BET))


@lru_cache(maxsize=16)
def _heads_up_lines(start: Table, styles: Styles, regular: Style) -> list[tuple[Table, float]]:
    """Each way in which just two players come to a flop, at the usual sizes, and its chance."""
    by_seat = dict(styles)

    def lines(table: Table, chance: float) -> Iterator[tuple[Table, float]]:
        if (seat := table.to_act) is None:
            yield from () if table.is_over else [(table, chance)]
            return
        style, entered = by_seat[seat].preflop, _entered(table)
        held = style.held(table, seat) * HAND_SIZES
        fold, call, raise_ = (float(held @ part / held.sum()) for part in [*style.mix(table)][:3])
        moves = [(table.fold(), fold)] if table.to_call and seat not in entered else []
        if seat in entered or len(entered) < 2:
            limps = 0 if table.raises else _STRAY_LIMPS * raise_
            moves.append((table.check_or_call(), call + limps))
            if table.can_raise:
                moves.append((table.raise_to(regular.preflop.mix(table).raise_to), raise_))
        for after, share in moves:
            if chance * share > _UNLIKELY:
                yield from lines(after, chance * share)

    return list(lines(start, 1))


def _entered(table: Table) -> set[str]:
    return {play.seat for play in table.history if play.move is not Move.FOLD}


def _dealt(board: Cards, dice: Dice) -> Cards:
    unseen = [card for card in DECK if card not in board]
    return (*board, *sorted(dice.sample(unseen, 1 if board else 3), reverse=True))


def _solved(table: Table, board: Cards, regular: Style) -> SolvedHand:
    return SolvedHand(Situation.at(table, (), board, regular), regular)


def _move(street: SolvedStreet, table: Table, dice: Dice) -> Table:
    """A move other than a fold, by how often the equilibrium makes it. Rare ones are left out."""
    line = street.line_to(table)
    acts, shares = street.solution.acts(line), street.solution.frequencies(line)
    chances = shares * (shares > RARE) * [act.move is not Move.FOLD for act in acts]
    if not chances.any() or not (act := acts[dice.weighted(chances.cumsum().tolist())]).to:
        return table.check_or_call()
    return table.raise_to(table.legal(act.to))


def _decision(
    table: Table, board: Cards, regular: Style, wanted: Wanted, dice: Dice
) -> Dealt | None:
    street = _solved(table, board, regular).street
    assert street is not None
    while table.to_act:
        if table.to_act == wanted.seat and wanted.faced in (None, Faced.at(table)):
            if not (weights := _worth_asking(street, table)).any():
                return None
            hero = COMBOS[dice.weighted(weights.cumsum().tolist())]
            return Dealt(table, hero, board, _solved(table, board, regular).ranges)
        table = _move(street, table, dice)
    return None


def _worth_asking(street: SolvedStreet, table: Table) -> Floats:
    """My range by how much each hand teaches, with giving up as likely as going on.

    The taught method should be on the right side, and the other side should mostly be wrong.
    """
    line, solution = street.line_to(table), street.solution
    held = solution.range(len(line) % 2, line).weights
    (timid, *bold), gives_up = np.nan_to_num(solution.profits(line)), solution.strategy(line)[0]
    lead = (np.max(bold, axis=0) - timid) / table.pot
    may_give_up = (lead < ERROR) | (gives_up >= OFTEN)
    may_go_on = (lead > -ERROR) | (gives_up <= 1 - OFTEN)
    taught = METHOD.mix(table, street.board, street.ranges)
    timidity = (taught.fold if table.to_call else taught.call).round(6)
    is_right = (may_give_up | (timidity == 0)) & (may_go_on | (timidity == 1))
    is_timid = np.where(may_give_up & may_go_on, timidity > 0.5, may_give_up)
    weights = (
        held
        * (held > OFTEN * held.max())
        * np.where(abs(lead) > _OBVIOUS, _SELDOM, 1)
        * np.where(may_give_up & may_go_on, _SELDOM, 1)
        * np.where(is_right, 1, _SELDOM * (table.street is Street.RIVER))
    )
    sides = weights * is_timid, weights * ~is_timid
    return np.asarray(sum(side / (side.sum() + TINY) for side in sides))
