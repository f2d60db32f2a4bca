"""`hand-type`: five types of starting hand, their plans, and what each seat does with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from potwise.engine import hand_types
from potwise.engine.errors import InputError
from potwise.engine.hand_types import DECISIONS, EARLY, FOLD, LATE, TYPES
from potwise.engine.notation import range_label
from potwise.engine.ranges import Range
from potwise.engine.table import POSITIONS
from potwise.engine.table.positions import SEAT_ALIASES
from potwise.kinds.hand_type import type_charts
from potwise.kinds.hand_type.type_charts import BY_SEAT, EARLY_AND_LATE, PLANS, WHEN
from potwise.lesson import combo_counts
from potwise.lesson.abilities import Panel, Row
from potwise.lesson.figures import Figure
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.flop_hits import OWN_CARDS
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Choice, Fact, Holding, Number, Question, Recall, Scene, capital
from potwise.lesson.starting_ranges import hands_held
from potwise.spec.problems import MissingError
from potwise.spec.readers import MaybeHandRange, MaybePlayer, OneOf, TableSize
from potwise.spec.words import quoted
from potwise.spec.written_ranges import Hands

_NEEDS_A_TYPE = "Give 'type', or a 'hero' of one of the five types."
_BY_RANK = "High is ten or above, and two high cards are high cards even if suited."
_NO_TYPE = "no type"
_SEAT = OneOf(EARLY, LATE, *POSITIONS, aliases=SEAT_ALIASES)
_OTHER_NUMBER = {name[:-1] if name.endswith("s") else f"{name}s": name for name in TYPES}
_TYPE_VALUES = ("hands", "combos", "share", "plan", "hopes_for", "hit_rate")


@dataclass(frozen=True)
class Traits(Inline):
    hands: Range
    combos: float
    share: float
    plan: str
    hopes_for: str
    hit_rate: float


@dataclass(frozen=True)
class InSeat(Inline):
    decision: str
    played: Range
    folded: Range


@dataclass(frozen=True)
class LookUp:
    types: Mapping[str, Range] | None = None
    type: str | None = None
    traits: Traits | None = None
    in_seat: InSeat | None = None


class HandTypeKind(Kind[LookUp]):
    """A type of hand with its plan; with a seat, what to do; or the types behind a decision."""

    title = "Hand types"
    exclusive = (("type", "hero", "decision"), ("table", "range"))
    needs: ClassVar = {"table": ("seat", "hero", "decision")}
    headings: ClassVar = {"hero": "Hand", "table": "Players"}

    type: Annotated[str | None, OneOf(*TYPES, aliases=_OTHER_NUMBER)] = None
    """High pair, high cards, low pair, suited connectors or suited ace."""
    hero: MaybePlayer = None
    """One starting hand, in place of a type."""
    decision: Annotated[str | None, OneOf(*DECISIONS)] = None
    """Raise, call or fold, in place of a type: the types that get it in this seat."""
    seat: Annotated[str | None, _SEAT] = None
    """Early, late, or a seat such as UTG. CO and BTN are late, and all others early."""
    table: Annotated[int, TableSize()] = 6
    """The number of players. From 7, the early seats use the 9-max range."""
    range: MaybeHandRange = None
    """The seat's opening range, in place of the usual one."""

    def check(self) -> None:
        if not (self.type or self.hero or self.decision):
            raise MissingError(
                "there is no type to look up",
                "Add 'type', 'hero', or 'decision' with 'seat'.",
                field="type",
            )
        if self.decision or self.range:
            self.require("seat")
        if self.hero and len(hands_held(self.hero)) > 1 and not self._is_uniform(self.hero):
            raise InputError(
                f"the hands of {quoted(self.hero.label)} are not all of one type",
                "Give one hand, such as 76s.",
                field="hero",
            )

    @cached_property
    def hand_type(self) -> hand_types.HandType | None:
        if self.hero:
            return next(iter(hand_types.types_in(self.hero.range)), None)
        return TYPES.get(self.type or "")

    @cached_property
    def opening(self) -> Range:
        if self.range:
            return self.range.range
        return hand_types.opening_range(self.seat or EARLY, self.table)

    def solve(self) -> LookUp:
        if self.decision:
            return LookUp(types=self._deciding())
        kind, traits, in_seat = self.hand_type, None, None
        if kind:
            rate = kind.hit_rate(self.hero.range if self.hero else kind.hands)
            size = kind.hands.combos, kind.hands.share
            traits = Traits(kind.hands, *size, kind.plan, kind.hopes_for, rate)
        if self.seat:
            played, folded = self._split()
            in_seat = InSeat(kind.plan if kind and played else FOLD, played, folded)
        return LookUp(None, kind.name if kind else _NO_TYPE, traits, in_seat)

    def default_asks(self) -> tuple[str, ...]:
        if self.seat:
            return ("types",) if self.decision else ("decision",)
        return ("type",) if self.hero else ("plan", "hit_rate")

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if self.hand_type or self.decision:
            return ""
        if set(asked) & set(_TYPE_VALUES):
            return "the hand is of no type"
        return "the seat opens this hand, but it is of no type" if self._opens_untyped() else ""

    def scene(self) -> Scene:
        holdings = [Holding.of("You", self.hero)] if self.hero else []
        if self.type:
            holdings.append(Holding("Hand type", text=self.type.capitalize()))
        if self.range:
            holdings.append(Holding.of("The seat opens", self.range))
        facts = [Fact("Seat", capital(self.seat))] if self.seat else []
        if self.seat and not self.range:
            facts.append(Fact("Players", str(self.table)))
        story = "Suppose that others have entered the pot." if self.seat else ""
        is_placed = self.seat in POSITIONS and not self.range
        return Scene(story, tuple(holdings), tuple(facts)).stating(EARLY_AND_LATE * is_placed)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("The hands worth playing fall into five types."),
            "What are they, and which raise once others have entered the pot?",
            Recall("High pairs and high cards raise"),
            remark="Low pairs, suited connectors and suited aces call.",
            figures=(type_charts.plan_table(list(TYPES.values())),),
            assumption=type_charts.PLANS_IN_SHORT,
        )

    @asks("type", needs="Give 'type' or 'hero'.")
    def ask_type(self, result: LookUp) -> Question:
        kind = self.hand_type
        shown = (
            Holding.of("You", self.hero)
            if self.hero
            else Holding("Hands", text=self._known().notation)
        )
        return Question(
            Scene(_BY_RANK, (shown,)),
            "Which type of hand is that?",
            Choice(present(result.type), (*TYPES, _NO_TYPE)),
            remark=f"{kind.notation}: {kind.plan}, and hope for {kind.hopes_for}." if kind else "",
            figures=(type_charts.type_grid(list(TYPES.values()), hands_held(self.hero)),),
        )

    @asks("hands", needs=_NEEDS_A_TYPE)
    def ask_hands(self, result: LookUp) -> Question:
        kind = self._known()
        return Question(
            self.scene(),
            "Which hands are of this type?",
            Recall(kind.notation),
            remark=f"{number_text(kind.hands.combos)} combos, {self._share().text} of hands.",
            figures=(type_charts.type_grid([kind], hands_held(self.hero)),),
        )

    @asks("combos", needs=_NEEDS_A_TYPE)
    def ask_combos(self, result: LookUp) -> Question:
        kind = self._known()
        return replace(
            self.ask_hands(result),
            prompt="How many combos are of this type?",
            answer=Number("Combos", NUMBER, kind.hands.combos),
            remark=f"{kind.notation}: {self._share().text} of hands.",
            steps=combo_counts.count_combos(kind.hands, ()),
        )

    @asks("share", needs=_NEEDS_A_TYPE)
    def ask_share(self, result: LookUp) -> Question:
        prompt = "What share of all hands are of this type?"
        return replace(self.ask_hands(result), prompt=prompt, answer=self._share())

    @asks("plan", needs=_NEEDS_A_TYPE)
    def ask_plan(self, result: LookUp) -> Question:
        kind = self._known()
        return Question(
            self.scene(),
            "Others have entered the pot. What is the plan: raise or call?",
            Choice(kind.plan, tuple(PLANS)),
            remark=f"{PLANS[kind.plan]} {kind.notation} hopes for {kind.hopes_for}.",
            assumption=WHEN,
        )

    @asks("hopes_for", needs=_NEEDS_A_TYPE)
    def ask_hopes_for(self, result: LookUp) -> Question:
        kind = self._known()
        rate = percent_text(present(result.traits).hit_rate)
        return Question(
            self.scene(),
            "What do you hope to flop?",
            type_charts.hope_choice(kind),
            remark=f"You flop {kind.hit} {rate} of the time.",
        )

    @asks("hit_rate", needs=_NEEDS_A_TYPE)
    def ask_hit_rate(self, result: LookUp) -> Question:
        kind, rate = self._known(), present(result.traits).hit_rate
        often = f": 1 flop in {number_text(1 / rate, 1)}" if rate < 0.5 else ""
        return Question(
            self.scene().stating("" if kind.name.endswith("pair") else OWN_CARDS),
            f"How often do you flop {kind.hit}?",
            Number("Hit rate", PERCENT, rate),
            remark=f"That is for {self.hero.label if self.hero else kind.notation}{often}.",
            figures=type_charts.rates_by_hand(kind),
        )

    @asks("decision", needs="Give 'seat' with 'type' or 'hero'.")
    def ask_decision(self, result: LookUp) -> Question:
        kind, decision = self.hand_type, present(result.in_seat).decision
        played, folded = self._split()
        answer: Choice | Recall = Choice(decision, DECISIONS)
        if played and folded:
            answer = Recall(f"{decision.capitalize()} {range_label(played)}; fold the rest")
        figures: tuple[Figure, ...] = ()
        remark = "It is none of the five types."
        if kind:
            remark = (
                f"{kind.name.capitalize()} in this seat: {type_charts.verdict(kind, self.opening)}."
            )
            layers = (Layer(one.capitalize(), kind.decides(one, self.opening)) for one in DECISIONS)
            figures = (Grid(tuple(one for one in layers if one.hands), hands_held(self.hero)),)
        wider = "The seat's full opening range does play it: the five types are a simpler system."
        return Question(
            self.scene(),
            "Going by type: raise, call or fold?",
            answer,
            remark=remark if self.hero or not played else PLANS[decision],
            caution=wider if self._opens_untyped() else "",
            figures=figures,
            assumption=f"{BY_SEAT} {WHEN}",
        )

    @asks("types", needs="Give 'seat' with 'decision'.")
    def ask_types(self, result: LookUp) -> Question:
        layers = tuple(Layer(name.capitalize(), hands) for name, hands in self._deciding().items())
        return Question(
            self.scene(),
            f"Which of the five types {self.decision} here, and which hands of each?",
            Recall(type_charts.listed(self._deciding())),
            remark=PLANS.get(self.decision or "", "Hands of no type fold too."),
            figures=(Grid(layers),) if layers else (),
            assumption=f"{BY_SEAT} {WHEN}",
        )

    def row(self) -> Row:
        found = self.result
        if found.types is not None:
            columns = {"Types": type_charts.listed(found.types)}
        elif not found.in_seat:
            columns = {
                "Type": present(found.type),
                "Plan": found.traits.plan if found.traits else FOLD,
                "Flops its hope": percent_text(found.traits.hit_rate) if found.traits else "",
            }
            return Row(columns, "", (WHEN,))
        elif self.type:
            columns = {"Decision": type_charts.verdict(TYPES[self.type], self.opening)}
        else:
            columns = {"Decision": found.in_seat.decision}
        return Row(columns, BY_SEAT, (WHEN,) if self.range else (WHEN, EARLY_AND_LATE))

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        if any(spot.seat or not spot.type for spot in spots):
            return None
        kinds = [TYPES[name] for name in dict.fromkeys(present(spot.type) for spot in spots)]
        return type_charts.panels(title, kinds)

    def _known(self) -> hand_types.HandType:
        return present(self.hand_type)

    def _share(self) -> Number:
        return Number("Share of hands", PERCENT, present(self.result.traits).share)

    def _split(self) -> tuple[Range, Range]:
        """My hands that this seat plays, and those that it folds."""
        kind = self.hand_type
        mine = self.hero.range.weights if self.hero else self._known().hands.weights
        kept = kind.decides(kind.plan, self.opening).weights if kind else 0
        return Range(mine * kept), Range(mine * (1 - kept))

    def _deciding(self) -> dict[str, Range]:
        return type_charts.deciding(self.decision or "", self.opening)

    def _opens_untyped(self) -> bool:
        if not (self.seat and self.hero) or self.hand_type:
            return False
        return bool(self.opening.weights @ self.hero.range.weights)

    @staticmethod
    def _is_uniform(hero: Hands) -> bool:
        kinds = hand_types.types_in(hero.range)
        return not kinds or bool((kinds[0].hands.weights >= hero.range.weights).all())
