"""PokerStars, and the many converters that imitate it."""

import re
from collections.abc import Iterable

from potwise.histories.games import require_holdem
from potwise.histories.record import ActionKind, Record, read_amount
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, BRAND, Wording, rule

_TABLE_FOLLOWS = r"(?=.{0,300}\n\s{0,9}Table '.{0,99}' \d+-max )"
_IN_A_MIX = re.compile(r"\(([^(),]* Limit)[,)]")
_AFTER_BUY_IN = re.compile(rf"\+{AMOUNT} (?:USD|EUR|GBP|CAD|INR) +(.*?)(?: - |$)")
_AFTER_A_NAME = re.compile(
    r"(?:(?:6\+|Short ?Deck|Split|(?:No|Pot|Fixed)[ -]Limit|[NPF]L|Texas) )*"
    r"(?:Hold ?'?em|Omaha|Courchevel|PLO|NLH|ShortDeck|Stud|Razz|Badugi|Draw|Fusion)"
    r"(?!.*Hold ?'?em)[^()\n]{0,30}?(?= *[()]| - |$)",
    re.IGNORECASE,
)
_AT_A_CASH_TABLE = re.compile(r"^ *(?:\{.*\})?(.*?)(?:\(|$| - )")
_CAP = re.compile(rf"({AMOUNT}) Cap\b")
_THREE_PART_BUY_IN = re.compile(rf"{AMOUNT}\+{AMOUNT}\+{AMOUNT}")
_VARIANT = re.compile(r"all-?in or fold|aof\b(?<!\waof)|showtime|swap hold|tempest")
_VERBS = {
    "posts the ante": ActionKind.ANTE,
    "posts ante": ActionKind.ANTE,
    "posts small blind": ActionKind.SMALL_BLIND,
    "posts big blind": ActionKind.BIG_BLIND,
    "posts small & big blinds": ActionKind.MISSED,
    "posts missed blind": ActionKind.MISSED,
    "posts straddle": ActionKind.STRADDLE,
    "posts the straddle": ActionKind.STRADDLE,
    "straddle": ActionKind.STRADDLE,
    "straddles": ActionKind.STRADDLE,
    **transcript.PLAIN_VERBS,
}


def _game(title: str, tournament: bool) -> str:
    """A tournament's own name may hold anything, so there the last game named is the one played."""
    patterns = (_AFTER_BUY_IN, _AFTER_A_NAME) if tournament else (_AT_A_CASH_TABLE,)
    names = (found[-1] for pattern in (_IN_A_MIX, *patterns) if (found := pattern.findall(title)))
    return next(names, "")


def _heading(record: Record, text: str) -> None:
    title = text.partition("\n")[0].partition(":")[2]
    record.tournament = "Tournament " in title.rpartition("}")[2]
    game = _game(title, record.tournament)
    require_holdem(game)
    record.bounties = record.tournament and bool(
        _THREE_PART_BUY_IN.search(title) or transcript.BOUNTIES.search(title)
    )
    stakes = title.rpartition(game)[2]
    transcript.read_blinds(record, re.sub(r"\(\d[\d,]*\)|\d{4}/\d\d?/\d\d?.*", "", stakes))
    if cap := _CAP.search(stakes):
        record.cap = read_amount(cap[1])
    if _VARIANT.search(text.lower()):
        record.house_rule = "a variant of hold'em"


def move_pattern(verbs: Iterable[str]) -> re.Pattern[str]:
    return re.compile(
        rf"(?P<player>.+): (?P<verb>{'|'.join(verbs)})"
        rf"(?:(?: {AMOUNT})? to (?P<to>{AMOUNT})| (?P<added>{AMOUNT})| \[[^][]*\])?"
        rf"(?:(?P<all_in> and is all-in| ALLIN)| and has reached the {AMOUNT} cap)?"
    )


def _was_dealt_in(record: Record, found: transcript.Found) -> None:
    if found["player"] in record.stacks:
        record.dealt.setdefault(found["player"], ())


POKERSTARS = Wording(
    site="pokerstars",
    first_line=rf"(?:(?=PokerStars){BRAND}|{BRAND}{_TABLE_FOLLOWS})(\d{{1,30}}):",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT}) in [Cc]hips(?:, [^()]*)?\)"
        r"(?: is sitting out| out of hand.*)*"
    ),
    move=move_pattern(_VERBS),
    verbs=_VERBS,
    play=(
        rule(
            r"Dealt to (?P<player>.+?)(?: \[(?P<cards>\w\w\w?(?: \w\w\w?)+)\])?", transcript.dealt
        ),
        rule(r"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)", transcript.street),
        rule(r"\*\*\* SECOND (?:FLOP|TURN|RIVER) .*", transcript.second_board),
        rule(
            rf"Uncalled bet \((?P<amount>{AMOUNT})\) returned to (?P<player>.+)",
            transcript.returned,
        ),
        rule(
            rf"(?P<player>.+) collected (?P<amount>{AMOUNT}) from (?:main |side )?pot(?:-\d+)?",
            transcript.won,
        ),
        rule(r"(?P<player>.+): shows \[(?P<cards>[^][]*)\](?: \(.*\))?", transcript.shown),
        rule(r"(?P<player>.+) cashed out the hand for .*", transcript.cashed_out),
    ),
    summary_line="*** SUMMARY ***",
    summary=(
        rule(
            r"Seat \d+: (?P<player>.+?)(?: \(button\))? folded before Flop.*",
            _was_dealt_in,
        ),
        rule(rf"Total pot (?P<amount>{AMOUNT})(?P<fees>.*)", transcript.total),
        rule(r"(?:FIRST )?Board \[(?P<cards>[^][]*)\]", transcript.final_board),
    ),
    finish=transcript.require_total,
)
