"""The fields of `push-fold`, and the table and the two turns that they describe."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any

from potwise.engine.cards import COMBOS, Cards
from potwise.engine.errors import InputError, about
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.prizes import Tournament
from potwise.engine.shoves import AllInHands, ShoveSpot, solve_shove
from potwise.engine.shoves.settling import per_chip
from potwise.engine.shoves.shove_game import MOST_ALL_IN, gone_in
from potwise.engine.table import POSITIONS, Table, deal, position_named, positions
from potwise.engine.table.told import Action
from potwise.kinds.hand import replayer
from potwise.kinds.push_fold.stack_chart import CALL, PUSH, SIDES
from potwise.lesson.big_blinds import MaybeStack, blinds_text
from potwise.lesson.figures.seats import Seats
from potwise.lesson.kind import Kind, Result
from potwise.lesson.labels import label
from potwise.lesson.numerals import chips_text, number_text
from potwise.lesson.prize_lines import prize_lines
from potwise.lesson.starting_ranges import hands_held
from potwise.spec.actions import SEAT, Blinds, BlindsReader, Line
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_text
from potwise.spec.numbers import Quantity, parse_quantity
from potwise.spec.readers import Chips, MaybePlayer, TableSize, in_chips
from potwise.spec.seat_values import Amounts, by_position
from potwise.spec.tournaments import EXCLUSIVE, TournamentFields

_HEADS_UP_FIELDS = {"stack", "ante", "hero", "lesson"}
_IN_BIG_BLINDS = Blinds(Fraction(1, 2), Fraction(1), "bb")
_USUAL_DEPTH, _DEEPEST = Quantity(Fraction(100), unit="bb"), 1000
_USUAL_SEATS = 6


@dataclass(frozen=True)
class AnteSize(Chips):
    """Chips where there are `blinds`, and otherwise big blinds. A share is of the big blind."""

    def parse(self, node: Node, names: Names, field: str) -> Quantity:
        amount = parse_quantity(as_text(node))
        if amount.is_share and not amount.of:
            return Quantity(amount.value, unit="bb")
        return super().parse(node, names, field)

    def resolve(self, value: Quantity | float, earlier: Mapping[str, Any]) -> float:
        if isinstance(value, Quantity) and not earlier.get("blinds"):
            _require_big_blinds(value)
        return super().resolve(value, earlier)


@label.register
def _in_words(reader: AnteSize, value: Quantity, unit: str) -> str:
    amount = float(value.value)
    return blinds_text(amount) if "bb" in (value.unit, unit) else number_text(amount, 3)


class ShortTable(TournamentFields, Kind[Result]):
    exclusive = (*EXCLUSIVE, ("stack", "stacks"), ("stack", "blinds"))

    blinds: Annotated[Blinds | None, BlindsReader()] = None
    """The small and the big blind, such as 100/200. Without them, amounts are in big blinds."""
    stack: MaybeStack = None
    """In big blinds, before posting: the shorter stack heads-up, or everyone's at a table."""
    ante: Annotated[float, AnteSize()] = 0
    """From each player."""
    big_blind_ante: Annotated[float, AnteSize()] = 0
    """From the big blind alone."""
    table: Annotated[int | None, TableSize()] = None
    """The number of seats. By default those that `stacks` names, or with a `seat` six."""
    stacks: Annotated[Mapping[str, Quantity], Amounts()] = {}
    """Before posting: one amount, or one for each seat and `others`."""
    bounties: Annotated[Mapping[str, Quantity], Amounts(positive=False)] = {}
    """For each seat, what its bounty is worth in chips."""
    seat: Annotated[str | None, SEAT] = None
    """My seat. I am first in, unless I am the big blind or `preflop` has a push."""
    preflop: Annotated[tuple[Action, ...], Line(knows_stacks=True)] = ()
    """Who is all-in before me, such as 'CO all-in, BTN calls'."""
    hero: MaybePlayer = None
    """My hand."""

    @property
    def is_at_a_table(self) -> bool:
        """If not, this is the heads-up game for chips, which is solved exactly."""
        return any(self.given[field] for field in self.given.keys() - _HEADS_UP_FIELDS)

    def check_table(self) -> None:
        if self.stack is None and not self.stacks:
            raise InputError("this field is missing", "Add 'stacks' or 'stack'.", field="stacks")
        if self._blinds.straddle:
            raise InputError("a straddle is not solved here", "Use 'kind: hand'.", field="blinds")
        _ = self.prizes, self._turns

    def doubts(self) -> Iterator[InputError]:
        yield from super().doubts()
        if self.payouts and len(self.payouts) > (
            left := self.seats + len(self.prizes.other_stacks)
        ):
            yield InputError(
                f"there are {len(self.payouts)} prizes, but only {left} players are left",
                "Give 'table', 'other_stacks' or 'players_left'.",
                field="payouts",
            )

    @cached_property
    def seats(self) -> int:
        named = set(self.stacks)
        if self.table or (len(named) > 1 and named == set(positions(min(len(named), 10)))):
            return self.table or len(named)
        return _USUAL_SEATS if self.seat or self.preflop or named - {OTHERS} else 2

    @cached_property
    def starting_stacks(self) -> dict[str, float]:
        given = self._in_chips(self.stacks, "stacks")
        usual = self.stack or given.get(OTHERS) or float(in_chips(_USUAL_DEPTH, self._blinds))
        return {seat: given.get(seat, usual) for seat in positions(self.seats)}

    @cached_property
    def posted(self) -> Table:
        small, big = float(self._blinds.small), float(self._blinds.big)
        each, alone = self._antes.values()
        return deal(self.starting_stacks, small, big, ante=each, big_blind_ante=alone)

    @cached_property
    def prizes(self) -> Tournament:
        given = self._in_chips(self.bounties, "bounties")
        bounties = {seat: given.get(seat, given.get(OTHERS, 0)) for seat in self.starting_stacks}
        heads = {seat: bounty for seat, bounty in bounties.items() if bounty}
        return self.tournament(list(self.starting_stacks.values()), heads)

    @property
    def chip_worth(self) -> float:
        return per_chip(self.posted, self.prizes)

    @property
    def big_blind_worth(self) -> float:
        return self.chip_worth * self.posted.big_blind or 1

    @property
    def amounts_unit(self) -> str:
        return self.unit if self.blinds else "bb"

    @property
    def my_sides(self) -> tuple[str, ...]:
        """The push, the call, or both if the fields do not say who I am."""
        if not (self.seat or self._all_in):
            return SIDES
        return (CALL,) if self._all_in or self._me == "BB" else (PUSH,)

    def turn(self, side: str) -> Table:
        """The table as the pusher or the caller decides."""
        return self._turns[SIDES.index(side)]

    def shove(self) -> ShoveSpot:
        return solve_shove(self.turn(PUSH), self.prizes)

    def reply(self, side: str) -> AllInHands:
        before = (self._all_in or (self.turn(PUSH).to_act or "",)) if side == CALL else ()
        return self.shove().turns[*before, self.turn(side).to_act or ""]

    def picture(self, side: str) -> Seats:
        cards: Cards = ()
        if self.hero and len(hands_held(self.hero)) == 1:
            cards = COMBOS[self.hero.range.weights.nonzero()[0][-1]]
        known = self.terms(self.turn(PUSH))
        return replayer.picture(self.turn(side), cards, (), self.amounts_unit, known)

    def terms(self, table: Table) -> list[tuple[str, str]]:
        """What the answer depends on from `table` on, besides the stacks, each with its label."""
        blinds = (self._money(float(blind)) for blind in (self._blinds.small, self._blinds.big))
        antes = [
            f"{name.replace('_', ' ')} {self._money(n)}" for name, n in self._antes.items() if n
        ]
        game = ["Push or fold", *["/".join(blinds)] * bool(self.blinds), *(antes or ["no ante"])]
        game += ["for chips"] * (not self.payouts)
        return [
            ("Game", ", ".join(game)),
            *prize_lines(self.prizes, self.seats, table.live, self._money),
        ]

    @cached_property
    def _turns(self) -> tuple[Table, Table]:
        """Where the fields name no caller, it is the last player who has a call to make."""
        is_pusher = not self._all_in and self._me not in ("", "BB")
        first, *others = self._all_in or (self._me if is_pusher else "SB",)
        with about("preflop" if self._all_in else "seat" if self.seat else "stacks"):
            pushing = _folded_to(self.posted, first)
            table = gone_in(pushing)
            for seat in others:
                table = gone_in(_folded_to(table, seat))
            if self._me and not is_pusher:
                return pushing, _folded_to(table, self._me)
            owing = [seat for seat in table.waiting if table.player(seat).bet < table.bet]
            return pushing, _folded_to(table, owing[-1] if owing else "BB")

    @cached_property
    def _all_in(self) -> tuple[str, ...]:
        """Those whom `preflop` puts in the pot."""
        entries = [action for action in self.preflop if action.verb != "fold"]
        with about("preflop"):
            for place, action in enumerate(entries):
                is_in = action.verb == "all-in" or (place and action.verb == "call")
                if action.seat not in POSITIONS or action.amount or not is_in:
                    raise InputError(
                        f"'{action.text}' is not a seat that goes all-in or calls one",
                        "Write it like 'CO all-in, BTN calls', with amounts under 'stacks'.",
                    )
            return tuple(position_named(action.seat, self.seats) for action in entries)

    @cached_property
    def _me(self) -> str:
        with about("seat"):
            return position_named(self.seat, self.seats) if self.seat else ""

    @property
    def _blinds(self) -> Blinds:
        return self.blinds or _IN_BIG_BLINDS

    @property
    def _antes(self) -> dict[str, float]:
        names = ("ante", "big_blind_ante")
        return {name: getattr(self, name) or getattr(self._blinds, name) for name in names}

    def _in_chips(self, amounts: Mapping[str, Quantity], field: str) -> dict[str, float]:
        with about(field):
            for amount in () if self.blinds else amounts.values():
                _require_big_blinds(amount)
        seated = by_position(amounts, self.seats, self._me or "SB", field)
        return {seat: float(in_chips(amount, self._blinds)) for seat, amount in seated.items()}

    def _money(self, amount: float) -> str:
        return chips_text(amount, self.amounts_unit, 3)


def _folded_to(table: Table, seat: str) -> Table:
    while table.to_act not in (seat, None):
        table = table.fold()
    if not table.to_call:
        raise InputError(
            f"{seat} has no push or call to make here",
            "Check the order of the seats, and that the blinds leave chips to play for.",
        )
    if (
        table.raises
        and sum(player.is_all_in or player.bet >= table.bet for player in table.players)
        >= MOST_ALL_IN
    ):
        raise InputError(
            f"{MOST_ALL_IN} players are all-in before {seat}, and no more are solved",
            "Use 'kind: hand'.",
        )
    return table


def _require_big_blinds(amount: Quantity) -> None:
    if amount.unit not in (None, "bb") or amount.value > _DEEPEST:
        raise InputError(
            f"{chips_text(float(amount.value), amount.unit or '')} is not in big blinds",
            f"Add 'blinds', or give a number of big blinds up to {number_text(_DEEPEST)}.",
        )
