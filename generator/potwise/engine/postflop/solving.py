"""The way in: a game is looked up, or else sized up and solved."""

from collections.abc import Sequence

from potwise.engine.capacity import cores
from potwise.engine.errors import InputError
from potwise.engine.postflop.footprint import require_room
from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solution import Solution
from potwise.engine.postflop.stored_solves import keep, recall
from potwise.engine.postflop.subgame import Lock, Subgame
from potwise.engine.streets import Street

FINEST = 1e-5
"""The least exploitability that can be asked for, in pots. Sums have seven figures."""


def usual_accuracy(game: Subgame) -> float:
    """In pots. A sample's own error is larger than its figure."""
    return 2e-4 if game.street is Street.RIVER else 5e-3 if game.is_sampled else 1e-3


def solve(
    game: Subgame,
    accuracy: float | None = None,
    locks: Sequence[Lock] = (),
    *,
    every_combo: bool = False,
    threads: int | None = None,
) -> Solution:
    """The game, solved until it can be exploited for no more than `accuracy` of the pot.

    With `every_combo`, hands outside the ranges get their profits too. The number of `threads`
    never changes the result.

    >>> from potwise.engine.cards import parse_cards
    >>> from potwise.engine.postflop import FIRST, SizeMenu, Wagers
    >>> from potwise.engine.ranges import Range
    >>> ranges = Range.of_hands(["AA", "44"]), Range.of_hands(["QQ"])
    >>> wagers = Wagers(pot=100, stack=100, menus=(SizeMenu(bets=(1,)),))
    >>> round(solve(Subgame(parse_cards("Kd8c7h3s2d"), ranges, wagers)).value(FIRST))
    75
    """
    accuracy = usual_accuracy(game) if accuracy is None else accuracy
    if not accuracy >= FINEST:
        raise InputError(f"the accuracy can be no finer than {FINEST:.3%}", field="accuracy")
    require_room(game)
    request = Request(game, float(accuracy), locks, every_combo)
    if (found := recall(request)) is None:
        from potwise.engine.postflop.solver import find

        keep(request, found := find(request, threads or cores()))
    return Solution(request, found)


def cost_of(lock: Lock, game: Subgame, accuracy: float | None = None) -> float:
    """The chips that a player gives up by following a policy, against an opponent who adapts."""
    free, held = solve(game, accuracy), solve(game, accuracy, [lock])
    return free.value(lock.player) - held.value(lock.player)


def losses(lock: Lock, solved: Solution) -> tuple[float, float]:
    """On a river, the chips that a policy gives up: to the equilibrium, and to a best response."""
    me, other, game = lock.player, 1 - lock.player, solved.game
    met = solve(game, 1, [lock, Lock(other, solved.policy)])
    return solved.value(me) - met.value(me), solve(game, 1, [lock]).best_value(
        other
    ) - solved.value(other)
