"""The charts that decide a `hand`, beside public ones. Run it as a module for the figures."""

import json
from pathlib import Path

from potwise.course.syllabus import unsolved_spot
from potwise.engine.notation import parse_range
from potwise.engine.ranges import HAND_SIZES

CHARTS = json.loads((Path(__file__).parents[1] / "reference/preflop.json").read_bytes())


def line(chart):
    """Opens are to 2.5 big blinds, or 3 from the small blind; 3-bets three or four times that."""
    me, villain = chart["seat"], chart["villain"]
    if not villain:
        return ""
    if chart["facing"] != "3-bet":
        return f"{villain} raises to {30 if villain == 'SB' else 25}"
    times = 4 if villain in ("SB", "BB") and me != "SB" else 3
    return f"I raise to {30 if me == 'SB' else 25}, {villain} raises {times}x"


def hands(text):
    return parse_range(text or "none").hand_weights() > 0


def disagreement(chart):
    """Where the charts agree: the combos that differ, and those that either side plays."""
    fields = {"blinds": "5/10", "seat": chart["seat"], "hero": "AA", "preflop": line(chart)}
    situation = unsolved_spot("hand", fields)[0].situation
    ours, theirs = (
        situation.regular.preflop.mix(situation.table).fold <= 0.5,
        hands(chart["played"]),
    )
    counted = HAND_SIZES * ~hands(chart["disputed"])
    if chart["facing"] == "3-bet":  # only the hands that opened
        (opening,) = (
            one for one in CHARTS if (one["seat"], one["villain"]) == (chart["seat"], None)
        )
        counted = counted * hands(opening["played"])
    return int(counted @ (ours != theirs)), int(counted @ (ours | theirs))


if __name__ == "__main__":
    found = [disagreement(chart) for chart in CHARTS]
    for chart, (differ, either) in zip(CHARTS, found, strict=True):
        print(chart["seat"], chart["facing"], chart["villain"], f"{differ / either:.1%}", end="; ")
    print(f"\nIn all: {sum(one[0] for one in found) / sum(one[1] for one in found):.1%}")
