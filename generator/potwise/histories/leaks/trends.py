"""How winnings and leaks moved as the hands went by."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from potwise.engine.ranges import Floats
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import place_of
from potwise.histories.leaks.tracker import big_blinds_won, is_shown_down
from potwise.histories.replay import PlayedHand
from potwise.lesson.figures.plot import Curve, Plot
from potwise.lesson.numerals import number_text

_FEWEST_HANDS, _MOST_POINTS = 20, 250
_MOST_STRETCHES, _SHORTEST_STRETCH = 8, 25  # of decisions
_write = partial(number_text, places=1)


def winnings_plot(hands: Sequence[PlayedHand]) -> Plot | None:
    """None where the histories say who won too few hands."""
    if len(hands := [hand for hand in hands if hand.won]) < _FEWEST_HANDS:
        return None
    won = np.array([big_blinds_won(hand) for hand in hands])
    shown = np.array([is_shown_down(hand) for hand in hands])
    places = np.unique(np.linspace(0, len(hands), _MOST_POINTS).round().astype(int))
    parts = {"In all": won, "Showdown": won * shown, "No showdown": won * ~shown}
    curves = (
        _curve(label, places.astype(float), np.append(0, part.cumsum())[places])
        for label, part in parts.items()
    )
    return Plot(tuple(curves), "Big blinds won, by hands played", _write)


def trend_plot(leak: Leak) -> Plot | None:
    """The rate and its target in stretches of equally many chances. None if those are too few."""
    count = min(len(leak.decisions) // _SHORTEST_STRETCH, _MOST_STRETCHES)
    if count < 2:
        return None
    named = place_of(leak.move)
    rows = np.array([(one.number, one.made == named, one.sound[named]) for one in leak.decisions])
    hands, made, sound = np.array([part.mean(axis=0) for part in np.array_split(rows, count)]).T
    caption = f"How often you {leak.theme.verb(leak.move)}, in percent, by hands played"
    curves = _curve("You", hands + 1, 100 * made), _curve("Right", hands + 1, 100 * sound)
    return Plot(curves, caption, _write)


def _curve(label: str, across: Floats, up: Floats) -> Curve:
    return Curve(label, across, up, (float(across[-1]), float(up[-1])))
