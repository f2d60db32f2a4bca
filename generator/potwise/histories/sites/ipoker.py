"""The iPoker network: XML with a heading for each session, and the text that trackers make of it.

Both put a card's suit first. Neither tells of a refund.
"""

import html
import re
from collections.abc import Iterator
from xml.etree import ElementTree

from potwise.histories import size_limits
from potwise.histories.games import require_holdem
from potwise.histories.record import (
    CURRENCIES,
    ActionKind,
    HandError,
    Record,
    RecordedAction,
    Skip,
    read_amount,
    read_cards,
    read_date,
    read_time,
)
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, Wording, rule

SITE = "ipoker"
SIGNATURE = re.compile(r"<game gamecode=")

_PART = re.compile(r"(?=<session\b|<game gamecode=)")
_NUMBER = re.compile(r"<game gamecode=.(\w{1,40})")
_FIELD = re.compile(r"<(\w+)>([^<]{0,300})")
_STAKES = re.compile(r"\S*\d[\d.,]*\S*/.*")
_NO_LIMIT = re.compile("\\b(?:SL|\u0411\u041b)\\b")  # in Spanish and Russian
_DAY_FIRST = re.compile(r"^(\d\d?)[-./](\w{1,3})[-./](\d{4})")
_SUIT_FIRST = re.compile(r"\b([cdhs])(10|[2-9tjqka])\b", re.IGNORECASE)
_RAISE_TO = "23"
_KINDS = {
    "0": ActionKind.FOLD,
    "1": ActionKind.SMALL_BLIND,
    "2": ActionKind.BIG_BLIND,
    "3": ActionKind.CALL,
    "4": ActionKind.CHECK,
    "5": ActionKind.RAISE,
    "6": ActionKind.RAISE,
    "7": ActionKind.PUT_IN,
    "15": ActionKind.ANTE,
    _RAISE_TO: ActionKind.RAISE,
}
_SITTING_OUT = ("8", "9")
_BIGGEST_HAND = size_limits.HAND_LINES * 200


def read(text: str) -> Iterator[Record | Skip]:
    """Each game is parsed alone, so that one bad hand spoils no other."""
    session: dict[str, str] = {}
    for part in _PART.split(text):
        if not (number := _NUMBER.match(part)):
            session = {tag: html.unescape(value).strip() for tag, value in _FIELD.findall(part)}
            continue
        record = Record(SITE, number[1])
        body = part.partition("</game>")[0].partition("</session>")[0]
        try:
            _read_session(record, session)
            if len(body) > _BIGGEST_HAND:
                raise HandError(f"it is over the limit of {_BIGGEST_HAND:,} characters")
            _read_game(record, ElementTree.fromstring(f"{body}</game>"))
        except HandError as error:
            yield Skip(str(error), record.hand_id, SITE)
        except ElementTree.ParseError:
            yield Skip("it is cut off, or is not valid XML", record.hand_id, SITE)
        except (LookupError, ValueError):
            yield Skip("a field of iPoker's format is missing or malformed", record.hand_id, SITE)
        else:
            yield record


def _read_session(record: Record, session: dict[str, str]) -> None:
    game = session.get("gametype", "")
    require_holdem(_NO_LIMIT.sub("NL", _STAKES.sub("", game)))
    transcript.read_blinds(record, game)
    record.hero = session.get("nickname")
    record.tournament = "tournamentname" in session or "tournamentcode" in session
    record.bounties = bool(transcript.BOUNTIES.search(session.get("tournamentname", "")))
    if not record.tournament:
        currency = session.get("tablecurrency") or session.get("currency", "")
        record.currency = CURRENCIES.get(currency, "")


def _read_game(record: Record, game: ElementTree.Element) -> None:
    started = game.findtext("general/startdate", "")
    record.date = read_date(_DAY_FIRST.sub(r"\3-\2-\1", started))
    record.time = read_time(started) or read_time(f"{started}:00")
    if big_blind := game.findtext("general/bigblind"):
        record.small_blind = read_amount(game.findtext("general/smallblind") or "0")
        record.big_blind = read_amount(big_blind)
    players = [player.attrib for player in game.iter("player")]
    for player in sorted(players, key=lambda player: int(player["seat"])):
        record.seat(player["name"], read_amount(player["chips"]))
        if player.get("dealer") == "1":
            record.button = player["name"]
        if won := read_amount(player.get("win") or "0"):
            record.won.append((player["name"], won))
        record.cashed_out |= player.get("cashout") == "1"
    if record.tournament:  # where the `bet` of a player who is all-in may hold the ante twice
        record.total = sum(won for _, won in record.won)
    elif all(player.get("bet") for player in players):
        record.total = sum(read_amount(player["bet"]) for player in players)
    if record.hero not in record.stacks:
        record.hero, record.shows_all = None, True
    for each in sorted(game.iter("round"), key=lambda each: int(each.attrib["no"])):
        _read_round(record, each)


def _read_round(record: Record, each: ElementTree.Element) -> None:
    for cards in each.iter("cards"):
        known = read_cards(_rank_first(re.sub("[Xx]", "", cards.text or "")))
        if cards.get("type") != "Pocket":
            record.deal(known)
        elif cards.get("player") in record.stacks:
            record.dealt[cards.attrib["player"]] = known
    for action in sorted(each.iter("action"), key=lambda action: int(action.attrib["no"])):
        player, code = action.attrib["player"], action.attrib["type"]
        if code not in _SITTING_OUT:
            amount = read_amount(action.get("sum") or "0")
            added, to = (None, amount) if code == _RAISE_TO else (amount, None)
            record.play(RecordedAction(player, _KINDS[code], added, to))


def _rank_first(text: str) -> str:
    """Cards in their usual order of rank and suit.

    >>> _rank_first("C10 dA")
    '10c Ad'
    """
    return _SUIT_FIRST.sub(lambda card: card[2] + card[1].lower(), text)


_TITLE = re.compile(r"#\d+:?(?: \w+:\S+)* (.*?)(?: (Tournament)| (\S+/\S+))? \d{4}[-/]")
_VERBS = {
    "Post Ante": ActionKind.ANTE,
    "Post SB": ActionKind.SMALL_BLIND,
    "Post BB": ActionKind.BIG_BLIND,
    "Fold": ActionKind.FOLD,
    "Check": ActionKind.CHECK,
    "Call": ActionKind.CALL,
    "Bet": ActionKind.RAISE,
    "Raise": ActionKind.PUT_IN,
    "Allin": ActionKind.PUT_IN,
}


def _prepare(text: str) -> str:
    return re.sub(r"\[[^][\n]*\]", lambda cards: _rank_first(cards[0]), text)


def _heading(record: Record, text: str) -> None:
    title = _TITLE.search(text)
    game, tournament, stakes = title.groups("") if title else ("", "", "")
    require_holdem(game)
    record.tournament = bool(tournament) or "(Tournament" in text
    record.bounties = record.tournament and bool(transcript.BOUNTIES.search(text))
    transcript.read_blinds(record, stakes)


TRACKED_IPOKER = Wording(
    site=SITE,
    first_line=r"GAME #(\d{1,30})[: ]",
    heading=_heading,
    seat=re.compile(
        rf"Seat (?P<number>\d+): (?P<player>.+) \((?P<stack>{AMOUNT}) in chips\)(?: +DEALER)?"
    ),
    move=re.compile(
        rf"(?P<player>.+): (?P<verb>{'|'.join(_VERBS)})"
        rf"(?: \(NF\) (?P<to>{AMOUNT})| (?P<added>{AMOUNT}))?(?P<all_in>(?!))?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt to (?P<player>.+) \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\*\* (?:FLOP|TURN|RIVER) \*\*\* (?P<cards>.*)", transcript.street),
    ),
    summary_line="*** SUMMARY ***",
    summary=(
        rule(rf"Total pot (?P<amount>{AMOUNT})(?P<fees>.*)", transcript.net_total),
        rule(rf"(?P<player>.+): wins (?P<amount>{AMOUNT})", transcript.won),
    ),
    prepare=_prepare,
    finish=transcript.require_total,
)
