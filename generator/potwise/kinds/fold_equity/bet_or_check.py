"""The folds at which a bet beats a check, in the head."""

from collections.abc import Iterator

from potwise.engine import betting
from potwise.lesson.bluffing import LIVE_BETS, LIVE_READS, folds_needed, live_bets, risking
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.numerals import percent_text, round_figure
from potwise.lesson.question import Estimate, Step
from potwise.lesson.rounding import ROUGH_STEP, rough_share, roughly
from potwise.lesson.shortcut import Shortcut, Trial


def folds_to_beat_a_check(pot: float, bet: float, equity: float, unit: str = "") -> Estimate:
    """The folds at which a bet makes as much as a check, which keeps `equity` of the pot.

    >>> folds_to_beat_a_check(100, 150, equity=0.25).value
    0.5
    """
    if not equity:
        return folds_needed(pot, bet, unit=unit)
    if equity >= 0.5:
        return Estimate(0, (Step("From 50% equity, being called costs nothing", "", "no folds"),))
    money, rough = chips(unit).exact_text, min(rough_share(equity), 0.5 - ROUGH_STEP)
    risk, gain = round_figure((1 - 2 * rough) * bet), round_figure((1 - rough) * pot)
    needed = risking(risk, gain, "", unit)
    twice = f"(100% − 2 × {percent_text(rough)}) × {money(bet)}"
    return Estimate(
        needed.value,
        (
            Step("Being called costs you", twice, roughly((1 - 2 * rough) * bet, risk, unit)),
            Step(
                "A fold gains you",
                f"{percent_text(1 - rough)} × {money(pot)}",
                roughly((1 - rough) * pot, gain, unit),
            ),
            Step(
                "Folds needed, as for a pure bluff",
                f"{needed.steps[0].working}: {needed.steps[0].result}",
                needed.steps[-1].result,
            ),
        ),
    )


def _decision_trials() -> Iterator[Trial]:
    for pot, bet, equity, fold in live_bets(45):
        guess = folds_to_beat_a_check(pot, bet, equity).value
        gain = betting.bet_profit(pot, bet, equity, fold) / pot - equity
        flipped = (fold > guess) != betting.should_bet(pot, bet, equity, fold)
        error = guess - betting.fold_to_beat_a_check(pot, bet, equity)
        yield Trial(error, flipped, flipped * abs(gain))


BET_OR_CHECK = Shortcut(
    "bet-or-check",
    "Folds for a bet to beat a check",
    "Treat it as a pure bluff with less at stake: with 25% equity, take 50% off the bet and 25% "
    "off the pot.",
    f"{LIVE_BETS}; {LIVE_READS}",
    PERCENT,
    _decision_trials,
)
