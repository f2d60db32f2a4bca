"""What each adjustment gains over the plain tables, in % of the pot a decision.

Hands are dealt against each profile, and every choice is priced against it. With `--search` it
first finds each line on other hands, and prints it for `engine/method/adjustments.py`.
"""

import sys
from dataclasses import replace
from itertools import islice, product
from statistics import fmean

from measuring import print_table
from method_losses import mean

from potwise.engine.choices.priced import Priced
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.method import METHOD, Word
from potwise.engine.method.adjustments import ADJUSTMENTS, NO_ADJUSTMENT, Adjustment, Bluffs
from potwise.engine.opponents.dealt_hands import Faced
from potwise.engine.streets import Street
from potwise.kinds.hand.method_choice import TYPES
from potwise.kinds.hand.methods import dealt_situations, loss, ruled
from potwise.lesson.method_steps import adjustment_text

STREETS = (Street.FLOP, Street.TURN, Street.RIVER)
DEALT = {Faced.NOTHING: 100, Faced.BET: 50, Faced.RAISE: 5}
"""For each street, about as they come."""
WORTH_A_CLAUSE = 0.0025
"""In pots a decision. It is about the standard error of a clause's gain."""
Decisions = list[tuple[Situation, Priced]]


def dealt(name: str, seed: str) -> Decisions:
    pool, opponents = (TYPES[name], 1) if name in TYPES else (TYPES["pool"], 2)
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


def search(decisions: Decisions) -> Adjustment:
    """One clause at a time, since each touches other decisions."""

    def cost(adjustment: Adjustment) -> float:
        clauses = sum(a != b for a, b in zip(adjustment[:3], NO_ADJUSTMENT[:3], strict=True))
        return fmean(losses(adjustment, decisions)) + WORTH_A_CLAUSE * clauses

    values = (None, Word.MONSTER, Word.STRONG_PAIR, Word.MEDIUM_PAIR)
    best = min((Adjustment(value) for value in values), key=cost)
    best = min((best._replace(bluffs=bluffs) for bluffs in Bluffs), key=cost)
    sizes = [(0, Street.FLOP), *product((-15, -10, -5, 5, 10, 15), STREETS)]
    return min((best._replace(respect=by, respect_from=start) for by, start in sizes), key=cost)


def main() -> None:
    rows = [("against", "line", "plain tables lose", "the line gains", "stored")]
    for name, adjustment in ADJUSTMENTS.items():
        if "--search" in sys.argv:
            print(name, adjustment := search(dealt(name, "fit")), flush=True)
        decisions = dealt(name, "measure")
        plain, adjusted = (losses(one, decisions) for one in (NO_ADJUSTMENT, adjustment))
        gains = [before - after for before, after in zip(plain, adjusted, strict=True)]
        stored = f"{100 * ADJUSTMENTS[name].gain:.1f}"
        rows.append((name, adjustment_text(adjustment), mean(plain), mean(gains), stored))
    print_table(rows)


if __name__ == "__main__":
    main()
