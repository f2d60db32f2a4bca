"""A bet of a given size: the folds that it needs, its profit, and the largest that gets called."""

from collections.abc import Iterator
from itertools import islice

from potwise.engine import betting
from potwise.engine.dice import Dice
from potwise.lesson import common_sizes, price
from potwise.lesson.figures import Table
from potwise.lesson.measures import PERCENT, POTS, chips
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to, share_text
from potwise.lesson.question import Estimate, Step
from potwise.lesson.rounding import rough_share, roughly, the_rest
from potwise.lesson.shortcut import Shortcut, Trial

NO_MORE_BETTING = "No raise and no later betting."
PROFIT = "profit = folds × pot + calls × (equity × final pot − bet)"

LANDMARKS = {size: round_to(betting.required_fold(1, size), 0.01) for size in common_sizes.SIZES}
"""The bet sizes of the price landmarks, and the folds that a pure bluff needs."""


def landmark_tables() -> tuple[Table, ...]:
    defend = {size: 1 - folds for size, folds in LANDMARKS.items()}
    return common_sizes.tables({"Folds": LANDMARKS, "Defend": defend})


def folds_needed(pot: float, bet: float, equity: float = 0, unit: str = "") -> Estimate:
    """The folds at which a bet breaks even. With equity, only part of the bet is at risk.

    >>> [folds_needed(100, bet).value for bet in (10, 50, 125, 400)]
    [0.1, 0.33, 0.55, 0.8]
    >>> folds_needed(100, 100, equity=0.25).value
    0.2
    """
    if not equity:
        return risking(bet, pot, price.SIZE_THE_BET, unit)
    money = chips(unit).exact_text
    back, share = _won_back(pot, bet, equity, unit)
    if back >= bet:
        return Estimate(0, (share, Step("That covers your bet", money(bet), "no folds")))
    risk = Step("So you risk only", f"{money(bet)} − {money(back)}", money(bet - back))
    return risking(bet - back, pot, "Size that risk", unit).after(share, risk)


def defence(pot: float, bet: float, unit: str = "") -> Estimate:
    """The share of a range that must call: whatever a pure bluff does not need to fold."""
    return the_rest(folds_needed(pot, bet, unit=unit), "Defend the rest")


def bet_profit(pot: float, bet: float, equity: float, fold: float, unit: str = "") -> Estimate:
    """The pot, less what being called costs.

    >>> bet_profit(100, 50, equity=0, fold=0.6).value
    40.0
    """
    money, calls = chips(unit).exact_text, 1 - rough_share(fold)
    back, share = _won_back(pot, bet, equity, unit)
    swing = round_figure(pot + bet - back)
    cost = _as_shown(calls * abs(swing))
    sign, change, verb = ("−", -cost, "costs") if swing >= 0 else ("+", cost, "gains")
    at_stake = f"{money(pot + bet)} − {money(back)}" if equity else f"{money(pot)} + {money(bet)}"
    if swing < 0:
        at_stake = f"{money(back)} − {money(pot + bet)}"
    swing_text = roughly(abs(pot + bet - back), abs(swing), unit)
    steps = (
        Step(f"Next to a fold, being called {verb} you", f"pot and bet: {at_stake}", swing_text),
        Step(
            "Times how often villain calls",
            f"{percent_text(calls)} × {money(abs(swing))}",
            money(cost),
        ),
        Step(
            "Take that from the pot" if swing >= 0 else "Add that to the pot",
            f"{money(pot)} {sign} {money(cost)}",
            money(pot + change),
        ),
    )
    return Estimate(pot + change, (share, *steps) if equity else steps)


def risking(risk: float, pot: float, action: str, unit: str) -> Estimate:
    """The folds needed when `risk` is lost to a call and `pot` is won by a fold."""
    money, size = chips(unit).exact_text, risk / pot
    working = f"{money(risk)} into {money(pot)}"
    if size < 0.75 * min(LANDMARKS):
        needed = rough_share(size, 0.01)
        sized, recall = POTS.text(needed), ("So small, the folds are about that share", "")
    elif size > common_sizes.PAST_THE_SIZES:
        pots = round_to(size)
        needed = rough_share(pots / (pots + 1), 0.01)
        sized = share_text(pots)
        recall = "Folds needed", f"{number_text(pots)} times in {number_text(pots + 1)}"
    else:
        recalls = "Recall the folds that it needs", "Take the middle of the folds needed"
        return common_sizes.recalled(LANDMARKS, size, Step(action, working), *recalls)
    return Estimate(needed, (Step(action, working, sized), Step(*recall, percent_text(needed, 1))))


def _won_back(pot: float, bet: float, equity: float, unit: str) -> tuple[float, Step]:
    money, final_pot = chips(unit).exact_text, round_figure(pot + 2 * bet)
    rough = rough_share(equity, 0.01)
    back = _as_shown(rough * final_pot)
    working = f"{percent_text(rough)} × {money(final_pot)} final pot"
    return back, Step("If called, you win back", working, money(back))


def _as_shown(amount: float) -> float:
    """An amount to the places that a card shows, so that the next step starts from those."""
    return round_to(amount, 0.01 if amount < 2 else 0.1 if amount < 10 else 1)


def live_bets(most_equity: int) -> Iterator[tuple[float, float, float, float]]:
    """Pots, bets, equities and fold shares."""
    dice = Dice("bluffs")
    for pot, bet in islice(price.live_prices(), 0, None, 3):
        if bet <= 3 * pot:
            yield pot, bet, dice.below(most_equity + 1) / 100, (10 + dice.below(71)) / 100


def _needed_trials(most_equity: int) -> Iterator[Trial]:
    for pot, bet, equity, _ in live_bets(most_equity):
        yield Trial(folds_needed(pot, bet, equity).value - betting.required_fold(pot, bet, equity))


def _defence_trials() -> Iterator[Trial]:
    for pot, bet, _, _ in live_bets(0):
        yield Trial(defence(pot, bet).value - betting.defence(pot, bet))


def _profit_trials() -> Iterator[Trial]:
    for spot in live_bets(45):
        yield Trial((bet_profit(*spot).value - betting.bet_profit(*spot)) / spot[0])


LIVE_BETS = "a sample of pots of 20 to 400 and bets of a tenth of the pot to three pots"
LIVE_READS = "equities of 0% to 45% and folds of 10% to 80%"
FOLDS_NEEDED = Shortcut(
    "folds-needed",
    "Folds that a bluff needs",
    common_sizes.RULE,
    LIVE_BETS,
    PERCENT,
    lambda: _needed_trials(0),
)
SEMI_BLUFF = Shortcut(
    "semi-bluff",
    "Folds that a semi-bluff needs",
    "Take your share of the final pot off the bet, and treat the rest as a pure bluff.",
    f"{LIVE_BETS}; equities of 0% to 45%",
    PERCENT,
    lambda: _needed_trials(45),
)
DEFEND = Shortcut(
    "defend",
    "Share to defend",
    "Take the folds that a bluff needs from 100%.",
    LIVE_BETS,
    PERCENT,
    _defence_trials,
)
BET_PROFIT = Shortcut(
    "bet-profit",
    "Profit of a bet",
    "Being called costs you the pot and your bet, less your share of the final pot. Multiply by "
    "how often villain calls, and take that from the pot.",
    f"{LIVE_BETS}; {LIVE_READS}",
    POTS,
    _profit_trials,
)
