"""The seat and line of a decision, as a coach would name them."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

SEATS = {
    "UTG": "in early position",
    "HJ": "in the hijack",
    "CO": "in the cutoff",
    "BTN": "on the button",
    "SB": "in the small blind",
    "BB": "in the big blind",
}
"""All seats before the hijack count as UTG."""
_PLACES = SEATS | {"IP": "in position", "OOP": "out of position"}
_OPENS = {"UTG": "an early", "HJ": "an early", "CO": "a late", "BTN": "a late"}


class Stage(StrEnum):
    """What has happened on the street, in the words of a sentence."""

    UNOPENED = "first in"
    LIMPED = "against limpers"
    FREE_FLOP = "in a limped pot"
    OPENED = "against {} open"
    OPENED_AND_CALLED = "against an open and a caller"
    LIMP_RAISED = "when your limp is raised"
    THREE_BET = "against a 3-bet"
    COLD_THREE_BET = "against an open and a 3-bet"
    FOUR_BET = "against a 4-bet"
    SHOVE = "against a shove"
    NO_BET = "with no bet yet"
    BET = "against a bet"
    RAISE = "against a raise"


class Theme(NamedTuple):
    """A set of decisions. A field that is left empty takes in all of them."""

    street: Street
    stage: Stage
    seat: str = ""
    """One of `SEATS`, or IP or OOP."""
    opener: str = ""
    as_raiser: bool | None = None
    """After the flop: whether I made the last raise before it."""

    def __str__(self) -> str:
        """
        >>> print(Theme(Street.PREFLOP, Stage.OPENED, "BB", "a late"))
        in the big blind against a late open
        >>> print(Theme(Street.FLOP, Stage.BET, "OOP", as_raiser=False))
        on the flop as the caller out of position against a bet
        """
        if self.stage is Stage.UNOPENED:
            return f"{_PLACES[self.seat]}, first in,"
        line = f"{_PLACES.get(self.seat, '')} {self.stage.format(self.opener or 'an')}".strip()
        if not self.street:
            return line if self.seat else f"before the flop {line}"
        role = {None: "", True: " as the raiser", False: " as the caller"}[self.as_raiser]
        return f"on the {self.street}{role} {line}"

    def verb(self, move: Move) -> str:
        """What players call a move here."""
        if move is Move.CALL and self.stage in (Stage.UNOPENED, Stage.LIMPED):
            return "limp"
        if move is Move.BET and self.as_raiser and self.street is Street.FLOP:
            return "c-bet"
        return _RAISES.get(self.stage, "raise") if move is Move.RAISE else str(move)


_RAISES = {
    Stage.UNOPENED: "open",
    Stage.OPENED: "3-bet",
    Stage.OPENED_AND_CALLED: "squeeze",
    Stage.THREE_BET: "4-bet",
    Stage.COLD_THREE_BET: "4-bet",
    Stage.FOUR_BET: "5-bet",
}


def seat_group(seat: str) -> str:
    return seat if seat in SEATS else "UTG"


def themes_at(table: Table, me: str) -> tuple[Theme, ...]:
    """The themes of my decision, each a part of the one before."""
    raiser = table.aggressor(Street.PREFLOP) or ""
    is_last = table.in_position(me) if table.street else table.place(me) > table.place(raiser or me)
    return _themes(table.street, _stage(table, me), me, raiser, "IP" if is_last else "OOP")


@cache
def _themes(street: Street, stage: Stage, me: str, raiser: str, place: str) -> tuple[Theme, ...]:
    whole, seat = Theme(street, stage), seat_group(me)
    if street:
        role = whole._replace(as_raiser=raiser == me)
        return whole, role, role._replace(seat=place), role._replace(seat=seat)
    seated = whole._replace(seat=seat)
    if stage in (Stage.UNOPENED, Stage.FREE_FLOP):
        return (seated,)
    if stage is Stage.OPENED and seat in ("BTN", "SB", "BB"):
        opener = _OPENS.get(seat_group(raiser), "the small blind's")
        return whole, seated, seated._replace(opener=opener)
    if stage is Stage.THREE_BET:
        return whole, whole._replace(seat=place), seated
    return whole, seated


def _stage(table: Table, me: str) -> Stage:
    if table.street:
        return (Stage.NO_BET, Stage.BET, Stage.RAISE)[min(table.raises, 2)]
    moves = [play.move for play in table.history]
    mine = [play.move for play in table.history if play.seat == me]
    if not (raises := table.raises):
        if not table.to_call:
            return Stage.FREE_FLOP
        return Stage.LIMPED if Move.CALL in moves else Stage.UNOPENED
    if not table.can_raise or table.player(table.aggressor() or me).is_all_in:
        return Stage.SHOVE
    if raises > 2:
        return Stage.FOUR_BET
    if raises == 2:
        return Stage.THREE_BET if Move.RAISE in mine else Stage.COLD_THREE_BET
    if mine:
        return Stage.LIMP_RAISED
    return Stage.OPENED_AND_CALLED if Move.CALL in moves else Stage.OPENED
