"""Where in a hand a decision comes: what it is called, and the pot that a mistake is priced in."""

from dataclasses import dataclass
from typing import Self

from potwise.engine.streets import Street
from potwise.engine.table import Table


@dataclass(frozen=True)
class Moment:
    """Histories keep `words`, and count the answers with the same words together."""

    words: str  # they end the sentence "You call too often …"
    pot: float  # as it was before the bet or raise that I face

    @classmethod
    def on(cls, street: Street | None, raises: int, pot: float) -> Self:
        """After so many bets and raises on a street, which a bare sum does not name.

        >>> [Moment.on(Street.TURN, raises, 10).words for raises in range(3)]
        ['on the turn with no bet to face', 'against turn bets', 'against turn raises']
        """
        if street is None:
            return cls("against bets", pot)
        if street is Street.PREFLOP:
            names = ("in unraised pots before the flop", "against opens", "against re-raises")
        else:
            against = f"against {street}"
            names = (f"on the {street} with no bet to face", f"{against} bets", f"{against} raises")
        return cls(names[min(raises, 2)], pot)

    @classmethod
    def at(cls, table: Table, per_chip: float = 1) -> Self:
        """For the player to act. `per_chip` is a chip's worth, where profits are in prize money.

        >>> from potwise.engine.table import deal
        >>> Moment.at(deal({"SB": 200, "BB": 200, "BTN": 200}, 1, 2).raise_to(5).call())
        Moment(words='against opens', pot=3)
        """
        pots = [play.pot for play in table.plays if play.move.is_aggressive]
        return cls.on(table.street, len(pots), (pots[-1] if pots else table.pot) * per_chip)
