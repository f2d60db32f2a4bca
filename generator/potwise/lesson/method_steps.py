"""The steps by which the method comes to a move."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from potwise.engine.cards import COMBOS, Cards, combo_index, is_paired
from potwise.engine.holdings import holds
from potwise.engine.method import Method, Seen, Word
from potwise.engine.method.adjustments import NO_ADJUSTMENT, Adjustment, Bluffs
from potwise.engine.method.call_limits import SIGNS
from potwise.engine.method.hand_words import ONE_CARD_DANGERS, words_on
from potwise.engine.method.plans import NEVER, Entry, Unopened
from potwise.engine.method.playing import HUGE_PRICE, Override, Ruling, column_of
from potwise.engine.method.provisos import PROVISOS, meets
from potwise.engine.method.seen import Aggressor
from potwise.engine.step_down import Draw, Rung, as_named, dangers, stepped_down
from potwise.engine.streets import Street
from potwise.engine.table import Move
from potwise.lesson.numerals import count_text, percent_text, share_text
from potwise.lesson.question import Step, capital

LATE_RAISE = "fold two pair or less to a turn or river raise"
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
_FROM = {
    Word.MONSTER: "monsters",
    Word.STRONG_PAIR: "strong pairs or better",
    Word.MEDIUM_PAIR: "medium pairs or better",
}


def method_steps(
    method: Method, seen: Seen, hero: Cards, ruling: Ruling, read: str = ""
) -> tuple[Step, ...]:
    """To one of the hand's rulings, which is the last result. `read` names the adjustment."""
    if ruling.override is Override.TO_THE_AGGRESSOR:
        who = "raiser" if seen.street is Street.FLOP else "last street's bettor"
        first = Step("Find the spot", f"the {who} has yet to act", "first to act")
        return first, Step(f"Check to the {who}", "whatever you hold", "check")
    steps = naming_step(hero, seen.board), _spot_step(seen)
    if ruling.override:
        return (*steps, *_overriding(method, ruling, seen, hero, read))
    bold = _bold_steps(method, seen, hero, ruling.move, read)
    if not seen.price or ruling.move is Move.RAISE:
        return (*steps, *bold)
    return (*steps, *bold, _limit_step(method, seen, hero, ruling.move, read))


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
        held = "a top high card, on a paired board" if is_paired(board) else "the best high card"
    four = [one for one in dangers(board) if one in ONE_CARD_DANGERS]
    is_a_pair = rung is Rung.WEAK_PAIR or (rung is Rung.ACE_HIGH and is_paired(board))
    if four and is_a_pair and word > Word.WEAK_PAIR:
        held += ", a weak pair on a paired board" * (rung is Rung.ACE_HIGH)
        return Step("Name your hand", f"{held}; {four[0]} steps it down", str(word))
    if rung is Rung.WEAK_PAIR and word > Word.WEAK_PAIR:
        held = "a pocket pair below the whole board"
    if draw in _DRAWN and rung < Rung.TWO_PAIR:
        held = _DRAWN[draw] if held == _MADE[Rung.NOTHING] else f"{held} and {_DRAWN[draw]}"
    if word is not Word.MONSTER and (counted[0] < rung or (draw in _DRAWN and counted[1] < draw)):
        what = "it" if counted[0] < rung else "the draw"
        held += f"; {' and '.join(dangers(board))} steps {what} down"
    return Step("Name your hand", held, str(word))


def entry_text(entry: Entry) -> str:
    """As it follows a bet or a raise.

    >>> entry_text(Entry.read("draw/20")), entry_text(Entry.read("100"))
    ('always with any draw, else 20% of the time', '')
    """
    words = PROVISOS[entry.proviso].words if entry.proviso else ""
    often = f"{percent_text(entry.chance)} of the time" * entry.mixes
    return ", else ".join(filter(None, (f"always {words}" if words and often else words, often)))


def adjustment_text(adjustment: Adjustment) -> str:
    """
    >>> adjustment_text(Adjustment(bluffs=Bluffs.NEVER, respect=10))
    'Never bluff; take 10 off your limits.'
    """
    said = (part(adjustment) for part in (_value_text, _raises_text, _bluffs_text, _limits_text))
    if adjustment._replace(gain=0) == NO_ADJUSTMENT:
        return "Play the tables as they are."
    return capital(f"{'; '.join(filter(None, said))}.")


def _value_text(adjustment: Adjustment) -> str:
    return "" if adjustment.value is None else f"bet ¾ pot with {_FROM[adjustment.value]}"


def _raises_text(adjustment: Adjustment) -> str:
    if adjustment.raises is None:
        return ""
    return f"raise a flop or turn bet with {_FROM[adjustment.raises]}"


def _bluffs_text(adjustment: Adjustment) -> str:
    always = "bluff ⅓ pot with all weak draws, high cards and air"
    said = {Bluffs.NEVER: "never bluff", Bluffs.ALWAYS: always}
    return said.get(adjustment.bluffs, "")


def _limits_text(adjustment: Adjustment) -> str:
    if adjustment.respect < 0:
        return f"add {-adjustment.respect} to your limits, but not with air"
    return f"take {adjustment.respect} off your limits" * bool(adjustment.respect)


def _spot_step(seen: Seen) -> Step:
    if seen.price:
        action = "Price the raise" if seen.raises else "Price the bet"
        return Step(action, "a call needs", f"{seen.price}%")
    column = Unopened.of(seen)
    place = "in position" if seen.in_position else "out of position"
    if column is Unopened.STAB:
        return Step("Find the spot", "checked to you, and it is no c-bet or barrel", "stab")
    if seen.street is not Street.FLOP:
        before = Street(seen.street - 1)
        if column is Unopened.PROBE:
            return Step("Find the spot", f"no bet on the {before}, and you are first", "probe")
        return Step("Find the spot", f"you bet the {before}, {place}", "barrel")
    if seen.aggressor is not Aggressor.ME:
        return Step("Find the spot", f"no raiser to wait for, {place}", "as on a low board")
    board = "high" if seen.is_high else "low or one-suit"
    board = "paired" if is_paired(seen.board) else board
    return Step("Find the spot", f"you raised, {place}, {board} board", "c-bet")


def _bold_steps(method: Method, seen: Seen, hero: Cards, move: Move, read: str) -> list[Step]:
    """Whether to bet or raise. There is none where such a hand never raises."""
    column, word = column_of(seen), word_of(hero, seen.board)
    if column is None:
        return []
    entry, size = method.play(seen.street, column, word)
    if seen.price and entry == NEVER:
        return []
    if method.adjustment.play(seen.street, column, word):
        part = (
            _bluffs_text if word >= Word.WEAK_PAIR else _raises_text if seen.price else _value_text
        )
        return [Step(read, part(method.adjustment), str(move))]
    is_met = meets(entry.proviso, seen)[combo_index(*hero)]
    working = _cell_text(entry, is_met)
    if seen.price:
        otherwise = "or else" if entry.mixes and not is_met else "no"
        return [Step("Raise?", working, str(move) if move is Move.RAISE else otherwise)]
    return [Step(f"Bet {share_text(size)}?", working, str(move))]


def _cell_text(entry: Entry, is_met: bool) -> str:
    """
    >>> [_cell_text(Entry.read("suit/0"), is_met) for is_met in (True, False)]
    ['always with suited cards', 'only with suited cards']
    """
    words = PROVISOS[entry.proviso].words if entry.proviso else ""
    if entry.mixes and not is_met:
        return f"{percent_text(entry.chance)} of the time" + f" (always {words})" * bool(words)
    if words:
        return f"{'always' if is_met else 'only'} {words}"
    return "always" if entry.chance else "never"


def _limit_step(method: Method, seen: Seen, hero: Cards, move: Move, read: str) -> Step:
    word, combo = word_of(hero, seen.board), combo_index(*hero)
    if word is Word.MONSTER:
        return Step("A monster never folds", "", str(move))
    limit, working = _limit_sum(method, seen, hero, read)
    if limit > HUGE_PRICE and not meets("best", seen)[combo]:
        working += f", but {HUGE_PRICE}% at most"
    if 0 < seen.price - limit <= method.plans[seen.street].leeway:
        working += ": just short, so call half the time"
    return Step("You call up to", working, str(move))


def _limit_sum(method: Method, seen: Seen, hero: Cards, read: str) -> tuple[int, str]:
    """A hand's limit, and the sum that comes to it."""
    word, combo, plan = word_of(hero, seen.board), combo_index(*hero), method.calls_by(seen)
    base, proviso, bonus = plan.limits[word]
    terms = []
    for name, points in plan.points.items():
        words, times, is_each = SIGNS[name]
        count = int(np.broadcast_to(times(seen), len(COMBOS))[combo])
        terms.append((points * count, f"for {count_text(count, words)}" if is_each else words))
    if meets(proviso, seen)[combo]:
        terms.append((bonus, "more " * any(by > 0 for by, _ in terms) + PROVISOS[proviso].words))
    terms.append((method.adjustment.points(word), read.lower()))
    return _sum(base, terms)


def _sum(base: int, terms: Sequence[tuple[int, str]]) -> tuple[int, str]:
    """
    >>> _sum(40, [(-6, "for 1 raise"), (0, "on a wet board")])
    (34, '40 − 6 for 1 raise = 34%')
    """
    added = "".join(f" {'+' if by > 0 else '−'} {abs(by)} {why}" for by, why in terms if by)
    limit = base + sum(by for by, _ in terms)
    total = f"= {limit}%" if limit > 0 else "leaves nothing"
    return limit, f"{base}{added} {total}" if added else f"{base}%"


def _overriding(
    method: Method, ruling: Ruling, seen: Seen, hero: Cards, read: str
) -> tuple[Step, ...]:
    move, word, combo = str(ruling.move), word_of(hero, seen.board), combo_index(*hero)
    if ruling.override is Override.NUTS:
        return (Step("On the river the nuts raise", "", move),)
    if ruling.override is Override.HUGE_BET:
        return (Step(f"Over {HUGE_PRICE}%", "it takes an overpair or top pair, top kicker", move),)
    if ruling.override is Override.LATE_RAISE:
        return (Step(read, LATE_RAISE, move),)
    if ruling.override is Override.TINY_BET:
        return (Step("A bet this tiny is called", "", move),)
    rule, chance = method.all_ins[seen.street], method.chances_to_hit(seen)[combo]
    if ruling.override is Override.ALL_IN and word in rule.limits:
        limit, working = _limit_sum(method, seen, hero, read)
        if limit >= chance:
            return (Step("Against an all-in you call up to", working, move),)
    outs = int(method.outs(seen)[combo])
    is_capped = outs == rule.cap_on_outs(seen)
    counted = count_text(outs, "out") + " at most against a re-raise" * is_capped
    when = "by the river" if seen.is_all_in else "on the next card"
    verdict = "You have the odds" if ruling.move is Move.CALL else "All-in, you lack the odds"
    return Step("Count your outs", f"{counted}, {when}", f"{chance}%"), Step(verdict, "", move)
