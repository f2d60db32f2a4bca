"""`profile`: a type of player, as tiers of hands and as the range behind each action."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from potwise.engine.notation import range_label
from potwise.engine.profiles import PLAYS, Profile, Tier, TierAction
from potwise.engine.ranges import Range
from potwise.kinds.profile import tiers
from potwise.kinds.profile.player_types import types_card
from potwise.kinds.profile.profile_fields import ActionName, ProfileName
from potwise.lesson import combo_counts
from potwise.lesson.abilities import Panel, Row
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import count_text, number_text, percent_text, round_figure, round_to
from potwise.lesson.question import Choice, Fact, Holding, Number, Question, Recall, Scene, Step
from potwise.lesson.starting_ranges import Counted, require_one_hand
from potwise.spec.fields import Groups
from potwise.spec.readers import MaybePlayer, OneOf

_NO_TIER = "fold"
_VPIP_ASSUMPTION = "VPIP counts the hands played when nobody has raised, steals aside."
_ACTION_ASSUMPTION = "Only this one action is known. A bluff counts by its chance."


@dataclass(frozen=True)
class Habits:
    vpip: float
    tiers: Mapping[str, float]  # the combos of each
    hands: Counted
    bluff_share: float | None = None
    tier: str | None = None


class PlayerProfile(Kind[Habits]):
    """A profile's tiers, its VPIP, and the range behind one of its actions."""

    title = "Player types"
    shortcuts = (combo_counts.COMBO_SHARE,)
    rule_fields = ("lesson",)
    exclusive: ClassVar[Groups] = (("action", "hand"),)
    headings: ClassVar = {"profile": "Player"}

    profile: Annotated[Profile, ProfileName()]
    """The name of one of the file's profiles, or of one that ships."""
    action: Annotated[TierAction, ActionName()] = PLAYS
    """What the player did, such as raise, 3-bet, calls 3-bet, steal or all-in."""
    hand: MaybePlayer = None
    """A starting hand whose tier is asked."""
    lesson: Annotated[str, OneOf("tiers", "types")] = "tiers"
    """What `ask: [rule]` teaches."""

    def check(self) -> None:
        require_one_hand(self.hand, "hand")

    @cached_property
    def hands(self) -> Range:
        return self.profile.range_of(self.action)

    @property
    def has_action(self) -> bool:
        return self.action != PLAYS

    def solve(self) -> Habits:
        combos = self.hands.combos
        return Habits(
            self.profile.vpip,
            {tier.name: tier.hands.combos for tier in self.profile.held},
            Counted.of(self.hands),
            self._bluffs.combos / combos if self.has_action and combos else None,
            _tier_name(self._homes[0][0]) if self.hand else None,
        )

    def default_asks(self) -> tuple[str, ...]:
        return ("tier",) if self.hand else ("range",) if self.has_action else ("vpip",)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if self.hand and len(self._homes) > 1:
            return "the hand is split between tiers"
        return "" if self.hands else "the player never does that"

    def scene(self) -> Scene:
        return Scene(
            tiers.STORIES[self.action.name] if self.has_action else "",
            (Holding.of("Hand", self.hand),) if self.hand else (),
            (Fact("Type of player", self.profile.name),),
        )

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        if given.get("lesson") == "types":
            return types_card()
        return Question(
            Scene("A type of player sorts hands into tiers, such as 4/5, 2/3 and 1/2."),
            "How is a hand in tier 2/3 played?",
            Recall("Raise, and call a 3-bet"),
            remark="The first number is the last bet that it makes; the second, the last it calls.",
            steps=(
                Step("A limp", "the big blind", "1-bet"),
                Step("The first raise", "", "2-bet"),
                Step("Two re-raises", "", "3-bet, 4-bet"),
                Step("All-in", "at 100 big blinds", "5-bet"),
            ),
            assumption="A hand takes the first tier that holds it, and otherwise folds. These are "
            "simplified opponents to read, not a way to play.",
        )

    @asks("vpip")
    def ask_vpip(self, result: Habits) -> Question:
        return Question(
            Scene(_VPIP_ASSUMPTION, facts=self.scene().facts),
            "What share of hands does this player play (VPIP)?",
            Number("VPIP", PERCENT, self.profile.vpip),
            remark=f"That is {count_text(self.profile.range_of(PLAYS).combos, 'combo')}.",
            figures=(tiers.tier_grid(self.profile),),
        )

    @asks("tiers")
    def ask_tiers(self, result: Habits) -> list[Question]:
        """A note for each tier that holds a hand."""
        return [
            Question(
                Scene(facts=(*self.scene().facts, Fact("Tier", tier.name))),
                "Which hands are in this tier?",
                Recall(range_label(tier.hands)),
                remark=f"{count_text(tier.hands.combos, 'combo')}. {tiers.plan(tier)}.",
                figures=(tiers.tier_grid(self.profile, tier.hands),),
                part=tier.name,
            )
            for tier in self.profile.held
            if tier.hands
        ]

    @asks("tier", needs="Add 'hand'.")
    def ask_tier(self, result: Habits) -> Question:
        assert self.hand is not None
        (home, _), *others = self._homes
        shares = (f"{_tier_name(tier)} {percent_text(share)}" for tier, share in self._homes)
        return Question(
            self.scene(),
            f"Which tier {'most often ' if others else ''}holds this hand?",
            Choice(_tier_name(home), tuple(map(_tier_name, self.profile.all_tiers))),
            remark=f"{tiers.plan(home)}.",
            caution=f"The hand is split: {', '.join(shares)}." if others else "",
            figures=(tiers.tier_grid(self.profile, self.hand.range),),
        )

    @asks("range")
    def ask_range(self, result: Habits) -> Question:
        return self._about_range("Which hands can villain hold?", Recall(self._hands_text))

    @asks("combos")
    def ask_combos(self, result: Habits) -> Question:
        estimate = None if self._counted == self.hands.combos else self._counted
        answer = Number("Combos", NUMBER, self.hands.combos, estimate)
        return self._about_range("How many combos can villain hold?", answer)

    @asks("share")
    def ask_share(self, result: Habits) -> Question:
        estimate = combo_counts.share_of_hands(self._counted)
        answer = Number("Share of hands", PERCENT, result.hands.share, estimate.value)
        return self._about_range("What share of all hands does that?", answer, *estimate.steps)

    @asks("bluff_share", needs="Add an 'action' that the player sometimes takes.")
    def ask_bluff_share(self, result: Habits) -> Question:
        bluffs, total = map(round_figure, (round_to(self._bluffs.combos), self._counted))
        estimate = round_to(bluffs / total, 0.01) if total else None
        answer = Number("Bluffs", PERCENT, present(result.bluff_share), estimate)
        working = f"{number_text(bluffs)} ÷ {number_text(total)}"
        steps = [] if estimate is None else [Step("Divide", working, percent_text(estimate))]
        question = self._about_range("How often is that a bluff?", answer, *steps)
        if not (count := tiers.count_part(self.profile, self.action, bluffs=True)):
            return question
        known = (
            Fact("Value combos", number_text(self._value.combos, 0)),
            Fact("Bluff combos", count.working or count.result),
        )
        return replace(question, scene=replace(question.scene, facts=question.scene.facts + known))

    def row(self) -> Row:
        if tier := self.result.tier:
            return Row({"Tier": tier, "Plan": tiers.plan(self._homes[0][0])}, tiers.TIER_RULE)
        columns = {
            "Share of hands": percent_text(self.result.hands.share, 1),
            "Combos": number_text(self.hands.combos, 1),
            "Hands": self._hands_text,
        }
        rule = "The further the betting goes, the fewer tiers are left."
        return Row(columns, rule, (_ACTION_ASSUMPTION,))

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        """A tier grid for each player, or the grid of a single action."""
        first = spots[0]
        if len(spots) == 1 and first.has_action:
            return [Panel(title, (first._grid(),), "", _ACTION_ASSUMPTION, first.scene())]
        if any(spot.hand or spot.has_action for spot in spots):
            return None
        return [
            Panel(
                f"{title}: {profile.name}, VPIP {percent_text(profile.vpip)}",
                (tiers.tier_grid(profile), tiers.tier_table(profile)),
                tiers.TIER_RULE,
                " ".join(filter(None, (tiers.steal_text(profile), _VPIP_ASSUMPTION))),
            )
            for profile in (spot.profile for spot in spots)
        ]

    def _about_range(self, prompt: str, answer: Number | Recall, *steps: Step) -> Question:
        story = tiers.STORIES[self.action.name]
        share = f"{percent_text(self.result.hands.share)} of all hands."
        return Question(
            Scene(story, facts=self.scene().facts),
            prompt,
            answer,
            remark=share if isinstance(answer, Recall) and self.hands else "",
            steps=(*tiers.count_combos(self.profile, self.action), *steps),
            figures=(self._grid(),) if self.hands else (),
            assumption=_ACTION_ASSUMPTION,
        )

    def _grid(self) -> Grid:
        layers = (
            Layer("For value" if self._bluffs else "In the range", self._value),
            Layer("As a steal" if self.action.may_steal else "As a bluff", self._bluffs),
        )
        return Grid(tuple(layer for layer in layers if layer.hands) or layers[:1])

    @cached_property
    def _value(self) -> Range:
        return self.profile.parts_of(self.action)[0]

    @cached_property
    def _bluffs(self) -> Range:
        return self.profile.parts_of(self.action)[1]

    @property
    def _hands_text(self) -> str:
        """The value hands in notation. Bluffs are too many to say, so they are counted."""
        bluffs = f"{count_text(round_to(self._bluffs.combos, 0.1), 'combo')} of bluffs"
        parts = [range_label(self._value)] if self._value else []
        if self._bluffs:
            parts.append(bluffs)
        return ", and ".join(parts) or "None"

    @property
    def _counted(self) -> float:
        """The combos as the steps count them, in whole numbers."""
        return round_to(self._value.combos) + round_to(self._bluffs.combos)

    @cached_property
    def _homes(self) -> list[tuple[Tier, float]]:
        """The tiers that hold the hand, each with its share of it, the largest first."""
        assert self.hand is not None
        weights = self.hand.range.weights / self.hand.range.combos
        shares = ((tier, float(tier.hands.weights @ weights)) for tier in self.profile.all_tiers)
        return sorted((home for home in shares if home[1]), key=lambda home: -home[1])


def _tier_name(tier: Tier) -> str:
    return tier.name if tier.calls_to else _NO_TIER
