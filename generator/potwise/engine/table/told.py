"""One action as a player tells it: of a seat or of "he", and with a size in any scale."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, TypeAlias

from potwise.engine.table.moves import exact
from potwise.engine.table.rules import Table

Verb: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "all-in", "straddle"]
Scale: TypeAlias = Literal["chips", "big blinds", "pots", "bets", "least"]

ME = "I"
VILLAIN = "villain"
"""My only opponent."""


class Who(StrEnum):
    """A player who is not told by seat. The values are in notes' identities."""

    NEXT = ""
    """Whoever is to act, as in `x/x`."""
    OTHER = "other"
    """Heads-up, the one who did not act last."""
    LIMPER = "limper"
    RAISER = "raiser"
    """Whoever raised first before the flop."""
    STRADDLER = "straddler"
    OUT_OF_POSITION = "oop"
    IN_POSITION = "ip"
    SOME = "players"
    """So many of the others."""
    ALL = "all"
    """All the others, and I too if the line needs that."""
    WE = "we"


GROUPS = (Who.SOME, Who.ALL, Who.WE)


@dataclass(frozen=True)
class Action:
    """A raise or an all-in is to `amount` in all on this street, counted in `scale`."""

    seat: str
    verb: Verb
    amount: float = 0
    scale: Scale = "chips"
    text: str = field(default="", compare=False, repr=False)
    """As it was typed, to be quoted in an error."""
    count: int = 0
    """How many there are in a group, where that is said."""
    up_to: bool = False
    """It is those before the seat who act, as in "folds to me"."""
    is_all_in: bool = False
    """A call that is said to be all-in."""
    said_seat: str = ""
    """Where I say that I sit, which is only checked."""
    said_pot: float = 0
    """What a bet is said to go into, in the bet's scale, which is only checked."""

    def in_chips(self, table: Table, seat: str) -> float:
        """A share of the pot or a multiple of the bet is rounded to whole chips."""
        match self.scale:
            case "chips":
                return self.amount
            case "big blinds":
                return exact(self.amount * table.big_blind)
            case "least":
                return exact(table.bet + table.step)
            case "bets" if table.bet:
                amount = self.amount * table.bet
            case _:  # a share of the pot, after calling any bet
                amount = table.bet + self.amount * (table.pot + table.bet - table.player(seat).bet)
        return exact(max(1, int(exact(amount / table.chip) + 0.5)) * table.chip)
