"""Telling no-limit hold'em from other games, by the name that a history gives."""

import re
from functools import lru_cache

from potwise.histories.record import HandError

_OTHER_GAME = re.compile(
    r"omaha|courchevel|stud|razz|badugi|baduc|badac|draw|fusion|irish|pineapple|7card|short ?deck"
    r"|6\+|six plus|\b(?:split|double|fix(?:ed)?|limit|[fp]?l|[fp]l[ho]e?\d?|lhe?|nlo\d?)\b"
)
_NO_LIMIT = re.compile(r"\bno[ -]?limit\b")
_HOLDEM = re.compile(r"\bhold ?['`]?em")
_SAME_GAME = {
    *("texas", "poker", "cap", "jackpot", "table", "bomb", "pot", "bombpot", "aof"),
    *("zoom", "zonepoker", "fastforward", "banzai", "showtime", "swap", "tempest"),
}
"""Words that leave it hold'em. A site's reader notes any house rule that comes with one."""


@lru_cache(maxsize=256)
def require_holdem(game: str) -> None:
    """An unknown word may be a new variant, so only a name that is known in full passes.

    >>> require_holdem("Holdem (No Limit)"), require_holdem("NL Texas Hold'em")
    (None, None)
    >>> require_holdem("Mystery Hold'em No Limit")
    Traceback (most recent call last):
    potwise.histories.record.HandError: the game's name is not recognised (Mystery Hold'em No Limit)
    """
    plain = _HOLDEM.sub("holdem ", _NO_LIMIT.sub("nl", game.lower()))
    name = " ".join(re.findall(r"[\w+/'-]+", game))[:40]
    if _OTHER_GAME.search(plain):
        raise other_game(name)
    if set(re.findall(r"\w+", plain)) - _SAME_GAME not in ({"holdem", "nl"}, {"nlh"}, {"nlhe"}):
        raise HandError(f"the game's name is not recognised ({name or 'none is given'})")


def other_game(name: str) -> HandError:
    return HandError(f"another game than no-limit hold'em ({name})")
