"""Each decision beside what a sound player does with the same cards. Nothing is solved."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import NamedTuple, TypeAlias

from potwise.course.cache import NO_CACHE, Cache, packed, unpacked
from potwise.course.fingerprints import fingerprint, package_fingerprint
from potwise.course.workers import Track, on_all_cores, untracked
from potwise.engine.cards import HANDS, combo_index, hand_of
from potwise.engine.choices.pricing import price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.errors import InputError
from potwise.engine.method import METHOD
from potwise.engine.opponents.solved_street import likely_part
from potwise.engine.opponents.strategy import Strategy
from potwise.engine.table import Move
from potwise.histories.leaks.chart_costs import chart_profits
from potwise.histories.leaks.themes import Stage, Theme, themes_at
from potwise.histories.replay import PlayedHand
from potwise.histories.retelling import Turn, turns_of
from potwise.spec.whole_hand_profiles import shipped_style

ByMove: TypeAlias = tuple[float, ...]
"""A number each for a fold, a check or call, and a bet or raise."""

FOLD, CALL, RAISE = range(3)
_MOVES = Move.FOLD, Move.CALL, Move.RAISE
USUAL = 1 / 3  # a move that a sound player makes this often is taken to cost nothing
_MUCH = 15  # big blinds: with more at stake, even a usual move is priced
_OVERBET = 2.0  # pots
_TAIL = 0.05  # of a range: its least likely hands are most of its combos, and of the work
_FEWEST_FOR_WORKERS = 200


class Verdict(NamedTuple):
    sound: ByMove
    """How often a sound player makes each move."""
    profits: ByMove | None
    """In big blinds, and for a bet that I made, of that size. None where nothing is in doubt."""


@dataclass(frozen=True, slots=True, eq=False)
class Judged:
    turn: Turn
    number: int
    """Its hand's place among those judged."""
    themes: tuple[Theme, ...]
    made: int
    """`FOLD`, `CALL` or `RAISE`."""
    sound: ByMove
    profits: ByMove | None

    @property
    def better(self) -> Move:
        """The other move that a sound player makes the most."""
        moves = (move for move in self.turn.table.moves if place_of(move) != self.made)
        return max(moves, key=lambda move: self.sound[place_of(move)], default=self.turn.play.move)

    @property
    def cost(self) -> float:
        """The big blinds that my move gives up. It is negative if the model likes my move."""
        return self.cost_against([move for move in (FOLD, CALL, RAISE) if move != self.made])

    @property
    def pots_lost(self) -> float:
        return self.cost * self.turn.table.big_blind / self.turn.table.pot

    def cost_against(self, instead: Sequence[int]) -> float:
        """`cost`, against some of the other moves, as a sound player mixes them."""
        weight = sum(self.sound[move] for move in instead)
        if self.profits is None or not weight:
            return 0.0
        better = sum(self.sound[move] * self.profits[move] for move in instead) / weight
        return better - self.profits[self.made]


def place_of(move: Move) -> int:
    return RAISE if move.is_aggressive else FOLD if move is Move.FOLD else CALL


def judge_hands(
    hands: Sequence[PlayedHand],
    cache: Cache = NO_CACHE,
    track: Track = untracked,
    workers: int = 1,
) -> list[Judged]:
    """Every decision, in order. Verdicts are kept in the cache, a day's hands together."""
    code = package_fingerprint()
    days = [(hand.site, hand.date) for hand in hands]
    shelves = {day: fingerprint(code, day) for day in set(days)}
    known: dict[object, dict[object, list[Verdict]]] = defaultdict(dict)
    for day, shelf in shelves.items():
        if kept := cache.get(shelf):
            known[day] = unpacked(kept)
    keys = [_key(hand) for hand in hands]
    new = [place for place, key in enumerate(keys) if key not in known[days[place]]]
    workers = workers if len(new) >= _FEWEST_FOR_WORKERS else 1
    work = partial(_verdicts, cache)
    found = on_all_cores(work, [hands[place] for place in new], "Judging", track, workers)
    for place, verdicts in zip(new, found, strict=True):
        known[days[place]][keys[place]] = verdicts
    cache.put({shelves[day]: packed(known[day]) for day in {days[place] for place in new}})
    return [
        Judged(turn, number, themes_at(turn.table, hand.seat), place_of(turn.play.move), *verdict)
        for number, hand in enumerate(hands)
        for turn, verdict in zip(turns_of(hand), known[days[number]][keys[number]], strict=True)
    ]


def _key(hand: PlayedHand) -> str:
    table = hand.table
    told = [(play.seat, play.to, play.stack) for play in table.history]
    return fingerprint(hand.hand_id, hand.seat, hand.cards, hand.board, table.pot, told)[:24]


def _verdicts(cache: Cache, hand: PlayedHand) -> list[Verdict]:
    return [_verdict(turn, cache) for turn in turns_of(hand)]


def _verdict(turn: Turn, cache: Cache) -> Verdict:
    sound, play, big_blind = sound_mix(turn), turn.play, turn.table.big_blind
    stake = play.pot / 2 if play.move is Move.FOLD else play.added
    is_large = play.size > _OVERBET or (bool(play.street) and stake > _MUCH * big_blind)
    is_in_doubt = sound[place_of(play.move)] < USUAL or is_large
    return Verdict(sound, profits_of(turn, cache) if is_in_doubt else None)


def sound_mix(turn: Turn) -> ByMove:
    """The regular's. After the flop the taught method is as sound, and counts for half."""
    style, table, board, me = shipped_style(), turn.table, turn.board, turn.hand.seat
    players: tuple[Strategy, ...] = (style, METHOD) if board else (style,)
    mine = {me: style.ranges(table, me, board)[-1]} if board else {}
    mixes = [player.mix(table, board, mine) for player in players]
    combo = combo_index(*turn.hand.cards)
    return tuple(round(fmean(mix.of(move)[combo] for mix in mixes), 3) for move in _MOVES)


def profits_of(turn: Turn, cache: Cache = NO_CACHE) -> ByMove | None:
    """Against regulars, before rake. None where the model cannot follow the hand."""
    table, play = turn.table, turn.play
    is_all_in = play.is_all_in or themes_at(table, play.seat)[0].stage is Stage.SHOVE
    try:
        if table.street or is_all_in:
            return tuple(profit / table.big_blind for profit in _priced(turn))
        hand = HANDS.index(hand_of(*turn.hand.cards))
        return tuple(chart_profits(table, cache)[:, hand].tolist())
    except InputError:
        return None


def _priced(turn: Turn) -> Iterator[float]:
    sizes = (turn.play.to,) if turn.play.move.is_aggressive else None
    situation = Situation.at(turn.table, turn.hand.cards, turn.board, shipped_style(), sizes=sizes)
    if turn.board:
        likely = {
            seat: replace(one, range=likely_part(one.range, turn.hand.cards + turn.board, _TAIL))
            for seat, one in situation.villains.items()
        }
        situation = replace(situation, villains=likely)
    priced = price_choices(situation)
    raises = (option.profit for option in priced.options if option.move.is_aggressive)
    yield from (0.0, priced.passive.profit, max(raises, default=priced.passive.profit))
