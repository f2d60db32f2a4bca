"""The choices at a decision, each with its profit."""

from dataclasses import dataclass

from potwise.engine.table import Move

ERROR = 0.02
"""Of the pot: a third of the hands that face a bet are this near to indifference."""
OFTEN = 0.1
"""A choice that the equilibrium or the chart makes this often is right."""


@dataclass(frozen=True)
class Option:
    """Profit is counted from a fold: in chips, or with payouts in prize money."""

    move: Move
    profit: float
    to: float = 0
    """A bet's or raise's total for the street."""
    folds: float | None = None
    """How often a bet or raise takes the pot at once."""
    equity: float | None = None
    """Mine against the hands that go on."""
    frequency: float | None = None
    """How often the equilibrium or the chart makes this choice with my cards."""

    @property
    def name(self) -> str:
        """
        >>> Option(Move.RAISE, 9.1, to=60).name
        'raise 60'
        """
        return f"{self.move} {self.to:.12g}" if self.move.is_aggressive else str(self.move)


FOLD = Option(Move.FOLD, 0.0)


@dataclass(frozen=True)
class Priced:
    options: tuple[Option, ...]
    """Fold and call, or check; then bets or raises, smallest first."""
    equity: float
    """My share at a showdown of the pots that a call or check leaves me in."""
    tolerance: float = 0
    """The model's own error, as a profit: a choice this near to the best is as good."""
    realisation: float = 1
    """The share of that equity which a call or check is taken to get."""
    accepted: tuple[Option, ...] = ()
    """Choices that are right whatever they give up, such as those of the equilibrium."""
    chosen: Option | None = None
    """The answer, where profits alone do not give it. Only the `accepted` are then as good."""

    @property
    def best(self) -> Option:
        """The chosen, or the most profitable: of equals the commonest or most passive."""
        return self.chosen or max(
            self.options, key=lambda option: (round(option.profit, 9), option.frequency or 0)
        )

    @property
    def right(self) -> tuple[Option, ...]:
        """The best, those within the model's error of it, and the `accepted`."""
        return tuple(one for one in self.options if one in self.accepted or self.is_tied(one))

    def is_tied(self, option: Option) -> bool:
        """Whether a choice is the best, or within the model's error of it."""
        if self.chosen:
            return option == self.chosen
        return self.cost(option) <= self.tolerance + 1e-9

    @property
    def passive(self) -> Option:
        """The call or the check."""
        return next(o for o in self.options if o.move in (Move.CALL, Move.CHECK))

    def cost(self, option: Option) -> float:
        """The profit that a choice gives up."""
        return max(0.0, self.best.profit - option.profit)
