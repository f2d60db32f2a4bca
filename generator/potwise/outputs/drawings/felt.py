"""Where the seats lie round a drawn table. `seats.css` keeps each place clear of the others."""

_LEFT_HALVES = (
    (),
    ("left upper",),
    ("left lower", "left upper"),
    ("left lower", "left upper", "top west"),
    ("bottom west", "left lower", "left upper", "top west"),
)
_OPPOSITE = {"left": "right", "west": "east"}


def seat_places(others: int) -> list[str]:
    """The places of the seats besides mine, which is at the bottom, clockwise from it.

    >>> seat_places(3)
    ['left upper', 'top', 'right upper']
    """
    left = ("left lower", "top west") if others == 4 else _LEFT_HALVES[others // 2]
    right = (" ".join(_OPPOSITE.get(word, word) for word in place.split()) for place in left[::-1])
    return [*left, *["top"] * (others % 2), *right]
