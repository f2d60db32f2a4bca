"""Implied odds both ways round: what a draw must win later, and the chance that a guess needs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Self

from potwise.engine import odds
from potwise.engine.streets import Street
from potwise.lesson import hitting, price
from potwise.lesson.drawing_hand import Drawing
from potwise.lesson.measures import PERCENT, POTS, chips
from potwise.lesson.numerals import count_text, number_text, round_to
from potwise.lesson.question import Estimate, Step
from potwise.lesson.range_equity import Averaging
from potwise.lesson.shortcut import Shortcut, Trial

_OUTS_WILL_DO = 0.12  # how near to the true chance, relatively, outs must come to be taught


@dataclass(frozen=True)
class Hitting:
    """A draw's chance on the next card, in the head: as a percentage, and as 1 in n."""

    estimate: Estimate
    one_in: Estimate
    by_outs: bool = False

    @classmethod
    def of(cls, draw: Drawing[object], chance: float) -> Self:
        """By outs where they tell the story; else by groups, which count leads and partial wins."""
        outs = counted = draw.out_count
        if draw.showdown:  # a tainted out counts for the share of the range that it beats
            after = draw.showdown.next_card.ahead_after
            counted = int(round_to(sum(after[card] for card in draw.showdown.next_card.outs)))
        if counted and abs(counted / draw.unseen - chance) <= _OUTS_WILL_DO * chance:
            one_in = one_in_by_outs(counted, draw.unseen, outs - counted)
            return cls(hitting.one_card(counted), one_in, by_outs=True)
        estimate = Estimate(chance, ())
        if draw.showdown:
            hero, villain = (hands.range for hands in draw.showdown.players)
            equities = draw.showdown.next_card.combo_equities
            estimate = Averaging.of(hero, villain, draw.board, draw.dead, equities).estimate()
        return cls(estimate, one_in_by_chance(estimate.value or chance or 1))


def one_in_by_outs(outs: int, unseen: int, tainted: int = 0) -> Estimate:
    discount = f" ({outs + tainted}, less {tainted} for tainted ones)" if tainted else ""
    return _one_in(unseen / outs, f"{unseen} cards ÷ {count_text(outs, 'out')}{discount}")


def one_in_by_chance(chance: float) -> Estimate:
    percent = round_to(100 * chance) or 100 * chance
    return _one_in(100 / percent, f"100 ÷ {number_text(percent)}")


def _one_in(tries: float, working: str) -> Estimate:
    rounded = round_to(tries, 1 if tries > 10 else 0.5 if tries > 3 else 0.1)
    return Estimate(rounded, (Step("How often you hit", working, f"1 in {number_text(rounded)}"),))


def to_win_later(pot: Sequence[float], call: float, one_in: Estimate, unit: str = "") -> Estimate:
    """One hit must pay for all the calls, and the final pot covers part of that.

    `pot` is in the parts that the player sees, such as the pot and the bet.

    >>> to_win_later((67, 50), 50, one_in_by_chance(0.18)).value
    108.0
    """
    money = chips(unit).text
    calls, final_pot = one_in.value * call, sum(pot) + call
    needed = max(0.0, calls - final_pot)
    return Estimate(
        needed,
        (
            *one_in.steps,
            Step(
                "A hit must repay that many calls",
                f"{number_text(one_in.value)} × {money(call)}",
                money(calls),
            ),
            Step(
                "Take off the final pot" if needed else "The final pot covers that",
                f"{money(calls)} − ({' + '.join(map(money, (*pot, call)))})",
                money(needed),
            ),
        ),
    )


def chance_needed(pot: Sequence[float], call: float, implied: float, unit: str = "") -> Estimate:
    """The chance of hitting that a call needs, given a guess at what it wins later."""
    money = chips(unit).text
    total = sum(pot) + call + implied
    working = " + ".join(money(amount) for amount in (*pot, call, implied) if amount)
    adding = Step("Add up the pot on a hit", working, money(total))
    return price.by_division(call, total, unit).after(adding)


def _draws() -> Iterator[tuple[int, float, int, float]]:
    """A pot of 100 before the bet, with the outs and what is won later."""
    for bet, outs, later in product(range(25, 151, 10), range(4, 16), range(10, 300, 40)):
        yield 100 + bet, bet, outs, later


def _later_trials() -> Iterator[Trial]:
    unseen = Street.TURN.unseen
    for pot, call, outs, later in _draws():
        chance = odds.hit_chance(outs, unseen)
        guess = to_win_later([pot], call, one_in_by_outs(outs, unseen)).value
        flipped = (later > guess) != odds.should_call(pot, call, chance, later)
        loss = flipped * abs(odds.call_profit(pot, call, chance, later))
        yield Trial((guess - odds.implied_needed(pot, call, chance)) / 100, flipped, loss / 100)


def _chance_trials() -> Iterator[Trial]:
    for pot, call, later in {(pot, call, later): None for pot, call, _, later in _draws()}:
        yield Trial(
            chance_needed([pot], call, later).value - odds.required_equity(pot, call, later)
        )


_DOMAIN = "bets of a quarter of the pot to 1.5 pots, and up to three pots won later"
TO_WIN_LATER = Shortcut(
    "implied-odds",
    "Implied odds: what to win later",
    "If you hit 1 time in 5, you need 5 calls back. Take off the final pot.",
    f"4 to 15 outs on the turn, {_DOMAIN}",
    POTS,
    _later_trials,
)
CHANCE_NEEDED = Shortcut(
    "implied-equity",
    "Equity needed with implied odds",
    "Add what you win later to the final pot, round it, and take the call's share.",
    _DOMAIN,
    PERCENT,
    _chance_trials,
)
