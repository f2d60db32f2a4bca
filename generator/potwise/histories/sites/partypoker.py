"""partypoker, its skins and the trackers that imitate it. An uncalled bet is told as won.

The older layout has no summary, and in tournaments may not say who posts the blinds.
"""

import re

from potwise.histories.games import require_holdem
from potwise.histories.record import ActionKind, Record, RecordedAction, read_amount, read_date
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, Found, Wording, rule

_SUMMARY = "** Summary **"
_CODE = re.compile(r"(?<=\d) (?:USD|EUR|GBP|CAD|chips)\b")
_RUN_ON = re.compile(r"(?:(?<=show cards\.)|(?<=s\.)(?=\S+ wins )|(?<=is sitting out))(?=\w)")
_STAKES = re.compile(rf"^(?:{AMOUNT}(?:/{AMOUNT})? )?(?:Tourney )?(?:Hand )?")
_GAME_ENDS = re.compile(rf" - | {AMOUNT} Buy-in| Trny:| \([^()]*Tournament")
_DATE = re.compile(r"\b([A-Z][a-z]{2})[a-z]* (\d\d?),? \d\d?:\d\d:\d\d (?:\S+ )?(\d{4})")
_LEVEL = rf"Blinds(?:-Antes)? ?\((?P<small>{AMOUNT})/(?P<big>{AMOUNT})(?: ?-.*)?\)"
_VERBS = {
    "posts ante of": ActionKind.ANTE,
    "posts ante": ActionKind.ANTE,
    "posts small blind": ActionKind.SMALL_BLIND,
    "posts big blind + dead": ActionKind.MISSED,
    "posts big blind": ActionKind.BIG_BLIND,
    "posts straddle": ActionKind.STRADDLE,
    "is all-In": ActionKind.PUT_IN,
    **transcript.PLAIN_VERBS,
}


def _prepare(text: str) -> str:
    """Spaces and the names of currencies vary, and the Mac client runs some lines together."""
    text = _RUN_ON.sub("\n", _CODE.sub("", re.sub("  +", " ", text)))
    text = re.sub(r"(?m)^seat (?=\d+: )", "Seat ", text)
    return text if _SUMMARY in text else f"{text}\n{_SUMMARY}"


def _heading(record: Record, text: str) -> None:
    first, title, *_ = f"{text}\n".split("\n")
    game = _GAME_ENDS.split(_STAKES.sub("", title))[0]
    require_holdem(re.sub(rf"Game Table|{AMOUNT}/{AMOUNT}", "", game))
    record.tournament = bool(re.search("Tourney|Trny:|Buy-in", title))
    record.bounties = record.tournament and bool(transcript.BOUNTIES.search(text))
    transcript.read_blinds(record, title.partition(" - ")[0])
    date = _DATE.search(title)
    record.date = date and read_date(f"{date[3]}-{date[1]}-{date[2]}")
    record.refund_is_won = True
    if first.endswith(")"):  # a tracker's export, in which every hand may have the same number
        record.game = re.sub(r"\D", "", f"{record.date} {record.time}")[-12:]


def _level(record: Record, found: Found) -> None:
    record.small_blind, record.big_blind = read_amount(found["small"]), read_amount(found["big"])


def _no_small_blind(record: Record, found: Found) -> None:
    record.small_blind = 0


def _total(record: Record, found: Found) -> None:
    """The main pot, any side pots and the rake, each after a colon."""
    record.total = sum(map(read_amount, re.findall(rf": ({AMOUNT})", found[0])))
    record.fees = read_amount(found["rake"] or "0")


def _finish(record: Record) -> None:
    smalls = [
        place for place, post in enumerate(record.posts) if post.kind is ActionKind.SMALL_BLIND
    ]
    for place in smalls[1:]:  # a second small blind is live here
        record.posts[place] = record.posts[place]._replace(kind=ActionKind.ENTRY)
    is_told = any(post.kind is not ActionKind.ANTE for post in record.posts)
    if record.tournament and record.streets[0] and not is_told:
        _post_blinds(record)


def _post_blinds(record: Record) -> None:
    """The big blind sits before whoever acts first."""
    players = list(record.stacks)
    first = players.index(record.streets[0][0].player)
    for before, kind, blind in (
        (2, ActionKind.SMALL_BLIND, record.small_blind),
        (1, ActionKind.BIG_BLIND, record.big_blind),
    ):
        player = players[(first - before) % len(players)]
        ante = sum(post.added or 0 for post in record.posts if post.player == player)
        if posted := min(blind, record.stacks[player] - ante):
            record.posts.append(RecordedAction(player, kind, posted))


PARTYPOKER = Wording(
    site="partypoker",
    first_line=r"\*{4,5} .{0,40}?Hand History [Ff]or Game (\w{1,40}) ",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+?) \( ?(?P<stack>{AMOUNT}) ?\)(?: +- .*)?"
    ),
    move=re.compile(
        rf"(?P<player>.+) (?P<verb>{'|'.join(map(re.escape, _VERBS))})(?<!all-In(?=\.?$))"
        rf"(?:(?: {AMOUNT})? to \[?(?P<to>{AMOUNT})\]?| [\[(] ?(?P<added>{AMOUNT}) ?[\])])?"
        r"(?P<all_in> and is all-[Ii]n)?\.?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt to (?P<player>.+) \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\* Dealing (?i:flop|turn|river) \*\*(?: :)? (?P<cards>.*)", transcript.street),
        rule(rf"(?P<player>.+?) wins (?P<amount>{AMOUNT})(?: from .*|\.)?", transcript.won),
        rule(r"(?P<player>.+) shows \[(?P<cards>[^][]*)\].*", transcript.shown),
        rule(r"(?P<player>.+) opted for cash-out", transcript.cashed_out),
        rule(_LEVEL, _level),
        rule(r"There is no Small Blind in this hand.*", _no_small_blind),
    ),
    summary_line=_SUMMARY,
    summary=(
        rule(rf"Main Pot: .*?(?:Rake: (?P<rake>{AMOUNT}))?", _total),
        rule(r"Board: \[(?P<cards>[^][]*)\]", transcript.final_board),
        rule(
            rf"(?P<player>.+?)(?: Cashed out)? balance {AMOUNT}, "
            rf"(?:.*?collected (?P<amount>{AMOUNT}))?[^[]*(?:\[(?P<cards>[^][]*)\].*)?",
            transcript.outcome,
        ),
    ),
    prepare=_prepare,
    finish=_finish,
)
