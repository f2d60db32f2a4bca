"""The answer to a decision, from the source that suits it, and whether it can be trusted."""

from dataclasses import dataclass

from potwise.engine.choices.priced import Priced
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation


@dataclass(frozen=True)
class Advice:
    priced: Priced
    sure: bool


def advise(situation: Situation) -> Advice:
    return Advice(price_choices(situation), True)
