"""The names of the profiles that ship, and the reading of a file's own by name."""

from collections.abc import Callable
from typing import Generic, TypeVar

from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.spec.nodes import Entries, Node, Text
from potwise.spec.words import key, quoted, suggest, word

DEFAULT = "regular"
SHIPPED = (DEFAULT, "tight", "station", "aggressive")
OTHER_NAMES = {
    **dict.fromkeys(("default", "reg", "tag", "unknown"), DEFAULT),
    **dict.fromkeys(("nit", "rock", "omc", "old-man-coffee"), "tight"),
    **dict.fromkeys(("calling-station", "fish", "whale", "loose-passive"), "station"),
    **dict.fromkeys(("maniac", "lag", "aggro"), "aggressive"),
}
AFTER_THE_FLOP = {"loose": "station", "bluffer": "aggressive"}  # of the shipped tiers
WITH_TIERS = ("tight", *AFTER_THE_FLOP)
KNOWN = (*SHIPPED, *OTHER_NAMES, *AFTER_THE_FLOP)

STREET_KEYS = tuple(map(str, Street))
KEYS = ("like", "tiers", "steal", *STREET_KEYS)

T = TypeVar("T")


def whole_hand_names(section: Entries) -> list[str]:
    """A file's own profiles, and those that ship."""
    return list(dict.fromkeys([*map(word, section), *SHIPPED, *AFTER_THE_FLOP]))


def require_known(name: str, section: Entries) -> None:
    """Tiers and streets both read `like`. They raise one error, so that it is told once."""
    if key(name) not in section and word(name) not in KNOWN:
        suggestion = suggest(word(name), whole_hand_names(section))
        raise InputError(f"unknown profile {quoted(name)}", suggestion)


class Section(Generic[T]):
    """Each profile is read when it is first needed, so that they can use each other."""

    def __init__(self, entries: Entries, read: Callable[[Text, Node], T]) -> None:
        self.entries, self._read = entries, read
        self._found: dict[str, T | None] = {}  # None while it is being read

    def find(self, name: str) -> T | None:
        if (spelt := key(name)) not in self.entries:
            return None
        if spelt not in self._found:
            self._found[spelt] = None
            try:
                self._found[spelt] = self._read(self.entries.typed[spelt], self.entries[spelt])
            except InputError:
                del self._found[spelt]
                raise
        if self._found[spelt] is None:
            raise InputError(
                f"the profile {quoted(name)} is defined by itself", "Use another profile or range."
            )
        return self._found[spelt]
