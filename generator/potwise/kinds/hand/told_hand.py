"""The fields of `hand`, and the table and the opponents that they describe."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import takewhile
from typing import Annotated, TypeVar

from potwise.engine.cards import Cards
from potwise.engine.choices.situation import Situation
from potwise.engine.errors import InputError, about
from potwise.engine.opponents.preflop_lines import OTHERS
from potwise.engine.opponents.reads import Read
from potwise.engine.opponents.styles import Style
from potwise.engine.streets import Street
from potwise.engine.table import (
    POSITIONS,
    Rake,
    Table,
    deal,
    exact,
    position_named,
    positions,
    start_at,
)
from potwise.engine.table.lines import LineFollower, OtherStackError
from potwise.engine.table.readings import Reading, readings
from potwise.engine.table.told import ME, Action
from potwise.kinds.hand.seat_fields import (
    MyMoves,
    ProfileOfAll,
    RealisationReader,
    Villain,
    Villains,
)
from potwise.kinds.hand.suits import SpokenBoard, cards_held
from potwise.lesson.kind import Kind, Result, present
from potwise.lesson.starting_ranges import require_one_hand
from potwise.spec.actions import SEAT, Blinds, BlindsReader, Line
from potwise.spec.names import Names
from potwise.spec.nodes import Node, Text
from potwise.spec.numbers import Quantity
from potwise.spec.profile_names import DEFAULT
from potwise.spec.readers import Chips, MaybeAmount, MaybePlayer, Probability, TableSize, in_chips
from potwise.spec.seat_values import Amounts, by_position
from potwise.spec.tournaments import TournamentFields
from potwise.spec.whole_hand_profiles import shipped_style

USUAL_DEPTH = 100  # big blinds
Told = Annotated[tuple[Action, ...], Line(knows_stacks=True)]
Value = TypeVar("Value")


class ToldHand(TournamentFields, Kind[Result]):
    blinds: Annotated[Blinds, BlindsReader()]
    """The small and the big blind, such as 1/2. A third figure is an ante or a straddle."""
    table: Annotated[int, TableSize()] = 6
    """The number of seats."""
    stacks: Annotated[Mapping[str, Quantity], Amounts()] = {}
    """Before posting: one amount, or one for each seat and `others`. By default 100 big blinds."""
    ante: Annotated[float, Chips()] = 0.0
    """From each player."""
    big_blind_ante: Annotated[float, Chips()] = 0.0
    """From the big blind alone."""
    rake: Probability = 0.0
    """The house's share of a pot that sees a flop."""
    rake_cap: Annotated[float | None, Chips()] = None
    """The most that the house takes."""
    bounties: Annotated[Mapping[str, Quantity], Amounts(positive=False)] = {}
    """For each seat, what its bounty is worth in chips."""
    seat: Annotated[str, SEAT]
    """My seat."""
    hero: MaybePlayer = None
    """My two cards."""
    board: Annotated[Cards, SpokenBoard()] = ()
    """The flop, turn and river so far."""
    pot: MaybeAmount = None
    """To start at a later street: the pot as it starts. Stacks are then as they are there."""
    preflop: Told = ()
    """The action, such as 'CO raises to 6, I call'. Folds may be left out."""
    flop: Told = ()
    """The action on the flop, such as 'I check, CO bets 2/3 pot'."""
    turn: Told = ()
    """The action on the turn."""
    river: Told = ()
    """The action on the river."""
    villains: Annotated[Mapping[str, Villain], Villains()] = {}
    """For each seat a range, ranges street by street, or a profile. By default there is no read."""
    realisation: Annotated[float | None, RealisationReader()] = None
    """The share of my equity that I get while betting is to come."""
    realization: Annotated[float | None, RealisationReader()] = None
    """The same, spelt the other way."""
    options: Annotated[tuple[Action, ...], MyMoves()] = ()
    """The bets or raises to compare, such as [1/3, pot, all-in]."""
    played: Annotated[tuple[Action, ...], MyMoves()] = ()
    """What I really did, such as 'call' or 'raise to 60'."""
    pool: Annotated[Style | None, ProfileOfAll()] = None
    """The profile of the villains who are not listed. By default there is no read."""

    @classmethod
    def implied_by(cls, names: Names) -> dict[str, Node]:
        return {"pool": Text(DEFAULT)} if DEFAULT in names.profiles.whole_hands else {}

    @property
    def me(self) -> str:
        return self._seat(self.seat, "seat")

    @property
    def street_now(self) -> Street:
        return Street.of_board(len(self.board))

    @property
    def usual_style(self) -> Style:
        return self.pool or shipped_style()

    @property
    def antes(self) -> dict[str, float]:
        """`ante` and `big_blind_ante`, from their fields or from the blinds."""
        names = ("ante", "big_blind_ante")
        return {name: getattr(self, name) or getattr(self.blinds, name) for name in names}

    @cached_property
    def cards(self) -> Cards:
        if not self.hero:
            return ()
        require_one_hand(self.hero, "hero")
        with about("hero"):
            return cards_held(self.hero.range, self.board)

    @property
    def now(self) -> Table:
        """The table at my decision."""
        return self.ways_to_read[0].table

    @cached_property
    def ways_to_read(self) -> list[Reading]:
        """The usual one first. A stack that is not given is what its all-in shows."""
        stacks, given = self.starting_stacks(), set(self.by_seat(self.stacks, "stacks"))
        while True:
            try:
                return self._follow(stacks)
            except OtherStackError as other:
                if other.seat in given:
                    raise
                given.add(other.seat)
                stacks[other.seat] = exact(stacks[other.seat] + other.more)

    def starting_stacks(self) -> dict[str, float]:
        given = self.by_seat(self.stacks, "stacks")
        usual = given.get(OTHERS, Quantity(Fraction(USUAL_DEPTH), unit="bb"))
        return {seat: self._chips(given.get(seat, usual)) for seat in positions(self.table)}

    def posted(self, stacks: Mapping[str, float], straddles: Sequence[Action] = ()) -> Table:
        small, big = float(self.blinds.small), float(self.blinds.big)
        start = partial(
            deal,
            stacks,
            small,
            big,
            ante=self.antes["ante"],
            big_blind_ante=self.antes["big_blind_ante"],
            rake=self._rake,
        )
        posts: list[tuple[str, float]] = []
        if self.blinds.straddle and not straddles:
            posts.append((present(start().to_act), self.blinds.straddle))
        with about("preflop"):
            for action in straddles:
                seat = self.me if action.seat == ME else action.seat
                if seat not in stacks:
                    raise InputError(f"'{action.text}' does not say who", "Name the seat.")
                posts.append((seat, action.in_chips(start(straddles=posts), seat)))
            return start(straddles=posts)

    @cached_property
    def reads(self) -> dict[str, Villain]:
        """What is said of each opponent who is still in."""
        others = [seat for seat in self.now.live if seat != self.me]
        given = self.by_seat(self.villains, "villains")
        if self.me in given:
            raise InputError(f"{self.me} is your own seat", "Name villain's.", field="villains")
        return {seat: given.get(seat, given.get(OTHERS, Villain())) for seat in others}

    @cached_property
    def situation(self) -> Situation:
        """With ranges as the profiles have them. Nothing is solved for it."""
        bounties = self.by_seat(self.bounties, "bounties")
        chips = {
            seat: self._chips(amount)
            for seat in self.now.seats
            if (amount := bounties.get(seat, bounties.get(OTHERS)))
        }
        dead = self.now.dead / self.table
        tournament = self.tournament([p.stack + p.paid + dead for p in self.now.players], chips)
        sizes = self._sizes(self.options, "options") if self.options else None
        played = self._sizes(self.played, "played")
        with about("villains"):
            return Situation.at(
                self.now,
                self.cards,
                self.board,
                shipped_style(),
                {seat: self._read(said) for seat, said in self.reads.items()},
                tournament=tournament,
                realisation=self.realisation if self.realization is None else self.realization,
                sizes=sizes,
                extra_sizes=played,
            )

    def _read(self, said: Villain) -> Read:
        """The `pool` is the profile of whoever has none, and no range."""
        is_told = said.now or said.by_street or said.is_balanced
        if late := [at for at, _ in said.by_street if at > self.street_now]:
            raise InputError(
                f"there is a range for the {late[0]}, which is not dealt", "Remove it."
            )
        return Read(
            said.style or (None if is_told else self.pool),
            {at: hands.found_on(self.board[: at.board_size]) for at, hands in said.by_street},
            said.now.found_on(self.board) if said.now else None,
            said.continues.found_on(self.board) if said.continues else None,
            said.is_balanced,
        )

    def _sizes(self, actions: Sequence[Action], field: str) -> tuple[float, ...]:
        table, sizes = self.now, []
        for action in (one for one in actions if one.verb in ("bet", "raise", "all-in")):
            amount = table.max_raise if action.verb == "all-in" else action.in_chips(table, self.me)
            if table.can_raise:
                is_exact = action.scale in ("chips", "big blinds")
                with about(field):
                    table.raise_to(amount := amount if is_exact else table.legal(amount))
                sizes.append(amount)
        return tuple(sizes)

    def _follow(self, stacks: Mapping[str, float]) -> list[Reading]:
        lines = {street: self._line(street) for street in Street}
        for street in (street for street in Street if street > self.street_now and lines[street]):
            cause = f"there is action on the {street}, but the board has {len(self.board)} cards"
            raise InputError(cause, "Give the board up to your decision.", field=str(street))
        if self.pot is None:
            straddles = list(takewhile(lambda one: one.verb == "straddle", lines[Street.PREFLOP]))
            del lines[Street.PREFLOP][: len(straddles)]
            table = self.posted(stacks, straddles)
        else:
            table = self._later_start(stacks, lines)
        described = self.by_seat(self.villains, "villains").keys() - {OTHERS}
        return readings(LineFollower(table, self.me, described), lines, self.street_now)

    def _later_start(
        self, stacks: Mapping[str, float], lines: Mapping[Street, Sequence[Action]]
    ) -> Table:
        if self.preflop or not self.board:
            raise InputError(
                "'pot' starts the hand at a later street",
                "Give a board and no 'preflop', or leave 'pot' out.",
                field="pot",
            )
        named = {action.seat for line in lines.values() for action in line}
        named |= self.by_seat(self.villains, "villains").keys()
        if not (others := named & set(stacks) - {self.me}):
            cause = "nobody else is in the hand"
            raise InputError(cause, "Name villain's seat here or in the line.", field="villains")
        first = min((street for street in Street if lines[street]), default=self.street_now)
        folded = set(stacks) - others - {self.me}
        big, chip = float(self.blinds.big), self.posted(stacks).chip
        return start_at(
            first, present(self.pot), stacks, big, folded=folded, chip=chip, rake=self._rake
        )

    def _line(self, street: Street) -> list[Action]:
        told: tuple[Action, ...] = getattr(self, str(street))
        return [replace(action, seat=self._seat(action.seat, str(street))) for action in told]

    def _seat(self, name: str, field: str) -> str:
        with about(field):
            return position_named(name, self.table) if name in POSITIONS else name

    def by_seat(self, values: Mapping[str, Value], field: str) -> dict[str, Value]:
        return by_position(values, self.table, self.me, field)

    def _chips(self, amount: Quantity) -> float:
        return float(in_chips(amount, self.blinds))

    @property
    def _rake(self) -> Rake:
        return Rake(self.rake, math.inf if self.rake_cap is None else self.rake_cap)
