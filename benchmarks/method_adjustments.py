"""What each adjustment gains over the plain tables, in % of the pot a decision.

Hands are dealt against each profile, and every choice is priced against it. With `--search` it
first finds each line on other hands, and prints it for `engine/method/adjustments.py`.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product
from statistics import fmean

import numpy as np
from measuring import print_table
from method_losses import mean

from potwise.engine.cards import COMBOS
from potwise.engine.choices.priced import Priced
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.dice import Dice
from potwise.engine.method import METHOD, Word
from potwise.engine.method.adjustments import ADJUSTMENTS, NO_ADJUSTMENT, Adjustment, Bluffs
from potwise.engine.opponents.dealt_hands import Faced
from potwise.engine.ranges import live_combos
from potwise.engine.step_down import Rung, stepped_down
from potwise.engine.streets import Street
from potwise.kinds.hand.method_choice import TYPES
from potwise.kinds.hand.methods import dealt_situations, loss, ruled
from potwise.lesson.method_steps import adjustment_text
from potwise.spec.whole_hand_profiles import shipped_style

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)
DEALT = {Faced.NOTHING: 100, Faced.BET: 50, Faced.RAISE: 5}
"""For each street, about as they come."""
RAISED = 40
WORTH_A_CLAUSE = 0.001
"""In pots a decision."""
Decisions = list[tuple[Situation, Priced]]


def dealt(name: str, seed: str) -> Decisions:
    pool, opponents = _opposition(name)
    situations = (
        one
        for street, (faced, count) in product(STREETS, DEALT.items())
        for one in islice(dealt_situations(street, faced, seed, pool, opponents), count)
    )
    return [(one, price_choices(one)) for one in situations]


def losses(adjustment: Adjustment, decisions: Decisions) -> list[float]:
    method = replace(METHOD, adjustment=adjustment)
    return [
        sum(
            ruling.chance * loss(one, priced, option)
            for option, ruling in ruled(method, one, priced.options).items()
        )
        for one, priced in decisions
    ]


def lines(name: str) -> Iterator[Adjustment]:
    """Those worth teaching, by judgement.

    No line bets big for value and small as a bluff, which would show the hand. Only a maniac bets
    so widely that even the lowest two pair can always raise. With over 15 points off its limit,
    top pair would fold to small bets.
    """
    values = (None, Word.MONSTER, Word.STRONG_PAIR, Word.MEDIUM_PAIR)
    raises = values if name == "maniac" else (None,)
    for value, bluffs, respect, raising in product(values, Bluffs, range(-15, 16, 5), raises):
        if value is None or bluffs is not Bluffs.ALWAYS:
            yield Adjustment(value, bluffs, respect, raising)


def search(name: str) -> Adjustment:
    """The best line that changes one clause, until none is better."""
    decisions, best = dealt(name, "fit"), NO_ADJUSTMENT

    @cache
    def cost(line: Adjustment) -> float:
        return fmean(losses(line, decisions)) + WORTH_A_CLAUSE * apart(line, NO_ADJUSTMENT)

    while True:
        found = min((one for one in lines(name) if apart(one, best) <= 1), key=cost)
        if cost(found) >= cost(best):
            return best
        best = found


def apart(one: Adjustment, other: Adjustment) -> int:
    """In clauses."""
    return sum(mine != theirs for mine, theirs in zip(one, other, strict=True))


def late_raises(name: str) -> Iterator[float]:
    """What a call makes, in pots, with any two pair that is raised on the turn or the river."""
    pool, opponents = _opposition(name)
    dice = Dice(f"late raises {name}")
    for street in STREETS[1:]:
        situations = dealt_situations(street, Faced.RAISE, "late raises", pool, opponents)
        for one in islice(situations, RAISED):
            is_two_pair = stepped_down(one.board).rungs == Rung.TWO_PAIR
            held = [COMBOS[at] for at in np.flatnonzero(is_two_pair & live_combos(one.board))]
            if held:
                styles = shipped_style(), shipped_style(pool)
                raised = Situation.at(one.table, dice.choice(held), one.board, *styles)
                yield price_choices(raised).passive.profit / one.table.pot


def _opposition(name: str) -> tuple[str, int]:
    return (TYPES[name], 1) if name in TYPES else (TYPES["pool"], 2)


def main() -> None:
    rows = [("against", "line", "plain tables lose", "the line gains", "stored")]
    for name, adjustment in ADJUSTMENTS.items():
        if "--search" in sys.argv:
            print(name, adjustment := search(name), flush=True)
        decisions = dealt(name, "measure")
        plain, adjusted = (losses(one, decisions) for one in (NO_ADJUSTMENT, adjustment))
        gains = [before - after for before, after in zip(plain, adjusted, strict=True)]
        stored = f"{100 * ADJUSTMENTS[name].gain:.1f}"
        rows.append((name, adjustment_text(adjustment), mean(plain), mean(gains), stored))
    print_table(rows)
    for name in (name for name, one in ADJUSTMENTS.items() if one.believes_raises):
        profits = list(late_raises(name))
        print(f"{name}: two pair makes {mean(profits)} by calling {len(profits)} late raises")


if __name__ == "__main__":
    main()
