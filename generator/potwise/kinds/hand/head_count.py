"""A method for the flop, turn and river: count what you beat, what may fold, and your outs.

Everything is in whole percents. `benchmarks/hand_method.py` searches for the numbers, and measures
them on other hands.
"""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from potwise.engine.cards import Cards, combo_index
from potwise.engine.choices.after_flop import LARGE_BET, SMALL_BET
from potwise.engine.choices.situation import Situation
from potwise.engine.draws import flush_draw_suit, straight_outs
from potwise.engine.evaluator import showdown_shares, strengths_on
from potwise.engine.holdings import describe, holds
from potwise.engine.opponents.postflop_style import RAISE_SIZE
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.decisions import GROUPS
from potwise.lesson.numerals import count_text, percent_text, round_to, share_text
from potwise.lesson.question import Step

NEVER = 100
_BIG_DRAW = 8  # outs: no other hand that can call is turned into a bluff
_WEAK_QUARTERS = {"weak pair": 2, "draw": 2, "no pair": 4}
_QUARTERS = ("", "¼ of ", "half of ", "¾ of ", "")


class Numbers(NamedTuple):
    """One street's part of the method."""

    out: int  # what an out adds
    spare: int  # what a call needs above its price, for the bets to come
    raise_: int  # the share beaten that raises
    bluff_raise: int  # the weak hands and outs that make a raise
    small: int  # the share beaten that bets small
    large: int
    bluff: int  # the weak hands and outs that make a bet
    trap: int  # out of position, the share beaten that checks in order to raise


NUMBERS = {
    Street.FLOP: Numbers(4, 20, 75, 55, 50, 95, 50, 85),
    Street.TURN: Numbers(2, 15, 70, 50, 60, 95, 40, 80),
    Street.RIVER: Numbers(0, 0, 75, 100, 75, 85, 20, 85),
}


class Count(NamedTuple):
    """All that the method looks at. The card's front shows what each is counted from."""

    street: Street
    beaten: int
    weak: int
    outs: int
    price: int  # 0 with no bet to face
    is_raised: bool
    is_first: bool  # whether someone acts after me
    beaten_working: str
    weak_working: str

    @classmethod
    def of(cls, situation: Situation) -> "Count":
        table, hero, board = situation.table, situation.hero, situation.board
        rivals = situation.payoffs.rivals(table.check_or_call())
        counts = [_counted(situation.villains[seat].range, hero, board) for seat in rivals]
        beaten, weak = (_Share.of_all(shares) for shares in zip(*counts, strict=True))
        return cls(
            table.street,
            round(100 * beaten.value),
            round(100 * weak.value),
            _outs(hero, board),
            max(1, round(100 * situation.payoffs.price.required_equity)) if table.to_call else 0,
            table.raises > 1,
            not table.in_position(situation.seat),
            beaten.working,
            weak.working,
        )

    def move(self, numbers: Numbers) -> tuple[Move, float]:
        """What to do, and a bet's share of the pot."""
        outs = self.outs * numbers.out
        if self.price:
            calls = self.beaten + outs >= self.price + numbers.spare
            may_bluff = self.outs >= _BIG_DRAW or not calls
            if self.beaten >= numbers.raise_ or (may_bluff and self._bluffs(numbers)):
                return Move.RAISE, RAISE_SIZE
            return Move.CALL if calls else Move.FOLD, 0
        if self._traps(numbers):
            return Move.CHECK, 0
        if self.beaten >= numbers.small:
            return Move.BET, LARGE_BET if self.beaten >= numbers.large else SMALL_BET
        return (Move.BET, LARGE_BET) if self._bluffs(numbers) else (Move.CHECK, 0)

    def steps(self) -> tuple[Step, ...]:
        numbers = NUMBERS[self.street]
        move, size = self.move(numbers)
        first = Step("Count what you beat", self.beaten_working, f"{self.beaten}%")
        if not self.price and self._traps(numbers):
            return first, Step(
                f"Out of position, check from {numbers.trap}%", "to raise a bet", "check"
            )
        outs = f" + {count_text(self.outs, 'out')} × {numbers.out}" if self.outs else ""
        if self.beaten >= (numbers.raise_ if self.price else numbers.small):
            least = (
                numbers.raise_
                if self.price
                else numbers.large
                if size == LARGE_BET
                else numbers.small
            )
            does = "raise" if self.price else f"bet {share_text(size)}"
            return first, Step(f"From {least}% on the {self.street}, {does}", "", str(move))
        if self.price and move is not Move.RAISE:
            spare = f"price {self.price}% + {numbers.spare} for later bets" * bool(numbers.spare)
            have = self.beaten + self.outs * numbers.out
            added = (Step("Add your outs", f"{self.beaten}{outs}", f"{have}%"),) if outs else ()
            return (
                first,
                *added,
                Step(f"A call needs {self.price + numbers.spare}%", spare, str(move)),
            )
        less = f" − {self.beaten} that you beat" if self._given_up else ""
        least = numbers.bluff_raise if self.price else numbers.bluff
        return (
            first,
            Step(
                "No value: count weak hands",
                f"{self.weak_working or 0}{outs}{less}",
                f"{self._bluff(numbers)}",
            ),
            Step(f"A bluff takes {least}", "", str(move)),
        )

    def _traps(self, numbers: Numbers) -> bool:
        return self.is_first and self.beaten >= numbers.trap and numbers.trap < NEVER

    @property
    def _given_up(self) -> int:
        """On the river a check would win against what I beat."""
        return self.beaten if self.street is Street.RIVER and not self.price else 0

    def _bluff(self, numbers: Numbers) -> int:
        return self.weak + self.outs * numbers.out - self._given_up

    def _bluffs(self, numbers: Numbers) -> bool:
        return not self.is_raised and self._bluff(numbers) >= (
            numbers.bluff_raise if self.price else numbers.bluff
        )


class _Share(NamedTuple):
    value: float
    working: str

    @classmethod
    def of_groups(cls, groups: Iterable[tuple[float, int]]) -> "_Share":
        """From each group's share of a range, and the quarters of it that count."""
        counted = [(share, quarters) for share, quarters in groups if share and quarters]
        return cls(
            min(1.0, sum(share * quarters / 4 for share, quarters in counted)),
            " + ".join(f"{_QUARTERS[quarters]}{100 * share:.0f}" for share, quarters in counted),
        )

    @classmethod
    def of_all(cls, villains: Sequence["_Share"]) -> "_Share":
        if len(villains) == 1:
            return villains[0]
        each = " × ".join(percent_text(round_to(one.value, 0.01)) for one in villains)
        return cls(prod(one.value for one in villains), f"of each: {each}")


def _counted(villain: Range, hero: Cards, board: Cards) -> tuple[_Share, _Share]:
    """The shares beaten and weak, with each group known to a percent and split only in quarters."""
    parts = describe(villain, board, hero, tuple(GROUPS))
    total = sum(part.combos for part in parts)
    wins = showdown_shares(strengths_on(board), combo_index(*hero))
    beaten, weak = [], []
    for part in reversed(parts):
        share = round_to(part.combos / total, 0.01)
        beaten.append((share, round(4 * float(part.hands.weights @ wins) / part.combos)))
        weak.append((share, _WEAK_QUARTERS.get(part.holding, 0)))
    return _Share.of_groups(beaten), _Share.of_groups(weak)


def _outs(hero: Cards, board: Cards) -> int:
    """To a flush or a straight. A backdoor flush draw counts one."""
    if len(board) == 5:
        return 0
    straights = min(2, len(straight_outs(hero, board)))
    if flush_draw_suit(hero, board) is not None:
        return 9 + 3 * straights
    return 4 * straights + int(holds("backdoor flush draw", board)[combo_index(*hero)])
