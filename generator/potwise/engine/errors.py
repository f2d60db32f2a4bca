"""The one exception for input that cannot be used."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Input that cannot be used: what is wrong, how to mend it, and in which field if known."""

    def __init__(self, cause: str, suggestion: str = "", *, field: str = "") -> None:
        super().__init__(f"{cause}. {suggestion}" if suggestion else cause)
        self.cause = cause
        self.suggestion = suggestion
        self.field = field


@contextmanager
def about(field: str) -> Iterator[None]:
    """A mistake in the block is in `field`, unless it names its own."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise


def did_you_mean(text: str, known: Iterable[str], likeness: float) -> str:
    """A suggestion of the nearest known word, or nothing if none is as like as that.

    >>> did_you_mean("bett", ["pot", "bet"], 0.7), did_you_mean("x", ["pot", "bet"], 0.7)
    ("Did you mean 'bet'?", '')
    """
    close = get_close_matches(text[:100], list(known), 1, likeness)
    return f"Did you mean '{close[0]}'?" if close else ""
