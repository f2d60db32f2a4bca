"""A hand as a player tells it: sizes in any scale, and the folds and checks left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, cast

from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.engine.table import Play
from potwise.engine.table.moves import Move, exact
from potwise.engine.table.rules import Table

Verb: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "all-in", "straddle"]
Scale: TypeAlias = Literal["chips", "big blinds", "pots", "bets", "least"]

ME = "I"
VILLAIN = "villain"
"""My only opponent."""

_END_AT_MY_TURN = "End the line where you are to act, with the board as it is then."


@dataclass(frozen=True)
class Action:
    """A raise or an all-in is to `amount` in all on this street, counted in `scale`."""

    seat: str
    verb: Verb
    amount: float = 0
    scale: Scale = "chips"
    text: str = field(default="", compare=False, repr=False)
    """As it was typed, to be quoted in an error."""

    def in_chips(self, table: Table, seat: str) -> float:
        """A share of the pot or a multiple of the bet is rounded to whole chips."""
        match self.scale:
            case "chips":
                return self.amount
            case "big blinds":
                return exact(self.amount * table.big_blind)
            case "least":
                return exact(table.bet + table.step)
            case "bets" if table.bet:
                amount = self.amount * table.bet
            case _:  # a share of the pot, after calling any bet
                amount = table.bet + self.amount * (table.pot + table.bet - table.player(seat).bet)
        return exact(max(1, int(exact(amount / table.chip) + 0.5)) * table.chip)


class OtherStackError(InputError):
    """An all-in for an amount that shows the player to have `more` chips than the table gave."""

    def __init__(self, seat: str, amount: float, reach: float) -> None:
        super().__init__(
            f"{seat}'s all-in is to {reach:.12g}, not {amount:.12g}",
            "Leave the amount out, or change the stack.",
        )
        self.seat, self.more = seat, exact(amount - reach)


class Telling:
    """Follows a line. A villain who is passed over folds to a bet, and anyone else checks.

    >>> from potwise.engine.table import deal, positions
    >>> hand = Telling(deal(dict.fromkeys(positions(6), 200), 1, 2), me="BB")
    >>> hand.follow(Street.PREFLOP, [Action("CO", "raise", 3, "bets"), Action(ME, "call")])
    >>> hand.follow(Street.FLOP, [Action("CO", "bet", 0.5, "pots")])
    >>> hand.my_turn(Street.FLOP).pot, hand.table.live
    (20, ('BB', 'CO'))
    """

    def __init__(self, table: Table, me: str) -> None:
        self.table, self.me = table, me
        self._passed_over: set[str] = set()

    def follow(self, street: Street, actions: Sequence[Action]) -> None:
        if actions:
            self._go_to(street)
        for action in actions:
            try:
                self._act(action)
            except InputError as error:
                told = action.text or f"{action.seat} {action.verb}"
                error.cause, error.field = f"'{told}' cannot be: {error.cause}", str(street)
                error.args = InputError(error.cause, error.suggestion).args
                raise

    def my_turn(self, street: Street) -> Table:
        """The table at my decision, which must be on this street."""
        self._go_to(street)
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

    def _go_to(self, street: Street) -> None:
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
            self._passed_over.add(self.table.to_act or "")
        self.table = self.table.fold() if self.table.to_call else self.table.check()

    def _act(self, action: Action) -> None:
        seat = self._seat(action.seat)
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

    def _seat(self, name: str) -> str:
        if name != VILLAIN:
            return self.me if name == ME else name
        others = [seat for seat in self.table.live if seat != self.me]
        if len(others) > 1:
            others = [seat for seat in others if self.table.player(seat).can_act]
        if len(others) != 1:
            raise InputError("there is more than one villain", "Name the seat.")
        return others[0]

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
