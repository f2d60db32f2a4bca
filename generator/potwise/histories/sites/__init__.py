"""One small reader a site, and telling from a file's text which of them it needs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from potwise.histories.record import Record, Skip
from potwise.histories.sites import ipoker, ohh, phh, pokernow
from potwise.histories.sites.coinpoker import COINPOKER
from potwise.histories.sites.ggpoker import GGPOKER
from potwise.histories.sites.ignition import IGNITION
from potwise.histories.sites.partypoker import PARTYPOKER
from potwise.histories.sites.poker888 import POKER888
from potwise.histories.sites.pokerstars import POKERSTARS
from potwise.histories.sites.transcript import HEADLESS
from potwise.histories.sites.unibet import UNIBET
from potwise.histories.sites.winamax import WINAMAX
from potwise.histories.sites.wpn import OLD_WPN, WPN

NAMES = {
    "pokerstars": "PokerStars",
    "ggpoker": "GGPoker",
    "winamax": "Winamax",
    "wpn": "WPN",
    "ignition": "Ignition",
    "888": "888poker",
    "partypoker": "partypoker",
    "ipoker": "iPoker",
    "coinpoker": "CoinPoker",
    "unibet": "Unibet",
    "pokernow": "PokerNow",
    "phh": "PHH",
    "ohh": "OHH",
}

# The first that fits is taken, so a shape comes before the looser one that it is like.
_WORDINGS = (
    *(IGNITION, GGPOKER, COINPOKER, POKERSTARS, WPN, OLD_WPN, UNIBET),
    *(WINAMAX, POKER888, PARTYPOKER, ipoker.TRACKED_IPOKER),
)
_MAY_BE_FIRST = r"(?=\*{4}|Game |[^\n#]{0,330}+#)"  # spares most lines the trial of every site
_FIRST_LINE = re.compile(
    rf"\n[ \t]{{0,9}}{_MAY_BE_FIRST}(?:{'|'.join(each.first_line for each in _WORDINGS)})"
)
_SUMMARY = re.compile("|".join(re.escape(each.summary_line) for each in _WORDINGS))
_STAND_INS = {
    # as a spreadsheet spells them, once it has opened a log and saved it
    **{sign.encode().decode("cp1252"): sign for sign in "€£₮♣♦♥♠\ufeff"},
    **dict.fromkeys(("\r\n", "\r", "\ufeff"), "\n"),
    "\0": "",
    "’": "'",
    "–": "-",
    **dict.fromkeys("\xa0\u202f", " "),
}


def read_records(text: str, name: str = "hand") -> Iterator[Record | Skip]:
    """Every hand in a file's text: none if it is no history. `name` stands in for a missing id."""
    for odd, plain in _STAND_INS.items():
        text = text.replace(odd, plain)
    text = f"\n{text}"
    if _FIRST_LINE.search(text):
        return _transcripts(text)
    if ipoker.SIGNATURE.search(text):
        return ipoker.read(text)
    if pokernow.SIGNATURE.search(text):
        return pokernow.read(text)
    if ohh.SIGNATURE.search(text):
        return ohh.read(text)
    if phh.SIGNATURE.search(text):
        return phh.read(text, name)
    return iter([Skip(f"{HEADLESS}, or is from another site")] if _SUMMARY.search(text) else [])


def split_hands(text: str, length: int) -> list[str]:
    """Parts of about `length` that can be read apart. Only hands told line by line are parted."""
    cuts = [0]
    # A search may begin inside a first line that takes two rows, so the hand after it is taken.
    while (first := _FIRST_LINE.search(text, cuts[-1] + length)) and (
        second := _FIRST_LINE.search(text, first.end())
    ):
        cuts.append(second.start())
    return [text[start:end] for start, end in pairwise([*cuts, len(text)])]


def _transcripts(text: str) -> Iterator[Record | Skip]:
    """Each hand is read in its own site's wording, so files may be pasted together."""
    start = _FIRST_LINE.search(text)
    if start and _SUMMARY.search(text, 0, start.start()):
        yield Skip(f"{HEADLESS}, at the top of the file")
    while start and (group := start.lastindex):
        following = _FIRST_LINE.search(text, start.end())
        end = following.start() if following else len(text)
        yield from _WORDINGS[group - 1].read(start[group], text[start.start() : end])
        start = following
