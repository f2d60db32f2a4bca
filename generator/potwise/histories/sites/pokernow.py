"""PokerNow's log: a CSV file with the newest row first, which never says who "you" are."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from potwise.engine.cards import Cards
from potwise.histories import size_limits
from potwise.histories.games import require_holdem
from potwise.histories.record import (
    POSTS,
    ActionKind,
    HandError,
    Record,
    RecordedAction,
    Skip,
    amount_if_any,
    read_amount,
    read_cards,
    read_date,
    read_time,
)

SITE = "pokernow"
SIGNATURE = re.compile(r"""^["']?-- (?:starting|ending) hand #\d""", re.MULTILINE)

_AMOUNT = r"\d[\d.,]{0,20}"
_START = re.compile(
    r'-- starting hand #(\d{1,9})(?: +\(id: (\w+)\))?(.*?)(?:\(dealer: "(.*)"\).*)?'
)
_SEAT = re.compile(rf'#\d+ "(.+? @ [\w-]+)" \(({_AMOUNT})\)')
_BOARD = re.compile(r"(?i:flop|turn|river): (.*)")
_RETURNED = re.compile(rf'Uncalled bet of ({_AMOUNT}) returned to ".*"')
_PLAYER = re.compile(r'"(.+ @ [\w-]+)" ([^"]*)')
_WON = re.compile(rf"(?:collected|gained|wins) ({_AMOUNT})(?: .*)?")
_VERBS = {
    "posts an ante of": ActionKind.ANTE,
    "posts a small blind of": ActionKind.SMALL_BLIND,
    "posts a big blind of": ActionKind.BIG_BLIND,
    "posts a straddle of": ActionKind.STRADDLE,
    "posts a missing small blind of": ActionKind.MISSED,
    "posts a missed big blind of": ActionKind.ENTRY,
    "posts a bet of": ActionKind.RAISE,
    "folds": ActionKind.FOLD,
    "checks": ActionKind.CHECK,
    "calls": ActionKind.CALL,
    "bets": ActionKind.RAISE,
    "raises to": ActionKind.RAISE,
}
_MOVE = re.compile(
    rf"({'|'.join(_VERBS)})(?: ({_AMOUNT}))?(?: and go all in)?( \(bomb pot bet\))?"
    r"(?: and go all in)?"
)


@dataclass(frozen=True)
class _Row:
    entry: str
    time: str
    order: str


def read(text: str) -> Iterator[Record | Skip]:
    try:
        rows = _rows(text)
    except csv.Error as error:
        yield Skip(f"the log is not readable as CSV ({error})")
        return
    hands: list[tuple[Record, Cards]] = []
    blinds = (0.0, 0.0)
    for rows_of_hand in _hands(rows):
        start = _START.fullmatch(rows_of_hand[0].entry)
        if start is None:
            yield Skip("a hand has lost its first row", _number(rows_of_hand[-1]), SITE)
            continue
        record = Record(SITE, start[1], button=start[4], fees=0)
        try:
            hands.append((record, _read_hand(record, start, rows_of_hand)))
        except HandError as error:
            yield Skip(str(error), record.hand_id, SITE)
            continue
        # A short big blind or a bomb pot does not show the stakes: those of the last hand hold.
        record.small_blind, record.big_blind = blinds
        posted = {post.kind: post.added or 0 for post in record.posts}
        if posted.get(ActionKind.BIG_BLIND, 0) >= blinds[1]:
            blinds = posted.get(ActionKind.SMALL_BLIND, 0), posted.get(ActionKind.BIG_BLIND, 0)
    you = _who_you_are(hands)
    for record, cards in hands:
        record.unclaimed = cards
        seated = [player for player in record.stacks if you & set(player.rsplit(" @ ", 1))]
        record.hero = seated[0] if len(seated) == 1 else None
        yield record


def _rows(text: str) -> list[_Row]:
    """Oldest first. A spreadsheet may have changed the separator, or sorted the rows."""
    header = re.search(r'(?im)^"?entry"?([,;\t])', text)
    reader = csv.reader(io.StringIO(text), delimiter=header[1] if header else ",")
    rows = [_Row(*(cell.strip() for cell in [*row, "", ""][:3])) for row in reader if row]
    numbers = [number for row in rows if (number := _number(row))]
    marks = [row.entry[3] for row in rows if _number(row)]
    if len(set(numbers)) > 1:
        oldest_first = int(numbers[0]) < int(numbers[-1])
    else:
        oldest_first = marks[:1] == ["s"] and not rows[-1].entry.startswith("-- starting")
    return rows if oldest_first else rows[::-1]


def _number(row: _Row) -> str | None:
    found = re.match(r"-- (?:starting|ending) hand #(\d{1,9})", row.entry)
    return found[1] if found else None


def _hands(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Each hand's rows. Cards may be shown after its ending, so it runs to the next start."""
    hand: list[_Row] = []
    for row in rows:
        number = _number(row)
        if number and row.entry.startswith("-- starting"):
            if hand:
                yield hand
            hand = [row]
        elif number and (not hand or number != _number(hand[0])):
            yield [row]
        elif hand:
            hand.append(row)
    if hand:
        yield hand


def _read_hand(record: Record, start: re.Match[str], rows: list[_Row]) -> Cards:
    """Fills in the record, and returns the cards that "you" were dealt."""
    game = re.sub(r"\(dead button\)|--", "", start[3]).strip(" ()")
    require_holdem(game or "NLH")  # early logs name no game, as there was no other
    if len(rows) > size_limits.HAND_LINES or any(
        len(row.entry) > size_limits.LINE_LENGTH for row in rows
    ):
        raise HandError("it is over the limit of rows in a hand, or of characters in a row")
    record.date, record.time = read_date(rows[0].time), read_time(rows[0].time)
    record.game = start[2] or re.sub(r"\D", "", rows[0].time)[:14]
    yours: Cards = ()
    ended = False
    for entry in (row.entry for row in rows):
        if entry.startswith("-- ending hand"):
            ended = True
        elif said := _PLAYER.fullmatch(entry):
            _read_player(record, said[1], said[2], ended)
        elif ended:
            continue
        elif entry.startswith("Player stacks:"):
            for player, stack in _SEAT.findall(entry):
                record.seat(player, read_amount(stack))
        elif entry.startswith("Your hand is "):
            yours = read_cards(entry.removeprefix("Your hand is "))
        elif board := _BOARD.fullmatch(entry):
            record.deal(read_cards(board[1]))
        elif back := _RETURNED.fullmatch(entry):
            record.returned = (record.returned or 0) + read_amount(back[1])
        elif "(second board)" in entry:
            record.house_rule = "two boards"
    if not ended:
        raise HandError("it is cut off")
    record.total = sum(amount for _, amount in record.won)
    return yours


def _read_player(record: Record, player: str, said: str, ended: bool) -> None:
    if said.startswith("shows a "):
        cards = read_cards(said.removeprefix("shows a ").rstrip("."))
        record.shown[player] = tuple({*record.shown.get(player, ()), *cards})
    elif ended or "bounty" in said:
        return
    elif move := _MOVE.fullmatch(said):
        kind = ActionKind.ANTE if move[3] else _VERBS[move[1]]
        amount = amount_if_any(move[2])
        record.play(
            RecordedAction(player, kind, amount)
            if kind in POSTS
            else RecordedAction(player, kind, to=amount)
        )
    elif winnings := _WON.fullmatch(said):
        record.won.append((player, read_amount(winnings[1])))


def _who_you_are(hands: list[tuple[Record, Cards]]) -> set[str]:
    """The names and ids of whoever shows your cards, or else of the one player who never fails
    to be there when you are dealt in, and never shows other cards."""
    dealt_in = [(record, set(cards)) for record, cards in hands if cards]
    you = {
        player
        for record, cards in dealt_in
        for player, shown in record.shown.items()
        if shown and set(shown) <= cards
    }
    if not you and dealt_in:
        you = set.intersection(*(set(rec.stacks) - set(rec.shown) for rec, _ in dealt_in))
        you = you if len(you) == 1 else set()
    return {part for player in you for part in player.rsplit(" @ ", 1)}
