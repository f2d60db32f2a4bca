"""Whether ranges can be dealt together, and a list of all their deals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

import numpy as np
from numpy.typing import NDArray

from potwise.engine.capacity import MOST_PLAYERS as MOST_PLAYERS  # released under this path
from potwise.engine.cards import DECK, Cards, cards_text, require_board, require_distinct
from potwise.engine.errors import InputError
from potwise.engine.notation.writing import range_text
from potwise.engine.ranges import COMBO_CARDS, COMBO_MASKS, Floats, Indexes, Range, live_combos

_SEARCH_STEPS = 2_000
# These two keep a list of deals, and the work on it, well under 500 MB.
_LONGEST_LIST = 200  # characters of ranges in a message
_MOST_TRIES = 40_000_000
_MOST_DEALT_HANDS = 18_000_000


@dataclass(frozen=True)
class PlayerCombos:
    """The combos that a player can hold, and their weights, scaled so that the largest is 1."""

    combos: Indexes
    weights: Floats

    @classmethod
    def of(cls, player: Range, known: Cards) -> "PlayerCombos":
        combos = np.flatnonzero((player.weights > 0) & live_combos(known))
        weights = player.weights[combos]
        return cls(combos, weights / weights.max(initial=0))


@dataclass(frozen=True)
class Deals:
    """Every way to give the players their hands: combos by player and deal, and a weight each."""

    combos: NDArray[np.int16]
    weights: Floats


def require_dealable(players: Sequence[Range], board: Cards = (), dead: Cards = ()) -> None:
    """Refuse players and known cards that no deal could produce."""
    seat_players(players, board, dead)


def seat_players(players: Sequence[Range], board: Cards, dead: Cards) -> list[PlayerCombos]:
    """What each player can hold, given the known cards and the hands that others show."""
    require_cards_to_come(len(players), board, dead)
    shown = [player.cards or () for player in players]
    require_distinct(board, dead, *shown)
    seats = []
    for index, player in enumerate(players):
        known = board + dead + sum(shown[:index] + shown[index + 1 :], ())
        seats.append(PlayerCombos.of(player, known))
        if not len(seats[-1].combos):
            raise _nothing_left(player, known)
    if not _can_deal(seats):
        ranges = " and ".join(f"'{range_text(player)}'" for player in dict.fromkeys(players))
        listed = f" ({ranges})" if len(ranges) < _LONGEST_LIST else ""
        raise InputError(
            f"the ranges of the {len(players)} players{listed} cannot be dealt together",
            "Every deal would use some card twice: widen a range or remove a player.",
        )
    return seats


def require_cards_to_come(players: int, board: Cards, dead: Cards) -> None:
    """Refuse known cards that are not a board, or leave too few for the hands and the river."""
    require_board(board)
    require_distinct(board, dead)
    most_dead = len(DECK) - 5 - 2 * players
    if len(dead) > most_dead:
        raise InputError(
            f"{len(dead)} dead cards leave too few to deal {players} hands and a board",
            f"Give at most {most_dead} dead cards.",
        )


def all_deals(seats: Sequence[PlayerCombos]) -> Deals | None:
    """Every deal in which no card is used twice, or None if there are too many to list."""
    order = sorted(range(len(seats)), key=lambda index: len(seats[index].combos))
    # Each player's cards take at most 101 combos from each other player.
    fewest = prod(
        max(0, len(seats[index].combos) - 101 * place) for place, index in enumerate(order)
    )
    if fewest * len(seats) > _MOST_DEALT_HANDS:
        return None
    hands: dict[int, NDArray[np.int16]] = {}
    used, weights = np.zeros(1, dtype=np.int64), np.ones(1)
    for index in order:
        seat = seats[index]
        if len(used) * len(seat.combos) > _MOST_TRIES:
            return None
        masks = COMBO_MASKS[seat.combos]
        fits = np.stack([(used & mask) == 0 for mask in masks], axis=1)
        choices = fits.sum(axis=1)
        if choices.sum() * len(seats) > _MOST_DEALT_HANDS:
            return None
        hands = {player: combos.repeat(choices) for player, combos in hands.items()}
        hands[index] = np.broadcast_to(seat.combos.astype(np.int16), fits.shape)[fits]
        weights = weights.repeat(choices)
        weights *= np.broadcast_to(seat.weights, fits.shape)[fits]
        if len(hands) < len(seats):
            used = used.repeat(choices) | COMBO_MASKS[hands[index]]
    return Deals(np.stack([hands[index] for index in range(len(seats))]), weights)


def _nothing_left(player: Range, known: Cards) -> InputError:
    if not player:
        return InputError("a range holds no hand", "Give at least one hand a weight above 0.")
    held = COMBO_CARDS[player.weights > 0]
    blockers = cards_text(card for card in known if card in held)
    return InputError(
        f"the range '{range_text(player)}' has no hand left beside the known cards '{blockers}'",
        "Widen the range, or change those cards.",
    )


def _can_deal(seats: Sequence[PlayerCombos]) -> bool:
    """A short search settles nearly every case; an integer program settles the rest."""
    options = sorted((COMBO_MASKS[seat.combos] for seat in seats), key=len)
    stack = [(0, 0)]
    for _ in range(_SEARCH_STEPS):
        if not stack:
            return False
        dealt, used = stack.pop()
        if dealt == len(options):
            return True
        fitting = options[dealt][(options[dealt] & used) == 0]
        if dealt == len(options) - 1:
            fitting = fitting[:1]
        stack += [(dealt + 1, used | mask) for mask in fitting.tolist()]
    return _program_can_deal(seats)


def _program_can_deal(seats: Sequence[PlayerCombos]) -> bool:
    """Choose as many combos from each range as players hold it, and each card once at most."""
    from scipy.optimize import Bounds, LinearConstraint, milp

    holders = Counter(tuple(seat.combos.tolist()) for seat in seats)
    combos = np.concatenate(list(holders))
    owners = np.repeat(np.arange(len(holders)), [len(range_) for range_ in holders])
    needed = list(holders.values())
    result = milp(
        np.zeros(len(combos)),
        integrality=np.ones(len(combos), dtype=np.intp),
        bounds=Bounds(0, 1),
        constraints=[
            LinearConstraint(owners == np.arange(len(holders))[:, None], needed, needed),
            LinearConstraint(COMBO_MASKS[combos] >> np.array(DECK)[:, None] & 1, 0, 1),
        ],
    )
    return bool(result.success)


Seat = PlayerCombos  # its released name
