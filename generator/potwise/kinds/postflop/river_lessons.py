"""The river's rule cards, and the method in a solved game."""

from collections.abc import Iterator, Sequence

from potwise.engine.cards import Cards
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.method import METHOD, Seen
from potwise.engine.method.playing import place_among
from potwise.engine.postflop import FIRST, LAST, Line, Lock, Solution, solve
from potwise.engine.postflop.solving import losses
from potwise.engine.streets import Street
from potwise.kinds.postflop.dealt_games import dealt_streets
from potwise.lesson import method_cards
from potwise.lesson.measures import POTS
from potwise.lesson.method_steps import method_steps
from potwise.lesson.question import Question, Recall, Scene, Step
from potwise.lesson.river_count import count_steps, river_count
from potwise.lesson.shortcut import Shortcut, Trial

_TRIALS = 20


def _blockers() -> Question:
    return Question(
        Scene("Two hands beat the same bluffs, and lose to the same value bets."),
        "Which is the better call?",
        Recall("The one that blocks value, and not bluffs"),
        remark="To bluff, hold cards that block calls and not folds.",
    )


LESSONS = {
    "betting": method_cards.LESSONS["river-bets"],
    "calling": method_cards.LESSONS["river-calls"],
    "blockers": _blockers,
}


def _trials() -> Iterator[Trial]:
    for game, table in dealt_streets(_TRIALS, "trials", Street.RIVER):
        bettor = table.aggressor(Street.TURN)
        aggressor = table.live.index(bettor) if bettor in table.live else None
        policy = METHOD.policy(aggressor, Seen.at(table, game.board).earlier_bets)
        for player in (FIRST, LAST):
            lost, _ = losses(Lock(player, policy), solve(game, 1e-3))
            yield Trial(lost / game.wagers.pot, loss=lost / game.wagers.pot)


RIVER_RULE = Shortcut(
    "river-rule",
    "The river against an equilibrium",
    "Name your hand, find the spot, and read the river's table.",
    f"{_TRIALS} rivers between two regulars, in both positions",
    POTS,
    _trials,
    is_advice=False,
)


def by_rule(
    solved: Solution, line: Line, priced: Priced, hero: Cards
) -> tuple[Option, Sequence[Step]]:
    """The method's likeliest choice and its steps, with nobody as the aggressor.

    Both ranges are in view here, so on the river a call goes by the count where that is right.
    """
    node, board = solved.node(line), solved.game.board
    seen = Seen.in_game(node, board, None)
    ruling = METHOD.ruling(seen, hero)
    option = priced.options[place_among(solved.acts(line), node, ruling.move, ruling.size)]
    theirs = solved.range(1 - node.player, line)
    if seen.price and node.street is Street.RIVER and not option.to and theirs.without(hero):
        move, steps = count_steps(river_count(theirs, hero, board), seen.price)
        if (counted := next(one for one in priced.options if one.move is move)) in priced.right:
            return counted, steps
    return option, method_steps(METHOD, seen, hero, ruling)
