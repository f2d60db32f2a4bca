"""The answer to a decision, from the source that suits it, and whether it can be trusted."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from potwise.engine.cards import combo_index
from potwise.engine.choices.by_chart import by_chart, departure, has_a_chart
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import plays_by_style, price_choices
from potwise.engine.choices.situation import Situation
from potwise.engine.choices.solved_hand import SolvedHand, can_be_solved
from potwise.engine.choices.sureness import FINEST_READ, break_even, holds_up, is_thin
from potwise.engine.opponents.postflop_style import usual_sizes
from potwise.engine.opponents.preflop_lines import facing
from potwise.engine.opponents.preflop_style import DEEP
from potwise.engine.opponents.styles import Style

_EQUITY_ERROR = 0.02  # against a range that is well known
_A_HABIT = 1 / 3
_OVERSIZED = 1.4  # times the largest usual bet
_DEEP_ALL_IN_ERROR = 0.06  # it turns on whether a player puts it all in with QQ and AK
_FAR_OFF = 3  # times the model's error


class Basis(Enum):
    """What an answer rests on."""

    STATED_RANGES = auto()
    CHART = auto()
    EQUILIBRIUM = auto()
    PROFILES = auto()


@dataclass(frozen=True)
class Advice:
    situation: Situation
    """With the ranges that the answer is against."""
    priced: Priced
    basis: Basis
    sure: bool
    """False where the answer rests on a thin range or a fine read."""
    balanced: Priced | None = None
    """The same choices with no read: by the chart, or heads-up by the equilibrium."""
    sound: Option | None = None
    """After the flop against profiles: the balanced choice, or in a crowd the regular's own."""

    @property
    def taught(self) -> Option:
        """The best choice; but a reply that needs too fine a read gives way to the balanced one."""
        best = self.priced.best
        if self.sure or self.sound is None or self.sound.move is best.move:
            return best
        return self.sound

    @property
    def has_amounts(self) -> bool:
        """Whether the profits are what gives the answer, and so are worth showing."""
        most = max(option.profit for option in self.priced.options)
        return self.basis is not Basis.CHART and self.priced.best.profit >= most - 1e-6

    @property
    def is_thin(self) -> bool:
        return is_thin(self.situation)


def advise(situation: Situation) -> Advice:
    """Heads-up after the flop this solves the hand's streets, unless they are in the store."""
    solved = _solved(situation)
    balanced = solved.priced if solved else None
    if solved and balanced and _has_no_read(situation):
        return Advice(
            solved.situation, balanced, Basis.EQUILIBRIUM, _is_sure(solved, balanced), balanced
        )
    priced = price_choices(situation)
    if all(villain.read.is_bare for villain in situation.villains.values()):
        return Advice(situation, priced, Basis.STATED_RANGES, True)
    if not situation.board:
        return _before_flop(situation, priced)
    sure = not is_thin(situation) and holds_up(situation, priced, FINEST_READ, FINEST_READ)
    if balanced:
        sound = next(one for one in priced.options if one.name == balanced.best.name)
        if sound.move is not priced.best.move:
            sure = sure and break_even(situation, priced, priced.best, sound).is_clear
        priced = _beside(priced, balanced, sure)
        return Advice(situation, priced, Basis.PROFILES, sure, balanced, sound)
    if situation.regular is None or not plays_by_style(situation):
        return Advice(situation, priced, Basis.PROFILES, sure)
    return _unsolved(situation, priced, situation.regular, sure)


def with_solved_ranges(situation: Situation) -> Situation:
    """The situation that `advise` answers. It needs none of my cards."""
    solved = _solved(situation) if _has_no_read(situation) else None
    return solved.situation if solved else situation


def _has_no_read(situation: Situation) -> bool:
    return not any(one.read.style or one.read.is_bare for one in situation.villains.values())


def _solved(situation: Situation) -> SolvedHand | None:
    """The solver knows nothing of bounties, nor of a stated reply or realisation."""
    if situation.regular is None or not can_be_solved(situation):
        return None
    (villain,) = situation.villains.values()
    is_unknown = (
        villain.read.is_bare
        or villain.continues is not None
        or situation.realisation is not None
        or situation.tournament.bounties.keys() & situation.villains.keys()
    )
    return (
        None
        if is_unknown and not villain.read.is_balanced
        else SolvedHand(situation, situation.regular)
    )


def _is_sure(solved: SolvedHand, priced: Priced) -> bool:
    situation = solved.situation
    if is_thin(situation):
        return False
    if not solved.is_on_known_ground:
        return holds_up(situation, priced, FINEST_READ, 0)
    is_call_or_fold = situation.table.to_call and not priced.best.to
    margin = abs(priced.passive.profit) / situation.payoffs.price.winnable
    return not (
        is_call_or_fold and situation.table.check_or_call().is_over and margin < _EQUITY_ERROR
    )


def _beside(priced: Priced, balanced: Priced, is_clear: bool) -> Priced:
    """The balanced move is never wrong.

    Unless the read is clear, nor is one as good at equilibrium, if it loses little to the read.
    """
    usual = max(balanced.options, key=lambda option: option.frequency or 0)
    most = max(balanced.options, key=lambda option: option.profit)
    never_wrong = {one.name for one in (balanced.best, most, usual if usual.frequency else most)}
    as_good = set() if is_clear else {one.name for one in balanced.right}
    accepted = (
        one
        for one in priced.options
        if one.name in never_wrong
        or (one.name in as_good and priced.cost(one) <= _FAR_OFF * priced.tolerance)
    )
    return replace(priced, accepted=tuple(accepted))


def _unsolved(situation: Situation, priced: Priced, regular: Style, holds: bool) -> Advice:
    """The regular's own habits stand in for the equilibrium.

    A best reply to players who never adapt bets far too much. So a move that the regular often
    makes is right, and without a read an answer that the regular seldom gives is not sure.
    """
    table, combo = situation.table, combo_index(*situation.hero)
    mix = regular.mix(table, situation.board, situation.ranges)
    options = tuple(
        replace(one, frequency=float(mix.of(one.move)[combo])) for one in priced.options
    )
    priced = replace(priced, options=options)
    usual = max(options, key=lambda one: (one.frequency, one.profit))
    moves = {one.move for one in options if (one.frequency or 0) >= _A_HABIT} | {priced.best.move}
    most = max(usual_sizes(table), default=0) * _OVERSIZED
    accepted = tuple(
        one
        for one in options
        if one.move in moves and one.to <= most and one.profit >= -priced.tolerance
    )
    has_a_read = not _has_no_read(situation)
    sure = holds and (has_a_read or (priced.best.frequency or 0) >= _A_HABIT)
    sound = usual if usual in accepted else None
    return Advice(situation, replace(priced, accepted=accepted), Basis.PROFILES, sure, None, sound)


def _before_flop(situation: Situation, priced: Priced) -> Advice:
    regular, rivals = situation.regular, situation.payoffs.rivals(situation.table.check_or_call())
    is_priced = not has_a_chart(situation.table) or situation.realisation is not None
    if regular is None or is_priced or not plays_by_style(situation):
        if all(situation.villains[seat].read.is_bare for seat in rivals):
            return Advice(situation, priced, Basis.STATED_RANGES, True)
        error = _DEEP_ALL_IN_ERROR if facing(situation.table).depth >= DEEP else _EQUITY_ERROR
        sure = holds_up(situation, priced, error, 0)
        return Advice(situation, priced, Basis.PROFILES, sure)
    charted = by_chart(situation, priced, regular)
    if read := departure(situation, charted, regular):
        sure = read.cost(charted.best) > _FAR_OFF * read.tolerance
        return Advice(situation, read, Basis.PROFILES, sure, charted)
    # The chart is bent to odd sizes and stacks by rules of thumb, which a plain sum can show up.
    plain = max(0, charted.passive.profit if not charted.best.to else 0)
    sure = plain - charted.best.profit <= _FAR_OFF * charted.tolerance
    return Advice(situation, charted, Basis.CHART, sure)
