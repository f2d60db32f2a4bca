"""An all-in before the flop with prizes at stake, priced by the solver that gave the ranges.

With prizes a split pot is worth more than half a win and half a loss, and a fold gains when the
players behind knock each other out. The other ways of pricing count neither.
"""

from dataclasses import replace

from potwise.engine.cards import HANDS, hand_of
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.opponents.reads import NO_READ
from potwise.engine.opponents.short_stacks import all_in_profits, is_solved
from potwise.engine.table import Move, exact


def with_prizes(situation: Situation, priced: Priced) -> Priced:
    """Stated ranges, and players with a profile who have yet to act, are left as they were."""
    table, tournament = situation.table, situation.tournament
    has_a_read = any(
        villain.read.states_a_range or (seat in table.waiting and villain.read != NO_READ)
        for seat, villain in situation.villains.items()
    )
    if not (tournament.payouts and situation.regular) or has_a_read:
        return priced
    if not is_solved(table, tournament):
        return priced
    me = table.player(situation.seat)
    most = exact(me.bet + table.effective_stack(me.seat))
    ranges = {seat: hands.hand_weights() for seat, hands in situation.ranges.items()}

    def solved(option: Option) -> Option:
        if (table.bet if option.move is Move.CALL else option.to) < most:
            return option
        profits = all_in_profits(table, tournament, ranges)
        return replace(option, profit=float(profits[HANDS.index(hand_of(*situation.hero))]))

    return replace(priced, options=tuple(map(solved, priced.options)))
