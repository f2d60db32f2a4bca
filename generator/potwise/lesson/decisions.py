"""A decision among priced choices: its answer, its bars, and ranges in a player's words."""

from collections.abc import Mapping
from dataclasses import dataclass

from potwise.engine.cards import Cards
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.holdings import describe
from potwise.engine.ranges import Range
from potwise.engine.table import Move
from potwise.lesson.abilities import Margin
from potwise.lesson.figures import Table
from potwise.lesson.figures.seats import Profit, Profits
from potwise.lesson.measures import Measure
from potwise.lesson.moments import Moment
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Choice, capital

GROUPS = {
    "straight+": "straight+",
    "two pair+": "two pair to a set",
    "top pair+": "top pair or overpair",
    "weak pair": "lower pair",
    "draw": "draw",
    "no pair": "no pair",
}
"""A range in six groups, by holding and by name. A combo is in the first that it fits."""
_WHOLE_CHIPS = 15
_NEAR_THE_EDGE = 0.03  # how often real players take the other side


@dataclass(frozen=True)
class Decision:
    """`pot` is all that lies in the middle, and `all_in` the total that is my whole stack."""

    priced: Priced
    pot: float
    all_in: float
    amounts: Measure
    profits: Measure
    moment: Moment | None = None

    def words(self, option: Option) -> str:
        if not option.move.is_aggressive:
            return str(option.move)
        if option.to >= self.all_in:
            return "all-in"
        amount = self._amount(option)
        return f"raise to {amount}" if option.move is Move.RAISE else f"bet {amount}"

    def verb(self, option: Option) -> str:
        return "shove" if option.to >= self.all_in else str(option.move)

    def _amount(self, option: Option) -> str:
        """A large bet is in whole chips, unless two choices would then read the same."""
        rounded = [round(one.to) for one in self.priced.options if one.move.is_aggressive]
        is_large = option.to >= _WHOLE_CHIPS and len(set(rounded)) == len(rounded)
        return self.amounts.exact_text(round(option.to) if is_large else option.to)

    def answer(self, by_method: Option | None = None, headline: Option | None = None) -> Choice:
        """The `headline` is one of the right choices, and by default the best."""
        priced, moment = self.priced, self.moment or Moment("", self.pot)
        headline = headline or priced.best
        return Choice(
            self.words(headline),
            tuple(map(self.words, priced.options)),
            self.words(by_method) if by_method else None,
            costs={self.words(one): priced.cost(one) / moment.pot for one in priced.options},
            ties=tuple(self.words(one) for one in priced.right if one is not headline),
            moment=moment.words,
        )

    def bars(self, caption: str = "") -> Profits:
        """Profits are round, unless a wrong choice would then read the same as a right one."""
        options, right, text = self.priced.options, self.priced.right, self.profits.text
        wrong = {text(one.profit) for one in options if one not in right}
        if wrong & {text(one.profit) for one in right}:
            text = self.profits.exact_text
        rows = (
            Profit(capital(self.words(one)), one.profit, text(one.profit), one in right)
            for one in options
        )
        return Profits(tuple(rows), caption)

    def also_right(self) -> str:
        ties = self.answer().ties
        return f"As good: {', '.join(ties)}." if ties else ""

    def margin(self, by_method: Option | None, effort: int, ties: bool = False) -> Margin:
        """A drill mixes going on with giving up, or betting with checking.

        With `ties`, a spot where both sides are right counts as close, on the method's side.
        """
        priced = self.priced
        timid, *bold = priced.options
        side = "fold or check" if priced.best is timid else "call or bet"
        others = bold if priced.best is timid else [timid]
        blur = priced.tolerance / self.pot + 1e-9
        obvious = max(0.4, 4 * blur)
        gap = min(map(priced.cost, others), default=0) / self.pot
        if priced.chosen:  # by a chart, whose edges are the close spots
            rivals = [one for one in priced.options if one.move is not priced.best.move]
            is_near = any((one.frequency or 0) > _NEAR_THE_EDGE for one in rivals)
            is_sharp = is_near and not set(rivals) & set(priced.right)
            gap = 0 if set(others) & set(priced.right) else obvious if is_sharp else 2 * obvious
        elif any(one.frequency and one in priced.accepted for one in others):
            gap = 0  # sound players take either side
        agrees = by_method is None or by_method in priced.right
        if ties and by_method and agrees:
            side, gap = "fold or check" if by_method is timid else "call or bet", max(gap, blur)
        return Margin(side, gap, blur, obvious, agrees, effort)


def whole_percent(share: float) -> str:
    """A model's share, which is no finer than that."""
    return percent_text(round_to(share, 0.01))


def holdings_table(
    ranges: Mapping[str, Range], board: Cards, seen: Cards = (), caption: str = ""
) -> Table:
    """The combos of each range by what they hold, a column for each."""
    columns = [group_combos(hands, board, seen) for hands in ranges.values()]
    rows = (
        (capital(words), *(_combos(counts.get(holding, 0)) for counts in columns))
        for holding, words in GROUPS.items()
        if any(counts.get(holding, 0) >= 0.05 for counts in columns)
    )
    return Table(("Combos", *ranges), tuple(rows), caption)


def group_combos(hands: Range, board: Cards, seen: Cards) -> dict[str, float]:
    return {part.holding: part.combos for part in describe(hands, board, seen, tuple(GROUPS))}


def range_in_groups(hands: Range, board: Cards, seen: Cards = ()) -> str:
    """In whole percents, with the combos that they are of."""
    counts = group_combos(hands, board, seen)
    total = sum(counts.values())
    shares = ((round_to(100 * count / total), GROUPS[holding]) for holding, count in counts.items())
    listed = ", ".join(f"{share:g}% {name}" for share, name in shares if share)
    return f"{listed} ({_combos(total)}\xa0combos)"


def _combos(count: float) -> str:
    return number_text(count, 0 if count >= 3 else 1)
