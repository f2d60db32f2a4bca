"""The fields of `implied-odds`, and what a draw wins and loses on later streets."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Annotated, TypeAlias

import numpy as np

from potwise.engine import odds
from potwise.engine.errors import InputError
from potwise.engine.odds import Price
from potwise.engine.postflop import Wagers
from potwise.engine.postflop.river_gain import river_gain
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.lesson.drawing_hand import Drawing
from potwise.lesson.facing_bet import Call, FacingBet
from potwise.lesson.kind import present
from potwise.lesson.labels import label
from potwise.spec.fields import no_effect
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_text
from potwise.spec.numbers import Quantity
from potwise.spec.readers import Chips, MaybePlayer, MaybeProbability, OneOf
from potwise.spec.words import word

_SOLVED = Quantity(Fraction(0), of="solved")
NEEDS_A_CHANCE = "Add 'equity', or 'outs' and 'street', or hero, villain and board."


@dataclass(frozen=True)
class Later(Chips):
    """An amount, or the word that has it worked out from the river's equilibrium."""

    def parse(self, node: Node, names: Names, field: str) -> Quantity:
        return _SOLVED if word(as_text(node)) == "solved" else super().parse(node, names, field)

    def spell(self, value: Quantity) -> str:
        return "solved" if value == _SOLVED else super().spell(value)


@label.register
def _in_words(reader: Later, value: Quantity, unit: str) -> str:
    return "solved" if value == _SOLVED else label(Chips(reader.share_of), value, unit)


@dataclass(frozen=True)
class DrawValues:
    equity: float
    implied_needed: float | None
    required_equity: float
    ev: float
    decision: str
    stack_share: float | None
    implied: float | None = None  # where it is solved


@dataclass(frozen=True)
class Needed:
    """All that is known without a chance of hitting."""

    required_equity: float


Implied: TypeAlias = DrawValues | Needed


class PricedDraw(Drawing[Implied], FacingBet[Implied]):
    exclusive = (
        *FacingBet.exclusive,
        ("equity", "outs", "hero"),
        ("equity", "outs", "villain"),
        ("hit_loses", "hero"),
    )

    equity: MaybeProbability = None
    """The chance of being ahead after the next card."""
    behind: Annotated[float | None, Chips(share_of="pot")] = None
    """The effective stack after the call."""
    implied: Annotated[float, Later(share_of="behind")] = 0.0
    """What I expect to win later when I hit: an amount, a share of `behind`, or `solved`."""
    hero_range: MaybePlayer = None
    """For `implied: solved`, all that I can hold after the call."""
    position: Annotated[str, OneOf("first", "last")] = "first"
    """For `implied: solved`, whether I act first or last on the river."""

    reverse_implied: Annotated[float, Chips(share_of="behind")] = 0.0
    """What I expect to lose later when I hit and am still behind, in the forms of `implied`."""
    hit_loses: MaybeProbability = None
    """Without cards: how often a hit is still behind."""

    def check(self) -> None:
        super().check()
        self.check_draw()
        if not self.has_chance and "implied" not in self.given:
            self.require("equity", suggestion=NEEDS_A_CHANCE)
        left = [self.behind, None if self.stack is None else self.stack - self.price.call]
        most = min((amount for amount in left if amount is not None), default=inf)
        if self.behind is not None and self.behind > most + 1e-9:
            cause = f"after the call your stack leaves only {self.money(most)}"
            raise InputError(cause, "Lower 'behind', or remove 'stack'.", field="behind")
        for field, verb in (("implied", "win"), ("reverse_implied", "lose")):
            if (later := getattr(self, field)) > most + 1e-9:
                raise InputError(
                    f"{self.money(later)} is more than the {self.money(most)} behind",
                    f"You cannot {verb} more than the effective stack: lower it.",
                    field=field,
                )
        if self.is_solved:
            self.require("hero", "hero_range", "behind", suggestion="'implied: solved' needs it.")
            if len(self.board) != 4:
                raise InputError("only a turn can be solved", "Give four cards.", field="board")
            if self.reverse_implied:
                cause = "the solved rivers already count what a hit loses"
                raise InputError(cause, "Remove it.", field="reverse_implied")
        if self.reverse_implied and not self.showdown:
            self.require("hit_loses", suggestion="Add how often a hit loses, or give the cards.")
        if self.hit_loses and not self.has_chance:
            self.require("equity", suggestion=NEEDS_A_CHANCE)
        if self.hit_loses and self._ahead > 1 - self.hit_loses:
            cause = "you cannot be ahead that often if so many hits lose"
            raise InputError(cause, "Lower it.", field="hit_loses")

    def unused(self) -> Iterator[InputError]:
        yield from super().unused()
        for field in ("hero_range", "position"):
            if field in self.given and not self.is_solved:
                yield no_effect(field, "without 'implied: solved'")

    @property
    def bet_street(self) -> Street:
        return self.draw_street

    @property
    def has_chance(self) -> bool:
        return not (self.equity is None and self.outs is None and self.hero is None)

    def solve(self) -> Implied:
        required = self.full_price.required_equity(self.later_won)
        if not self.has_chance:
            return Needed(required)
        chance = self._ahead
        needed = odds.implied_needed(*self.full_price, chance) if chance else None
        share = needed / self.behind if needed is not None and self.behind else None
        call = Call.at(self.full_price, chance, self.later_won)
        return DrawValues(
            chance,
            needed,
            required,
            call.ev,
            call.decision,
            share,
            self.later_won if self.is_solved else None,
        )

    def inputs(self) -> dict[str, object]:
        return super().inputs() | ({"implied": "solved"} if self.is_solved else {})

    @property
    def is_solved(self) -> bool:
        return self.given.get("implied") == _SOLVED

    @cached_property
    def later_won(self) -> float:
        """What a hit wins later. Solved, it is net of what losing hits pay, and may be below 0."""
        if not (self.is_solved and self.showdown and self._ahead):
            return self.implied
        hole, me = present(present(self.hero).cards), int(self.position == "last")
        mine = Range(
            np.maximum(present(self.hero_range).range.weights, Range.of_cards(hole).weights)
        )
        ranges = mine.without(self.dead), present(self.villain).range.without(self.dead)
        wagers = Wagers(self.price.final_pot, present(self.behind))
        hits = self.showdown.next_card.hits(hole, self.board)
        extra = river_gain(hole, self.board, ranges[::-1] if me else ranges, me, wagers, hits)
        return max(extra / self._ahead, -self.price.pot)

    @cached_property
    def _ahead(self) -> float:
        """The chance of being ahead after the next card."""
        if self.showdown:
            return self.showdown.next_card.equity
        if self.equity is None:
            return odds.hit_chance(self.out_count, self.unseen) * (1 - (self.hit_loses or 0))
        return self.equity

    @cached_property
    def hit_chances(self) -> tuple[float, float]:
        """The chance of a hit, and of a hit that is still behind."""
        if self.showdown:
            return self.showdown.next_card.hit_and_lose(
                present(present(self.hero).cards), self.board
            )
        if not self.hit_loses or not self._ahead:
            return 0, 0
        hits = self._ahead / (1 - self.hit_loses)
        return hits, hits * self.hit_loses

    @property
    def full_price(self) -> Price:
        """What losing hits cost later is paid on top of the call, and wins nothing."""
        extra = self.hit_chances[1] * self.reverse_implied if self.reverse_implied else 0
        return Price(self.price.pot - extra, self.price.call + extra)
