"""The rule that mends a leak: the chart before the flop, and a move for each holding after it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from potwise.engine.cards import HANDS, hand_of
from potwise.engine.hand_classes import Made, class_of
from potwise.engine.notation import range_label
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.engine.table import Move
from potwise.histories.leaks.chart_costs import as_usual
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, Judged, place_of
from potwise.histories.leaks.themes import Stage
from potwise.histories.tally import Tally
from potwise.lesson.figures import Figure, Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.question import capital
from potwise.spec.whole_hand_profiles import shipped_style

_HANDS_NAMED = 6
_LATEST = 400  # decisions, from which a rule is read
_MIXED = 0.35  # a second move that is made this often is part of the rule
_HOLDINGS = (
    "two pair or better",
    "top pair or an overpair",
    "a strong draw",
    "a lower pair",
    "a gutshot",
    "no pair",
)


@dataclass(frozen=True)
class Remedy:
    rule: str
    figure: Figure


def remedy(leak: Leak) -> Remedy:
    return _by_holding(leak) if leak.theme.street else _by_chart(leak)


def _by_chart(leak: Leak) -> Remedy:
    """The chart of the line in which most of the mistakes were made."""
    lines = Counter(as_usual(one.turn.table) for one in leak.mistakes[:_LATEST])
    ((table, _),) = lines.most_common(1)
    me, style = table.to_act or "", shipped_style().preflop
    mix, held = style.mix(table), style.held(table, me)
    plays = (mix.fold <= 0.5) & (held > 0.1 * held.max())
    raises = plays & (mix.raise_ > mix.call)
    parts = {Move.RAISE: raises, Move.CALL: plays & ~raises & bool(table.to_call)}
    layers = tuple(
        Layer(capital(leak.theme.verb(move)), Range(flags[COMBO_HAND].astype(float)))
        for move, flags in parts.items()
        if flags.any()
    )
    told = [f"{layer.label} {range_label(layer.hands)}." for layer in layers]
    told.append("Fold the rest." if table.to_call else "Check the rest.")
    chart = f"{me} against {table.aggressor()}" if table.raises else me
    slips = Counter(hand_of(*one.turn.hand.cards) for one in leak.mistakes)
    charted = dict(zip(HANDS, np.select([raises, plays], [RAISE, CALL], FOLD), strict=True))
    off = [hand for hand, _ in slips.most_common() if charted[hand] not in leak.faults]
    if worst := off[:_HANDS_NAMED]:
        told.append(f"You slip most with {', '.join(worst)}.")
    grid = Grid(layers, frozenset(worst), f"{chart}, with your usual slips outlined")
    return Remedy(f"Play the chart for {chart}. {' '.join(told)}", grid)


def _by_holding(leak: Leak) -> Remedy:
    groups: defaultdict[str, list[Judged]] = defaultdict(list)
    for one in leak.decisions[-_LATEST:]:
        groups[_holding(one)].append(one)
    verbs = _verbs(leak.theme.stage)
    named, advice, rows = place_of(leak.move), defaultdict(list), []
    for holding in filter(groups.__contains__, _HOLDINGS):
        decisions = groups[holding]
        sound = np.mean([one.sound for one in decisions], axis=0)
        moves = [move for move in verbs if sound[move] >= min(_MIXED, sound.max())]
        advice[" or ".join(verbs[move] for move in moves)].append(holding)
        made = Tally(sum(one.made == named for one in decisions), len(decisions))
        rows.append((capital(holding), str(made), f"{sound[named]:.0%}"))
    rule = (capital(f"{verb} with {_listed(holdings)}.") for verb, holdings in advice.items())
    columns = ("With", f"You {leak.theme.verb(leak.move)}", "Right")
    return Remedy(" ".join(rule), Table(columns, tuple(rows)))


def _verbs(stage: Stage) -> dict[int, str]:
    if stage is Stage.NO_BET:
        return {RAISE: "bet", CALL: "check"}
    return {RAISE: "raise", CALL: "call", FOLD: "fold"}


def _holding(decision: Judged) -> str:
    held = class_of(decision.turn.hand.cards, decision.turn.board)
    made = held.made
    fits = made >= Made.TWO_PAIR, made >= Made.TOP_PAIR, held.strong_draw, made, held.straight_draw
    return next((name for name, fit in zip(_HOLDINGS, fits, strict=False) if fit), _HOLDINGS[-1])


def _listed(parts: Sequence[str]) -> str:
    return ", and with ".join(filter(None, (", with ".join(parts[:-1]), parts[-1])))
