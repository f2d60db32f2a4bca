"""The Winning Poker Network (ACR, Black Chip), before and since 2019. Totals are net of fees."""

import re

from potwise.histories.games import other_game, require_holdem
from potwise.histories.record import ActionKind, Record, read_amount, read_cards
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, Found, Wording, rule

_GAME = re.compile(r" - ([^()\n-]*\([^()\n]*\)) - (.*)\d{4}/")
_OLD_TITLE = re.compile(r"Game ID: \d+ (\S+) (.*)\(([^()\n]*)\)")
_OLD_LIMIT = re.compile(r"\b(?:FL|PL|Fixed|Pot Limit|(?<!No )(?<!No-)Limit)\b")
_CAPPED = re.compile(r"\bCAP\b|\(Cap\)")
_PLAY = {
    **transcript.PLAIN_VERBS,
    "posts ante": ActionKind.ANTE,
    "posts dead": ActionKind.MISSED,
    "posts": ActionKind.ENTRY,
    "straddle": ActionKind.STRADDLE,
    "caps": ActionKind.PUT_IN,
    "cap": ActionKind.PUT_IN,
}
_VERBS = _PLAY | {
    "posts the small blind": ActionKind.SMALL_BLIND,
    "posts the big blind": ActionKind.BIG_BLIND,
    "posts straddle": ActionKind.STRADDLE,
    "straddles": ActionKind.STRADDLE,
}
_OLD_VERBS = _PLAY | {
    "has small blind": ActionKind.SMALL_BLIND,
    "has big blind": ActionKind.BIG_BLIND,
    "ante": ActionKind.ANTE,
    "allin": ActionKind.PUT_IN,
}


def _heading(record: Record, text: str) -> None:
    title = _GAME.search(text)
    game, stakes = title.groups() if title else ("", "")
    require_holdem(game)
    record.tournament = "Tournament #" in text
    _read_table(record, stakes, text)


def _old_heading(record: Record, text: str) -> None:
    title = _OLD_TITLE.search(text)
    stakes, table, game = title.groups() if title else ("", "", "")
    limit = _OLD_LIMIT.search(table)
    require_holdem(
        "NLH" if game == "Hold'em" and not limit else f"{limit[0] if limit else ''} {game}"
    )
    record.tournament = ", Table " in table
    _read_table(record, stakes, table)


def _read_table(record: Record, stakes: str, name: str) -> None:
    transcript.read_blinds(record, stakes)
    record.bounties = bool(transcript.BOUNTIES.search(name))
    if _CAPPED.search(name):
        record.house_rule = "a cap on betting"


def _finish(record: Record) -> None:
    """The cap is never stated, but a player who reaches it shows what it is."""
    transcript.require_total(record)
    moves = [*record.posts, *(move for street in record.streets for move in street)]
    capper = next((move.player for move in moves if move.kind is ActionKind.PUT_IN), None)
    if record.house_rule and capper:
        paid = round(sum(move.added or 0 for move in moves if move.player == capper), 2)
        if paid < record.stacks[capper]:
            record.cap, record.house_rule = paid, ""


def _old_finish(record: Record) -> None:
    """A fixed-limit table shows only in its stakes: they are its two bets, not its blinds."""
    blinds = {
        post.kind: post.added
        for post in reversed(record.posts)
        if post.added != record.stacks[post.player]
    }
    small, big = blinds.get(ActionKind.SMALL_BLIND), blinds.get(ActionKind.BIG_BLIND)
    if record.big_blind == 2 * record.small_blind and (
        big == record.small_blind if big else small and small < record.small_blind
    ):
        raise other_game("fixed-limit hold'em")
    _finish(record)


def _received(record: Record, found: Found) -> None:
    if (player := found["player"]) in record.stacks:
        record.dealt[player] = record.dealt.get(player, ()) + read_cards(found["card"] or "")


def _old_total(record: Record, found: Found) -> None:
    record.fees = sum(map(read_amount, re.findall(AMOUNT, found["fees"])))
    record.total = read_amount(found["amount"]) + record.fees


def _collects(record: Record, found: Found) -> None:
    if read_amount(found["amount"]):
        transcript.won(record, found)


_RETURNED = rule(
    rf"Uncalled bet \((?P<amount>{AMOUNT})\) returned to (?P<player>.+)", transcript.returned
)

WPN = Wording(
    site="wpn",
    first_line=r"(?:Game )?Hand #(\d{1,30}) - ",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT})(?:, [^()]*)?\)"
        r"(?: is sitting out)?"
    ),
    move=re.compile(
        rf"(?P<player>.+) (?P<verb>{'|'.join(_VERBS)})"
        rf"(?: (?P<added>{AMOUNT}))?(?: to (?P<to>{AMOUNT}))?(?P<all_in> and is all-in)?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt to (?P<player>.+) \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\*\* (?:FLOP|TURN|RIVER)(?: 1)? \*\*\* (?P<cards>.*)", transcript.street),
        rule(r"\*\*\* (?:FLOP|TURN|RIVER) 2 .*", transcript.second_board),
        rule(r"(?P<player>.+) shows \[(?P<cards>\w\w \w\w)\](?: \(.*\))?", transcript.shown),
        rule(r"(?P<player>.+) cashe[ds] out.*", transcript.cashed_out),
        _RETURNED,
    ),
    summary_line="*** SUMMARY ***",
    summary=(
        rule(rf"Total pot (?P<amount>{AMOUNT})(?P<fees>.*)", transcript.net_total),
        rule(r"Board(?: 1)? \[(?P<cards>[^][]*)\]", transcript.final_board),
        rule(
            r"Seat \d+: (?P<player>.+?)(?: \((?:button|small blind|big blind)\))* "
            rf"(?:did not show|showed \[[^][]*\]) and won (?P<amount>{AMOUNT})(?: with .*)?",
            transcript.won,
        ),
    ),
    finish=_finish,
)

OLD_WPN = Wording(
    site="wpn",
    first_line=r"(?:Game started at: .{0,40}\s{1,9})?Game ID: (\d{1,30}) ",
    heading=_old_heading,
    seat=re.compile(rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT})\)\."),
    move=re.compile(
        rf"Player (?P<player>.+?) (?P<verb>{'|'.join(_OLD_VERBS)})"
        rf"(?: \((?P<added>{AMOUNT})\))?(?P<to>(?!))?(?P<all_in>(?!))?"
    ),
    verbs=_OLD_VERBS,
    play=(
        rule(r"Player (?P<player>.+) received (?:a card\.|card: \[(?P<card>\w+)\])", _received),
        rule(r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\*: (?P<cards>.*)", transcript.street),
        _RETURNED,
    ),
    summary_line="------ Summary ------",
    summary=(
        rule(rf"Pot: (?P<amount>{AMOUNT})(?P<fees>.*)", _old_total),
        rule(r"Board: \[(?P<cards>[^][]*)\]", transcript.final_board),
        rule(
            r"\*?Player (?P<player>.+?) (?:shows|mucks|does not show)\b.*"
            rf"Collects: (?P<amount>{AMOUNT})\. (?:Wins|Loses).*",
            _collects,
        ),
    ),
    finish=_old_finish,
)
