"""Ignition, Bovada and Bodog. Players are named by seat, and everybody's cards are shown."""

import re

from potwise.histories.games import require_holdem
from potwise.histories.record import (
    ActionKind,
    HandError,
    Record,
    RecordedAction,
    amount_if_any,
    read_amount,
    read_cards,
)
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, BRAND, Found, Wording, rule

_ME = " [ME]"
_SUMMARY = "*** SUMMARY ***"
_GAME = re.compile(r"(?:HOLDEM|OMAHA|7CARD)\w*|\b(?:Fixed|Pot) Limit")
_STAKES = re.compile(r"Level \d+ \(([^()]*)\)")
_VERBS = {
    "ante chip": ActionKind.ANTE,
    "ante/small blind": ActionKind.SMALL_BLIND,
    "small blind": ActionKind.SMALL_BLIND,
    "big blind/bring in": ActionKind.BIG_BLIND,
    "big blind": ActionKind.BIG_BLIND,
    "posts chip": ActionKind.ENTRY,
    "posts dead chip": ActionKind.MISSED,
    "straddle": ActionKind.STRADDLE,
    "folds": ActionKind.FOLD,
    "fold": ActionKind.FOLD,
    "checks": ActionKind.CHECK,
    "check": ActionKind.CHECK,
    "calls": ActionKind.CALL,
    "call": ActionKind.CALL,
    "bets": ActionKind.RAISE,
    "raises": ActionKind.RAISE,
    "all-in": ActionKind.PUT_IN,
}
_VERB = re.compile(rf"(?<= : )(?:{'|'.join(_VERBS)})", re.IGNORECASE)
_BARE_RAISE = re.compile(rf"( : raises(?:\([^()]*\))?) (?={AMOUNT} ?$)", re.MULTILINE)


def _prepare(text: str) -> str:
    """Spaces and capitals differ from year to year, and Zone Poker writes no summary."""
    if "ZonePoker" in text.partition("\n")[0] and _SUMMARY not in text:
        text += f"\n{_SUMMARY}"
    text = _VERB.sub(lambda verb: verb[0].lower(), re.sub("  +", " ", text))
    return _BARE_RAISE.sub(r"\1 to ", text)


def _heading(record: Record, text: str) -> None:
    game = " ".join(_GAME.findall(text.partition("\n")[0]))
    require_holdem(game if "Limit" in game else f"{game} No Limit")  # early files name no limit
    record.tournament = "Tournament #" in text
    if stakes := _STAKES.search(text):
        transcript.read_blinds(record, stakes[1])


def _first_card(record: Record, found: Found) -> None:
    """A blind or an ante that takes a whole stack is written as a plain all-in, before the deal."""
    antes = {post.player for post in record.posts if post.kind is ActionKind.ANTE}
    blinds = {post.kind for post in record.posts}
    for move in record.streets[0]:
        if move.kind is not ActionKind.PUT_IN:
            raise HandError("a player acts before the deal")
        if antes and move.player not in antes:
            kind = ActionKind.ANTE
        elif move.player.startswith("Big Blind") and ActionKind.BIG_BLIND not in blinds:
            kind = ActionKind.BIG_BLIND
        else:
            kind = ActionKind.ENTRY if ActionKind.SMALL_BLIND in blinds else ActionKind.SMALL_BLIND
        record.posts.append(RecordedAction(move.player, kind, move.added))
    record.streets[0].clear()


def _total(record: Record, found: Found) -> None:
    record.total = read_amount(found["amount"])
    record.fees = amount_if_any(found["rake"])


def _board(record: Record, found: Found) -> None:
    """Some files mark no streets, and have the board only in the summary."""
    board = read_cards(found["cards"])
    if board and not record.board:
        record.streets_run_on = True
        for size in range(3, len(board) + 1):
            record.deal(board[:size])


def _bounty(record: Record, found: Found) -> None:
    record.bounties = True


def _finish(record: Record) -> None:
    record.hero = next((player for player in record.stacks if player.endswith(_ME)), None)
    record.button = next((player for player in record.stacks if player.startswith("Dealer")), None)


IGNITION = Wording(
    site="ignition",
    first_line=(
        rf"(?:(?=Ignition|Bovada|Bodog){BRAND}|{BRAND}(?=.{{0,60}}(?:TBL|Zone Poker ID)#))"
        r"C?(\d{1,30})\b"
    ),
    heading=_heading,
    seat=re.compile(rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT}) in chips\)"),
    move=re.compile(
        rf"(?P<player>[^:]+) : (?P<verb>{'|'.join(_VERBS)})(?: chip info| & [Ss]hows)?"
        r"(?: ?\([^()]*\))*"
        rf"(?: (?P<added>{AMOUNT}))?(?: to (?P<to>{AMOUNT}))?(?: \[[^][]*\])?(?P<all_in>(?!))?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"(?P<player>.+) : Card dealt to a spot \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\*\* HOLE CARDS \*\*\*", _first_card),
        rule(
            r"(?:\*\*\* (?:FLOP|TURN|RIVER) \*\*\*|Card to the table) (?P<cards>.*)",
            transcript.street,
        ),
        rule(
            rf"(?P<player>.+) : Return uncalled portion of bet (?P<amount>{AMOUNT})",
            transcript.returned,
        ),
        rule(
            rf"(?P<player>.+) : Hand [Rr]esult(?:-Side [Pp]ot)? (?P<amount>{AMOUNT})",
            transcript.won,
        ),
        rule(r".+ : BOUNTY PRIZE .*", _bounty),
    ),
    summary_line=_SUMMARY,
    summary=(
        rule(rf"Total Pot ?\((?P<amount>{AMOUNT})\)(?: \| Rake \((?P<rake>{AMOUNT})\))?", _total),
        rule(r"Board \[(?P<cards>[^][]*)\]", _board),
    ),
    numbered_clockwise=False,
    prepare=_prepare,
    finish=_finish,
)
