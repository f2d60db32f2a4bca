"""No-limit hold'em maths, exact and in the head."""

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from potwise.engine.errors import InputError

if TYPE_CHECKING:
    from potwise.engine.equity import Equity

__all__ = ["InputError", "equity", "method", "ranges", "solve"]


def equity(players: Sequence[str], board: str = "", dead: str = "") -> "Equity":
    """The equities of 2 to 10 hands or ranges. Bad input raises `InputError`, a `ValueError`.

    >>> result = equity(["TT", "22+, ATs+, ATo+"])
    >>> round(result.equities[0], 3), result.exact, result.stderr
    (0.593, True, 0.0)
    """
    from potwise.engine.equity import Equity

    values = solve("equity", players=players, board=board, dead=dead)
    equities, wins, ties = (tuple(values[name]) for name in ("equity", "win", "tie"))
    return Equity(equities, wins, ties, values["exact"], values["stderr"])


def method(**fields: object) -> dict[str, float]:
    """The taught choices in a `hand` with these fields, named as in `options`, with their chances.

    It goes by what a player sees, and by a stated profile. It solves nothing. Where the clock
    decides there is more than one, and the likeliest is first.

    >>> line = {"blinds": "1/2", "seat": "BB", "preflop": "BTN raises to 5, I call"}
    >>> method(**line, hero="7h6h", board="Kh9h2c", flop="I check, BTN bets 8")
    {'call': 0.7, 'raise 24': 0.3}
    """
    from potwise.course.syllabus import unsolved_spot
    from potwise.lesson.abilities import HasMethod

    hand, cautions = unsolved_spot("hand", fields)
    for caution in cautions:
        warnings.warn(str(caution), stacklevel=2)
    assert isinstance(hand, HasMethod)
    return hand.taught_choices()


def ranges(**fields: object) -> dict[str, dict[str, float]]:
    """Each live opponent's range in a `hand` with these fields: by seat, each combo's weight.

    Combos that hold a card of the board or of `hero` are left out.

    >>> found = ranges(blinds="1/2", seat="BB", preflop="BTN raises to 5")["BTN"]
    >>> found["AsKs"] > 0.9 > 0.1 > found["7s2h"]
    True
    """
    from potwise.course.syllabus import unsolved_spot
    from potwise.engine.cards import COMBOS, cards_text
    from potwise.lesson.abilities import ReadsRanges

    hand, cautions = unsolved_spot("hand", fields)
    for caution in cautions:
        warnings.warn(str(caution), stacklevel=2)
    assert isinstance(hand, ReadsRanges)
    return {
        seat: {cards_text(c): w for c, w in zip(COMBOS, hands.weights.tolist(), strict=True) if w}
        for seat, hands in hand.ranges_now().items()
    }


def solve(kind: str, **fields: object) -> dict[str, Any]:
    """The values of one spot. Fields are written as in a scenario file.

    >>> solve("pot-odds", pot=100, bet="1/2")
    {'required_equity': 0.25, 'pot_odds': 3.0}
    """
    from potwise.course.syllabus import solve_one

    solved, cautions = solve_one(kind, fields)
    for caution in cautions:
        warnings.warn(str(caution), stacklevel=2)
    return solved.cases[0].spot.values_json()
