"""Unibet. The cards of all who reach a showdown are told at the deal; your name has a mark."""

import re

from potwise.histories.games import require_holdem
from potwise.histories.record import ActionKind, Record
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, BRAND, Found, Wording, rule

_SEATS_FOLLOW = r"(?=(?:.{0,300}\n\s{0,9}){1,2}\*\*\* Seated players)"
_TITLE = re.compile(r" - ([\d.,]+/[\d.,]+) - (.*?) - ")
_MINE = re.compile(r"\[\w+_[0-9a-f]{8,}\]$")
_POT = r"(?:the )?(?:main |side )?pot(?: #?\d+)?"
_VERBS = {
    "posts the ante": ActionKind.ANTE,
    "posts ante": ActionKind.ANTE,
    "posts small blind": ActionKind.SMALL_BLIND,
    "posts big blind": ActionKind.BIG_BLIND,
    "posts small & big blinds": ActionKind.MISSED,
    "posts straddle": ActionKind.STRADDLE,
    **transcript.PLAIN_VERBS,
}


def _heading(record: Record, text: str) -> None:
    title = _TITLE.search(text)
    stakes, game = title.groups() if title else ("", "")
    require_holdem(game)
    record.tournament = "Tournament #" in text
    transcript.read_blinds(record, stakes)


def _button(record: Record, found: Found) -> None:
    record.button = found["player"]


def _finish(record: Record) -> None:
    """A hand that you folded may end with no winner named."""
    transcript.require_total(record)
    record.hero = next(filter(_MINE.search, record.stacks), None)
    record.adds_up_alone = not record.won


UNIBET = Wording(
    site="unibet",
    first_line=rf"(?:(?=Unibet){BRAND}|(?:{BRAND}|Game #){_SEATS_FOLLOW})(\d{{1,30}})\b",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT})\)(?: \(sitting out\))?"
    ),
    move=re.compile(
        rf"(?P<player>.+?):? (?P<verb>{'|'.join(_VERBS)})"
        rf"(?: {AMOUNT} to (?P<to>{AMOUNT})| (?P<added>{AMOUNT}))?"
        r"(?P<all_in>,? and is all-in)?(?: +\([^()]*\))?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt (?:to|in) (?P<player>.+?)(?: \[(?P<cards>\w\w \w\w)\])?", transcript.dealt),
        rule(r"\*\*\* (?:Flop|Turn|River) \*\*\* (?P<cards>.*)", transcript.street),
        rule(r"(?P<player>.+) has the button", _button),
        rule(
            rf"Uncalled bet returned to (?P<player>.+): (?P<amount>{AMOUNT})", transcript.returned
        ),
        rule(
            rf"(?P<player>.+) wins (?:{_POT}, )?(?P<amount>{AMOUNT})(?: from {_POT})?",
            transcript.won,
        ),
        rule(r"(?P<player>.+) shows \[(?P<cards>[^][]*)\].*", transcript.shown),
    ),
    summary_line="*** Summary ***",
    summary=(
        rule(rf"Total pot (?P<amount>{AMOUNT})(?P<fees>.*)", transcript.total),
        rule(
            rf"Uncalled bet returned to (?P<player>.+): (?P<amount>{AMOUNT})", transcript.returned
        ),
    ),
    finish=_finish,
)
