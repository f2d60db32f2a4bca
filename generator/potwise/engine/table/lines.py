"""A hand as a player tells it: sizes in any scale, and the folds and checks left out."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Self, cast

from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.engine.table.moves import Move, Play, exact
from potwise.engine.table.positions import position_named
from potwise.engine.table.rules import Table
from potwise.engine.table.subjects import seat_meant
from potwise.engine.table.told import GROUPS, ME, VILLAIN, Action, Scale, Verb

__all__ = [
    "ME",
    "VILLAIN",
    "Action",
    "LineFollower",
    "OtherStackError",
    "Scale",
    "Telling",
    "Verb",
    "lines_of",
    "worth_telling",
]

_END_AT_MY_TURN = "End the line where you are to act, with the board as it is then."
_POT_SLACK = 0.2  # for rake, and for a round figure


class OtherStackError(InputError):
    """An all-in for an amount that shows the player to have `more` chips than the table gave."""

    def __init__(self, seat: str, amount: float, reach: float) -> None:
        super().__init__(
            f"{seat}'s all-in is to {reach:.12g}, not {amount:.12g}",
            "Leave the amount out, or change the stack.",
        )
        self.seat, self.more = seat, exact(amount - reach)


class LineFollower:
    """Follows a line. A villain who is passed over folds to a bet, and anyone else checks.

    `described` are the seats that I have a read on, which helps to tell who "villain" is.

    >>> from potwise.engine.table import deal, positions
    >>> hand = LineFollower(deal(dict.fromkeys(positions(6), 200), 1, 2), me="BB")
    >>> hand.follow(Street.PREFLOP, [Action("CO", "raise", 3, "bets"), Action(ME, "call")])
    >>> hand.follow(Street.FLOP, [Action("CO", "bet", 0.5, "pots")])
    >>> hand.my_turn(Street.FLOP).pot, hand.table.live
    (20, ('BB', 'CO'))
    """

    def __init__(self, table: Table, me: str, described: Collection[str] = ()) -> None:
        self.table, self.me, self.described = table, me, described
        self._passed_over: frozenset[str | None] = frozenset()

    def copy(self) -> Self:
        return copy(self)

    def follow(self, street: Street, actions: Sequence[Action]) -> None:
        """Each action is one player's. `readings` takes groups too."""
        if actions:
            self.go_to(street)
        for action in actions:
            with self.quoting(street, action):
                self._act(action)

    @contextmanager
    def quoting(self, street: Street, action: Action) -> Iterator[None]:
        """A mistake in the block is this action's."""
        try:
            yield
        except InputError as error:
            told = action.text or f"{action.seat} {action.verb}"
            error.cause, error.field = f"'{told}' cannot be: {error.cause}", str(street)
            error.args = InputError(error.cause, error.suggestion).args
            raise

    def my_turn(self, street: Street) -> Table:
        """The table at my decision, which must be on this street."""
        self.go_to(street)
        me = self.table.player(self.me)
        if not me.can_act:
            state = "have folded" if me.folded else "are all-in"
            raise InputError(
                f"you {state}, and have nothing to decide", _END_AT_MY_TURN, field=str(street)
            )
        while self.table.to_act not in (self.me, None):
            self._pass_over()
        if self.table.to_act is None:
            cause = (
                "everyone else has folded" if len(self.table.live) < 2 else "the betting is over"
            )
            raise InputError(
                f"you are not to act {_on(street)}: {cause}", _END_AT_MY_TURN, field=str(street)
            )
        return self.table

    def go_to(self, street: Street) -> None:
        """End the streets before this one."""
        while (now := self.table.street) < street:
            while self.table.to_act is not None:
                if self.table.to_act == self.me and self.table.to_call:
                    raise InputError(
                        f"you have not answered the bet {_on(now)}",
                        "Add your call, as in 'I call', or end the board and the line there.",
                        field=str(now),
                    )
                self._pass_over()
            if len(self.table.live) < 2:
                raise InputError(
                    f"nobody called the last bet {_on(now)}",
                    "Add the call that takes the hand to the next street.",
                    field=str(now),
                )
            self.table = self.table.next_street()

    def _pass_over(self) -> None:
        if self.table.to_call:
            self._passed_over |= {self.table.to_act}
        self.table = self.table.fold() if self.table.to_call else self.table.check()

    def _act(self, action: Action) -> None:
        if action.seat in GROUPS:
            raise InputError("it does not say who", "Name each player.")
        seat = seat_meant(action.seat, self.table, self.me, self.described)
        self._check_asides(action)
        if action.up_to:
            self._pass_up_to(seat, action.verb)
            return
        if seat in self._passed_over and action.verb == "fold":
            return  # told late, as in "CO raises, UTG folds"
        self._wait_for(seat)
        table, player = self.table, self.table.player(seat)
        amount = action.in_chips(table, seat)
        match action.verb:
            case "fold":
                self.table = table.fold(seat)
            case "check":
                self.table = table.check(seat)
            case "call" if action.is_all_in:
                self._call_all_in(seat, amount)
            case "call":
                self.table = table.call(seat)
                if amount not in (0, table.bet, table.to_call, self.table.player(seat).bet):
                    raise InputError(
                        f"the bet is {table.bet:.12g}",
                        "Leave the amount out, or write 'all-in for' a short stack.",
                    )
            case "all-in":
                whole = (player.reach, player.stack, exact(player.stack + player.paid))
                matched = exact(player.bet + table.effective_stack(seat))
                if amount and amount not in (*whole, matched):
                    if amount <= player.bet:
                        raise InputError(f"{seat} already has {player.bet:.12g} in")
                    raise OtherStackError(seat, amount, player.reach)
                self.table = table.all_in(seat)
            case "straddle":
                raise InputError("a straddle comes before any other action")
            case "bet" if table.bet and table.street != Street.PREFLOP:
                raise InputError(f"{seat} faces a bet", "Write 'raises to'.")
            case _:
                in_full = action.scale in ("chips", "big blinds")
                self.table = table.raise_to(amount if in_full else min(amount, player.reach), seat)

    def _call_all_in(self, seat: str, amount: float) -> None:
        """With no amount it takes the whole stack, unless the words are for calling an all-in."""
        table, player = self.table, self.table.player(seat)
        self.table = table.call(seat)
        whole = (0, player.reach, player.stack, exact(player.stack + player.paid))
        is_full = amount in (0, table.bet, exact(table.bet - player.bet))
        faces_all_in = any(other.is_all_in and other.bet == table.bet for other in table.players)
        if (player.reach <= table.bet and amount in whole) or (is_full and faces_all_in):
            return
        if amount > table.bet:
            raise InputError(f"the bet is {table.bet:.12g}", "For a raise, write 'all-in for'.")
        if not is_full and amount <= player.bet:
            raise InputError(f"{seat} already has {player.bet:.12g} in", "Give the total.")
        error = OtherStackError(seat, table.bet if is_full else amount, player.reach)
        error.suggestion = "Write 'calls' alone, or change the stack."
        raise error

    def _check_asides(self, action: Action) -> None:
        table = self.table
        if action.said_seat and position_named(action.said_seat, len(table.players)) != self.me:
            raise InputError(f"your seat is {self.me}", "Correct the line or 'seat'.")
        said = action.said_pot * (table.big_blind if action.scale == "big blinds" else 1)
        if said and abs(said - table.pot) > _POT_SLACK * table.pot:
            raise InputError(
                f"the action so far makes a pot of {table.pot:.12g}",
                "Add any call that is missing, or leave the pot out.",
            )

    def _pass_up_to(self, seat: str, verb: Verb) -> None:
        if self.table.to_act != seat and bool(self.table.to_call) != (verb == "fold"):
            there = "no bet to fold to" if verb == "fold" else "a bet to call"
            raise InputError(f"there is {there}", "Correct the word, or the action before it.")
        self._wait_for(seat)

    def _wait_for(self, seat: str) -> None:
        if seat in self._passed_over:
            raise InputError(
                f"{seat}'s turn came earlier with no action, which is a fold",
                f"Add what {seat} did then, and keep the order of play.",
            )
        waiting = self.table.waiting
        if self.table.player(seat).can_act and waiting and seat not in waiting:
            raise InputError(f"{seat} has acted, and nobody has bet or raised since")
        while seat in waiting and self.table.to_act not in (seat, None):
            if self.table.to_act == self.me and self.table.to_call:
                raise InputError(f"your turn comes before {seat}'s", "Add what you did.")
            self._pass_over()


Telling = LineFollower  # its released name


def _on(street: Street) -> str:
    return "before the flop" if street == Street.PREFLOP else f"on the {street}"


def worth_telling(table: Table) -> Iterator[Play]:
    """The history, less the folds of those who were never in."""
    entered = set()
    for play in table.history:
        if play.move is not Move.FOLD or play.street or play.seat in entered:
            yield play
        entered.add(play.seat)


def lines_of(table: Table) -> dict[str, tuple[Action, ...]]:
    """The actions that tell a table's history, by street."""
    lines = {Street.PREFLOP: [Action(seat, "straddle", to) for seat, to in table.straddles]}
    for play in worth_telling(table):
        seat = ME if play.seat == table.to_act else play.seat
        action = Action(seat, cast(Verb, str(play.move)), play.to if play.move.is_aggressive else 0)
        lines.setdefault(play.street, []).append(action)
    return {str(street): tuple(line) for street, line in lines.items() if line}
