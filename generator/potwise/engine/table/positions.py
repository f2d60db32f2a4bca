"""The names of the seats at tables of two to ten."""

from potwise.engine.errors import InputError

POSITIONS = ("SB", "BB", "UTG", "UTG+1", "UTG+2", "MP", "LJ", "HJ", "CO", "BTN")
SEAT_ALIASES = {
    "small blind": "SB",
    "big blind": "BB",
    "under the gun": "UTG",
    "lojack": "LJ",
    "hijack": "HJ",
    "cutoff": "CO",
    "button": "BTN",
    "bu": "BTN",
    "utg1": "UTG+1",
    "utg2": "UTG+2",
}

_SEATS = {
    2: ("BB", "SB"),
    3: ("SB", "BB", "BTN"),
    4: ("SB", "BB", "CO", "BTN"),
    5: ("SB", "BB", "HJ", "CO", "BTN"),
    6: ("SB", "BB", "UTG", "HJ", "CO", "BTN"),
    7: ("SB", "BB", "UTG", "LJ", "HJ", "CO", "BTN"),
    8: ("SB", "BB", "UTG", "UTG+1", "LJ", "HJ", "CO", "BTN"),
    9: ("SB", "BB", "UTG", "UTG+1", "MP", "LJ", "HJ", "CO", "BTN"),
    10: POSITIONS,
}
_OTHER_NAMES = {
    2: {"BTN": "SB"},
    3: {"UTG": "BTN"},
    4: {"UTG": "CO"},
    5: {"UTG": "HJ", "MP": "HJ"},
    6: {"LJ": "UTG", "MP": "HJ", "UTG+1": "HJ"},
    7: {"MP": "LJ", "UTG+1": "LJ"},
    8: {"MP": "LJ", "UTG+2": "LJ"},
    9: {"UTG+2": "MP"},
}


def positions(players: int) -> tuple[str, ...]:
    """The seats in their order after the flop, so that the last has the button.

    >>> positions(6), positions(2)
    (('SB', 'BB', 'UTG', 'HJ', 'CO', 'BTN'), ('BB', 'SB'))
    """
    if players not in _SEATS:
        raise InputError(f"a table has 2 to 10 seats, not {players}")
    return _SEATS[players]


def position_named(name: str, players: int) -> str:
    """The seat that players call `name` at a table of this size.

    >>> position_named("LJ", 6), position_named("BTN", 2)
    ('UTG', 'SB')
    """
    seats = positions(players)
    seat = _OTHER_NAMES.get(players, {}).get(name, name)
    if seat not in seats:
        raise InputError(
            f"a table of {players} has no {name}",
            f"Its seats are {', '.join(seats)}. Use one of them, or give the size of the table.",
        )
    return seat
