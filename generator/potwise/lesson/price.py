"""The price of a call: the equity that it needs, the pot odds, and its profit."""

from collections.abc import Iterator

from potwise.engine import odds
from potwise.lesson import common_sizes
from potwise.lesson.figures import Table
from potwise.lesson.measures import ODDS, PERCENT, POTS, chips
from potwise.lesson.numerals import (
    number_text,
    odds_text,
    percent_text,
    round_figure,
    round_to,
    share_text,
)
from potwise.lesson.question import Estimate, Step
from potwise.lesson.shortcut import Shortcut, Trial

SIZE_THE_BET = "Size the bet"
LANDMARKS = {
    size: round_to(odds.required_equity(1 + size, size), 0.01) for size in common_sizes.SIZES
}
"""Bet sizes in pots, and the equity that a call needs, to the whole percent."""


def landmark_tables() -> tuple[Table, ...]:
    return common_sizes.tables({"Needs": LANDMARKS})


def is_sized(price: odds.Price) -> bool:
    """Whether the bet is large enough for the table of sizes."""
    before = price.pot - price.call
    return before > 0 and price.call / before >= min(LANDMARKS) * 0.9


def equity_needed(pot: float, call: float, unit: str = "") -> Estimate:
    """The equity that a call needs, from the landmarks. `pot` includes the bet.

    >>> [equity_needed(100 + bet, bet).value for bet in (10, 50, 125, 500)]
    [0.08, 0.25, 0.355, 0.45]
    """
    money = chips(unit).exact_text
    if not is_sized(odds.Price(pot, call)):
        return by_division(call, pot + call, unit)
    before = pot - call
    size = call / before
    bet = f"{money(call)} into {money(before)}"
    if size > common_sizes.PAST_THE_SIZES:
        pots = round_figure(size, 1)
        short = round_to(25 / pots)
        return Estimate(
            (50 - short) / 100,
            (
                Step(SIZE_THE_BET, bet, share_text(pots)),
                Step("Divide 25 by that", f"25 ÷ {number_text(pots)}", number_text(short)),
                Step("Take it from 50", f"50 − {number_text(short)}", f"{50 - short:g}%"),
            ),
        )
    recalls = "Recall what it needs", "Take the middle of what they need"
    return common_sizes.recalled(LANDMARKS, size, Step(SIZE_THE_BET, bet), *recalls)


def equity_needed_at(pot_odds: float) -> Estimate:
    """The equity that odds of n to 1 need.

    >>> equity_needed_at(3).value
    0.25
    """
    rounded = round_to(pot_odds, 0.5 if pot_odds >= 2 else 0.1)
    needed = round_to(1 / (rounded + 1), 0.01)
    parts = number_text(rounded + 1)
    return Estimate(
        needed,
        (
            Step("Add your own part", f"{number_text(rounded)} + 1", parts),
            Step("Win one time in that many", f"100 ÷ {parts}", percent_text(needed)),
        ),
    )


def by_division(call: float, final_pot: float, unit: str = "") -> Estimate:
    """The call's share of the final pot, for prices that the landmarks do not cover."""
    money = chips(unit).exact_text
    rounded = round_figure(final_pot)
    needed = round_to(call / rounded, 0.01)
    return Estimate(
        needed,
        (
            Step("Round the final pot", money(final_pot), money(rounded)),
            Step(
                "Your call's share of it", f"{money(call)} ÷ {money(rounded)}", percent_text(needed)
            ),
        ),
    )


def times_in(whole: float, part: float, unit: str = "") -> tuple[float, str]:
    """How many of `part` fit in `whole`, roughly, and the sum that says so.

    >>> times_in(400, 180), times_in(1237, 48)
    ((2.2, '400 ÷ 180'), (24.0, 'about 1,200 ÷ 50'))
    """
    money = chips(unit).exact_text
    top, bottom = round_figure(whole), round_to(part, 5) if 20 < part < 100 else round_figure(part)
    about = "" if (top, bottom) == (whole, part) else "about "
    ratio = round_to(top / bottom, 0.5 if top >= 3 * bottom else 0.1)
    return ratio, f"{about}{money(top)} ÷ {money(bottom)}"


def pot_odds(pot: float, call: float, unit: str = "") -> Estimate:
    """How many calls fit in the pot."""
    ratio, working = times_in(pot, call, unit)
    return Estimate(
        ratio,
        (
            Step("The pot with the bet in it", "", chips(unit).exact_text(pot)),
            Step("Count the calls that fit", working, odds_text(ratio)),
        ),
    )


def call_profit(edge: tuple[float, float], final_pot: float, unit: str = "") -> Estimate:
    """The profit of a call, from the equity that I have and the equity that I need."""
    money = chips(unit).text
    have, need = (round_to(share, 0.005) for share in edge)
    rounded = round_figure(final_pot)
    profit = (have - need) * rounded
    spare = percent_text(have - need, 1)
    return Estimate(
        profit,
        (
            Step("Find your edge", f"{percent_text(have, 1)} − {percent_text(need, 1)}", spare),
            Step("Take that of the final pot", f"{spare} × {money(rounded)}", money(profit)),
        ),
    )


def live_prices() -> Iterator[tuple[float, float]]:
    """Pots before the bet and bets that a live game deals up: a tenth of the pot to five pots."""
    for before in range(20, 401, 20):
        for percent in (*range(10, 150, 4), *range(150, 501, 25)):
            yield before, max(1, round(before * percent / 100))


def _needed_trials() -> Iterator[Trial]:
    for index, (before, bet) in enumerate(live_prices()):
        pot = before + bet
        exact, guess = odds.required_equity(pot, bet), equity_needed(pot, bet).value
        equity = 0.05 + 0.55 * (index * 0.618034 % 1)
        flipped = (equity > guess) != odds.should_call(pot, bet, equity)
        yield Trial(
            guess - exact, flipped, flipped * abs(odds.call_profit(pot, bet, equity)) / before
        )


def _odds_trials() -> Iterator[Trial]:
    for before, bet in live_prices():
        yield Trial(pot_odds(before + bet, bet).value - (before + bet) / bet)


def _profit_trials() -> Iterator[Trial]:
    for index, (before, bet) in enumerate(live_prices()):
        pot, equity = before + bet, (5 + index % 56) / 100
        guess = call_profit((equity, equity_needed(pot, bet).value), pot + bet).value
        yield Trial((guess - odds.call_profit(pot, bet, equity)) / before)


_DOMAIN = "pots of 20 to 400 and bets of a tenth of the pot to five pots"
EQUITY_NEEDED = Shortcut(
    "equity-needed",
    "Equity needed to call",
    common_sizes.RULE,
    f"{_DOMAIN}; for the decision, equities of 5% to 60%",
    PERCENT,
    _needed_trials,
)
POT_ODDS = Shortcut(
    "pot-odds",
    "Pot odds",
    "Round the pot with the bet in it, and count the calls that fit.",
    _DOMAIN,
    ODDS,
    _odds_trials,
)
CALL_PROFIT = Shortcut(
    "call-profit",
    "Profit of a call",
    "Your equity less the equity needed, times the final pot.",
    f"{_DOMAIN}; equities of 5% to 60%",
    POTS,
    _profit_trials,
)
