"""Who sits at a simulated table, and for what stakes, as the command line gives them."""

import re
from collections.abc import Sequence
from itertools import cycle, islice

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.errors import InputError
from potwise.engine.profiles import Profile
from potwise.engine.simulation import GameStakes
from potwise.spec.names import shipped_profiles
from potwise.spec.nodes import as_words, to_node
from potwise.spec.numbers import parse_quantity
from potwise.spec.players import Profiles
from potwise.spec.words import quoted

_USUAL_SEATS = 6


def seated(profiles: Profiles, names: Sequence[str], seats: int | None = None) -> list[Profile]:
    """The named profiles, or else all of them, repeated in turn to fill `seats`."""
    chosen = [profiles.named(name) for name in as_words(to_node(list(names)))]
    if not chosen:
        own = profiles.own()
        chosen = list((own if len(own) > 1 else {**shipped_profiles(), **own}).values())
        seats = seats or max(_USUAL_SEATS, len(chosen))
    seats = seats or len(chosen)
    if seats == 1:
        raise InputError("one player has nobody to play", "Name another, or add --seats 6.")
    if len(chosen) > min(seats, MOST_PLAYERS):
        raise InputError(
            f"{len(chosen)} players do not fit in {min(seats, MOST_PLAYERS)} seats",
            "Name fewer profiles.",
        )
    return list(islice(cycle(chosen), seats))


def read_stakes(stack: str, ante: str, raises: str) -> GameStakes:
    """Amounts in big blinds. Every mistake names its option.

    >>> read_stakes("50bb", "0.125", "2.5, 8, 20")
    GameStakes(stack=50.0, ante=0.125, raises=(2.5, 8.0, 20.0))
    """
    try:
        sizes = (_big_blinds(size, "raises") for size in re.split(r" *, *| +", raises.strip()))
        return GameStakes(_big_blinds(stack, "stack"), _big_blinds(ante, "ante"), tuple(sizes))
    except InputError as error:
        raise InputError(f"--{error.field}: {error.cause}", error.suggestion) from None


def _big_blinds(text: str, field: str) -> float:
    try:
        amount = parse_quantity(text)
    except InputError as error:
        raise InputError(error.cause, "Write big blinds, like 2.5.", field=field) from None
    if amount.is_share or amount.unit not in (None, "bb"):
        raise InputError(f"{quoted(text)} is not in big blinds", "Write it like 2.5.", field=field)
    return float(amount.value)
