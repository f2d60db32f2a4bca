"""Choosing a bet: the fields of `bet-size`, and the models of villain that they give."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, ClassVar

import numpy as np

from potwise.engine.bet_models import MODELS
from potwise.engine.bet_sizing import CurveSizing, RangeSizing, Sizing, Stakes
from potwise.engine.calling_range import CallingRange, require_judgeable
from potwise.engine.errors import InputError
from potwise.kinds.bet_size.best_bet import RANGES, READ_WORDS, Reads, rule_for
from potwise.kinds.bet_size.fold_models import THEORY
from potwise.lesson.kind import Kind, Result
from potwise.lesson.numerals import count_text, number_text, percent_text
from potwise.lesson.question import Estimate, Fact, Holding, Scene, Step
from potwise.lesson.showdown import Showdown
from potwise.spec.fields import Groups, no_effect
from potwise.spec.problems import MissingError
from potwise.spec.readers import Amount, Board, MaybePlayer, MaybeProbability, OneOf, Size

_FROM_CARDS = ("equity", "max_fold", "min_call", "villain_equity")
_OR_CARDS = "or give 'hero', 'hero_range', 'villain' and 'board'."


def default_model(has_cards: bool) -> str:
    return RANGES if has_cards else "linear"


class ChoosingBet(Kind[Result]):
    exclusive: ClassVar[Groups] = (
        ("max_fold", "min_call"),
        ("equity", "villain"),
        *((read, "hero") for read in _FROM_CARDS),
    )
    needs: ClassVar = dict.fromkeys(("hero_range", "board"), ("hero",))
    headings: ClassVar[Mapping[str, str]] = {
        "equity": "Your equity",
        "max_fold": "Folds at most",
        "min_call": "Share that never folds",
        "villain_equity": "Villain's range equity",
        "sigma": "Spread",
        "hero": "You",
        "hero_range": "Villain puts you on",
    }

    model: Annotated[str | None, OneOf(*MODELS, RANGES)] = None
    """How villain folds. The default is `ranges` with cards, and `linear` without."""
    pot: Amount
    """What lies in the middle before my bet."""
    stack: Size
    """The effective stack: an amount, or a share of the pot."""
    chip: Amount = 1.0
    """The smallest chip. `ranges` bets in multiples of it."""
    equity: MaybeProbability = None
    """My share of the pot at showdown."""
    max_fold: MaybeProbability = None
    """The share of villain's range that folds to a big enough bet."""
    min_call: MaybeProbability = None
    """The share of villain's range that never folds, in place of `max_fold`."""
    villain_equity: MaybeProbability = None
    """The equity of villain's range against mine."""
    sigma: MaybeProbability = None
    """For `normal`, the standard deviation of the equities of villain's hands. Default 0.2."""
    hero: MaybePlayer = None
    """My hand."""
    hero_range: MaybePlayer = None
    """The range that villain puts me on."""
    villain: MaybePlayer = None
    """Villain's range."""
    board: Board = ()
    """The flop, turn and river so far."""

    def check(self) -> None:
        if self.sigma == 0:
            raise InputError("the spread is zero", "Give one above 0, such as 0.2.", field="sigma")
        has_cards = self.equity is None and (self.hero or self.hero_range or self.villain)
        if has_cards or self.model == RANGES:
            self._check_cards()
            return
        self.require("equity", suggestion=f"Add 'equity', {_OR_CARDS}")
        model = MODELS[self.model_name]
        for read in model.reads:
            if read not in model.taken(self.known):
                cause = f"the {self.model_name} model needs this field"
                raise MissingError(cause, f"Add '{read}', {_OR_CARDS}", field=read)

    def unused(self) -> Iterator[InputError]:
        yield from super().unused()
        used = set() if self.model_name == RANGES else set(MODELS[self.model_name].reads)
        if "max_fold" in used:
            used.add("min_call")
        if self.model_name == RANGES or self.known.get("villain_equity") == 0:
            used.add("chip")
        for field in ("chip", "max_fold", "min_call", "villain_equity", "sigma"):
            if field in self.given and field not in used:
                yield no_effect(field, f"in the {self.model_name} model")

    def _check_cards(self) -> None:
        suggestion = "Cards need 'hero', 'villain' and 'hero_range', the range villain puts you on."
        if not self.hero and self.model == RANGES:
            suggestion = f"The ranges model works from cards. {suggestion}"
        self.require("hero", "villain", "hero_range", suggestion=suggestion)
        assert self.hero and self.hero_range and self.villain  # noqa: PT018
        Showdown((self.hero, self.villain), self.board).check(("hero", "villain"))
        require_judgeable(self.hero.range, self.hero_range.range, self.villain.range, self.board)

    @property
    def model_name(self) -> str:
        return self.model or default_model(self.hero is not None)

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.pot, self.stack, self.chip)

    @cached_property
    def by_ranges(self) -> RangeSizing | None:
        """The `ranges` model, whichever one is chosen, if there are cards."""
        if not (self.hero and self.hero_range and self.villain):
            return None
        ranges = self.hero.range, self.hero_range.range, self.villain.range
        return RangeSizing(self.stakes, CallingRange.of(*ranges, self.board))

    @cached_property
    def known(self) -> dict[str, float]:
        """The reads that are given, or that the cards give."""
        source = self.by_ranges.villain if self.by_ranges else self
        reads = {
            "equity": source.equity,
            "max_fold": source.max_fold if self.min_call is None else round(1 - self.min_call, 15),
            "villain_equity": source.villain_equity,
            "sigma": self.sigma,
        }
        return {name: value for name, value in reads.items() if value is not None}

    @cached_property
    def sizing(self) -> Sizing:
        if self.by_ranges and self.model_name == RANGES:
            return self.by_ranges
        return self.by_curve(self.model_name)

    def by_curve(self, model: str) -> CurveSizing:
        return CurveSizing(self.stakes, self.known["equity"], MODELS[model].curve(self.known))

    @cached_property
    def shortcut(self) -> Estimate:
        """The bet by the model's rule of thumb."""
        if isinstance(self.sizing, CurveSizing):
            exact = Reads.of_curve(self.sizing, self.taken)
        else:
            assert self.by_ranges
            exact = Reads.of_ranges(self.by_ranges)
        rule, reads = rule_for(self.model_name), exact.rounded(from_cards=self.hero is not None)
        estimate = rule.estimate(reads, self.sizing, self.unit)
        if not self.hero:
            return estimate
        action = f"Judge {' and '.join(READ_WORDS[read] for read in rule.reads)}"
        judged = ", ".join(percent_text(getattr(reads, read)) for read in rule.reads)
        judging = Step(action, "; ".join(map(self.evidence, rule.reads)), judged)
        return estimate.after(judging)

    def evidence(self, read: str) -> str:
        """What the cards show of a read, in combos where it can be counted."""
        assert self.by_ranges
        villain = self.by_ranges.villain
        if read == "max_fold":
            return f"{self.combos_text(villain.max_fold)} lose to most of your range"
        if read == "villain_equity":
            return f"range against range, villain has {percent_text(villain.villain_equity)}"
        lost, tied, won = (
            float(np.average(np.abs(villain.my_equities - share) < 1e-9, weights=villain.weights))
            for share in (0, 0.5, 1)
        )
        if lost + tied + won < 1 - 1e-9:
            return f"on average you beat {self.combos_text(villain.equity)}"
        ties = f" and tie {number_text(tied * villain.weights.sum(), 1)} (count half)"
        return f"you beat {self.combos_text(won)}{ties if tied else ''}"

    def combos_text(self, share: float) -> str:
        """A share of villain's range as a count: `54 of 55 combos`."""
        assert self.by_ranges
        combos = round(float(self.by_ranges.villain.weights.sum()), 1)
        part = share * self.by_ranges.villain.weights.sum()
        return f"{number_text(part, 1)} of {count_text(combos, 'combo')}"

    def scene(self) -> Scene:
        facts = [Fact("Pot", self.money(self.pot)), Fact("Stack", self.money(self.stack))]
        story = f"{THEORY} Go by the {self.model_name} model."
        if self.chip != 1:
            story += f" The smallest chip is {self.money(self.chip)}."
        if self.hero:
            if self.model_name in MODELS and "sigma" in self.taken:
                facts.append(Fact(self.headings["sigma"], percent_text(self.taken["sigma"], 1)))
            return Scene(story, self.holdings(), tuple(facts))
        shown = {"equity": self.known["equity"], **self.taken}
        facts += [Fact(self.headings[read], percent_text(one, 1)) for read, one in shown.items()]
        return Scene(story, facts=tuple(facts))

    def holdings(self) -> tuple[Holding, ...]:
        assert self.hero and self.hero_range and self.villain  # noqa: PT018
        showdown = Showdown((self.hero, self.villain), self.board)
        return (*showdown.holdings(), Holding.of(self.headings["hero_range"], self.hero_range))

    @property
    def taken(self) -> dict[str, float]:
        """The reads that the chosen model goes by."""
        return MODELS[self.model_name].taken(self.known)
