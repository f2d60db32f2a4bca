"""The steps by which the method comes to a move, and the count that may overrule it."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor, log10

from potwise.engine.cards import Cards, combo_index, is_paired
from potwise.engine.evaluator import showdown_shares, strengths_on
from potwise.engine.holdings import describe, holds
from potwise.engine.method import Method, Seen, Word
from potwise.engine.method.adjustments import NO_ADJUSTMENT, Adjustment, Bluffs
from potwise.engine.method.hand_words import ONE_CARD_DANGERS, outs_on, words_on
from potwise.engine.method.plans import Column, Entry, Pressure, Unopened
from potwise.engine.method.playing import Override, Ruling, chances_to_hit
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.method.seen import SHORT, Aggressor
from potwise.engine.ranges import Range
from potwise.engine.step_down import Draw, Rung, as_named, dangers, stepped_down
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.numerals import count_text, percent_text, round_to, share_text
from potwise.lesson.question import Estimate, Step, capital

_MADE = {
    Rung.NOTHING: "no pair",
    Rung.OVERCARDS: "two overcards",
    Rung.WEAK_PAIR: "under second pair",
    Rung.TOP_PAIR: "top pair, weak kicker",
    Rung.GOOD_KICKER: "top pair, good kicker",
    Rung.FULL_HOUSE: "full house or better",
    Rung.NUTS: "the nuts",
}
_DRAWN = {
    Draw.GUTSHOT: "a gutshot",
    Draw.STRAIGHT: "a straight draw",
    Draw.FLUSH: "a flush draw",
    Draw.COMBO: "a combo draw",
}
_BETS = {
    Pressure.SMALL: "small bet",
    Pressure.BIG: "big bet",
    Pressure.OVERBET: "overbet",
    Pressure.RAISE: "raise",
    Pressure.HUGE: "huge bet",
}
_FROM = {
    Word.MONSTER: "monsters",
    Word.STRONG_PAIR: "strong pairs or better",
    Word.MEDIUM_PAIR: "medium pairs or better",
}
_MOST_PARTS = 3
_FEWEST_UNITS = 10  # A thinner range is counted in tenths of a combo.
COUNT_SLACK = 0.2
"""How far off a count of value and bluffs is, as `benchmarks/method_counts.py` measures it."""


def method_steps(method: Method, seen: Seen, hero: Cards, read: str = "") -> tuple[Step, ...]:
    """The last step's result is the move. `read` names the method's adjustment."""
    ruling, column = method.ruling(seen, hero), method.column(seen)
    if column is None:
        who = "raiser" if seen.street is Street.FLOP else "last street's bettor"
        first = Step("Find the spot", f"the {who} has yet to act", "first to act")
        return first, Step(f"Check to the {who}", "whatever you hold", "check")
    plain = Method(method.plans)
    usual = plain.column(seen)
    assert usual is not None
    steps = [naming_step(hero, seen.board), _spot_step(seen, usual)]
    if isinstance(ruling.source, Override):
        return (*steps, *_overriding(ruling, seen, hero))
    word = word_of(hero, seen.board)
    assert ruling.source is not None
    if isinstance(column, Pressure) and column is not usual:
        size = "up" if method.adjustment.respect > 0 else "down"
        steps.append(Step(read, f"go one size {size}", _BETS[column]))
    if ruling.source != plain.entry(seen, column, word):
        is_value = method.adjustment.value is not None and word <= method.adjustment.value
        part = _value_text if is_value else _bluffs_text
        return (*steps, Step(read, part(method.adjustment), str(ruling.move)))
    return (*steps, _table_step(ruling, ruling.source, word, seen.street))


def ending_in(steps: Sequence[Step], choice: str) -> tuple[Step, ...]:
    """With the choice in the card's own words, amount and all, as the last result."""
    return (*steps[:-1], replace(steps[-1], result=choice))


def word_of(hero: Cards, board: Cards) -> Word:
    return Word(words_on(board)[combo_index(*hero)])


def naming_step(hero: Cards, board: Cards) -> Step:
    """
    >>> from potwise.engine.cards import parse_cards
    >>> step = naming_step(parse_cards("AsKs"), parse_cards("Kh9h4h"))
    >>> step.working, step.result
    ('top pair, good kicker; three of a suit steps it down', 'medium pair')
    """
    combo, word = combo_index(*hero), word_of(hero, board)
    named, counted = ([one[combo] for one in how(board)] for how in (as_named, stepped_down))
    rung, draw = Rung(named[0]), Draw(named[1])
    held = _MADE.get(rung, rung.name.lower().replace("_", " "))
    if rung is Rung.SECOND_PAIR and not holds("second pair", board)[combo]:
        held = "a pair above the second card"
    if rung < Rung.WEAK_PAIR and word is Word.WEAK_PAIR:
        return Step("Name your hand", "the best high card, on a paired board", str(word))
    if rung is Rung.NOTHING and word is Word.HIGH_CARDS:
        held = (
            "one of the two best high cards, on a paired board"
            if is_paired(board)
            else "the best high card"
        )
    if rung is Rung.WEAK_PAIR and word > Word.WEAK_PAIR:
        if four := [one for one in dangers(board) if one in ONE_CARD_DANGERS]:
            return Step("Name your hand", f"{held}; {four[0]} steps it down", str(word))
        held = "a pocket pair under the board"
    if draw in _DRAWN and rung < Rung.TWO_PAIR:
        held = _DRAWN[draw] if held == _MADE[Rung.NOTHING] else f"{held} and {_DRAWN[draw]}"
    if counted[0] < rung or (draw in _DRAWN and counted[1] < draw):
        held += f"; {' and '.join(dangers(board))} steps it down"
    return Step("Name your hand", held, str(word))


def entry_text(entry: Entry) -> str:
    """
    >>> entry_text(Entry.read("3/4:draw"))
    'bet ¾ pot with any draw'
    """
    move = f"bet {share_text(entry.size)}" if entry.size else str(entry.move)
    return f"{move} {PROVISOS[entry.proviso].words}" if entry.proviso else move


def adjustment_text(adjustment: Adjustment) -> str:
    """
    >>> adjustment_text(Adjustment(bluffs=Bluffs.NEVER, respect=1))
    'Never bluff; take bets as one size larger.'
    """
    streets = {Street.FLOP: "", Street.TURN: "turn and river ", Street.RIVER: "river "}
    size = "larger" if adjustment.respect > 0 else "smaller"
    respect = f"take {streets[adjustment.respect_from]}bets as one size {size}"
    parts = _value_text(adjustment), _bluffs_text(adjustment), respect * bool(adjustment.respect)
    if adjustment._replace(gain=0) == NO_ADJUSTMENT:
        return "Play the tables as they are."
    return capital(f"{'; '.join(filter(None, parts))}.")


def river_count(villain: Range, hero: Cards, board: Cards) -> Estimate:
    """The share of a river range that I beat, in round combos. A tie counts half to each side."""
    wins = showdown_shares(strengths_on(board), combo_index(*hero))
    held = villain.without(hero + board).weights
    unit = min(1, 10 ** floor(log10(held.sum() / _FEWEST_UNITS)))
    ties = ", and half of the ties" * bool(held @ (wins == 0.5) >= unit)
    sides = {f"Count the value: better hands{ties}": 1 - wins, "Count the bluffs and worse": wins}
    value, bluffs = (_counted(Range(held * one), board, name, unit) for name, one in sides.items())
    total = value.value + bluffs.value
    share = round_to(bluffs.value / total, 0.01)
    last = Step("You beat", f"{bluffs.value:g} ÷ {total:g}", percent_text(share))
    return Estimate(share, (*value.steps, *bluffs.steps, last))


def count_steps(count: Estimate, price: int) -> tuple[Move, tuple[Step, ...]]:
    """A call or a fold, by a `river_count` against the price in percent."""
    move = Move.CALL if round(100 * count.value) > price else Move.FOLD
    return move, (*count.steps, Step(f"A call needs {price}%", "", str(move)))


def _counted(hands: Range, board: Cards, action: str, unit: float) -> Estimate:
    parts = sorted(describe(hands, board), key=lambda part: -part.combos)
    terms = [(part.holding, round_to(part.combos, unit)) for part in parts[:_MOST_PARTS]]
    terms.append(("other", round_to(hands.combos - sum(count for _, count in terms), unit)))
    terms = [(name, count) for name, count in terms if count > 0]
    total = round_to(sum(count for _, count in terms), unit)
    working = " + ".join(f"{count:g} {name}" for name, count in terms)
    return Estimate(total, (Step(action, working, f"{total:g}"),))


def _value_text(adjustment: Adjustment) -> str:
    return "" if adjustment.value is None else f"bet ¾ pot with {_FROM[adjustment.value]}"


def _bluffs_text(adjustment: Adjustment) -> str:
    always = "bluff ⅓ pot with all weak draws, high cards and air"
    said = {Bluffs.NEVER: "never bluff", Bluffs.ALWAYS: always}
    return said.get(adjustment.bluffs, "")


def _spot_step(seen: Seen, column: Column) -> Step:
    if isinstance(column, Pressure):
        action = "Price the raise" if seen.raises else "Price the bet"
        why = f"a call needs {seen.price}%"
        if seen.raises and seen.is_short and seen.street is not Street.RIVER:
            why += f", and the stacks are under {SHORT} pots"
        elif seen.raises and column is not Pressure.RAISE:
            why += ", and a raise counts one size up"
        name = "overbet" if column is Pressure.RAISE and not seen.raises else _BETS[column]
        return Step(action, why, name)
    place = "in position" if seen.in_position else "out of position"
    if column is Unopened.STAB:
        return Step("Find the spot", "checked to you, and you were not the aggressor", "stab")
    if seen.street is not Street.FLOP:
        before = Street(seen.street - 1)
        if column is Unopened.PROBE:
            return Step("Find the spot", f"no bet on the {before} to wait for, {place}", "probe")
        return Step("Find the spot", f"you bet the {before}, {place}", "barrel")
    if seen.aggressor is not Aggressor.ME:
        return Step("Find the spot", f"no raiser to wait for, {place}", "as on a low board")
    board = "high" if seen.is_high else "low or one-suit"
    board = "paired" if is_paired(seen.board) else board
    return Step("Find the spot", f"you raised, {place}, {board} board", "c-bet")


def _table_step(ruling: Ruling, entry: Entry, word: Word, street: Street) -> Step:
    working = entry_text(entry)
    if entry.proviso:
        working += ": yes" if ruling.move is entry.move else ": no"
    return Step(f"On the {street}, {word}", working * (working != ruling.move), str(ruling.move))


def _overriding(ruling: Ruling, seen: Seen, hero: Cards) -> tuple[Step, ...]:
    move = str(ruling.move)
    if ruling.source is Override.NUTS:
        return (Step("On the river the nuts raise", "", move),)
    if ruling.source is Override.TINY_BET:
        return (Step("A bet this tiny is called", "", move),)
    combo = combo_index(*hero)
    outs, chance = int(outs_on(seen.board)[combo]), chances_to_hit(seen)[combo]
    when = "by the river" if seen.is_all_in else "on the next card"
    count = Step("Count your outs", f"{count_text(outs, 'out')}, {when}", f"{chance}%")
    verdict = "You have the odds" if ruling.move is Move.CALL else "All-in, you lack the odds"
    return count, Step(verdict, "", move)
