"""Reading a hand that is told line by line. Each site supplies its own wording.

A line counts only if a pattern matches all of it, and a move only if all that stands before the
verb is a seated player's name. So neither chat nor an odd name can pass for a move.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from potwise.histories import size_limits
from potwise.histories.record import (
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

Found: TypeAlias = re.Match[str]
LineHandler: TypeAlias = Callable[[Record, Found], None]
LinePattern: TypeAlias = tuple[re.Pattern[str], LineHandler]

SIGNS = "$€£¥₹₩₮₽₱"
AMOUNT = rf"(?:[A-Z]{{0,2}}[{SIGNS}] ?)?\d(?:[\d.,' ]{{0,22}}\d)?(?: ?[{SIGNS}])?"
BRAND = r"[\w.&' -]{0,40}+(?:(?<=Hand )|(?<=\w Game ))#"
"""Any site's name, down to the sign before a hand's number."""
BOUNTIES = re.compile(r"Bounty|\bP?KO\b|Knockout")
PLAIN_VERBS = {
    "folds": ActionKind.FOLD,
    "checks": ActionKind.CHECK,
    "calls": ActionKind.CALL,
    "bets": ActionKind.RAISE,
    "raises": ActionKind.RAISE,
}
HEADLESS = "a hand has lost its first line"

_BUTTON = re.compile(r"Seat #?(\d{1,4}) is the button")
_BLINDS = re.compile(rf"(?<![\d.,/])(?:{AMOUNT}/)?({AMOUNT})/({AMOUNT})(?![\d/])")
_SIGN = re.compile(f"[{SIGNS}]")
_FEE = re.compile(rf"(?:\| [A-Za-z ]+?:?|Rake) ({AMOUNT})")
_HIDDEN_CARD = re.compile(r"[Xx#?]{2}")
_CHAT = re.compile(r":| sa(?:id|ys)\b")


def rule(pattern: str, note: LineHandler) -> LinePattern:
    return re.compile(pattern), note


@dataclass(frozen=True)
class Wording:
    site: str
    first_line: str
    """A pattern for the start of a hand, whose one group is the hand's number."""
    heading: Callable[[Record, str], None]
    """Reads the lines above the seats."""
    seat: re.Pattern[str]
    """With the groups `number`, `player` and `stack`."""
    move: re.Pattern[str]
    """With the groups `player`, `verb`, `added`, `to` and `all_in`."""
    verbs: Mapping[str, ActionKind]
    play: Sequence[LinePattern]
    """The other lines above the summary."""
    summary_line: str
    summary: Sequence[LinePattern]
    numbered_clockwise: bool = True
    """If not, the seats are listed clockwise, whatever their numbers."""
    prepare: Callable[[str], str] = str
    finish: Callable[[Record], None] | None = None

    def read(self, hand_id: str, text: str) -> Iterator[Record | Skip]:
        """The hand that `text` starts with, and a skip for any that follows with no first line."""
        record = Record(self.site, hand_id)
        try:
            lines = _lines(text, self.prepare)
            if self.summary_line not in lines:
                raise HandError("it is cut off")
            end = lines.index(self.summary_line)
            self._read_play(record, lines[self._read_seats(record, lines[:end]) : end])
            whole = self._read_summary(record, lines[end + 1 :])
            if self.finish:
                self.finish(record)
        except HandError as error:
            yield Skip(str(error), hand_id, self.site)
        else:
            yield record
            if not whole:
                yield Skip(f"{HEADLESS}, after hand {hand_id}")

    def _read_seats(self, record: Record, lines: list[str]) -> int:
        """Returns the number of lines down to the last seat."""
        seats = [
            (row, found)
            for row, line in enumerate(lines)
            if line.startswith("Seat ") and (found := self.seat.fullmatch(line))
        ]
        heading = "\n".join(lines[: seats[0][0] if seats else 2])
        record.date, record.time = read_date(heading), read_time(heading)
        self.heading(record, heading)
        if not seats:
            raise HandError("no seats are listed")
        buttons = _BUTTON.findall(heading)
        listed = [seat for _, seat in seats]
        if self.numbered_clockwise:
            listed.sort(key=lambda seat: int(seat["number"]))
        for seat in listed:
            record.seat(seat["player"], read_amount(seat["stack"]))
            if buttons and seat["number"] == buttons[-1]:
                record.button = seat["player"]
            record.bounties |= "bounty" in seat.string[seat.end("stack") :]
        if not record.tournament and (sign := _SIGN.search(seats[0][1]["stack"])):
            record.currency = sign[0]
        return seats[-1][0] + 1

    def _read_play(self, record: Record, lines: list[str]) -> None:
        for line in lines:
            if found := self.move.fullmatch(line):
                player, verb, added, to, all_in = found.group(
                    "player", "verb", "added", "to", "all_in"
                )
                if player in record.stacks or not _CHAT.search(player):
                    amounts = amount_if_any(added), amount_if_any(to)
                    record.play(RecordedAction(player, self.verbs[verb], *amounts, bool(all_in)))
            else:
                _follow(self.play, record, line)

    def _read_summary(self, record: Record, lines: list[str]) -> bool:
        for line in lines:
            if self.seat.fullmatch(line):
                return False
            _follow(self.summary, record, line)
        return True


def _lines(text: str, prepare: Callable[[str], str]) -> list[str]:
    lines = list(filter(None, map(str.strip, text.split("\n"))))
    if len(lines) > size_limits.HAND_LINES:
        raise HandError(f"it is over the limit of {size_limits.HAND_LINES:,} lines")
    if max(map(len, lines)) > size_limits.LINE_LENGTH:
        raise HandError(f"a line is over the limit of {size_limits.LINE_LENGTH:,} characters")
    return lines if prepare is str else prepare("\n".join(lines)).split("\n")


def _follow(rules: Sequence[LinePattern], record: Record, line: str) -> None:
    for pattern, note in rules:
        if found := pattern.fullmatch(line):
            note(record, found)
            return


def read_blinds(record: Record, text: str) -> None:
    """The last `small/big` or `ante/small/big` in `text`."""
    if stakes := _BLINDS.findall(text):
        record.small_blind, record.big_blind = map(read_amount, stakes[-1])


def require_total(record: Record) -> None:
    if record.total is None:
        raise HandError("it is cut off")


def dealt(record: Record, found: Found) -> None:
    if found["player"] in record.stacks:
        cards = read_cards(found["cards"] or "")
        if record.dealt.setdefault(found["player"], cards) != cards:
            raise HandError("a player is dealt two hands")


def shown(record: Record, found: Found) -> None:
    if found["player"] in record.stacks:
        record.shown[found["player"]] = read_cards(_HIDDEN_CARD.sub("", found["cards"]))


def street(record: Record, found: Found) -> None:
    record.deal(read_cards(found["cards"]))


def second_board(record: Record, found: Found) -> None:
    record.second_board = True


def final_board(record: Record, found: Found) -> None:
    if not record.has_board(read_cards(found["cards"])):
        raise HandError("the summary has another board")


def returned(record: Record, found: Found) -> None:
    if found["player"] in record.stacks:
        record.returned = (record.returned or 0) + read_amount(found["amount"])


def won(record: Record, found: Found) -> None:
    if found["player"] in record.stacks:
        record.won.append((found["player"], read_amount(found["amount"])))


def outcome(record: Record, found: Found) -> None:
    """A player's line in a summary, which may have winnings and cards."""
    if found["amount"]:
        won(record, found)
    if found["cards"]:
        shown(record, found)


def cashed_out(record: Record, found: Found) -> None:
    record.cashed_out |= found["player"] in record.stacks


def gift(record: Record, found: Found) -> None:
    record.gift += read_amount(found["amount"])


def total(record: Record, found: Found) -> None:
    """A total, followed by any number of fees like `| Rake $0.15`."""
    record.total = read_amount(found["amount"])
    if fees := _FEE.findall(found["fees"]):
        record.fees = sum(map(read_amount, fees))


def net_total(record: Record, found: Found) -> None:
    """A total from which the fees have already been taken."""
    total(record, found)
    record.total = (record.total or 0) + (record.fees or 0)
