"""What the player to act faces before the flop, in the terms by which charts are filed."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from potwise.engine.table import Move, Play, Table

SeatNames: TypeAlias = tuple[str, ...]
"""What a seat goes by in a chart, the most exact name first."""

ROLES = ("early", "middle", "LJ", "HJ", "CO", "BTN", "SB", "BB")
HEADS_UP, BLINDS, OTHERS = "heads-up", "blinds", "others"
USUAL_OPEN = 2.5
COMMITTING = 0.36
"""A bet of this share of the stack is as good as all of it."""

_ROLE_BY_PLAYERS_BEHIND = (
    "BB",
    "SB",
    "BTN",
    "CO",
    "HJ",
    "LJ",
    "middle",
    "middle",
    "early",
    "early",
)


class ChartName(StrEnum):
    """The name of a chart."""

    OPEN = "open"
    LIMP = "limp"
    RAISE_LIMPERS = "raise limpers"
    OVER_LIMP = "over-limp"
    LIMP_RAISE = "limp-raise"
    LIMP_CALL = "limp-call"
    THREE_BET = "3-bet"
    CALL = "call"
    SQUEEZE = "squeeze"
    OVER_CALL = "over-call"
    FOUR_BET = "4-bet"
    CALL_THREE_BET = "call 3-bet"
    COLD_FOUR_BET = "cold 4-bet"
    COLD_CALL_THREE_BET = "cold call 3-bet"
    FIVE_BET = "5-bet"
    CALL_FOUR_BET = "call 4-bet"
    COLD_FIVE_BET = "cold 5-bet"
    COLD_CALL_FOUR_BET = "cold call 4-bet"
    CALL_FIVE_BET = "call 5-bet"
    SHOVE = "shove"
    CALL_SHOVE = "call shove"


class Pair(NamedTuple):
    """The two charts of one turn."""

    raising: ChartName
    calling: ChartName


FIRST_IN = Pair(ChartName.OPEN, ChartName.LIMP)
AFTER_LIMPS = Pair(ChartName.RAISE_LIMPERS, ChartName.OVER_LIMP)
LIMPED_AND_RAISED = Pair(ChartName.LIMP_RAISE, ChartName.LIMP_CALL)
FACING_OPEN = Pair(ChartName.THREE_BET, ChartName.CALL)
FACING_CALLERS = Pair(ChartName.SQUEEZE, ChartName.OVER_CALL)
FACING_THREE_BET = Pair(ChartName.FOUR_BET, ChartName.CALL_THREE_BET)
COLD_THREE_BET = Pair(ChartName.COLD_FOUR_BET, ChartName.COLD_CALL_THREE_BET)
FACING_FOUR_BET = Pair(ChartName.FIVE_BET, ChartName.CALL_FOUR_BET)
COLD_FOUR_BET = Pair(ChartName.COLD_FIVE_BET, ChartName.COLD_CALL_FOUR_BET)
FACING_FIVE_BET = Pair(ChartName.CALL_FIVE_BET, ChartName.CALL_FIVE_BET)
ALREADY_IN = (LIMPED_AND_RAISED, FACING_THREE_BET, FACING_FOUR_BET, FACING_FIVE_BET)


class Place(NamedTuple):
    """Where a chart is looked up: the turn, my seat, and that of the last to raise or limp."""

    pair: Pair
    seat: SeatNames
    against: SeatNames = ()


class Facing(NamedTuple):
    place: Place
    raises: int
    callers: int
    """Those who have called the last raise, or limped."""
    blind: float
    """The big blind, or the last straddle."""
    depth: float
    """The most that can be played for, in such blinds."""
    price: float
    """How good the price is: 1 against the usual size with no ante, and more if it is better."""
    is_all_in: bool
    """Whether to go on is to play for the whole of my stack or the raiser's."""


@lru_cache(maxsize=4096)
def facing(table: Table) -> Facing:
    """What the player to act faces.

    >>> from potwise.engine.table import deal
    >>> facing(deal({"SB": 200, "BB": 200, "BTN": 200}, 1, 2).raise_to(5).fold()).place[1:]
    (('BB', 'blinds'), ('BTN',))
    """
    me = table.players[table.turn or 0]
    blind = table.straddles[-1][1] if table.straddles else table.big_blind
    entries = [play for play in table.history if play.move not in (Move.FOLD, Move.CHECK)]
    raised = [play for play in entries if play.move.is_aggressive]
    callers = len(entries) - (entries.index(raised[-1]) + 1 if raised else 0)
    mine = [play for play in entries if play.seat == me.seat]
    names = chart_names(table.seats, tuple(seat for seat, _ in table.straddles))
    against = names[(raised or entries)[-1].seat] if entries else ()
    place = Place(_pair(len(raised), callers, mine, blind), names[me.seat], against)
    depth = (me.bet + table.effective_stack(me.seat)) / blind
    blinds = table.big_blind * 1.5 + sum(amount for _, amount in table.straddles)
    antes = max(0, table.history[0].pot - blinds if table.history else table.pot - blinds)
    if not raised:
        return Facing(place, 0, callers, blind, depth, ((blinds + antes) / blinds) ** 0.5, False)

    last = raised[-1]
    if len(raised) == 1:
        usual = blind * _open_size(USUAL_OPEN, against, entries.index(last))
    else:
        between = entries.index(last) - entries.index(raised[-2]) - 1
        is_last = table.place(last.seat) > table.place(raised[-2].seat)
        usual = raised[-2].to * (_multiple(len(raised) - 1, is_last) + between)
    price = _terms(last.pot, last.to, me.bet) / _terms(last.pot - antes, usual, me.bet)
    stake = min(me.reach, table.player(last.seat).reach)
    is_all_in = table.bet >= COMMITTING * stake and (table.bet > 4 * blind or depth <= 10)
    return Facing(place, len(raised), callers, blind, depth, price, is_all_in)


def usual_raise(table: Table, open_size: float = USUAL_OPEN) -> float:
    """The raise that players make here, even if it is most of the stack."""
    return table.legal(raise_size(table, open_size))


def raise_size(table: Table, open_size: float = USUAL_OPEN) -> float:
    """The same before it is rounded to whole chips, or cut to the stack."""
    faced = facing(table)
    if not faced.raises:
        size = _open_size(open_size, faced.place.seat, faced.callers)
        shorter = 0.5 if faced.depth <= 25 else 0.25 if faced.depth <= 50 else 0
        return faced.blind * (size - shorter)
    is_last = (table.turn or 0) > table.place(table.aggressor() or table.button)
    shorter = 0.5 if faced.depth <= 50 and faced.raises == 1 else 0
    return table.bet * (_multiple(faced.raises, is_last) + faced.callers - shorter)


def is_shove_or_fold(table: Table, amount: float) -> bool:
    """Whether a player would go all-in instead of making this raise."""
    faced = facing(table)
    return commits(table, amount) or faced.depth <= (25 if faced.raises else 15)


def commits(table: Table, amount: float) -> bool:
    """Whether a raise by the player to act leaves too little behind to fold."""
    faced = facing(table)
    return amount >= COMMITTING * faced.depth * faced.blind


@lru_cache(maxsize=64)
def chart_names(seats: tuple[str, ...], straddlers: tuple[str, ...] = ()) -> dict[str, SeatNames]:
    """The names of each seat. Its role goes by the players behind it, so a straddle shifts it.

    >>> from potwise.engine.table import positions
    >>> chart_names(positions(6))["UTG"], chart_names(positions(9))["UTG"]
    (('UTG', 'LJ'), ('UTG', 'early'))
    """
    if len(seats) == 2:
        return {seats[0]: ("BB", BLINDS), seats[1]: (HEADS_UP,)}
    last = seats.index(straddlers[-1]) if straddlers else 1
    names: dict[str, SeatNames] = {}
    for place, seat in enumerate(seats):
        behind = (last - place) % len(seats)
        role = "SB" if place < 2 and behind == 2 else _ROLE_BY_PLAYERS_BEHIND[behind]
        if role in ("SB", "BB"):
            names[seat] = (role, BLINDS)
        else:
            names[seat] = (role,) if seat in ROLES else (seat, role)
    return names


def _pair(raises: int, callers: int, mine: list[Play], blind: float) -> Pair:
    if raises == 0:
        return AFTER_LIMPS if callers else FIRST_IN
    if raises == 1:
        return LIMPED_AND_RAISED if mine else FACING_CALLERS if callers else FACING_OPEN
    if raises == 2:
        return FACING_THREE_BET if mine and mine[-1].to > blind else COLD_THREE_BET
    if raises == 3:
        return FACING_FOUR_BET if mine else COLD_FOUR_BET
    return FACING_FIVE_BET if mine else COLD_FOUR_BET


def _open_size(size: float, seat: SeatNames, limpers: int) -> float:
    return size + limpers + 0.5 * (limpers > 0 or BLINDS in seat)


def _multiple(raises: int, in_position: bool) -> float:
    """How many times the last bet a re-raise usually is."""
    if raises == 1:
        return 3 if in_position else 4
    return 2.25 if in_position else 2.5


def _terms(pot: float, to: float, mine: float) -> float:
    """The pot that was there before a raise, for each chip that it takes to call."""
    return pot / max(to - mine, 0.1 * to)


Line = ChartName  # its released name
Names = SeatNames  # its released name
