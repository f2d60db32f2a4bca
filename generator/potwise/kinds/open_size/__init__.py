"""`open-size`: opening raises of several sizes, each against the range that calls it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from potwise.engine.all_in import BREAK_EVEN
from potwise.engine.raising import SMALL_BLIND, Raise
from potwise.kinds.open_size.raise_sizes import Callers, Sizes
from potwise.lesson import shoving, steals
from potwise.lesson.abilities import Margin, Panel, Row
from potwise.lesson.big_blinds import BB, Ante, blinds_text
from potwise.lesson.figures import Table
from potwise.lesson.kind import Kind, asks
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Choice, Fact, Holding, Question, Recall, Scene, Step
from potwise.lesson.steals import Steal
from potwise.spec.readers import OneOf, Player

_FOLD = "fold"
_MOST_STEPS = 4
_SEATS = {"BTN": "on the button", "SB": "in the small blind"}
_THEORY = "Theory, not advice: only the big blind calls, nobody 3-bets, and nothing is bet later."
_FLAW = "Leaving out 3-bets flatters big opens, which lose most to them."
_ONE_SIZE = "Open to one size with every hand: a size that varies tells villain what you hold."


@dataclass(frozen=True)
class Opening:
    """The lists have an entry for each size."""

    sizes: list[float]
    fold: list[float]
    equity: list[float | None]
    ev: list[float]
    size: float | None
    decision: str


class OpenSize(Kind[Opening]):
    """What my hand makes with each size of opening raise, and which size makes most."""

    title = "Hand types"
    shortcuts = (shoving.RAISE_PROFIT,)
    headings: ClassVar = {"hero": "Hand"}

    hero: Player
    """My hand, or the whole range that I open."""
    sizes: Annotated[Callers, Sizes()]
    """Each size that I might raise to, in big blinds, with the range that calls it."""
    seat: Annotated[str, OneOf(*_SEATS, aliases={"button": "BTN", "small blind": "SB"})] = "BTN"
    """BTN or SB."""
    antes: Ante = 0
    """All the antes together, in big blinds."""

    @cached_property
    def raises(self) -> dict[float, Steal]:
        posted = SMALL_BLIND if self.seat == "SB" else 0
        return {
            size: Steal(self.hero, calling, Raise.opening(size, posted, self.antes))
            for size, calling in self.sizes
        }

    @cached_property
    def ranked(self) -> list[float]:
        """The sizes, best first. The smaller wins a tie."""
        return sorted(self.raises, key=lambda size: -round(self.raises[size].profit, 12))

    def solve(self) -> Opening:
        best, each = self.ranked[0], self.raises.values()
        beats_a_fold = self.raises[best].profit > BREAK_EVEN
        return Opening(
            list(self.raises),
            [steal.fold for steal in each],
            [steal.equity for steal in each],
            [steal.profit for steal in each],
            best if beats_a_fold else None,
            "raise" if beats_a_fold else _FOLD,
        )

    def scene(self) -> Scene:
        rows = tuple((blinds_text(size), calling.label) for size, calling in self.sizes)
        return Scene(
            f"It folds to you {_SEATS[self.seat]}. {_THEORY}",
            (Holding.of("You", self.hero),),
            (Fact("Antes", blinds_text(self.antes)),) if self.antes else (),
            (Table(("Raise to", "Big blind calls"), rows),),
        )

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("A larger opening raise wins more folds, and is called by better hands."),
            "Should your size depend on your hand?",
            Recall("No: use one size for every hand"),
            remark="A size that varies tells villain what you hold.",
            steps=(
                Step("Online, open to", "", "2.5\xa0bb"),
                Step("Live, where players call more", "", "3 to 4\xa0bb"),
                Step("Over limpers, start from 3\xa0bb, and for each add", "", "1\xa0bb"),
            ),
            assumption="These sizes are players' custom. Between them the profit differs little.",
        )

    @asks("size", default=True)
    def ask_size(self, result: Opening) -> Question:
        right = self._best_size
        profits = {_FOLD: 0.0} | {
            blinds_text(size): one.profit for size, one in self.raises.items()
        }
        rival = max((option for option in profits if option != right), key=profits.__getitem__)
        gain, pot = profits[right] - profits[rival], self.raises[self.ranked[0]].move.pot
        costs = {option: (profits[right] - profit) / pot for option, profit in profits.items()}
        shown = {blinds_text(size): self.raises[size] for size in sorted(self.ranked[:_MOST_STEPS])}
        guesses = {_FOLD: 0.0} | {label: steal.guess.value for label, steal in shown.items()}
        by_head = max(guesses, key=lambda option: (guesses[option], option == right))
        return Question(
            self.scene(),
            "In this model, which size makes most, if any beats a fold?",
            Choice(right, tuple(profits), by_head, costs[rival], costs),
            remark=f"That makes {BB.text(gain)} more than {'a fold' if rival == _FOLD else rival}.",
            steps=tuple(_in_one_step(label, steal) for label, steal in shown.items()),
            figures=(self._table(),),
            caution=_FLAW if self._is_largest_best else "",
            assumption=f"{_ONE_SIZE} {steals.BLOCKERS}",
            formula=steals.FORMULA,
        )

    @asks("decision")
    def ask_decision(self, result: Opening) -> Question:
        best = self.raises[self.ranked[0]]
        return Question(
            best.with_equity(self.scene()),
            "Raise or fold?",
            self._raise_or_fold(),
            remark=f"The model's best raise is to {blinds_text(self.ranked[0])}.",
            steps=best.deciding_steps("raise"),
            numbers=(best.profit_number(),),
            figures=(self._table(),),
            assumption=steals.BLOCKERS,
            formula=steals.FORMULA,
        )

    @asks("ev")
    def ask_ev(self, result: Opening) -> Iterator[Question]:
        for part, steal, scene in self._each_size():
            yield replace(steal.ask_profit(scene, "raise", _ONE_SIZE), part=part)

    @asks("fold")
    def ask_fold(self, result: Opening) -> Iterator[Question]:
        for part, steal, scene in self._each_size():
            yield replace(steal.ask_fold(scene, "raise"), part=part)

    @asks("equity")
    def ask_equity(self, result: Opening) -> Iterator[Question]:
        for part, steal, scene in self._each_size():
            if steal.equity is not None:
                yield replace(steal.ask_equity(scene), part=part)

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked:
            return None
        choice, gap = self._raise_or_fold(), abs(max(self.result.ev))
        agrees = self.raises[self.ranked[0]].clearly_says(choice.right != _FOLD)
        return Margin(choice.right, gap, 0.05, 0.5, agrees)

    def row(self) -> Row:
        columns = {blinds_text(size): number_text(one.profit) for size, one in self.raises.items()}
        terms = "Profit in big blinds.", _THEORY, _FLAW
        return Row(columns, _ONE_SIZE, terms, ("Best size in the model", self._best_size))

    @property
    def _is_largest_best(self) -> bool:
        return len(self.raises) > 1 and self.result.size == max(self.raises)

    @property
    def _best_size(self) -> str:
        return _FOLD if self.result.size is None else blinds_text(self.result.size)

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel] | None:
        if len(spots) > 1:
            return None
        (spot,) = spots
        return [Panel(title, (spot._table(),), _ONE_SIZE, _FLAW, spot.scene())]

    def _raise_or_fold(self) -> Choice:
        best = self.raises[self.ranked[0]]
        by_head = "raise" if best.guess.value > 0 else _FOLD
        cost = abs(best.profit) / best.move.pot
        return Choice(self.result.decision, ("raise", _FOLD), by_head, cost)

    def _each_size(self) -> Iterator[tuple[str, Steal, Scene]]:
        """Each size as the part of a note, with a scene that shows that size alone."""
        whole = self.scene()
        for size, steal in self.raises.items():
            holdings = (*whole.holdings, Holding.of("Big blind calls", steal.calling))
            facts = (Fact("You raise to", blinds_text(size)), *whole.facts)
            yield f"{size:g}", steal, Scene(whole.story, holdings, facts)

    def _table(self) -> Table:
        rows = tuple(
            (
                blinds_text(size),
                percent_text(steal.fold),
                "" if steal.equity is None else percent_text(steal.equity),
                BB.exact_text(steal.profit),
            )
            for size, steal in self.raises.items()
        )
        best = {(row, 3) for row, size in enumerate(self.raises) if size == self.result.size}
        columns = ("Raise to", "Folds", "Equity if called", "Profit")
        return Table(columns, rows, marked=frozenset(best))


def _in_one_step(size: str, steal: Steal) -> Step:
    """The shortcut in a line: what the folds win, and what the calls win or lose."""
    folding, *called = (step.working for step in steal.guess.steps)
    working = folding
    if called:
        working += f" + {percent_text(shoving.call_chance(steal.fold))} × ({called[0]})"
    result = BB.exact_text(steal.guess.value)
    return Step(f"Raise to {size}", working, result)
