"""A heads-up decision after the flop against a sound player: each street is solved in turn."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from potwise.engine.cards import COMBOS, Cards, combo_index
from potwise.engine.choices.priced import ERROR, OFTEN, Option, Priced
from potwise.engine.choices.runouts import Runouts
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.stated import has_betting_to_come
from potwise.engine.opponents.postflop_style import usual_sizes
from potwise.engine.opponents.solved_street import (
    AsPeoplePlay,
    SolvedStreet,
    nearest_act,
    street_start,
    usual_wagers,
    without_tails,
)
from potwise.engine.opponents.strategy import Ranges, narrowed
from potwise.engine.opponents.styles import Style
from potwise.engine.postflop import CHECK, FIRST, FOLD, LAST, Act, Line, Lock, Node
from potwise.engine.ranges import ANY_TWO, Floats, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table

_ANY_OF_MINE = 10  # combos of the range that I began a street with, added to those of my line


def can_be_solved(situation: Situation) -> bool:
    """Whether two players are left after the flop, and play for chips."""
    return (
        bool(situation.board) and len(situation.villains) == 1 and not situation.tournament.payouts
    )


@dataclass(frozen=True, eq=False)
class SolvedHand:
    """Villain's profile is left out of it, but not a range that is stated."""

    told: Situation
    regular: Style

    @cached_property
    def situation(self) -> Situation:
        """With villain's ranges as the solves leave them."""
        ((seat, villain),) = self.told.villains.items()
        *earlier, now = (ranges[seat] for ranges in self._followed[0])
        if not now.without(self.told.hero + self.told.board):
            return self.told
        read = replace(villain, range=now, earlier=tuple(earlier))
        return replace(self.told, villains={seat: read}, mine=self.ranges[self.told.seat])

    @property
    def ranges(self) -> Ranges:
        """Both players' now."""
        return self._followed[0][-1]

    @property
    def street(self) -> SolvedStreet | None:
        """This street's solve, unless more than two began it or villain's range on it is stated."""
        return self._followed[1][self.told.table.street]

    @cached_property
    def is_on_known_ground(self) -> bool:
        """Whether the hand was heads-up throughout, and the equilibrium makes all of its moves."""
        streets = self._followed[1].values()
        return all(one and not one.has_a_rare_move(self.told.table) for one in streets)

    @cached_property
    def priced(self) -> Priced | None:
        """None if my cards block all that villain is likely to hold."""
        situation, whole = self.situation, self.street
        table, combo = situation.table, combo_index(*situation.hero)
        passive = [Option(Move.FOLD, 0.0), Option(Move.CALL, 0.0)]
        options = passive if table.to_call else [Option(Move.CHECK, 0.0)]
        options += [Option(Move.RAISE if table.bet else Move.BET, 0.0, to) for to in self._sizes]
        is_usual = whole is not None and not whole.has_a_rare_move(table)
        if whole and is_usual:
            line = whole.line_to(table)
            chances = whole.solution.strategy(line)[:, combo].tolist()
            rows = (_row(whole, line, one, 0) for one in options)
            options = [replace(o, frequency=chances[r]) for o, r in zip(options, rows, strict=True)]
        if whole and is_usual and not (table.plays and table.street is Street.RIVER):
            options = _levelled(self._valued(options, whole, whole.line_to(table), 0), self._error)
        elif self._sizes or not self._is_a_showdown:
            rest = self._from_here(is_usual)
            options = self._valued(
                options, rest, rest.wagers.line, table.player(situation.seat).bet
            )
        return self._with_showdown(options)

    @cached_property
    def _sizes(self) -> tuple[float, ...]:
        return self.told.sizes_or(usual_sizes(self.told.table))

    @cached_property
    def _followed(self) -> tuple[list[Ranges], dict[Street, SolvedStreet | None]]:
        """The ranges at the end of each street, and the solve of each that began heads-up."""
        table, ((seat, villain),) = self.told.table, self.told.villains.items()
        before: Ranges = dict.fromkeys(table.live, ANY_TWO)
        found: list[Ranges] = []
        solves: dict[Street, SolvedStreet | None] = {}
        read = replace(villain.read, style=None, is_balanced=True)
        for street in list(Street)[: table.street + 1]:
            board = self.told.board[: street.board_size]
            if board and street >= (table.start or table).street:
                solves[street] = solved = self._street(
                    board, without_tails(before, found[0], board)
                )
                after = _narrowed(
                    solved, self.regular, _until(table, street), board, (*before.items(),)
                )
            else:
                after = {at: self.regular.after(before[at], table, at, board) for at in before}
            stated = read.stated_on(street, before[seat])
            if street is table.street and not read.by_street:
                stated = None  # a range that is given once is the one that this street starts with
            elif stated is not None and street is table.street:
                solves[street] = None
            found.append(before := after if stated is None else {**after, seat: stated})
        return found, solves

    def _street(self, board: Cards, ranges: Ranges) -> SolvedStreet | None:
        table, street = self.told.table, Street.of_board(len(board))
        if len(street_start(table, street).live) > 2:
            return None
        return SolvedStreet.of(
            table, board, ranges, self._sizes if street is table.street else None
        )

    def _from_here(self, is_usual: bool) -> SolvedStreet:
        """The rest of the street, from both ranges as they are now.

        Chips that both have put in count as the pot's, so at most a check and a bet have been made.
        Off the equilibrium's lines villain cannot be sure of my range. If he were, a hand from
        outside it would pass for the nuts.
        """
        table, seat = self.told.table, self.told.seat
        mine, stack, call = table.player(seat).bet, table.effective_stack(seat), table.to_call
        is_first = table.live[0] == seat
        line: Line = (CHECK,) if is_first == bool(call) else ()
        line += (Act(Move.BET, call),) if call else ()
        wagers = usual_wagers(table, self.told.payoffs.price.winnable - 2 * call, stack)
        offered = tuple(min(to - mine, wagers.stack) for to in self._sizes)

        def along_the_line(board: Cards, node: Node, acts: tuple[Act, ...]) -> Floats | None:
            if len(node.line) >= len(line) or node.line != line[: len(node.line)]:
                return None
            is_made = [act == line[len(node.line)] for act in acts]
            return np.outer(is_made, np.ones(len(COMBOS)))

        locks = [Lock(player, along_the_line) for player in (FIRST, LAST)][: len(line)]
        wagers = replace(wagers, line=line, offered=offered)
        ranges = dict(self.ranges)
        if not is_usual:
            now, before = ranges[seat], self._followed[0][-2][seat].without(self.told.board)
            unsure = now.weights + _ANY_OF_MINE * before.weights / before.combos
            ranges[seat] = Range(unsure / unsure.max())
        solved = without_tails(ranges, self._followed[0][0], self.told.board)
        return SolvedStreet(table, self.told.board, solved, wagers, locks)

    def _valued(
        self, options: list[Option], street: SolvedStreet, line: Line, in_the_pot: float
    ) -> list[Option]:
        """`in_the_pot` is the part of each total that the street's game counts as the pot's."""
        solution, hero = street.solution, self.told.hero
        profits = solution.profits(line)[:, combo_index(*hero)].tolist()

        def theirs(after: Line) -> Floats:
            return solution.range(1 - len(line) % 2, after).without(hero).weights

        def valued(option: Option) -> Option:
            row = _row(street, line, option, in_the_pot)
            if not option.to or np.isnan(profits[row]):
                return replace(option, profit=profits[row])
            whole, folding = theirs(line), theirs((*line, solution.acts(line)[row], FOLD))
            going_on = (whole - folding).clip(0)
            equity = self._equity(going_on) if going_on.sum() > 1e-6 * whole.sum() else None
            folds = float(folding.sum() / whole.sum())
            return replace(option, profit=profits[row], folds=folds, equity=equity)

        return [valued(option) for option in options]

    def _with_showdown(self, options: list[Option]) -> Priced | None:
        """A check or call that ends the betting is priced exactly, against the whole range."""
        if any(np.isnan(option.profit) for option in options):
            return None
        situation, place = self.situation, int(bool(self.told.table.to_call))
        (villain,) = situation.villains.values()
        equity, price = self._equity(villain.range.weights), situation.payoffs.price
        at_showdown = equity * (price.winnable - price.rake)
        profit = at_showdown - price.call if self._is_a_showdown else options[place].profit
        options[place] = replace(options[place], profit=max(profit, -price.call), equity=equity)
        realised = (options[place].profit + price.call) / at_showdown if at_showdown else 1.0
        often = tuple(option for option in options if (option.frequency or 0) >= OFTEN)
        return Priced(tuple(options), equity, self._error, round(realised, 12), often)

    @cached_property
    def _is_a_showdown(self) -> bool:
        end = self.told.table.check_or_call()
        return end.to_act is None and not has_betting_to_come(self.told, end)

    @property
    def _error(self) -> float:
        price = self.told.payoffs.price
        return ERROR * (price.winnable - price.call)

    @cached_property
    def _runouts(self) -> Runouts:
        return Runouts(self.told.hero, self.told.board, ANY_TWO.weights > 0)

    def _equity(self, weights: Floats) -> float:
        return self._runouts.equity(Range(weights / weights.max()).weights)


@lru_cache(maxsize=32)  # Each entry keeps a whole solution alive.
def _narrowed(
    solved: SolvedStreet | None,
    regular: Style,
    table: Table,
    board: Cards,
    ranges: tuple[tuple[str, Range], ...],
) -> Ranges:
    """The hands of a drill share their earlier streets."""
    players = AsPeoplePlay(solved, regular.postflop) if solved else regular.postflop
    return narrowed(players, table, board, dict(ranges))


def _until(table: Table, street: Street) -> Table:
    """A table that does not depend on what was played after a street."""
    return table if street is table.street else street_start(table, Street(street + 1))


def _row(street: SolvedStreet, line: Line, option: Option, in_the_pot: float) -> int:
    acts = street.solution.acts(line)
    return acts.index(nearest_act(acts, Act(option.move, option.to and option.to - in_the_pot)))


def _levelled(options: list[Option], error: float) -> list[Option]:
    """Moves that the equilibrium mixes make the same. What gap the solver leaves is its error."""
    mixed = [option for option in options if (option.frequency or 0) >= OFTEN]
    level = mixed[0].profit if mixed else 0
    return [
        replace(one, profit=level) if one in mixed and abs(one.profit - level) < error else one
        for one in options
    ]
