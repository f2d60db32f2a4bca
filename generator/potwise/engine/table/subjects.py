"""Which seats are meant by "he", "the limper", "2 callers" or "all fold"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, takewhile

from potwise.engine.errors import InputError
from potwise.engine.table.moves import Move
from potwise.engine.table.rules import Table
from potwise.engine.table.told import ME, VILLAIN, Action, Who

_LIKELIEST_CALLERS = ("BTN", "BB", "CO", "HJ", "LJ", "MP", "UTG+2", "UTG+1", "UTG", "SB")
_BLINDS = ("SB", "BB")


def seat_meant(name: str, table: Table, me: str, described: Collection[str] = ()) -> str:
    """The one seat that a name stands for. `described` are the seats that I have a read on."""
    if name == ME:
        return me
    if name == VILLAIN:
        return _villain(table, me, described)
    preflop = [play for play in table.history if not play.street]
    match name:
        case Who.NEXT:
            if table.to_act is None:
                raise InputError("the betting on this street is over")
            return table.to_act
        case Who.OTHER:
            seats = [seat for seat in table.live if seat not in [p.seat for p in table.plays[-1:]]]
        case Who.RAISER:
            seats = [play.seat for play in preflop if play.move.is_aggressive][:1]
        case Who.STRADDLER:
            seats = [seat for seat, _ in table.straddles]
        case Who.OUT_OF_POSITION | Who.IN_POSITION:
            if len(table.live) != 2:
                raise InputError("that names a player only heads-up", "Name the seat.")
            return table.live[name == Who.IN_POSITION]
        case Who.LIMPER:
            unraised = takewhile(lambda play: not play.move.is_aggressive, preflop)
            limps = (play.seat for play in unraised if play.move is Move.CALL)
            seats = [seat for seat in limps if seat != me and seat in table.live]
        case _:
            return name
    if len(seats) != 1:
        raise InputError(f"{len(seats) or 'no'} players fit those words", "Name the seats.")
    return seats[0]


def _villain(table: Table, me: str, described: Collection[str]) -> str:
    others = [seat for seat in table.live if seat != me]
    if len(others) > 1:
        others = [seat for seat in others if table.player(seat).can_act]
    if len(others) > 1 and not table.street:  # those yet to act are not yet in the story
        in_story = {*entered(table), *(described if len(described) == 1 else ())}
        others = [seat for seat in others if seat in in_story]
    if len(others) != 1:
        raise InputError("there is more than one villain", "Name the seat.")
    return others[0]


def entered(table: Table) -> set[str]:
    """Those who have put chips in by choice, or have seen the flop."""
    return set(table.live) if table.street else {p.seat for p in table.history if p.added}


def groups_meant(
    action: Action, table: Table, me: str, until: str | None, named: Collection[str]
) -> Iterator[Sequence[str]]:
    """The seats that a group may be, in order of play. The usual reading comes first.

    `until` is the seat that acts next in the line, and `named` are those that come up elsewhere.
    """
    ring = list(takewhile(lambda seat: seat != until, table.waiting))
    others = list(takewhile(lambda seat: seat != me, ring))
    if action.seat == Who.SOME:
        yield from _some(action, table, others, named)
        return
    spans = [ring] if action.seat == Who.WE else [others, ring]
    in_pot = {*entered(table), me}
    found: list[list[str]] = []
    for span in spans:
        players = [seat for seat in span if seat in in_pot]
        has_players = action.verb == "call" and len(players) > 1
        found += [players, span] if has_players else [span]
    if action.count:
        found = [seats for seats in found if len(seats) == action.count][:1]
    if not (found := [seats for seats in found if seats]) and action.verb != "fold":
        raise InputError("it is not clear who they are", "Name the seats.")
    yield from dict.fromkeys(map(tuple, found or [[]]))


def _some(
    action: Action, table: Table, waiting: Sequence[str], named: Collection[str]
) -> Iterator[Sequence[str]]:
    if action.verb != "call" and (not table.street or len(waiting) < action.count):
        yield waiting[: action.count]  # folds that are told late have been made already
        return
    if len(waiting) < action.count:
        raise InputError(
            f"only {len(waiting)} can act there, at a table of {len(table.players)}",
            "Give the size of the table, and put your own action in its place.",
        )
    likely = list(waiting)
    if not table.street and table.raises:
        likely.sort(key=lambda seat: (seat not in entered(table), _LIKELIEST_CALLERS.index(seat)))
    elif not table.street:  # a blind who makes it up is not called a limper
        limpers = [seat for seat in waiting if seat not in _BLINDS]
        likely = limpers if len(limpers) >= action.count else likely
    likely.sort(key=lambda seat: (seat in named) == (action.verb == "fold"))
    for seats in combinations(likely, action.count):
        yield sorted(seats, key=waiting.index)
