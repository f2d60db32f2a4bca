"""The ways to read a hand whose players are not all named."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.engine.table.lines import LineFollower, OtherStackError
from potwise.engine.table.rules import Table
from potwise.engine.table.subjects import groups_meant
from potwise.engine.table.told import GROUPS, ME, Action, Who

_MOST_TRIES = 150
_MOST_GROUPS = 40


@dataclass(frozen=True)
class Seating:
    """Words that name no seat, and the seats that they are read as."""

    street: Street
    text: str
    seats: tuple[str, ...]


@dataclass(frozen=True)
class Reading:
    """The table at my decision, and what was assumed on the way to it."""

    table: Table
    assumed: tuple[Seating, ...] = ()


def readings(
    follower: LineFollower, lines: Mapping[Street, Sequence[Action]], street: Street
) -> list[Reading]:
    """Those that lead to my turn on `street`, the usual one first.

    With none, raises the mistake of the one that got furthest.

    >>> from potwise.engine.table import deal, positions
    >>> follower = LineFollower(deal(dict.fromkeys(positions(6), 200), 1, 2), me="BTN")
    >>> line = [Action(Who.SOME, "call", count=2), Action(ME, "raise", 9)]
    >>> line += [Action("CO", "raise", 30)]
    >>> [one.assumed[0].seats for one in readings(follower, {Street.PREFLOP: line}, Street.PREFLOP)]
    [('UTG', 'CO'), ('HJ', 'CO')]
    """
    search = _Search([(on, action) for on, line in lines.items() for action in line], street)
    if sum(action.seat in GROUPS for _, action in search.actions) > _MOST_GROUPS:
        raise InputError(f"over {_MOST_GROUPS} actions do not say who", "Name the seats.")
    if not (found := list(search.readings(follower, 0, ()))):
        raise max(search.mistakes, key=lambda mistake: mistake[0])[1]
    return sorted(found, key=lambda one: -len(set(one.table.live) & set(follower.described)))


class _Search:
    def __init__(self, actions: Sequence[tuple[Street, Action]], street: Street) -> None:
        self.actions, self.street = actions, street
        self.mistakes: list[tuple[int, InputError]] = []  # each with its place in the hand
        self.tries, self.has_found = 0, False

    def readings(
        self, follower: LineFollower, start: int, assumed: tuple[Seating, ...]
    ) -> Iterator[Reading]:
        place = start
        try:
            for place in range(start, len(self.actions)):
                street, action = self.actions[place]
                if action.seat in GROUPS:
                    yield from self._through_group(follower, place, assumed)
                    return
                follower.follow(street, [action])
                if action.seat == Who.NEXT and len(follower.table.live) > 2:
                    assumed += (Seating(street, action.text, (follower.table.history[-1].seat,)),)
            place = len(self.actions)
            table, self.has_found = follower.my_turn(self.street), True
            yield Reading(table, assumed)
        except OtherStackError:
            if not self.has_found:  # the caller mends the stack, and starts again
                raise
        except InputError as error:
            self.mistakes.append((place, error))

    def _through_group(
        self, follower: LineFollower, place: int, assumed: tuple[Seating, ...]
    ) -> Iterator[Reading]:
        (street, action), *later = self.actions[place:]
        follower.go_to(street)
        table, me = follower.table, follower.me
        after = next((one.seat for on, one in later[:1] if on == street), None)
        named = {*follower.described, *(one.seat for _, one in later if one.verb != "fold")}
        with follower.quoting(street, action):
            groups = list(groups_meant(action, table, me, me if after == ME else after, named))
        for seats in groups:
            self.tries += 1
            if self.tries > _MOST_TRIES and seats is not groups[0]:
                return
            branch = follower.copy()
            branch.follow(street, [replace(action, seat=seat) for seat in seats])
            is_open = action.verb == "call" and (len(groups) > 1 or action.seat == Who.SOME)
            seating = (Seating(street, action.text, tuple(seats)),) * is_open
            yield from self.readings(branch, place + 1, assumed + seating)
