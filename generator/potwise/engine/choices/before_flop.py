"""Every choice before the flop, priced against villains who play their styles."""

from collections.abc import Mapping
from dataclasses import replace

from potwise.engine.cards import HANDS, hand_of
from potwise.engine.choices.preflop_realisation import FlopSeat
from potwise.engine.choices.preflop_tree import Tree, TreePoint, VillainRange, profits
from potwise.engine.choices.priced import FOLD, Option, Priced
from potwise.engine.choices.situation import Situation, in_any_amounts
from potwise.engine.choices.stated import against_stated
from potwise.engine.hand_matchups import equities_against, joint_equities
from potwise.engine.opponents.preflop_lines import commits, facing, raise_size, usual_raise
from potwise.engine.ranges import Floats, Range
from potwise.engine.table import Move, Table

_ALL_IN_ERROR = 0.01  # of the pot after a call
_ERROR = 0.04  # the same, with betting to come
_ERROR_OF_PROFIT = 0.1  # what the best hands make after the flop is the least sure


def price(situation: Situation) -> Priced:
    """Fold and call, or check; then the raises."""
    table, hand = situation.table, HANDS.index(hand_of(*situation.hero))
    stated = against_stated(replace(situation, sizes=(), extra_sizes=()), realisation)
    (_, called), *raises = profits_by_hand(situation).items()
    passive = replace(stated.passive, profit=float(called[hand]))
    if situation.realisation is not None or facing(table).is_all_in:
        passive = passive if table.check_or_call().to_act else stated.passive
    options = [FOLD, passive] if table.to_call else [passive]
    for to, made in raises:
        folds, equity = _replies(situation, table.raise_to(to), hand)
        options.append(Option(Move.RAISE, float(made[hand]), to, folds, equity))
    pot = situation.payoffs.price.winnable * situation.payoffs.per_chip
    if facing(table).is_all_in:
        tolerance = _ALL_IN_ERROR * pot
    else:
        tolerance = _ERROR * pot + _ERROR_OF_PROFIT * max(option.profit for option in options)
    return Priced(tuple(options), stated.equity, tolerance, stated.realisation)


def realisation(situation: Situation, end: Table, ranges: Mapping[str, Range]) -> float:
    """The share of my equity that I get by taking a flop against these ranges."""
    equities = joint_equities([equities_against(r.hand_weights()) for r in ranges.values()])
    shares = FlopSeat.at(end, situation.seat, tuple(ranges)).realisation(equities)
    return float(shares[HANDS.index(hand_of(*situation.hero))])


def choices(situation: Situation) -> dict[float, TreePoint]:
    """What follows the call or check, under 0, and each raise, under its amount."""
    table, villains = in_any_amounts(situation.table), situation.villains
    styles = {seat: villain.style.preflop for seat, villain in villains.items() if villain.style}
    tree = Tree(situation.payoffs, styles, situation.realisation)
    ranges = {
        seat: VillainRange.of(villain.range.hand_weights()) for seat, villain in villains.items()
    }
    sizes = situation.sizes_or(usual_raises(situation.table))
    after = {0.0: table.check_or_call()} | {to: table.raise_to(to) for to in sizes}
    return {to: tree.grow(next_table, ranges) for to, next_table in after.items()}


def profits_by_hand(situation: Situation) -> dict[float, Floats]:
    """The profit of each of the 169 hands, whatever mine is, by the keys of `choices`."""
    return {to: profits(node) for to, node in choices(situation).items()}


def usual_raises(table: Table) -> tuple[float, ...]:
    """One size for all hands, so that it tells nothing; and all-in, where players would try it."""
    if not table.can_raise:
        return ()
    faced, size = facing(table), usual_raise(table)
    if commits(table, raise_size(table)) or faced.depth <= (20 if faced.raises else 12):
        return (table.max_raise,)
    pot = table.pot + table.to_call
    is_short = faced.depth <= 20 or faced.depth * faced.blind <= 5 * pot
    return (size, table.max_raise) if is_short else (size,)


def _replies(situation: Situation, raised: Table, hand: int) -> tuple[float, float | None]:
    """How often all fold to a raise, and my equity against the first who does not."""
    folds, equity, table = 1.0, 0.0, raised
    while table.to_act not in (None, situation.seat):
        villain = situation.villains[table.to_act or ""]
        assert villain.style is not None
        whole = VillainRange.of(villain.range.hand_weights())
        going_on = VillainRange.of(whole.hands * (1 - villain.style.preflop.mix(table).fold))
        chance = folds * float(going_on.deals[hand] / whole.deals[hand])
        folds, equity = folds - chance, equity + chance * float(going_on.equities[hand])
        table = table.fold()
    equity_if_called = equity / (1 - folds) if folds < 1 - 1e-9 else None
    return (max(folds, 0.0) if len(table.live) == 1 else 0.0), equity_if_called
