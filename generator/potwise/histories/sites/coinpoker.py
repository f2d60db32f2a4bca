"""CoinPoker: PokerStars' layout, with its own words for all-ins, refunds and added chips."""

import re
from dataclasses import replace

from potwise.histories.games import require_holdem
from potwise.histories.record import ActionKind, Record, read_amount
from potwise.histories.sites import transcript
from potwise.histories.sites.pokerstars import POKERSTARS, move_pattern
from potwise.histories.sites.transcript import AMOUNT, BRAND, rule

_TITLE = re.compile(rf"#\d+: +((?:NL|PL|FL)[^()\n]*)\(({AMOUNT})/({AMOUNT})")
_VERBS = {
    **POKERSTARS.verbs,
    "posts auto big blind": ActionKind.BIG_BLIND,
    "AUTOBB": ActionKind.ENTRY,
    "STRADDLE": ActionKind.STRADDLE,
    "ALLIN": ActionKind.PUT_IN,
}


def _heading(record: Record, text: str) -> None:
    """The stakes are `small/big/ante`. Older files have PokerStars' heading."""
    if title := _TITLE.search(text):
        require_holdem(title[1])
        record.small_blind, record.big_blind = read_amount(title[2]), read_amount(title[3])
        record.tournament = "\nTournament " in text
        record.bounties = record.tournament and bool(transcript.BOUNTIES.search(text))
    else:
        POKERSTARS.heading(record, text)


def _finish(record: Record) -> None:
    transcript.require_total(record)
    # A raise leaves out the blind that its maker posted to be dealt in.
    entries = {
        post.player: post.added or 0 for post in record.posts if post.kind is ActionKind.ENTRY
    }
    record.streets[0] = [
        move._replace(to=round(move.to + entries.get(move.player, 0), 2)) if move.to else move
        for move in record.streets[0]
    ]
    # A splash is in the total, but is paid to the winners beside the pot.
    collected = sum(amount for _, amount in record.won)
    if collected:
        record.won = [(player, won * (1 + record.gift / collected)) for player, won in record.won]
    # A cash-out need not be told, and then shows only in what is paid after an all-in.
    unpaid = (record.total or 0) - (record.fees or 0) - record.gift - collected
    record.cashed_out |= len(record.shown) > 1 and abs(unpaid) > 0.02


COINPOKER = replace(
    POKERSTARS,
    site="coinpoker",
    first_line=rf"(?:CoinPoker Hand #|{BRAND}(?=\d{{1,30}}: (?:NLH|PLO)\b))(\d{{1,30}}):",
    heading=_heading,
    move=move_pattern(_VERBS),
    verbs=_VERBS,
    play=(
        *POKERSTARS.play,
        rule(rf"(?P<player>.+): RETURN (?P<amount>{AMOUNT})", transcript.returned),
        rule(rf"(?:MEGA )?SPLASH dropped (?P<amount>{AMOUNT})", transcript.gift),
    ),
    finish=_finish,
)
