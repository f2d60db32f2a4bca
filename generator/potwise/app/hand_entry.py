"""A hand that is entered one tap at a time. The table's own rules say which taps there are."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Self

from potwise.app.hand_fields import HandFields, told_hand
from potwise.engine.cards import Cards, cards_text, parse_cards, require_distinct
from potwise.engine.errors import InputError
from potwise.engine.table import Move, Play, Table
from potwise.engine.table.lines import Action
from potwise.histories.retelling import told_lines, told_move
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.numerals import share_text
from potwise.spec.action_words import read_line
from potwise.spec.words import quoted

STRADDLE = "straddle"
_OPENS, _RAISES = (2, 2.5, 3, 4, 5), (2.5, 3, 4)  # times the bet
_BETS = (1 / 3, 1 / 2, 2 / 3, 1, 3 / 2)  # pots


def offered_sizes(table: Table) -> dict[float, str]:
    """The bets or raises to offer the player to act, short of all-in, each with its name."""
    if table.bet:
        multiples = _RAISES if table.raises else _OPENS
        wanted = {times * table.bet: f"{times:g}×" for times in multiples}
    else:
        wanted = {share * table.pot: share_text(share) for share in _BETS}
    least, most = table.min_raise, table.max_raise
    legal = {table.legal(amount): name for amount, name in wanted.items() if amount >= least}
    return {amount: name for amount, name in legal.items() if amount < most}


@dataclass(frozen=True)
class TappedHand:
    """A tap is a seat, a card, a move, or the amount of a bet or raise.

    >>> hand = TappedHand.at({"blinds": "1/2"})
    >>> for tap in "BB Kc Jc BTN 5 BB".split():
    ...     hand = hand.after(tap)
    >>> hand.is_my_turn, hand.table.to_call, hand.fields(hand.table)["preflop"]
    (True, 3.0, 'BTN raises to 5')
    """

    game: Mapping[str, object]
    """The scenario's fields that are known before the deal."""
    told: ToldHand[None]
    table: Table
    seat: str = ""
    hero: Cards = ()
    board: Cards = ()

    @classmethod
    def at(cls, game: Mapping[str, object]) -> Self:
        told = told_hand({**game, "seat": "BB"})
        return cls(game, told, told.posted(told.starting_stacks()))

    @property
    def needs(self) -> Literal["seat", "hero", "board", "move", "nothing"]:
        if not self.seat:
            return "seat"
        if len(self.hero) < 2:
            return "hero"
        if len(self.board) < self.table.street.board_size:
            return "board"
        return "move" if self.table.to_act and self._is_open(self.table) else "nothing"

    @property
    def is_my_turn(self) -> bool:
        return self.needs == "move" and self.table.to_act == self.seat

    @property
    def later_seats(self) -> tuple[str, ...]:
        """Those to whom it may be folded or checked, without passing my own turn."""
        waiting = self.table.waiting if self.needs == "move" else ()
        reach = waiting.index(self.seat) + 1 if self.seat in waiting else len(waiting)
        return tuple(seat for seat in waiting[1:reach] if self._passed_to(seat).to_act == seat)

    @property
    def can_straddle(self) -> bool:
        table = self.table
        is_a_blind = table.to_act in ("SB", "BB") or not table.to_act
        return not (table.history or is_a_blind) and table.max_raise > 2 * table.bet

    def after(self, tap: str) -> Self:
        match self.needs:
            case "seat":
                return replace(self, seat=self.table.player(tap).seat)
            case "hero":
                return replace(self, hero=self.hero + self._card(tap))
            case "board":
                return replace(self, board=self.board + self._card(tap))
            case "nothing":
                raise InputError("the hand is over", "Undo, or start a new hand.")
        table = self._moved(tap)
        if not (table.to_act or table.is_over) and self._is_open(table):
            table = table.next_street()
        return replace(self, table=table)

    def amount(self, typed: str) -> str:
        """The tap for a size as a player types it: 12, 6bb, 2/3 pot or 3x."""
        table = self.table
        verb = "raise to" if table.bet else "bet"
        with suppress(ValueError):  # an `InputError` is one too, and would quote words not typed
            (action,) = read_line(f"I {verb} {typed}", str(table.street))
            if action.amount:
                return f"{action.in_chips(table, table.to_act or self.seat):.12g}"
        raise InputError(f"{quoted(typed)} is not an amount", "Write 12, 6bb, 3x or 2/3 pot.")

    def decisions(self) -> Iterator[tuple[Table, Play]]:
        return ((table, play) for table, play in self.table.replay() if play.seat == self.seat)

    def fields(self, table: Table, played: Play | None = None) -> HandFields:
        """My decision at `table`, as a scenario."""
        board = self.board[: table.street.board_size]
        fields = {
            **self.game,
            "seat": self.seat,
            "hero": cards_text(self.hero),
            "board": " ".join(cards_text([card]) for card in board),
            **told_lines(table),
            "played": played and told_move(played),
        }
        return {name: value for name, value in fields.items() if value}

    def _is_open(self, table: Table) -> bool:
        return table.player(self.seat).can_act

    def _card(self, tap: str) -> Cards:
        if len(cards := parse_cards(tap)) != 1:
            raise InputError(f"{quoted(tap)} is not one card")
        require_distinct(self.hero, self.board, cards)
        return cards

    def _moved(self, tap: str) -> Table:
        table = self.table
        if tap in self.later_seats:
            return self._passed_to(tap)
        if tap == STRADDLE and self.can_straddle:
            posts = [*table.straddles, (table.to_act or "", 2 * table.bet)]
            straddles = [Action(seat, "straddle", to) for seat, to in posts]
            return self.told.posted(self.told.starting_stacks(), straddles)
        if tap in table.moves and not Move(tap).is_aggressive:
            return table.play(Move(tap))
        if not tap.replace(".", "", 1).isdecimal():
            raise InputError(f"{table.to_act} cannot do {quoted(tap)} now")
        return table.raise_to(float(tap))

    def _passed_to(self, seat: str) -> Table:
        table = self.table
        while table.to_act not in (seat, None):
            table = table.fold() if table.to_call else table.check()
        return table
