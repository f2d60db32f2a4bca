"""How many planted leaks `potwise leaks` names, and how often it sees what is not there.

    python benchmarks/planted_leaks.py [PATH HERO]

A bank of hands is played by regulars, or read from a sound player's histories, and each decision is
judged and priced once. A player is 5,000 hands drawn from it, with some moves changed. A hand ends
at a changed move.
"""

import gc
import random
import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from measuring import print_table

sys.path.insert(0, str(Path(__file__).parents[1]))

from potwise.engine.streets import Street
from potwise.histories.database import read_hands
from potwise.histories.leaks.comparing import compare
from potwise.histories.leaks.finding import Inquiry
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, USUAL, judge_hands, profits_of
from potwise.histories.leaks.themes import Stage, Theme
from tests.support.players import sound_hands

HANDS, DEALS = 5_000, 1_500
RUNS_OF_A_LEAK, RUNS_OF_A_SPLIT = 4, 60
LEAST_COST, MOST_COST = 3, 6  # big blinds for each 100 hands
PREFLOP, FLOP, TURN, RIVER = Street
HABITS = [
    (Theme(PREFLOP, Stage.UNOPENED, "UTG"), (CALL, RAISE)),
    (Theme(PREFLOP, Stage.UNOPENED, "BTN"), (FOLD,)),
    (Theme(PREFLOP, Stage.OPENED), (FOLD, CALL, RAISE)),
    (Theme(PREFLOP, Stage.OPENED, "BB"), (FOLD,)),
    (Theme(PREFLOP, Stage.OPENED, "BB", "a late"), (FOLD,)),
    (Theme(PREFLOP, Stage.OPENED, "SB"), (CALL, RAISE)),
    (Theme(PREFLOP, Stage.THREE_BET), (FOLD, CALL, RAISE)),
    *((Theme(street, Stage.NO_BET), (CALL, RAISE)) for street in (FLOP, TURN, RIVER)),
    *((Theme(street, Stage.BET), (FOLD, CALL, RAISE)) for street in (FLOP, TURN, RIVER)),
]


@dataclass
class Plant:
    """The chance with which each of the bank's decisions is changed to `move`."""

    theme: Theme
    move: int
    chances: dict

    def is_named_by(self, leak):
        there = [one for one in leak.mistakes if self.theme in one.themes and one.made == self.move]
        return 2 * len(there) > len(leak.mistakes)


NO_PLANT = Plant(None, 0, {})


def priced_bank(hands):
    """Each hand's decisions, with the profit of every move."""
    bank = [[] for _ in hands]
    for one in judge_hands(hands):
        bank[one.number].append(replace(one, profits=one.profits or profits_of(one.turn)))
    return bank


def plant(bank, theme, move, cost, is_careless):
    """A leak of that cost, or None if the theme has too little to lose.

    A careless player slips with any hand. Another moves the line, and so slips with the closest.
    """
    losses = {
        one: one.profits[one.made] - one.profits[move]
        for hand in bank
        for one in hand
        if theme in one.themes and one.made != move and one.profits
        if move != RAISE or one.turn.table.can_raise
    }
    wanted = cost * len(bank) / 100
    if sum(losses.values()) < wanted:
        return None
    if is_careless:
        return Plant(theme, move, dict.fromkeys(losses, wanted / sum(losses.values())))
    closest = sorted(losses, key=losses.get)
    count = int(np.argmax(np.cumsum([losses[one] for one in closest]) >= wanted)) + 1
    return Plant(theme, move, dict.fromkeys(closest[:count], 1))


def player(bank, rng, *periods):
    """An inquiry into 5,000 hands, with a plant for each of some equal periods."""
    decisions = []
    for number, hand in enumerate(rng.choices(bank, k=HANDS)):
        planted = periods[number * len(periods) // HANDS]
        for one in hand:
            slips = rng.random() < planted.chances.get(one, 0)
            made = planted.move if slips else one.made
            profits = one.profits if one.sound[made] < USUAL else None
            decisions.append(type(one)(one.turn, number, one.themes, made, one.sound, profits))
            if slips:
                break
    return Inquiry(decisions, HANDS)


def measure(bank, runs=RUNS_OF_A_LEAK, splits=RUNS_OF_A_SPLIT):
    rng, plants, misses = random.Random(2), [], Counter()
    found = {name: [] for name in ("closest", "any", "cost", "closed", "change", "sound")}
    for theme, move in ((theme, move) for theme, moves in HABITS for move in moves):
        for run in range(runs):
            cost, way = rng.uniform(LEAST_COST, MOST_COST), ("closest", "any")[run % 2]
            if planted := plant(bank, theme, move, cost, way == "any"):
                plants.append(planted)
                named = list(filter(planted.is_named_by, player(bank, rng, planted).leaks))
                found[way].append(bool(named))
                misses[f"{theme} ({('fold', 'call', 'raise')[move]}, {way})"] += not named
                if named:
                    low, high = np.sum([leak.cost for leak in named], axis=0)
                    found["cost"].append(low <= cost <= high)
    for run in range(splits):
        planted = rng.choice(plants)
        changes = compare(player(bank, rng, planted), HANDS // 2)
        found["change"].append(any(one.change != "unclear" for one in changes))
        if run % 3 == 0:
            changes = compare(player(bank, rng, planted, NO_PLANT), HANDS // 2)
            found["closed"].append(
                any(one.change == "better" and planted.is_named_by(one.before) for one in changes)
            )
            found["sound"].append(bool(player(bank, rng, NO_PLANT).leaks))
    return found, +misses


def main():
    hands = (
        read_hands([Path(sys.argv[1])], sys.argv[2]).hands if sys.argv[1:] else sound_hands(DEALS)
    )
    bank = priced_bank(hands)
    gc.freeze()
    report(*measure(bank))


def report(found, misses):
    measures = {
        "leaks of 3 to 6 bb/100 that are named": found["closest"] + found["any"],
        "of those made with the closest hands": found["closest"],
        "of those made with any hand": found["any"],
        "the interval holds the planted cost": found["cost"],
        "a leak that closed halfway is called better": found["closed"],
        "a change is reported where there is none": found["change"],
        "a leak is named where none was planted": found["sound"],
    }
    rows = (
        (name, f"{np.mean(runs):.0%}", f"{sum(runs)} of {len(runs)}")
        for name, runs in measures.items()
    )
    print_table([("measure", "share", "runs"), *rows])
    print_table([("missed", "times"), *((name, str(count)) for name, count in misses.items())])


if __name__ == "__main__":
    main()
