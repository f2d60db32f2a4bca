"""`outs`: the cards that put me ahead, and the chance of hitting one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from potwise.engine.cards import RANKS, Cards, cards_text, rank_of, suit_of
from potwise.engine.draws import flush_draw_suit, straight_outs
from potwise.engine.odds import hit_chance
from potwise.engine.streets import Street
from potwise.lesson import hitting
from potwise.lesson.abilities import Row
from potwise.lesson.drawing_hand import Drawing
from potwise.lesson.figures import Bar, Figure, Table
from potwise.lesson.kind import asks
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import count_text, percent_text
from potwise.lesson.question import (
    Estimate,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    added_up,
    as_one,
)

_AN_OUT = "An out puts you ahead of most of the hands that villain can hold."

_DRAWS = "A gutshot needs one rank for a straight, and an open-ended draw either of two."


@dataclass(frozen=True)
class Chances:
    outs: int
    next_card: float
    by_river: float


class Outs(Drawing[Chances]):
    """Outs, given or counted from cards, and the chance of hitting one."""

    title = "Outs"
    shortcuts = (hitting.ONE_CARD, hitting.TWO_CARDS)

    def check(self) -> None:
        self.check_draw()
        if not self.showdown:
            self.require("outs", suggestion="Give 'outs' and 'street', or hero, villain and board.")

    def solve(self) -> Chances:
        outs, to_come = self.out_count, self.draw_street.cards_to_come
        return Chances(outs, hit_chance(outs, self.unseen), hit_chance(outs, self.unseen, to_come))

    def default_asks(self) -> tuple[str, ...]:
        return ("outs",) if self.showdown else ("by_river",)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        is_paired = self.hero and self.hero.cards and self._has_a_pair(self.hero.cards)
        if is_paired and self.villain and self.villain.is_by_holdings:
            return "with a pair, the outs turn on villain's kicker"
        return "" if 0 < self.out_count <= 21 else "the hand is ahead, or has no outs or too many"

    def scene(self) -> Scene:
        if self.showdown:
            return Scene(_AN_OUT, self.showdown.holdings())
        story = f"You have {count_text(self.out_count, 'out')} on the {self.draw_street}."
        return Scene(story, self.draw_holdings(), self.draw_facts())

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        draws = {
            "Gutshot": 4,
            "Open-ended": 8,
            "Flush draw": 9,
            "Flush + open-ended": 15,
        }
        rows = (
            (
                name,
                str(outs),
                *(percent_text(rule(outs).value) for rule in (hitting.one_card, hitting.two_cards)),
            )
            for name, outs in draws.items()
        )
        return Question(
            Scene("You are behind. An out is a card that puts you ahead."),
            "How do you turn outs into a chance of hitting?",
            Recall("× 2 for one card, × 4 for two"),
            remark="This is the rule of 2 and 4.",
            steps=(
                Step("One card: add 1 for about every 6 outs", "9 outs: 18 + 2", "20%"),
                Step("Two cards, 8 or 9 outs: take off 1", "9 outs: 36 − 1", "35%"),
                Step("Two cards, from 10 outs: × 3, plus 9", "15 outs: 45 + 9", "54%"),
            ),
            figures=(Table(("Draw", "Outs", "One card", "Two cards"), tuple(rows)),),
            assumption=f"Count two cards only if you see both for one price. {_DRAWS}",
            formula="next card = outs ÷ unseen cards (47 on the flop, 46 on the turn)",
        )

    @asks("outs")
    def ask_outs(self, result: Chances) -> Question:
        ahead = self.showdown is not None and self.showdown.next_card.is_ahead
        hit = f"You hit {percent_text(result.by_river)} of the time by the river."
        return Question(
            self.scene(),
            "How many outs do you have?",
            Number("Outs", NUMBER, self.out_count),
            remark="You are already ahead of most of the range." if ahead else hit,
            steps=self._count(),
            figures=self._figures(),
        )

    @asks("next_card")
    def ask_next_card(self, result: Chances) -> Question:
        return self._chance(
            "How often do you hit on the next card?",
            result.next_card,
            hitting.one_card(self.out_count),
            f"outs ÷ {self.unseen} unseen cards",
        )

    @asks("by_river")
    def ask_by_river(self, result: Chances) -> Question:
        one = f"outs ÷ {self.unseen} unseen cards"
        return self._chance(
            "How often do you hit by the river?",
            result.by_river,
            hitting.by_river(self.out_count, self.draw_street),
            "1 − (miss the turn × miss the river)" if self.draw_street is Street.FLOP else one,
        )

    def row(self) -> Row:
        outs, by_river = self.out_count, percent_text(self.result.by_river)
        columns = {"Outs": str(outs)} if self.showdown else {}
        columns["Next card"] = percent_text(self.result.next_card)
        if self.draw_street is Street.FLOP:
            columns["By river"] = by_river
        rule = f"One card: {hitting.ONE_CARD.rule} Two: {hitting.TWO_CARDS.rule}"
        terms = ("Count two cards only if there is no more betting.",)
        return Row(columns, rule, terms, ("Hit by the river", by_river))

    def _chance(self, prompt: str, exact: float, estimate: Estimate, formula: str) -> Question:
        counted = (Step("Count your outs", "", str(self.out_count)),) if self.showdown else ()
        return Question(
            self.scene(),
            prompt,
            Number("Chance of hitting", PERCENT, exact, estimate.value),
            steps=(*counted, *estimate.steps),
            figures=self._figures() or (Bar(exact, f"You hit {percent_text(exact)}"),),
            formula=f"chance = {formula}",
        )

    def _has_a_pair(self, hole: Cards) -> bool:
        return len({*map(rank_of, (*hole, *self.board))}) < len(hole) + len(self.board)

    def _figures(self) -> tuple[Figure, ...]:
        return (self.showdown.outs_figure(),) if self.showdown else ()

    def _count(self) -> tuple[Step, ...]:
        """The outs by what they make, each counted once."""
        if not (self.showdown and self.hero and self.hero.cards):
            return ()
        hole = self.hero.cards
        suit, straight = flush_draw_suit(hole, self.board), straight_outs(hole, self.board)
        made: dict[str, list[int]] = {}
        outs = self.showdown.next_card.outs
        for card in outs:
            if suit_of(card) == suit:
                name = "Flush cards"
            elif rank_of(card) in straight:
                name = "Straight cards"
            elif rank_of(card) in map(rank_of, hole):
                name = "Cards that pair yours"
            else:
                name = "Other cards"
            made.setdefault(name, []).append(card)
        steps = [
            Step(name, ", ".join(dict.fromkeys(RANKS[rank_of(c)] for c in cards)), str(len(cards)))
            for name, cards in sorted(made.items(), key=lambda item: -len(item[1]))
        ]
        spoilt = [
            cards_text([card])
            for card in reversed(self.showdown.next_card.ahead_after)
            if (suit_of(card) == suit or rank_of(card) in straight) and card not in outs
        ]
        first = Step("Leave out cards that hit and still lose", ", ".join(spoilt))
        counted = added_up(steps, str(self.out_count))
        return (first, *as_one("Count the rest", counted)) if spoilt and outs else counted
