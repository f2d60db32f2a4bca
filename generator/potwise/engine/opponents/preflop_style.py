"""How a player acts before the flop at any table, and the range behind what they have done."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from potwise.engine.cards import HANDS
from potwise.engine.hand_matchups import EVERY_HAND, NO_HAND, equities_against, joint_equities
from potwise.engine.opponents.mixed_charts import for_move, mixed, scaled, with_any_hand, with_tail
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.preflop_charts import ChartKey, Charts, by_strength, resized, share_of
from potwise.engine.opponents.preflop_lines import (
    ALREADY_IN,
    FACING_FIVE_BET,
    LIMPED_AND_RAISED,
    USUAL_OPEN,
    ChartName,
    commits,
    facing,
    is_shove_or_fold,
    raise_size,
    usual_raise,
)
from potwise.engine.opponents.short_stacks import Caller, all_in_range, is_solved, shoving_range
from potwise.engine.opponents.tuning import TUNED, Tuning
from potwise.engine.prizes import CASH_GAME, Tournament
from potwise.engine.profiles import ACTIONS, Profile
from potwise.engine.ranges import COMBO_HAND, Floats, Range
from potwise.engine.streets import Street
from potwise.engine.table import Move, Play, Table

DEEP = 60
"""Big blinds from which 4-bets, 5-bets and calls of 5-bets go by the charts, not by the solver."""
_RARE = 0.008  # a move that the charts make with less of a range than this says little
_WIDEST = 4  # the most by which a cheap call multiplies the odds that the big blind plays
_PLAYABLE = 0.5  # of all hands
_BEST = np.isin(HANDS, ("AA", "KK", "QQ", "JJ", "AKs", "AKo")).astype(np.float64)
_PAIRS = np.array([len(hand) == 2 for hand in HANDS], dtype=np.float64)
_CALLS_FOR_A_SET = {False: 20, True: 15}  # the stack, by whether the pot holds three calls
_FEWEST_SHOVES = (0.05, 0.035, 0.025)  # by raises so far: deep stacks shove wider than is sound
_TIER_ACTIONS = {
    "raise": (ChartName.OPEN, ChartName.RAISE_LIMPERS),
    "limp": (ChartName.LIMP, ChartName.OVER_LIMP),
    "3-bet": (ChartName.THREE_BET, ChartName.SQUEEZE, ChartName.LIMP_RAISE),
    "calls raise": (ChartName.CALL, ChartName.OVER_CALL, ChartName.LIMP_CALL),
    "4-bet": (ChartName.FOUR_BET, ChartName.COLD_FOUR_BET),
    "calls 3-bet": (ChartName.CALL_THREE_BET, ChartName.COLD_CALL_THREE_BET),
    "all-in": (ChartName.FIVE_BET, ChartName.COLD_FIVE_BET),
    "calls 4-bet": (ChartName.CALL_FOUR_BET, ChartName.COLD_CALL_FOUR_BET),
    "calls all-in": (ChartName.CALL_FIVE_BET,),
}


@dataclass(frozen=True)
class PreflopStyle:
    """Charts for 100 big blinds and usual sizes, and how they bend to the table at hand."""

    charts: Charts
    open_size: float = USUAL_OPEN
    """In big blinds."""
    minds_size: float = 1
    """How far the price changes what is played: 1 for a regular, 0 for not at all."""
    stray_limps: float = 0.25
    """Real limps are looser than a chart: the weight of any playable hand behind a limp."""
    stated: frozenset[ChartName] = frozenset()
    """The charts that a user wrote out. They are read as written, with no mixing and no tail."""
    tournament: Tournament = CASH_GAME
    tuning: Tuning = TUNED

    @cached_property
    def _hash(self) -> int:
        weights = [rule.combos for _, rule in self.charts.rules if isinstance(rule, Range)]
        return hash((*weights, self.open_size, self.minds_size, self.tournament.payouts))

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def regular(self) -> "PreflopStyle":
        """The style that this one takes everyone else to play."""
        return PreflopStyle(self.charts.first, tournament=self.tournament, tuning=self.tuning)

    def with_tiers(self, profile: Profile) -> Self:
        """This style, with the hands of a profile's tiers for every seat."""
        ranges = {action.name: profile.range_of(action) for action in ACTIONS}
        rules = [
            (ChartKey(line), ranges[name])
            for name, lines in _TIER_ACTIONS.items()
            for line in lines
        ]
        rules += [
            (ChartKey(ChartName.OPEN, seat), ranges["steal"]) for seat in ("BTN", "SB", "heads-up")
        ]
        charts, stated = Charts(tuple(rules), self.charts), frozenset(ChartName)
        return replace(self, charts=charts, stray_limps=0, stated=stated)

    def frequencies(self, table: Table) -> Mix:
        """What the player to act does with each of the 1,326 combos, mixed at the edges."""
        chart = self.mix(table)
        return _by_combo(chart if _is_exact(self, table) else mixed(chart, self.tuning))

    def by_the_book(self, table: Table) -> Mix:
        """The same with no more mixing than the chart has."""
        return _by_combo(self.mix(table))

    def range_of(self, table: Table, seat: str) -> Range:
        """The range behind all that a seat has done before the flop. It is never empty."""
        held = self.held(table, seat)
        return Range((held / held.max())[COMBO_HAND].round(7).clip(0, 1))

    def mix(self, table: Table) -> Mix:
        """The chart of the player to act, for the 169 hands."""
        return _mix(self, table)

    def held(self, table: Table, seat: str) -> Floats:
        """`range_of` for the 169 hands."""
        if not any(_shows(play, seat) for play in table.history):
            return EVERY_HAND
        *_, (before, play) = (turn for turn in table.replay() if _shows(turn[1], seat))
        return _held_after(self, before._replace(turn=before.place(seat)), play.move, play.to)


def _by_combo(mix: Mix) -> Mix:
    return Mix(mix.fold[COMBO_HAND], mix.call[COMBO_HAND], mix.raise_[COMBO_HAND], mix.raise_to)


def _shows(play: Play, seat: str) -> bool:
    return play.seat == seat and play.street == Street.PREFLOP and play.move is not Move.FOLD


def _is_stated(style: PreflopStyle, table: Table) -> bool:
    return not style.stated.isdisjoint(facing(table).place.pair)


def _is_exact(style: PreflopStyle, table: Table) -> bool:
    """Whether a chart was written out or solved, and so has no edges to mix."""
    is_all_in = facing(table).is_all_in or is_shove_or_fold(table, raise_size(table))
    return is_all_in or _is_stated(style, table)


@lru_cache(maxsize=4096)
def _mix(style: PreflopStyle, table: Table) -> Mix:
    faced, held = facing(table), style.held(table, table.to_act or "")
    raising, playing = _charted(style, table, held)
    size = usual_raise(table, style.open_size)
    if is_shove_or_fold(table, raise_size(table, style.open_size)):
        size = table.max_raise
    if faced.is_all_in:
        playing = _calls_all_in(style, table, held, playing)
        raising = playing if size == table.max_raise else raising * playing
    elif size == table.max_raise and table.can_raise:
        limps = NO_HAND if style.tournament.payouts else playing - raising
        calling = playing if faced.raises else limps
        raising = _shoves(style, table, held)
        playing = np.maximum(raising, calling)
    raising = raising if table.can_raise else NO_HAND
    playing = playing if table.to_call else EVERY_HAND
    return Mix(1 - playing, playing - raising, raising, size)


def _charted(style: PreflopStyle, table: Table, held: Floats) -> tuple[Floats, Floats]:
    """The hands that raise and all that go on, with the charts bent to the price and the stack."""
    faced = facing(table)
    raising, playing = style.charts.pair(faced.place, held)
    odds = faced.price ** (style.tuning.minds_price * style.minds_size)
    depth = 1.0
    if faced.raises and faced.place.pair not in ALREADY_IN and "BB" not in faced.place.seat:
        depth = min(max(faced.depth / 100, 0.2), 2) ** 0.2  # calls live on what is left to win
    if abs(odds - 1) > 0.03:
        order = by_strength() if faced.raises and odds < 1 else None
        raise_odds = odds ** (1 if not faced.raises else 0.5 if odds < 1 else 0.2)
        raising = resized(raising, _bent(share_of(raising, held), raise_odds), held, order)
    if "BB" in faced.place.seat and faced.raises == 1 and faced.price > 1:
        odds = min(faced.price ** (style.tuning.cheap_blind * style.minds_size), max(odds, _WIDEST))
    if abs(odds * depth - 1) > 0.03:
        kept = playing * _at_any_size(table) if faced.raises == 1 else NO_HAND
        playing = resized(playing, _bent(share_of(playing, held), odds * depth), held)
        playing = np.maximum(playing, kept)
    return raising, np.maximum(raising, playing)


def _at_any_size(table: Table) -> Floats:
    """What a large open does not drive out: the best hands, and pairs with odds for a set."""
    raiser = table.player(table.aggressor() or "")
    stake = min(table.players[table.turn or 0].reach, raiser.reach)
    calls = _CALLS_FOR_A_SET[table.pot >= 3 * table.to_call]
    return np.maximum(_BEST, _PAIRS * (stake >= calls * table.to_call))


def _bent(share: float, odds: float) -> float:
    """A share with its odds multiplied, which keeps it between 0 and 1."""
    return share * odds / (1 - share + share * odds)


def _shoves(style: PreflopStyle, table: Table, held: Floats) -> Floats:
    faced, me = facing(table), table.players[table.turn or 0]
    if faced.raises >= 2 and faced.depth >= DEEP:
        return _charted(style, table, held)[0]
    # A shove has to beat a call or a check, which is worth something.
    least = 0.2 * table.pot if faced.raises or not table.to_call else 0
    if is_solved(table, style.tournament):
        solved = all_in_range(table, style.tournament, style.regular.held, least)
    else:
        callers = []
        for other in table.players:
            if other is not me and not other.folded:
                stake = min(me.reach, other.reach)
                hands = style.regular.held(table, other.seat)
                callers.append(Caller(hands, max(0, stake - other.bet), max(0, stake - me.bet)))
        fewest = resized(NO_HAND, _FEWEST_SHOVES[min(faced.raises, 2)], order=by_strength())
        solved = np.maximum(shoving_range(held, table.pot, callers, least), fewest)
    return style.charts.chart(ChartName.SHOVE, faced.place, held, default=solved)


def _calls_all_in(style: PreflopStyle, table: Table, held: Floats, charted: Floats) -> Floats:
    """As solved; or the hands that beat the price, with a point to spare for each one behind."""
    faced, me = facing(table), table.players[table.turn or 0]
    if faced.place.pair == FACING_FIVE_BET and faced.depth >= DEEP:
        return charted
    if is_solved(table, style.tournament):
        calls = all_in_range(table, style.tournament, style.regular.held)
        return style.charts.chart(ChartName.CALL_SHOVE, faced.place, held, default=calls)
    others = [player for player in table.players if player is not me and not player.folded]
    rivals = [player for player in others if player.bet == table.bet or player.is_all_in]
    stake = min(me.reach, table.player(table.aggressor() or me.seat).reach)
    pot = table.pot + stake - me.bet + sum(min(p.reach, stake) - p.bet for p in rivals)
    ranges = [style.regular.held(table, player.seat) for player in rivals]
    equities = joint_equities([equities_against(hands) for hands in ranges])
    needed = (stake - me.bet) / pot + 0.01 * (len(others) - len(rivals))
    calls = (equities >= min(needed, equities.max())).astype(np.float64)
    return style.charts.chart(ChartName.CALL_SHOVE, faced.place, held, default=calls)


@lru_cache(maxsize=4096)
def _held_after(style: PreflopStyle, table: Table, move: Move, to: float) -> Floats:
    """A range after one more move."""
    held = style.held(table, table.to_act or "")
    hands, others = charted_for(style, table, move, to)
    faced = facing(table)
    is_a_limp_raise = move.is_aggressive and faced.place.pair == LIMPED_AND_RAISED
    if share_of(hands, held) < _RARE / 2:
        best = 0.1 if faced.place.pair in ALREADY_IN or not faced.raises else 0.025
        held, hands = np.maximum(held, hands), resized(hands, best, held, by_strength())
    elif is_a_limp_raise:
        held = np.maximum(held, hands)  # the move outweighs the limp: this may well be aces
    is_shove = move.is_aggressive and commits(table, to)
    if _is_stated(style, table) or (is_shove and ChartName.SHOVE in style.stated):
        return held * hands
    if is_shove or _is_exact(style, table):
        return held * with_any_hand(hands, held, scaled(style.tuning, style.tuning.opens_stray))
    return held * with_tail(
        hands, others, held, for_move(style.tuning, move, table.raises + is_a_limp_raise)
    )


def charted_for(style: PreflopStyle, table: Table, move: Move, to: float) -> tuple[Floats, Floats]:
    """The hands that make a move, and those that go on in the other way.

    A call that the chart never makes is put down to likely hands.
    """
    faced, held = facing(table), style.held(table, table.to_act or "")
    _, calling, raising, usual = _mix(style, table)
    if faced.is_all_in and (move is Move.CALL or usual == table.max_raise):
        return calling + raising, NO_HAND
    if not move.is_aggressive:
        hands = calling
        if share_of(calling, held) < _RARE:
            raised = share_of(raising, held)
            wider = resized(raising, raised + min(max(raised, 0.03), 0.18), held)
            hands = wider * (1 - 0.9 * resized(raising, raised / 2, held, by_strength()))
        if move is Move.CALL and not faced.raises:
            playable = resized(NO_HAND, _PLAYABLE) * (1 - 0.7 * raising)
            hands = np.maximum(hands, style.stray_limps * playable)
        return hands, raising
    if commits(table, to) and not faced.is_all_in:
        return raising if usual == table.max_raise else _shoves(style, table, held), NO_HAND
    hands = _charted(style, table, held)[0]
    usual = usual if usual == table.max_raise else raise_size(table, style.open_size)
    if not faced.raises and to > 1.25 * usual:
        hands = resized(hands, share_of(hands) * (usual / to) ** (0.3 * style.minds_size))
    return hands, calling
