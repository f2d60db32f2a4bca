"""The player's figures as trackers define them, by seat."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import NamedTuple

from potwise.engine.streets import Street
from potwise.engine.table import Move, Play
from potwise.histories.leaks.evidence import leeway
from potwise.histories.leaks.judging import CALL, FOLD, RAISE, Judged, place_of
from potwise.histories.leaks.themes import seat_group
from potwise.histories.replay import PlayedHand
from potwise.histories.tally import SURE, Tally
from potwise.histories.totals import last_bettor

ALL = "all"


class Definition(NamedTuple):
    label: str
    street: Street
    moves: tuple[int, ...] = ()
    """Those that count."""
    usual: tuple[float, float] | None = None
    """The sound range of a figure that is a result, and no one decision."""


STATS = {
    "vpip": Definition("VPIP", Street.PREFLOP, (CALL, RAISE)),
    "pfr": Definition("PFR", Street.PREFLOP, (RAISE,)),
    "three_bet": Definition("3-bet", Street.PREFLOP, (RAISE,)),
    "fold_to_three_bet": Definition("Fold to 3-bet", Street.PREFLOP, (FOLD,)),
    "steal": Definition("Steal", Street.PREFLOP, (RAISE,)),
    "blind_defence": Definition("Blind defence", Street.PREFLOP, (CALL, RAISE)),
    "c_bet": Definition("C-bet", Street.FLOP, (RAISE,)),
    "fold_to_c_bet": Definition("Fold to c-bet", Street.FLOP, (FOLD,)),
    "check_raise": Definition("Check-raise", Street.FLOP, (RAISE,)),
    "went_to_showdown": Definition("Went to showdown", Street.RIVER, usual=(0.25, 0.35)),
    "won_at_showdown": Definition("Won at showdown", Street.RIVER, usual=(0.48, 0.58)),
}
_STEAL_SEATS = ("CO", "BTN", "SB")
_BLINDS_LOSE = {"SB": -25, "BB": -45}  # big blinds for each 100 hands, even for a winner


@dataclass
class Stat:
    definition: Definition
    tally: Tally = field(default_factory=Tally)
    targets: list[float] = field(default_factory=list)
    """At each chance that was judged, how often a sound player would have counted."""

    @property
    def sound(self) -> tuple[float, float] | None:
        """What sound players would show with the same cards in the same spots."""
        if not self.targets:
            return self.definition.usual
        target = fmean(self.targets)
        reach = leeway(self.definition.street, target)
        return max(0.0, target - reach), min(1.0, target + reach)


@dataclass
class Winnings:
    seat: str
    by_hand: list[float] = field(default_factory=list)
    """In big blinds, after rake."""

    @property
    def rate(self) -> float:
        """For each 100 hands."""
        return 100 * fmean(self.by_hand)

    @property
    def interval(self) -> tuple[float, float] | None:
        if (count := len(self.by_hand)) < 2:
            return None
        reach = SURE * 100 * stdev(self.by_hand) / math.sqrt(count)
        return self.rate - reach, self.rate + reach

    @property
    def least_sound(self) -> float:
        return _BLINDS_LOSE.get(self.seat, 0)


@dataclass
class Tracker:
    """Each figure is under its seat's group, and under `ALL`."""

    stats: dict[str, dict[str, Stat]]
    winnings: dict[str, Winnings]


def track_hands(hands: Sequence[PlayedHand], decisions: Sequence[Judged] = ()) -> Tracker:
    """`decisions` are those of the same hands, and give the sound ranges."""
    tracker = Tracker({name: {ALL: Stat(one)} for name, one in STATS.items()}, {ALL: Winnings(ALL)})
    judged: defaultdict[int, dict[Play, Judged]] = defaultdict(dict)
    for one in decisions:
        judged[one.number][one.turn.play] = one
    for number, hand in enumerate(hands):
        seats = ALL, seat_group(hand.seat)
        for name, happened, play in _chances(hand):
            for seat in seats:
                stat = tracker.stats[name].setdefault(seat, Stat(STATS[name]))
                stat.tally.add(happened)
                if play and (found := judged[number].get(play)):
                    stat.targets.append(sum(found.sound[move] for move in _counted(name, play)))
        for seat in seats if hand.won else ():
            tracker.winnings.setdefault(seat, Winnings(seat)).by_hand.append(big_blinds_won(hand))
    return tracker


def big_blinds_won(hand: PlayedHand) -> float:
    table = hand.table
    back = table.uncalled if last_bettor(table) == hand.seat else 0
    paid = table.player(hand.seat).paid - back
    return (hand.won.get(hand.seat, 0) - paid) / table.big_blind


def _counted(name: str, play: Play) -> tuple[int, ...]:
    """A big blind's check puts nothing in."""
    return tuple(move for move in STATS[name].moves if move != CALL or play.to_call)


def _chances(hand: PlayedHand) -> Iterator[tuple[str, bool, Play | None]]:
    """Each figure that a hand adds to, whether it counts, and the decision that it stands for."""
    table, me = hand.table, hand.seat
    if first := [play for play in hand.decisions if play.street is Street.PREFLOP]:
        yield "vpip", any(play.added for play in first), first[0]
        yield "pfr", any(play.move.is_aggressive for play in first), first[0]
    for place, play in enumerate(table.history):
        if play.seat == me:
            earlier = [one for one in table.history[:place] if one.street is play.street]
            line = _after_flop if play.street else _before_flop
            for name in line(hand, earlier, play):
                yield name, place_of(play.move) in STATS[name].moves, play
    if hand.board and not any(play.move is Move.FOLD for play in first):
        yield "went_to_showdown", is_shown_down(hand), None
    if is_shown_down(hand) and hand.won:
        yield "won_at_showdown", me in hand.won, None


def is_shown_down(hand: PlayedHand) -> bool:
    return len(hand.table.live) > 1 and hand.seat in hand.table.live


def _before_flop(hand: PlayedHand, earlier: Sequence[Play], play: Play) -> Iterator[str]:
    entries = [one for one in earlier if one.move is not Move.FOLD]
    raisers = [one.seat for one in entries if one.move.is_aggressive]
    if len(raisers) == 1 and _could_raise(hand, earlier, play):
        yield "three_bet"
    if len(raisers) == 2 and raisers[0] == play.seat:
        yield "fold_to_three_bet"
    if not entries and play.seat in _STEAL_SEATS:
        yield "steal"
    if len(entries) == len(raisers) == 1 and raisers[0] in _STEAL_SEATS:
        yield from ["blind_defence"] * (play.seat in ("SB", "BB"))


def _after_flop(hand: PlayedHand, earlier: Sequence[Play], play: Play) -> Iterator[str]:
    bettors = [one.seat for one in earlier if one.move.is_aggressive]
    raiser = hand.table.aggressor(Street.PREFLOP)
    if play.street is Street.FLOP and raiser == play.seat and not bettors:
        yield "c_bet"
    if play.street is Street.FLOP and bettors == [raiser]:
        yield "fold_to_c_bet"
    if [one.move for one in earlier if one.seat == play.seat] == [Move.CHECK]:
        yield "check_raise"


def _could_raise(hand: PlayedHand, earlier: Sequence[Play], play: Play) -> bool:
    out = {one.seat for one in earlier if one.move is Move.FOLD or one.is_all_in}
    return play.stack > play.to_call and len(out) < len(hand.table.players) - 1
