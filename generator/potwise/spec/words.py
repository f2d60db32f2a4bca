"""One spelling for the keys, words and names that people type in many ways."""

import re
import unicodedata
from collections.abc import Iterable

from potwise.engine.errors import did_you_mean

DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SEPARATORS = re.compile(rf"[{DASHES}\s_]+")
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SLUG_BYTES = 120


def word(text: str) -> str:
    """A word or name as it is compared.

    >>> word(" Pot_Odds")
    'pot-odds'
    """
    return _SEPARATORS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold())


def key(text: str) -> str:
    """A field's name as it is compared.

    >>> key("Max Fold")
    'max_fold'
    """
    return word(text).replace("-", "_")


def slug(text: str) -> str:
    """Letters and digits of any script, joined by dashes: safe as a file name.

    >>> slug("../Poker maths!"), slug("Покер 101")
    ('poker-maths', 'покер-101')
    """
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in word(text))
    return "-".join("".join(kept).split())


def file_stem(name: str) -> str:
    """A slug cut to a length that every file system takes."""
    return slug(name).encode()[:_SLUG_BYTES].decode(errors="ignore") or "deck"


def printable(text: str) -> str:
    """Text with each control character replaced by a visible mark."""
    return _UNPRINTABLE.sub("\ufffd", text)


def quoted(text: str) -> str:
    """The user's text for a message, cut short if it is long."""
    return f"'{text if len(text) <= 60 else text[:57] + '...'}'"


def suggest(text: str, known: Iterable[str]) -> str:
    """The likeliest word that was meant, else all of them.

    >>> suggest("bett", ["pot", "bet"]), suggest("x", ["pot", "bet"])
    ("Did you mean 'bet'?", 'Choose from: pot, bet.')
    """
    choices = list(known)
    return did_you_mean(text, choices, 0.65) or f"Choose from: {', '.join(choices)}."
