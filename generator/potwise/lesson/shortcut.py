"""A rule of thumb, and how far off it is over the spots that it is meant for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from potwise.lesson.measures import Measure


@dataclass(frozen=True)
class Trial:
    """One spot. Where the rule leads to a decision, `loss` is the profit given up, in pots."""

    error: float
    flipped: bool | None = None
    loss: float | None = None


@dataclass(frozen=True)
class Accuracy:
    trials: int
    mean_error: float
    worst_error: float
    flip_rate: float | None
    mean_loss: float | None
    worst_loss: float | None


@dataclass(frozen=True)
class Shortcut:
    """A rule in words, and a seeded run of it over a stated domain."""

    name: str
    purpose: str
    rule: str
    domain: str
    measure: Measure
    trials: Callable[[], Iterable[Trial]]

    is_advice: bool = True  # if not, it is not printed: it mimics a model, or has its own tables

    @cached_property
    def accuracy(self) -> Accuracy:
        trials = list(self.trials())
        errors = [abs(trial.error) for trial in trials]
        flips = [trial.flipped for trial in trials if trial.flipped is not None]
        losses = [trial.loss for trial in trials if trial.loss is not None]
        return Accuracy(
            len(trials),
            fmean(errors),
            max(errors),
            fmean(flips) if flips else None,
            fmean(losses) if losses else None,
            max(losses, default=None),
        )
