"""What a history says about one hand, in the same terms for every site. Nothing is checked yet."""

import datetime
import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from potwise.engine.cards import Cards, parse_cards
from potwise.engine.errors import InputError

CURRENCIES = {"USD": "$", "EUR": "€", "GBP": "£"}

_NUMBER = re.compile(r"(\d{1,15}|[1-9]\d{0,2}(?:[.,]\d{3}){1,4})(?:[.,](\d{1,2}))?")
_NOT_NUMBER = re.compile(r"[^\d.,]")
_DATE = re.compile(r"(?<![\d#-])(\d{4})[-/](\d\d?|[A-Z][a-z]{2})[-/](\d\d?)(?![\d-])")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]?\d):([0-5]?\d)(?!\d)")


class HandError(ValueError):
    """Why a hand is left out. The text never quotes a screen name or chat."""


@dataclass(frozen=True)
class Skip:
    """A hand that is left out, or with no `hand_id` a file or a part of one."""

    reason: str
    hand_id: str | None = None
    site: str = ""
    file: str = ""


class ActionKind(Enum):
    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    STRADDLE = auto()
    ENTRY = auto()
    """Posted to be dealt in: live up to the big blind."""
    MISSED = auto()
    """Missed blinds: dead, but for a whole big blind within them."""
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    CHECK_OR_CALL = auto()
    RAISE = auto()
    """A bet or a raise."""
    PUT_IN = auto()
    """A call, bet or raise, as the amount decides."""


POSTS = frozenset(
    (
        ActionKind.ANTE,
        ActionKind.SMALL_BLIND,
        ActionKind.BIG_BLIND,
        ActionKind.STRADDLE,
        ActionKind.ENTRY,
        ActionKind.MISSED,
    )
)


class RecordedAction(NamedTuple):
    """Sites give an amount as the chips `added`, or as the street's total that they come `to`."""

    player: str
    kind: ActionKind
    added: float | None = None
    to: float | None = None
    all_in: bool = False


@dataclass(slots=True)
class Record:
    """A site's reader fills this in, and the replay checks it."""

    site: str
    hand_id: str
    game: str = ""
    """Tells games apart where each numbers its hands from one."""
    date: datetime.date | None = None
    time: datetime.time | None = None
    currency: str = ""
    tournament: bool = False
    bounties: bool = False
    house_rule: str = ""
    """A rule that changes the play, and that a scenario cannot state."""
    small_blind: float = 0
    big_blind: float = 0
    cap: float | None = None

    stacks: dict[str, float] = field(default_factory=dict)
    """Clockwise, with those who sit out."""
    button: str | None = None
    hero: str | None = None
    dealt: dict[str, Cards] = field(default_factory=dict)
    """Players known to be dealt in, with their cards where those are given."""
    shows_all: bool = False
    """Cards seen at a showdown are among those `dealt`, so holding some makes nobody the hero."""
    unclaimed: Cards = ()
    """The hero's cards, where the history does not say whose they are."""
    shown: dict[str, Cards] = field(default_factory=dict)
    posts: list[RecordedAction] = field(default_factory=list)
    gift: float = 0
    """Chips that the site adds to the pot."""
    streets: list[list[RecordedAction]] = field(default_factory=lambda: [[]])
    board: Cards = ()
    streets_run_on: bool = False
    """The history marks no streets, so all the moves are in the first."""
    second_board: bool = False
    """One has been started. Betting after that is not just running it twice."""

    total: float | None = None
    """The pot before fees. It may hold the uncalled bet, unless that is `returned`."""
    rounding: float = 0
    """How far off `total` may be, when it is written like 6.02k."""
    fees: float | None = None
    returned: float | None = None
    won: list[tuple[str, float]] = field(default_factory=list)
    refund_is_won: bool = False
    """The site is known to count an uncalled bet among the winnings."""
    cashed_out: bool = False
    """A player sold their share to the site, so the winnings need not match the pot."""
    adds_up_alone: bool = False
    """The format need not say who won what."""
    final_stacks: dict[str, float] = field(default_factory=dict)

    def seat(self, player: str, stack: float) -> None:
        if player in self.stacks:
            raise HandError("a player has two seats")
        self.stacks[player] = stack

    def play(self, move: RecordedAction) -> None:
        if move.player not in self.stacks:
            raise HandError("a player without a seat acts")
        if move.kind in POSTS:
            if len(self.streets) > 1:
                raise HandError("a blind is posted after the flop")
            self.posts.append(move)
        else:
            self.streets[-1].append(move)
            if self.second_board:
                self.house_rule = "two boards"

    def deal(self, cards: Cards) -> None:
        """Start a street with its new cards, or with the whole board so far."""
        size = len(self.streets) + 2
        board = cards if len(cards) == size else self.board + cards
        if len(board) != size or size > 5 or not self.has_board(board[: len(self.board)]):
            raise HandError("the board changes from one street to the next")
        self.board += board[len(self.board) :]
        self.streets.append([])

    def has_board(self, cards: Cards) -> bool:
        """A site may repeat the flop in another order."""
        return {*cards[:3]} == {*self.board[:3]} and cards[3:] == self.board[3:]


@lru_cache(maxsize=1 << 14)
def read_amount(text: str) -> float:
    """An amount in any currency and locale. No site has more than two decimals.

    >>> [read_amount(text) for text in ("$1,066.03", "1 123 698", "0,63 €", "1.500")]
    [1066.03, 1123698.0, 0.63, 1500.0]
    """
    number = _NUMBER.fullmatch(_NOT_NUMBER.sub("", text))
    if number is None:
        raise HandError("an amount is not a number")
    return float(f"{number[1].replace(',', '').replace('.', '')}.{number[2] or 0}")


def amount_if_any(text: str | None) -> float | None:
    return read_amount(text) if text else None


@lru_cache(maxsize=1 << 16)
def read_cards(text: str) -> Cards:
    try:
        return parse_cards(text)
    except InputError:
        raise HandError("a card is unreadable, or is dealt twice") from None


def read_date(text: str) -> datetime.date | None:
    """The first date in `text` that is written year first."""
    if found := _DATE.search(text):
        year, month, day = found.groups()
        with suppress(ValueError):
            number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            return datetime.date(int(year), number, int(day))
    return None


def read_time(text: str) -> datetime.time | None:
    """The first time of day in `text`.

    >>> str(read_time("Table 12:5 - 2024/05/06 9:07:00 CET [2024/05/06 3:07:00 ET]"))
    '09:07:00'
    """
    found = _TIME.search(text)
    return found and datetime.time(int(found[1]), int(found[2]), int(found[3]))


def read_number(value: object) -> float:
    """An amount from JSON or TOML."""
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            if 0 <= (number := float(value)) < 1e15:
                return number
    raise HandError("an amount is not a number")
