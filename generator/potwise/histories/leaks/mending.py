"""The rule that mends a leak: the chart before the flop, and the taught method after it."""

from collections import Counter, defaultdict
from statistics import fmean

import numpy as np

from potwise.engine.cards import HANDS, combo_index, hand_of
from potwise.engine.method import Seen, Word
from potwise.engine.method.hand_words import words_on
from potwise.engine.method.playing import column_of
from potwise.engine.method.seen import Aggressor
from potwise.engine.notation import range_label
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.histories.leaks.chart_costs import as_usual
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, Judged, place_of
from potwise.histories.tally import Tally
from potwise.lesson.figures import Figure, Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.method_tables import spot_text
from potwise.lesson.question import capital
from potwise.spec.whole_hand_profiles import shipped_style

_HANDS_NAMED = 6
_MOST_READ = 200  # decisions


def mending_rule(leak: Leak) -> str:
    return _by_method(leak) if leak.theme.street else _by_chart(leak)[0]


def mending_figure(leak: Leak) -> Figure:
    """The chart, or after the flop my play beside the target for each sort of hand."""
    return _by_word(leak) if leak.theme.street else _by_chart(leak)[1]


def _by_chart(leak: Leak) -> tuple[str, Grid]:
    """The chart of the line in which most of the mistakes were made."""
    lines = Counter(as_usual(one.turn.table) for one in leak.mistakes[:_MOST_READ])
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
    return f"Play the chart for {chart}. {' '.join(told)}", grid


def _by_method(leak: Leak) -> str:
    """The method's column for the spot in which most of the mistakes were made."""
    spots = [Seen.at(one.turn.table, one.turn.board) for one in leak.mistakes[:_MOST_READ]]
    ((usual, _),) = Counter((column_of(one), one.price > 0) for one in spots).most_common(1)
    seen = next(spot for spot in spots if (column_of(spot), spot.price > 0) == usual)
    if not any(usual):
        return "Check to the player who made the last bet or raise."
    return f"Play the method for {_spot(seen)}. {spot_text(seen)}"


def _spot(seen: Seen) -> str:
    if seen.price:
        return f"a {'raise' if seen.raises else 'bet'} that needs about {seen.price}% to call"
    place = "in position" if seen.in_position else "out of position"
    if seen.aggressor is not Aggressor.ME:
        return f"a {seen.street} {place}, when you did not bet last"
    if seen.street is Street.FLOP:
        return f"a c-bet {place} on a {'high' if seen.is_high else 'low'} flop"
    return f"a {seen.street} barrel {place}"


def _by_word(leak: Leak) -> Table:
    groups: defaultdict[Word, list[Judged]] = defaultdict(list)
    for one in leak.decisions[-_MOST_READ:]:
        groups[Word(words_on(one.turn.board)[combo_index(*one.turn.hand.cards)])].append(one)
    named = place_of(leak.move)
    rows = (
        (
            capital(str(word)),
            str(Tally(sum(one.made == named for one in decisions), len(decisions))),
            f"{fmean(one.sound[named] for one in decisions):.0%}",
        )
        for word, decisions in sorted(groups.items())
    )
    caption = f"Your last {_MOST_READ} such spots" if len(leak.decisions) > _MOST_READ else ""
    return Table(("With", f"You {leak.theme.verb(leak.move)}", "Right"), tuple(rows), caption)
