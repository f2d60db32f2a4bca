"""Winamax. Its total holds the uncalled bet and is net of rake."""

import re

from potwise.histories.games import require_holdem
from potwise.histories.record import ActionKind, Record
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, Wording, rule

_TITLE = re.compile(r"HandId: #[\d-]+ - ([^()\n]*)\(([^()\n]*)\)")
_VERBS = {
    "posts ante": ActionKind.ANTE,
    "posts small blind": ActionKind.SMALL_BLIND,
    "posts big blind": ActionKind.BIG_BLIND,
    "posts straddle": ActionKind.STRADDLE,
    "straddles": ActionKind.STRADDLE,
    **transcript.PLAIN_VERBS,
}


def _heading(record: Record, text: str) -> None:
    title = _TITLE.search(text)
    game, stakes = title.groups() if title else ("", "")
    require_holdem(game)
    record.tournament = " - Tournament " in text
    transcript.read_blinds(record, stakes)
    if "HOLD-UP" in text or "Floop" in text:
        record.house_rule = "a variant of hold'em"


def _rounded_total(record: Record, found: transcript.Found) -> None:
    scale = {"k": 1e3, "m": 1e6}[found["scale"].lower()]
    record.total = float(found["amount"]) * scale
    record.rounding = scale / 10 ** len(found["amount"].partition(".")[2])


WINAMAX = Wording(
    site="winamax",
    first_line=r"Winamax Poker - .{0,300}?HandId: #([\d-]{1,60}) ",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT})(?:, [^()]*bounty[^()]*)?\)"
    ),
    move=re.compile(
        rf"(?P<player>.+) (?P<verb>{'|'.join(_VERBS)})"
        rf"(?:(?: {AMOUNT})? to (?P<to>{AMOUNT})| (?P<added>{AMOUNT}))?"
        r"(?: out of position)?(?P<all_in> and is all-in)?(?: out of position)?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt to (?P<player>.+) \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)", transcript.street),
        rule(
            rf"(?P<player>.+) collected (?P<amount>{AMOUNT}) from (?:main |side )?pot(?: \d+)?",
            transcript.won,
        ),
        rule(r"(?P<player>.+) shows \[(?P<cards>[^][]*)\](?: \(.*\))?", transcript.shown),
        rule(rf"(?:Escape|Hold-up) to Pot: total (?P<amount>{AMOUNT})", transcript.gift),
    ),
    summary_line="*** SUMMARY ***",
    summary=(
        rule(r"Total pot (?P<amount>\d{1,9}(?:\.\d{1,3})?)(?P<scale>[kKmM]) .*", _rounded_total),
        rule(rf"Total pot (?P<amount>{AMOUNT})(?P<fees>.*)", transcript.net_total),
        rule(r"Board: \[(?P<cards>[^][]*)\]", transcript.final_board),
    ),
    finish=transcript.require_total,
)
