"""Fits every number of `engine/opponents/tuning.py` and writes it there.

    python benchmarks/fit_opponents.py pluribus.phhs.gz [PART...]

It uses the hands with odd numbers, and leaves the rest for `hand_checks.py`. Each part starts from
the numbers that are there. Three of them solve the same flops, which takes minutes once. The upper
bounds on the tails keep them thin: these players stray further than a pool of regulars does.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read once, when numpy is imported.

import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from known_cards import KnownHand, lift, read_hands
from scipy.optimize import brentq, minimize

from potwise.engine.cards import COMBOS, HANDS, combo_index, hand_of
from potwise.engine.choices.preflop_realisation import FlopSeat
from potwise.engine.choices.runouts import Runouts
from potwise.engine.dice import Dice
from potwise.engine.equity import combo_equities
from potwise.engine.hand_matchups import equities_against, joint_equities
from potwise.engine.opponents import tuning
from potwise.engine.opponents.mixed_charts import for_move, with_tail
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.postflop_style import PostflopStyle
from potwise.engine.opponents.postflop_style import facing as bet_faced
from potwise.engine.opponents.preflop_lines import commits, facing
from potwise.engine.opponents.preflop_style import charted_for
from potwise.engine.opponents.solved_street import (
    AsPeoplePlay,
    SolvedStreet,
    likely_part,
    without_tails,
)
from potwise.engine.opponents.strategy import Ranges, after_move, narrowed
from potwise.engine.opponents.tuning import EQUITIES, Tuning, Weights
from potwise.engine.postflop import Subgame, Wagers, solve
from potwise.engine.ranges import ANY_TWO, HAND_SIZES, Range, sum_by_hand
from potwise.engine.streets import Street
from potwise.engine.table import Move, Table
from potwise.spec.whole_hand_profiles import shipped_style

REGULAR = shipped_style()
SOLVED_HANDS = 48
UNSEEN = 0.02  # the least chance that a move is given, so that one odd play cannot pull a fit
_OFF_THE_CHART = 0.1  # the weight of any hand, since those that fold need a figure too
_SHRINK = 0.5
_STREETS = list(Street)[1:]

Bounds = Mapping[str, tuple[float, float]]


def most_likely(
    score: Callable[[Tuning], float], start: Tuning, bounds: Bounds, steps: int
) -> Tuning:
    """The numbers within `bounds` that make `score` largest."""
    low, high = np.array(list(bounds.values())).T

    def tuned(places: np.ndarray) -> Tuning:
        return start._replace(
            **dict(zip(bounds, (low + places * (high - low)).tolist(), strict=True))
        )

    first = (np.array([getattr(start, name) for name in bounds]) - low) / (high - low)
    options = {"maxiter": steps, "eps": 0.01}
    found = minimize(
        lambda places: -score(tuned(places)), first, bounds=[(0, 1)] * len(low), options=options
    )
    print(f"{', '.join(bounds)}: {score(start):.3f} to {-found.fun:.3f}", flush=True)
    return tuned(found.x)


def prices(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """By how well the charts foresee who goes on against a raise."""
    turns = [
        (table, play.move is Move.FOLD, combo_index(*hand.cards[play.seat]))
        for hand in hands[:1200]
        for table, play, board in hand.turns()
        if not board and table.raises and (play.seat == "BB" or table.raises > 1)
    ]

    def score(tuned: Tuning) -> float:
        style = replace(REGULAR.preflop, tuning=tuned)
        folds = np.array([style.frequencies(table).fold[combo] for table, _, combo in turns])
        chances = np.where([folded for _, folded, _ in turns], folds, 1 - folds)
        return float(np.log2(chances + UNSEEN).mean())

    return most_likely(score, start, {"minds_price": (0.8, 2), "cheap_blind": (1, 5)}, 3)


def charts(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """By what a range tells of the cards that made each move before the flop."""
    style, groups = replace(REGULAR.preflop, tuning=start), {}
    for hand in hands:
        for table, play, board in hand.turns():
            if (
                board
                or play.move is Move.FOLD
                or facing(table).is_all_in
                or commits(table, play.to)
            ):
                continue
            ranges = *charted_for(style, table, play.move, play.to), style.held(table, play.seat)
            key = play.move, table.raises, np.round(ranges, 1).tobytes()
            counts = groups.setdefault(key, (ranges, np.zeros(len(HANDS))))[1]
            counts[HANDS.index(hand_of(*hand.cards[play.seat]))] += 1

    def score(tuned: Tuning) -> float:
        total = 0.0
        for (move, raises, _), ((made, others, held), counts) in groups.items():
            left = held * with_tail(made, others, held, for_move(tuned, move, raises))
            total += counts @ np.log2(left * HAND_SIZES.sum() / (left @ HAND_SIZES))
        return total / sum(counts.sum() for _, counts in groups.values())

    bounds = {
        "blur": (0, 0.6),
        "blur_width": (0.3, 3),
        "swap": (0, 0.15),
        "tail": (0, 0.1),
        "tail_width": (1, 4),
        "any_hand": (0.002, 0.025),
        "opens_stray": (0.05, 1),
        "raises_stray": (0.05, 0.6),
    }
    return most_likely(score, start, bounds, 12)


def habits(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """One number at a time, by how well the regular's habits foresee each move after the flop.

    `ranges_are_strong` is instead what makes the regular fold as often as its profile says.
    """
    grids = {name: np.linspace(*ends, 4).tolist() for name, ends in _HABIT_BOUNDS.items()}
    styles = {
        (name, value): _with_tuning(start._replace(**{name: value}))
        for name, grid in grids.items()
        for value in grid
    }
    scores, extra_folds = dict.fromkeys(styles, 0.0), dict.fromkeys(styles, 0.0)
    for number, hand in enumerate(hands):
        for table, play, board in hand.turns():
            if not board or (len(table.live) == 2 and table.raises < 2 and number % 4):
                continue
            mine = REGULAR.ranges(table, play.seat, board)[-1]
            combo, to = combo_index(*hand.cards[play.seat]), play.to * play.move.is_aggressive
            for key, style in styles.items():
                mix = style.mix(table, board, {play.seat: mine}, to)
                scores[key] += np.log2(mix.of(play.move)[combo] + UNSEEN)
                if table.raises == 1 and len(table.live) == 2 and key[0] == "ranges_are_strong":
                    said = style.on(table.street).continues.share(bet_faced(table).size) or 0
                    extra_folds[key] += mix.fold @ mine.weights / mine.combos - (1 - said)
    found = {}
    for name, grid in grids.items():
        fine = np.linspace(grid[0], grid[-1], 61)
        by_value = [
            -(extra_folds[name, value] ** 2) if name == "ranges_are_strong" else scores[name, value]
            for value in grid
        ]
        found[name] = float(fine[np.polyval(np.polyfit(grid, by_value, 2), fine).argmax()])
    return start._replace(**found)


_HABIT_BOUNDS = {
    "adapts": (0.3, 0.7),
    "ranges_are_strong": (0, 0.6),
    "raise_respect": (1, 1.6),
    "crowd_respect": (0.2, 1.4),
    "lead_respect": (0.5, 1),
    "crowd_bets": (0.3, 0.9),
    "bluff_raises": (0.5, 2),
    "stabs": (0.5, 1),
    "calls_back": (1, 2.5),
}


def _with_tuning(tuned: Tuning) -> PostflopStyle:
    return PostflopStyle(*(replace(REGULAR.postflop.on(one), tuning=tuned) for one in _STREETS))


def solved_streets(hands: Sequence[KnownHand]) -> Iterator[tuple[KnownHand, SolvedStreet, Ranges]]:
    """Every street of the first few heads-up hands, with the sizes that were used."""
    for hand in islice(filter(KnownHand.is_heads_up, hands), SOLVED_HANDS):
        ranges = {seat: REGULAR.preflop.range_of(hand.table, seat) for seat in hand.cards}
        before_flop = ranges
        for street in sorted({play.street for play in hand.table.history} - {Street.PREFLOP}):
            board = hand.board[: street.board_size]
            solved = SolvedStreet.of(hand.table, board, without_tails(ranges, before_flop, board))
            yield hand, solved, ranges
            ranges = narrowed(AsPeoplePlay(solved, REGULAR.postflop), hand.table, board, ranges)


def solved(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """By what each heads-up move after the flop tells of the cards that made it."""
    moves = []
    for hand, street, start_of_street in solved_streets(hands):
        for table, play, board in hand.turns():
            if board == street.board and play.move is not Move.FOLD:
                ranges = narrowed(
                    AsPeoplePlay(street, REGULAR.postflop), table, board, start_of_street
                )
                to = play.to * play.move.is_aggressive
                mixes = [_Fixed(one.mix(table, board, ranges, to)) for one in (street, REGULAR)]
                moves.append((table, play, board, ranges, mixes, hand.cards[play.seat]))

    def score(tuned: Tuning) -> float:
        total = 0.0
        for table, play, board, ranges, mixes, cards in moves:
            chances = AsPeoplePlay(*mixes, tuned).mix(table, board, ranges).of(play.move, play.to)
            total += np.log2(
                lift(after_move(ranges[play.seat], chances, tuned.stray), cards, board)
            )
        return total / len(moves)

    bounds = {"like_hands": (0, 0.8), "by_habit": (0.02, 0.2), "stray": (0.02, 0.04)}
    return most_likely(score, start, bounds, 6)


class _Fixed(NamedTuple):
    found: Mix

    def mix(self, *_: object) -> Mix:
        return self.found


def realisation(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """So that each sort of hand makes in all what it makes on solved flops.

    A crowd cannot be solved: its term is what makes the players' shares add up to the pot.
    """
    rows = []
    for _, street, ranges in solved_streets(hands):
        for player, seat in enumerate(street.start.live if len(street.board) == 3 else ()):
            other = street.start.live[1 - player]
            made = street.solution.combo_values(player) / street.start.pot
            theirs = street.solution.game.ranges[1 - player]
            equities = combo_equities(ANY_TWO, theirs, street.board)
            weights = (ranges[seat].weights + _OFF_THE_CHART) * ~np.isnan(made + equities)
            sums = [sum_by_hand(weights * np.nan_to_num(one)) for one in (made, equities)]
            rows.append((*_coming_to(street.start, seat, {other: theirs}), *sums))

    def misfit(values: np.ndarray) -> float:
        total = _SHRINK * float(values @ values)
        for flop, before, made, equities in rows:
            shares = flop.realisation(before, Weights(*values.tolist()))
            total += (equities @ shares - made @ np.log(shares)) / len(rows)
        return total

    weights = Weights(*minimize(misfit, np.array(start.realisation)).x.tolist())
    crowds = [t for hand in hands for t, _, b in hand.turns() if len(b) == 3 and not t.plays]
    crowds = [table for table in crowds if len(table.live) > 2]

    def handed_out(crowd: float) -> float:
        total = 0.0
        for table, seat in ((one, at) for one in crowds for at in one.live):
            ranges = {at: REGULAR.preflop.range_of(table, at) for at in table.live}
            mine = ranges.pop(seat).hand_weights() * HAND_SIZES
            flop, before = _coming_to(table, seat, ranges)
            shares = flop.realisation(before, weights._replace(crowd=crowd))
            total += mine @ (before * (shares - 1)) / mine.sum()
        return total

    return start._replace(realisation=weights._replace(crowd=brentq(handed_out, -2, 2, xtol=0.01)))


def _coming_to(flop: Table, seat: str, rivals: Mapping[str, Range]) -> tuple[FlopSeat, np.ndarray]:
    """How a seat comes to a flop, and each hand's equity before it is dealt."""
    end = flop._replace(street=Street.PREFLOP)
    equities = joint_equities([equities_against(one.hand_weights()) for one in rivals.values()])
    return FlopSeat.at(end, seat, tuple(rivals)), equities


def rivers(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """What a river hand makes at equilibrium with three pots behind, by its equity."""
    starts = (turn for hand in hands for turn in hand.turns() if not turn[0].plays)
    found: tuple[list[np.ndarray], ...] = [], []
    for table, _, board in islice(
        (t for t in starts if len(t[2]) == 5 and len(t[0].live) == 2), 150
    ):
        first, last = (
            likely_part(REGULAR.ranges(table, at, board)[-1], board) for at in table.live
        )
        solution = solve(Subgame(board, (first, last), Wagers(1, 3)), 2e-3)
        for player, (mine, theirs) in enumerate(((first, last), (last, first))):
            equities, made = combo_equities(mine, theirs, board), solution.combo_values(player)
            rows = np.array([equities, made, mine.weights / mine.combos])
            found[player].append(rows[:, ~np.isnan(equities + made)])
    curves = []
    for equities, made, weights in map(np.hstack, found):
        corners = np.array([np.interp(equities, EQUITIES, row) for row in np.eye(len(EQUITIES))]).T
        fitted = np.linalg.lstsq(corners * weights[:, None] ** 0.5, made * weights**0.5)[0]
        curves.append((0, *fitted[1:].round(2).tolist()))
    return start._replace(river_first=curves[0], river_last=curves[1])


def later_streets(hands: Sequence[KnownHand], start: Tuning) -> Tuning:
    """So that a check or call which ends a flop or a turn makes what it makes when solved."""
    rows, dice = [], Dice("later streets")
    for hand, street, _ in solved_streets(hands):
        for table, play, board in hand.turns():
            end = table.check_or_call()
            if board != street.board or end.to_act or end.is_over:
                continue
            line, player = street.line_to(table), table.live.index(play.seat)
            mine, theirs = (
                street.solution.range(who, line).weights for who in (player, 1 - player)
            )
            profits = street.solution.profits(line)[int(bool(table.to_call))]
            for combo in (dice.weighted(mine.cumsum().tolist()) for _ in range(6 * mine.any())):
                runouts = Runouts(COMBOS[combo], board, theirs > 0)
                spot = end.in_position(play.seat), end.effective_stack(play.seat) / end.pot
                made = (profits[combo] + table.to_call) / end.pot
                rows.append((runouts, (*runouts.against([theirs]), *spot), made))

    def score(tuned: Tuning) -> float:
        gaps = [runouts.realised(*spot, tuned) - made for runouts, spot, made in rows]
        return -100 * float(np.sqrt(np.nanmean(np.square(gaps))))

    return most_likely(score, start, {"turn_betting": (0, 1.2), "stack_won": (0.1, 0.6)}, 5)


PARTS = {
    part.__name__: part
    for part in (prices, charts, habits, solved, realisation, rivers, later_streets)
}


def write(tuned: Tuning) -> None:
    """Into the source, which `ruff format` may then need to tidy."""
    path = Path(tuning.__file__)
    text = path.read_text(encoding="utf-8")
    old, new = (one._asdict() | one.realisation._asdict() for one in (tuning.TUNED, tuned))
    for name, value in new.items() - old.items():
        if isinstance(value, float | int):
            text = re.sub(rf"(?m)^(    {name}: float = ).*", rf"\g<1>{round(value, 3):.2g}", text)
        elif name != "realisation":
            text = re.sub(rf"(    {name}: _Curve = )\([^)]*\)", rf"\g<1>{value}", text)
    path.write_text(text, encoding="utf-8")


def main() -> None:
    """Each part runs in a process of its own, which reads what the last one wrote."""
    path, *parts = sys.argv[1:]
    if len(parts) == 1:
        return write(PARTS[parts[0]](read_hands(Path(path), for_fitting=True), tuning.TUNED))
    for part in parts or PARTS:
        subprocess.run([sys.executable, __file__, path, part], check=True)
    return None


if __name__ == "__main__":
    main()
