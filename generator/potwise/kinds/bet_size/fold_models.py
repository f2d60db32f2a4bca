"""What cards and charts say about each model of villain's folds."""

from collections.abc import Mapping
from dataclasses import dataclass

from potwise.engine.bet_models import MODELS
from potwise.kinds.bet_size.best_bet import RANGES, rule_for
from potwise.lesson.bluffing import NO_MORE_BETTING
from potwise.lesson.measures import POTS
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Choice, Number, Question, Recall, Scene, Step

THEORY = "Theory, not advice."
COMPARISON = (
    "Each profit is by that model's own account. All but ranges assume that your equity is the "
    f"same however much you bet. {NO_MORE_BETTING}"
)
_FIXED_EQUITY = (
    "It assumes that your equity is the same however much you bet, so it goes all-in too readily."
)
_HALFWAY = "You beat most of them when your equity is past halfway from the most folds to 100%."
_BY_RANGES = "Each of villain's hands calls if its equity against your range meets the price."
_FOR_VALUE = (
    "It makes only value bets. The model's villain knows your range and "
    "folds only hands that lack the price, so a bluff rarely gets the "
    "folds that it needs."
)
_READS = {
    "max_fold": "Some of villain's hands never fold, however big the bet.",
    "villain_equity": "Range equity is that of villain's whole range against yours.",
}
_SHOWS = {
    "linear": (
        "How big is its best bluff?",
        "Just big enough to reach the limit",
        "Once every hand that can fold has folded, more only risks more.",
    ),
    "uniform": (
        "Does twice the bet get twice the folds?",
        "No: bigger bets buy ever fewer folds",
        "Each extra chip worsens the price less.",
    ),
    "rational": (
        "Does it bluff bigger against a strong range, or a weak one?",
        "Against a weak one",
        "In this model a weak range folds more at every size.",
    ),
    "normal": (
        "Villain's hands are all alike. What happens as your bet grows?",
        "They all call, then all fold at once",
        "So it bets past their price, or checks.",
    ),
    RANGES: (
        "When does a value bet pay?",
        "When you beat most of the hands that call",
        "Bigger bets are called by better hands.",
    ),
}
_SHOWS_OTHERWISE = "What sets its bet?", "Its folds", ""


@dataclass(frozen=True)
class BestBet(Number):
    """A size of bet, of which none reads as a check."""

    @property
    def text(self) -> str:
        return super().text if self.exact else "Check"


def assumption(model: str) -> str:
    idea = _BY_RANGES if model == RANGES else f"{MODELS[model].assumption} {_FIXED_EQUITY}"
    return f"{idea} {NO_MORE_BETTING}"


def terms(model: str) -> tuple[str, ...]:
    """What a chart assumes, for a reader who may not have met its words."""
    if model == RANGES:
        return (*_meanings(model), _HALFWAY, _FOR_VALUE, _BY_RANGES, NO_MORE_BETTING)
    return (*_meanings(model), MODELS[model].assumption, _FIXED_EQUITY, NO_MORE_BETTING)


def formula(model: str) -> str:
    if model == RANGES:
        return "a hand calls if its equity ≥ bet ÷ (pot + 2 × bet)"
    return MODELS[model].formula


def rule_card(model: str, losses: Mapping[str, float]) -> Question:
    """What a model shows and where it fails. `losses` are to a villain who adapts, in pots."""
    rule, by_ranges = rule_for(model), model == RANGES
    idea = _BY_RANGES if by_ranges else MODELS[model].assumption
    prompt, shows, why = _SHOWS.get(model, _SHOWS_OTHERWISE)
    flaw = "It seldom bluffs, and villain never raises." if by_ranges else _FIXED_EQUITY
    steps = [Step("Where it fails", flaw)]
    if model in losses:
        checking = f"(always checking would lose {percent_text(losses['check'])})"
        lost = POTS.text(losses[model])
        steps.append(Step("Against a player who adapts, it loses", checking, lost))
    return Question(
        Scene(f"{THEORY} The {model} model says how often villain folds. {idea}"),
        prompt,
        Recall(shows),
        remark=why,
        steps=tuple(steps),
        assumption=NO_MORE_BETTING,
        formula=f"{formula(model)}. By the model's own account: {rule.text}",
    )


def huge_all_in(scene: Scene, model: str, verdict: str) -> Question:
    """In place of a card whose answer would be an all-in of many pots."""
    return Question(
        scene,
        "The model goes all-in for many pots. Is that sound at the table?",
        Choice("no", ("yes", "no")),
        remark="Only villain's very best hands call that much.",
        steps=(Step("The model's own account", verdict),),
        caution="This all-in is the model's flaw, not advice: its "
        "villain never adapts to the size.",
        assumption=assumption(model),
        formula=formula(model),
    )


def _meanings(model: str) -> list[str]:
    return [_READS[read] for read in rule_for(model).reads if read in _READS]
