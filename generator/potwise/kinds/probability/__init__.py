"""`probability`: how often something is dealt, with the counting shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from potwise.engine.cards import parse_cards
from potwise.engine.counting import FIVE_CARDS, Count, CountedCase
from potwise.engine.errors import InputError
from potwise.kinds.probability.events import ALIASES, EVENTS, Event, category_event
from potwise.lesson.abilities import Row
from potwise.lesson.kind import Kind, asks
from potwise.lesson.labels import label
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_figure, round_to
from potwise.lesson.question import (
    MOST_STEPS,
    Holding,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    added_up,
)
from potwise.spec.readers import OneOf


class _EventName(OneOf):
    """Its label is that of the event."""


@label.register
def _in_words(reader: _EventName, value: str, unit: str) -> str:
    return EVENTS[value].label if value in EVENTS else value.capitalize()


@dataclass(frozen=True)
class EventChance:
    probability: float
    ways: int
    deals: int


class Probability(Kind[EventChance]):
    """The chance of a hand category, a starting hand or a flop, by counting."""

    title = "Probabilities"

    event: Annotated[str, _EventName(*FIVE_CARDS, *EVENTS, aliases=ALIASES)]
    """A hand category such as 'full house', or a deal such as 'flop a set'."""
    cards: Annotated[str | None, OneOf("5", "7")] = None
    """For a hand category, how many cards are dealt: 5 (the default) or 7."""

    def check(self) -> None:
        if self.cards and self.event in EVENTS:
            cause = f"'{self.event}' has its own number of cards"
            raise InputError(cause, "Remove 'cards'.", field="cards")

    def inputs(self) -> dict[str, object]:
        return super().inputs() | ({"cards": int(self.cards)} if self.cards else {})

    @cached_property
    def described(self) -> Event:
        return EVENTS.get(self.event) or category_event(self.event, int(self.cards or 5))

    @cached_property
    def count(self) -> Count:
        return self.described.count()

    def solve(self) -> EventChance:
        return EventChance(self.count.probability, self.count.ways, self.count.deals)

    def scene(self) -> Scene:
        example = parse_cards(self.described.example)
        return Scene(self.described.story, (Holding("For example", example),) if example else ())

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("Every deal is as likely as any other."),
            "How do you find the chance of a hand or a flop?",
            Recall("Count the ways, and divide by all deals"),
            steps=(
                Step("Multiply choices that are independent", "13 ranks × 6 combos", "78 pairs"),
                Step("Add cases that cannot both happen"),
                Step("For 'at least one', count the misses and take them off"),
                Step("Divide by all deals", "1,326 starting hands, or 19,600 flops for each"),
            ),
        )

    @asks("probability", default=True)
    def ask_probability(self, result: EventChance) -> Question:
        count = self.count
        ways = [*map(_step, count.cases)]
        is_rare = count.probability < 0.4
        share = f"{number_text(count.ways)} ÷ {number_text(count.deals)}"
        return Question(
            self.scene(),
            self.described.prompt,
            Number(
                "Probability",
                PERCENT,
                count.probability,
                remembered=1 / self._tries if is_rare else None,
            ),
            remark=f"Remember it as {self._one_in()}." if is_rare else "",
            steps=(
                *(ways if len(ways) < MOST_STEPS else added_up(ways, number_text(count.ways))),
                Step("Divide by all deals", share, percent_text(count.probability, 2)),
            ),
        )

    def row(self) -> Row:
        columns = {"Chance": percent_text(self.count.probability, 1), "About": self._one_in()}
        rule = "Count the ways, and divide by all deals."
        return Row(columns, rule, ("Only your own cards are known.",))

    @property
    def _tries(self) -> float:
        tries = 1 / self.count.probability
        return round_to(tries, 0.5) if 3 < tries < 10 else round_figure(tries)

    def _one_in(self) -> str:
        return f"1 in {number_text(self._tries)}"


def _step(case: CountedCase) -> Step:
    if len(case.choices) == 1:
        working = case.choices[0][1]
    else:
        working = " × ".join(f"{number_text(ways)} ({what})" for ways, what in case.choices)
    name = case.name if case.sign > 0 else f"Less {case.name}"
    return Step(name, working, number_text(case.sign * case.ways))
