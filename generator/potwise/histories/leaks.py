"""The hero's mistakes: what each gives up, and which are worth a card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from potwise.course.syllabus import solve_one
from potwise.course.workers import Track, on_all_cores
from potwise.engine.cards import HANDS, combo_index, hand_of
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.evaluator import strengths_on
from potwise.engine.hand_matchups import NO_HAND
from potwise.engine.opponents.preflop_charts import resized
from potwise.engine.ranges import Flags, Floats
from potwise.engine.streets import Street
from potwise.engine.table import NO_RAKE, Move
from potwise.histories.replay import PlayedHand
from potwise.histories.retelling import Turn, rakes_of, turns_of
from potwise.kinds.hand import Hand
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries
from potwise.spec.problems import Problems
from potwise.spec.source import tidy
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.yaml_reader import read_yaml

POOL = "pool"
_OTHER_READS = ("nit", "station", "aggressive")
_FEWEST_PRICED, _HANDS_FOR_ONE_MORE = 400, 25
_ON_THE_CHART = 0.3
_NEVER_PLAYED = 0.7  # of all hands: outside the blinds, nobody needs the rest
_CLEAR = 1.5  # times the model's error
_VALUE, _STRONG = 0.45, 0.75  # equities: a bluff or a trap pays only if the read is right
_SLIGHT = 0.2  # big blinds
_ANY_SLIP = 0.2  # pots: what any move may cost, whatever the hand


class Verdict(NamedTuple):
    cost: float  # in big blinds; 0 within the model's error
    best: Move
    is_clear: bool


@dataclass(frozen=True)
class Mistake:
    turn: Turn
    fields: Mapping[str, Any]
    verdict: Verdict
    stands_for: float  # how many such decisions, where only a sample was priced

    @property
    def kind(self) -> tuple[Street, Move, Move]:
        return self.turn.play.street, self.turn.play.move, self.verdict.best


@dataclass(frozen=True)
class Review:
    mistakes: tuple[Mistake, ...]  # the costliest first
    decisions: int
    priced: int
    untold: int  # those that a scenario cannot state, such as after a dead blind

    def leaks(self) -> dict[tuple[Street, Move, Move], tuple[int, float]]:
        """By street, move made and best move: the mistakes found, and the big blinds lost."""
        found: dict[tuple[Street, Move, Move], tuple[int, float]] = {}
        for one in self.mistakes:
            count, lost = found.get(one.kind, (0, 0.0))
            found[one.kind] = count + 1, lost + one.verdict.cost * one.stands_for
        return dict(sorted(found.items(), key=lambda leak: -leak[1][1]))


@dataclass(frozen=True)
class Reviewer:
    """`names_text` is a scenario file's text, which defines the profile of the pool."""

    names_text: str
    track: Track
    workers: int

    def review(self, hands: Sequence[PlayedHand]) -> Review:
        """Each decision with much at stake is priced, and the rest by a sample."""
        turns = [
            turn
            for hand in self.track(hands, "Screening")
            for turn in turns_of(hand)
            if _is_in_doubt(turn)
        ]
        weights = np.array([_at_stake(turn) for turn in turns]) ** 1.5
        chances = _chances(weights, _FEWEST_PRICED + len(hands) // _HANDS_FOR_ONE_MORE).tolist()
        drawn = [
            pair for pair in zip(turns, chances, strict=True) if Dice(pair[0].id).random() < pair[1]
        ]
        rakes = rakes_of(hands)
        told = [
            turn.fields(
                NO_RAKE
                if turn.hand.tournament
                else rakes.get((turn.hand.site, turn.table.big_blind), NO_RAKE)
            )
            for turn, _ in drawn
        ]
        jobs = [
            (fields, POOL, (turn.play.pot, turn.play.to_call))
            for fields, (turn, _) in zip(told, drawn, strict=True)
        ]
        verdicts = self._judged(jobs, "Pricing")
        mistakes = (
            Mistake(turn, fields, verdict, 1 / chance)
            for (turn, chance), fields, verdict in zip(drawn, told, verdicts, strict=True)
            if verdict and verdict.cost
        )
        ranked = sorted(mistakes, key=lambda one: (-round(one.verdict.cost, 6), one.turn.id))
        decisions = sum(1 for hand in hands for _ in hand.decisions)
        return Review(
            tuple(ranked), decisions, len(drawn) - verdicts.count(None), verdicts.count(None)
        )

    def worth_a_card(self, review: Review, count: int) -> list[Mistake]:
        """The costliest that are clear, and are mistakes against most other types of player too."""
        clear = _spread([one for one in review.mistakes if one.verdict.is_clear], 3 * count)
        jobs = [(one.fields, read, None) for one in clear for read in _OTHER_READS]
        verdicts = iter(self._judged(jobs, "Trying other reads"))
        sure = [
            one
            for one in clear
            if sum(bool(v and v.cost) for v in islice(verdicts, len(_OTHER_READS))) >= 2
        ]
        return _spread(sure, count)

    def _judged(self, jobs: Sequence["_Job"], name: str) -> list[Verdict | None]:
        workers = self.workers if len(jobs) > 50 else 1
        return on_all_cores(partial(_judge, self.names_text), jobs, name, self.track, workers)


_Job: TypeAlias = tuple[Mapping[str, Any], str, tuple[float, float] | None]


def _judge(names_text: str, job: _Job) -> Verdict | None:
    """None unless the fields tell the hand, with the history's own pot and price."""
    fields, read, seen = job
    try:
        names = _names(names_text)
        pool = read if read in names.styles else None
        hand = solve_one("hand", {**fields, "pool": pool}, names)[0].cases[0].spot
    except InputError:
        return None
    assert isinstance(hand, Hand)
    played, priced, table = hand.played_option(), hand.priced, hand.now
    if played is None or (seen and not np.allclose(seen, (table.pot, table.to_call), 0, 1e-6)):
        return None
    cost = 0 if played in priced.right else priced.cost(played)
    is_clear = cost > max(_CLEAR * priced.tolerance, _SLIGHT * table.big_blind)
    best = priced.best
    is_a_bluff = best.move.is_aggressive and (best.equity or 0) < _VALUE
    is_a_trap = best.move is Move.CHECK and priced.equity > _STRONG
    return Verdict(cost / table.big_blind, best.move, is_clear and not (is_a_bluff or is_a_trap))


@lru_cache(maxsize=1)
def _names(text: str) -> Names:
    problems = Problems()
    return Names(problems, as_entries(read_yaml(tidy(text), problems)))


def _is_in_doubt(turn: Turn) -> bool:
    """Before the flop a move that the regular's chart makes needs no price."""
    table, move = turn.table, turn.play.move
    if table.street:
        return True
    hand = HANDS.index(hand_of(*turn.hand.cards))
    if move is Move.FOLD and not table.player(turn.hand.seat).bet and _is_junk()[hand]:
        return False
    mix = shipped_style().preflop.mix(table._replace(strict=True))
    is_a_shove = move.is_aggressive and turn.play.to > 3 * mix.raise_to
    return is_a_shove or bool(mix.of(move)[hand] < _ON_THE_CHART)


@cache
def _is_junk() -> Flags:
    return np.equal(resized(NO_HAND, _NEVER_PLAYED), 0)


def _at_stake(turn: Turn) -> float:
    """Roughly the big blinds that a move may cost: a strong hand's pot, or a weak hand's chips."""
    play, strength = turn.play, 0.5
    if play.street:
        strengths = strengths_on(turn.hand.board[: play.street.board_size])
        beaten = strengths[strengths > 0] <= strengths[combo_index(*turn.hand.cards)]
        strength = float(beaten.mean()) ** 4  # ranges that get this far are strong
    risked = play.pot * strength if play.move is Move.FOLD else play.added * (1 - strength)
    return (risked + _ANY_SLIP * play.pot) / turn.table.big_blind


def _chances(weights: Floats, budget: int) -> Floats:
    """Each decision's chance of being priced: in proportion to its weight, and `budget` in all."""
    if len(weights) <= budget:
        return np.ones_like(weights)
    levels = np.sort(weights).cumsum()[::-1][:budget] / (budget - np.arange(budget))
    return np.minimum(weights / float(levels.min()), 1)


def _spread(mistakes: Sequence[Mistake], count: int) -> list[Mistake]:
    """The costliest, one a hand. No street or kind of mistake crowds out the rest."""
    chosen: dict[int, Mistake] = {}
    seen: Counter[object] = Counter()
    for of_a_kind, of_a_street in ((count / 5, count / 2.5), (count, count)):
        for one in mistakes:
            has_room = seen[one.kind] < of_a_kind and seen[one.kind[0]] < of_a_street
            if has_room and len(chosen) < count and id(one.turn.hand) not in chosen:
                chosen[id(one.turn.hand)] = one
                seen.update((one.kind, one.kind[0]))
    return sorted(chosen.values(), key=lambda one: -one.verdict.cost)
