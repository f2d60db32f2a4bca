"""A simulation's results, as a table or as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from potwise.engine.simulation import CONFIDENCE, GameStakes, Result
from potwise.lesson.figures import Table
from potwise.lesson.numerals import chips_text, number_text, percent_text

ASSUMPTION = "After the flop every hand is checked down, and there is no rake."


@dataclass(frozen=True)
class Report:
    results: Sequence[Result]
    stakes: GameStakes
    hands: int
    seed: int

    def record(self) -> dict[str, Any]:
        """Amounts are in big blinds and shares are fractions. Nothing is rounded."""
        return {
            "hands": self.hands,
            "seed": self.seed,
            "stack": self.stakes.stack,
            "ante": self.stakes.ante,
            "raises": list(self.stakes.raises_below_all_in),
            "assumption": ASSUMPTION,
            "confidence": CONFIDENCE,
            "players": [
                {
                    "seat": seat,
                    "profile": result.profile,
                    "bb_per_100": result.win_rate,
                    "stderr": result.stderr,
                    "interval": list(result.interval),
                    "vpip": result.vpip,
                    "pfr": result.raised,
                }
                for seat, result in enumerate(self.results, start=1)
            ],
        }

    def setting(self) -> str:
        stakes = self.stakes
        ante = f"ante {chips_text(stakes.ante, 'bb', 3)} each" if stakes.ante else "no ante"
        sizes = [f"to {chips_text(size, 'bb')}" for size in stakes.raises_below_all_in]
        return (
            f"{number_text(self.hands)} hands with a moving button, seed {self.seed}. "
            f"Stacks {chips_text(stakes.stack, 'bb')}, {ante}.\n"
            f"Raises go {', '.join([*sizes, 'all-in'])}."
        )

    def table(self) -> Table:
        rows = (
            (
                f"{seat}. {result.profile}",
                _signed(result.win_rate),
                " to ".join(map(_signed, result.interval)),
                percent_text(result.vpip, 1),
                percent_text(result.raised, 1),
            )
            for seat, result in enumerate(self.results, start=1)
        )
        interval = f"{percent_text(CONFIDENCE)} interval"
        return Table(("Player", "bb/100", interval, "VPIP", "Raised"), tuple(rows))


def _signed(rate: float) -> str:
    """A rate to one place, so that a column lines up.

    >>> _signed(5), _signed(-0.26), _signed(-0.01)
    ('+5.0', '−0.3', '0.0')
    """
    text = number_text(rate, 1)
    sign = "" if rate < 0 or text == "0" else "+"
    return f"{sign}{text}{'' if '.' in text else '.0'}"
