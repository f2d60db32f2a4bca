"""Players' cards on a board: what the kinds that work from cards have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from potwise.engine.cards import COMBOS, Cards, rank_of, require_distinct
from potwise.engine.equity import Equity, equity, require_dealable
from potwise.engine.errors import InputError, about
from potwise.engine.outs import NextCard
from potwise.engine.ranges import COMBO_HAND
from potwise.engine.streets import DRAWING_STREETS, Street
from potwise.lesson import hitting
from potwise.lesson.figures import CardRows, Figure
from potwise.lesson.matchups import preflop_pattern
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import count_text, percent_text, round_to
from potwise.lesson.question import (
    Estimate,
    Holding,
    Number,
    Question,
    Scene,
    Step,
    as_one,
    value_of,
)
from potwise.lesson.range_equity import Averaging
from potwise.lesson.rounding import the_rest
from potwise.spec.written_ranges import Hands

_WORTH_SHOWING = 0.25  # of the range newly beaten, for a card that is not an out


@dataclass(frozen=True)
class Showdown:
    """I am the first of the `players`."""

    players: Sequence[Hands]
    board: Cards = ()
    dead: Cards = ()

    def check(self, fields: Sequence[str]) -> None:
        """Raise unless the cards can be dealt, naming the field of the first player who cannot."""
        with about("dead"):
            require_distinct(self.board, self.dead)
        ranges = [hands.range for hands in self.players]
        left = (hands.without(self.board + self.dead) for hands in ranges)
        blocked = (field for field, hands in zip(fields, left, strict=True) if not hands)
        with about(next(blocked, fields[-1])):
            require_dealable(ranges, self.board, self.dead)

    def check_draw(self) -> None:
        """Raise unless I have two known cards and there is a next card to come."""
        if self.players[0].cards is None:
            raise InputError("outs need your two cards", "Give suits, as in Jd7d.", field="hero")
        if self.street not in DRAWING_STREETS:
            raise InputError("outs need a flop or a turn", "Give 3 or 4 cards.", field="board")
        self.check(("hero", "villain"))

    @property
    def street(self) -> Street:
        return Street.of_board(len(self.board))

    @property
    def effort(self) -> int:
        return 2 if len(self.players) == 2 else 20

    @cached_property
    def equity(self) -> Equity:
        return equity([hands.range for hands in self.players], self.board, self.dead)

    @cached_property
    def next_card(self) -> NextCard:
        hero, villain = self.players
        assert hero.cards is not None
        return NextCard.of(hero.cards, villain.range, self.board, self.dead)

    def holdings(self) -> tuple[Holding, ...]:
        hero, *villains = self.players
        labels = ["Villain"] if len(villains) == 1 else [f"Villain {n}" for n in range(1, 10)]
        seen = (*(hero.cards or ()), *self.board, *self.dead)
        known = (("Board", self.board), ("Dead", self.dead))
        return (
            Holding.of("You", hero),
            *(Holding(label, cards) for label, cards in known if cards),
            *(
                Holding.of(label, hands, seen)
                for label, hands in zip(labels, villains, strict=False)
            ),
        )

    @cached_property
    def pattern(self) -> str:
        """The name of a preflop matchup between two starting hands, if this is one."""
        combos = [np.flatnonzero(hands.range.weights) for hands in self.players]
        ranks = [{tuple(map(rank_of, COMBOS[i])) for i in held} for held in combos]
        if self.board or len(combos) != 2 or any(len(held) > 1 for held in ranks):
            return ""
        return preflop_pattern(*(COMBOS[held[0]] for held in combos)).name

    @cached_property
    def estimate(self) -> Estimate | None:
        """My equity in the head. A matchup to know by heart, or one to read off, has none."""
        if self._averaging:
            return self._averaging.estimate()
        if len(self.players) == 2 and self.street in DRAWING_STREETS:
            return self._by_outs() if all(hands.cards for hands in self.players) else None
        return None

    def guess(self) -> Estimate:
        """`estimate`, or else the round figure."""
        rounded = round_to(self.equity.equities[0], 0.05 if self.pattern else 0.01)
        recall = Step("Recall your equity", self.pattern, percent_text(rounded))
        return self.estimate or Estimate(rounded, (recall,))

    def guess_in_one_step(self) -> Estimate:
        """`guess`, as the start of a longer sum."""
        if self._averaging:
            return Estimate(self._averaging.value, (self._averaging.averaged(),))
        guess = self.guess()
        return Estimate(guess.value, as_one("Find your equity", guess.steps))

    def guess_value(self) -> float:
        """The value of `guess`, without the work of wording its steps."""
        return self._averaging.value if self._averaging else self.guess().value

    @property
    def is_one_group(self) -> bool:
        """Whether I do about as well against all of villain's range, which leaves no sum to do."""
        return self._averaging is not None and len(self._averaging.groups) == 1

    def equity_number(self) -> Number:
        guess = value_of(self.estimate)
        by_heart = None if self.estimate else self.guess().value
        found = self.equity
        return Number("Your equity", PERCENT, found.equities[0], guess, found.stderr, by_heart)

    def equity_question(self, scene: Scene, prompt: str = "What is your equity?") -> Question:
        steps = self.guess().steps
        return Question(scene, prompt, self.equity_number(), steps=steps, figures=self.figures())

    def figures(self) -> tuple[Figure, ...]:
        averaging = self._averaging
        return (averaging.grid(),) if averaging and averaging.is_worth_a_grid else ()

    def outs_figure(self) -> CardRows:
        """My outs by how much of the range they beat, and the cards that help but not enough."""
        after = self.next_card.ahead_after
        outs = self.next_card.outs
        tainted = [card for card in outs if self.next_card.beaten_after[card]]
        floor = self.next_card.ahead_now + _WORTH_SHOWING
        short = [card for card in reversed(after) if card not in outs and after[card] >= floor]
        rows = (
            ("Clean outs", [card for card in outs if card not in tainted]),
            (
                f"Tainted outs: you beat {_spread([after[c] for c in tainted])} of the range",
                tainted,
            ),
            (f"Not outs: you beat only {_spread([after[c] for c in short])}", short),
        )
        return CardRows(tuple((label, tuple(cards)) for label, cards in rows if cards))

    @cached_property
    def _averaging(self) -> Averaging | None:
        if len(self.players) != 2 or self.pattern or self.players[1].cards:
            return None
        hero, villain = (hands.range for hands in self.players)
        averaging = Averaging.of(hero, villain, self.board, self.dead)
        is_one_hand = len(set(COMBO_HAND[villain.weights > 0])) == 1
        return None if is_one_hand and len(averaging.groups) == 1 else averaging

    def _by_outs(self) -> Estimate | None:
        """Two known hands: the one behind counts its outs."""
        is_ahead = self.next_card.is_ahead
        behind = Showdown(self.players[::-1], self.board, self.dead) if is_ahead else self
        outs = len(behind.next_card.outs)
        hit = hitting.by_river(outs, self.street)
        whose = "villain's" if is_ahead else "your"
        counted = hit.after(Step(f"Count {whose} outs", "", count_text(outs, "out")))
        return the_rest(counted, "You have the rest") if is_ahead else counted


def _spread(shares: Sequence[float]) -> str:
    ends = (percent_text(end(shares, default=0)) for end in (min, max))
    return " to ".join(dict.fromkeys(ends))
