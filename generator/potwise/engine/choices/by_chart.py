"""Before the flop the regular's chart decides, unless this table is clearly not the chart's.

The model's profits are those of a best reply to players who never adapt, which would 4-bet any two
cards. So they overrule the chart only by what a read, the rake or the prizes add to a choice.
"""

from dataclasses import replace
from functools import lru_cache

from potwise.engine.cards import HANDS, combo_index, hand_of
from potwise.engine.choices.before_flop import profits_by_hand
from potwise.engine.choices.priced import OFTEN, Option, Priced
from potwise.engine.choices.situation import Situation
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.preflop_lines import commits, facing
from potwise.engine.opponents.reads import NO_READ
from potwise.engine.opponents.styles import Style
from potwise.engine.prizes import CASH_GAME
from potwise.engine.ranges import Floats
from potwise.engine.table import NO_RAKE, Move, Table

_AT_THE_EDGE = 0.25  # a move that real players make this often with a hand is right too
_TOO_GOOD_TO_FOLD = 0.35  # pots of profit, even at the edge of a chart
_BLUFF = 0.4  # equity when called
_CLEAR_BLUFF = 3  # times the model's error: a bluff stands or falls by a few points of folds
_ALL_IN_TIE = 0.03  # of the pot


def has_a_chart(table: Table) -> bool:
    """No chart is written for a call of all my chips, nor for a limper's raise."""
    moves = [play.move for play in table.history if play.seat == table.aggressor()]
    return not (facing(table).is_all_in or (Move.CALL in moves and table.raises == 2))


def by_chart(situation: Situation, priced: Priced, regular: Style) -> Priced:
    """The same profits, with the chart's frequencies, its answer and all that is as good."""
    table, combo = situation.table, combo_index(*situation.hero)
    book, real = regular.preflop.by_the_book(table), regular.preflop.frequencies(table)
    raises = [option for option in priced.options if option.to]
    usual = min(raises, key=lambda option: abs(option.to - book.raise_to), default=None)

    def chance(mix: Mix, move: Move) -> float:
        """Where no raise is on offer, the hands that would raise call."""
        as_well = mix.raise_[combo] if usual is None and move is not Move.FOLD else 0
        return float(mix.of(move)[combo] + as_well)

    def is_charted(move: Move) -> bool:
        return chance(book, move) >= OFTEN or chance(real, move) >= _AT_THE_EDGE

    options = tuple(
        replace(one, frequency=chance(real, one.move) if not one.to or one is usual else 0.0)
        for one in priced.options
    )
    going_on = [
        one for one in options if one.move is not Move.FOLD and one.to in (0, usual and usual.to)
    ]
    plays = chance(book, Move.FOLD) <= 0.5
    answer = max(going_on, key=lambda one: chance(book, one.move)) if plays else options[0]

    def is_right(one: Option) -> bool:
        if usual and one.to not in (0, usual.to):
            is_alike = commits(table, one.to) == commits(table, usual.to) and one.to < 2 * usual.to
            as_good = one.profit >= max(usual.profit - priced.tolerance, 0)
            if commits(table, one.to) and not commits(table, usual.to) and not answer.to:
                return False  # A hand that is only just a raise is no shove.
            return is_charted(one.move) and (is_alike or as_good)
        all_or_nothing = any(o.to and commits(table, o.to) for o in (one, answer)) and any(
            o.move is Move.FOLD for o in (one, answer)
        )
        tie = _ALL_IN_TIE * table.pot * situation.payoffs.per_chip
        is_too_good = answer.profit > _TOO_GOOD_TO_FOLD * table.pot * situation.payoffs.per_chip
        if one.move is Move.FOLD and is_too_good and chance(book, Move.FOLD) < OFTEN:
            return False
        is_far_from_the_chart = answer.profit < 0 or facing(table).callers > 1
        if one.move is Move.CALL and table.raises and one.profit > 0 and is_far_from_the_chart:
            return True
        return is_charted(one.move) or (all_or_nothing and abs(one.profit - answer.profit) <= tie)

    return replace(
        priced, options=options, accepted=tuple(filter(is_right, options)), chosen=answer
    )


def departure(situation: Situation, charted: Priced, regular: Style) -> Priced | None:
    """The answer where this table makes another choice clearly better than the chart's."""
    if _is_the_charts_table(situation):
        return None
    table = situation.table
    sizes = tuple(option.to for option in charted.options if option.to)
    by_hand = _against_regulars(table._replace(rake=NO_RAKE), regular, sizes)
    hand, answer = HANDS.index(hand_of(*situation.hero)), charted.best

    def plain(option: Option) -> float:
        made = 0 if option.move is Move.FOLD else float(by_hand[option.to][hand])
        return made * situation.payoffs.per_chip

    def is_better(option: Option) -> bool:
        gain = option.profit - answer.profit - max(0, plain(option) - plain(answer))
        if option.move is Move.CALL and not (table.raises or table.player(situation.seat).bet):
            return False  # the model overrates a limp: it lets me see cheap flops for ever
        is_a_bluff = option.to and (option.equity or 0) < _BLUFF
        return gain > charted.tolerance * (_CLEAR_BLUFF if is_a_bluff else 1)

    if not (better := [option for option in charted.options if is_better(option)]):
        return None
    best = max(better, key=lambda option: option.profit)
    sound = (*better, *charted.right)
    as_good = tuple(one for one in sound if one.profit >= best.profit - charted.tolerance)
    return replace(charted, accepted=as_good, chosen=best)


def _is_the_charts_table(situation: Situation) -> bool:
    prizes = situation.tournament.payouts or situation.tournament.bounties
    reads = any(villain.read != NO_READ for villain in situation.villains.values())
    return not (reads or prizes or situation.table.rake.rate)


@lru_cache(maxsize=512)
def _against_regulars(
    table: Table, regular: Style, sizes: tuple[float, ...]
) -> dict[float, Floats]:
    chips_only = regular.playing_for(CASH_GAME)
    return profits_by_hand(Situation.at(table, (), (), chips_only, sizes=sizes))
