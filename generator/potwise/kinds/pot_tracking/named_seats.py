"""A line's players by seat, where neither the size of the table nor the order of play is known."""

from dataclasses import replace

from potwise.engine.errors import InputError
from potwise.engine.table import POSITIONS, Table
from potwise.engine.table.subjects import entered, seat_meant
from potwise.engine.table.told import GROUPS, ME, Action, Who


def by_seat(action: Action, table: Table, me: str) -> list[Action]:
    """The action as one for each seat that it means. "He" and "both" are players already in."""
    if action.up_to:
        return []
    if action.said_seat not in ("", me):
        raise InputError(f"'{action.text}' is not from your seat, {me}", "Correct one of them.")
    if action.is_all_in:
        action = replace(action, verb="all-in")
    if action.seat in (ME, *POSITIONS):
        return [replace(action, seat=seat_meant(action.seat, table, me))]
    players = entered(table)
    if action.seat in (Who.ALL, Who.WE):
        able = (one for one in table.players if one.can_act and one.seat in players)
        seats = [one.seat for one in able if one.bet < table.bet or action.verb == "check"]
        seats = [seat for seat in seats if seat != me or action.seat == Who.WE]
        if action.verb != "call" or 1 < len(seats) == (action.count or len(seats)):
            return [replace(action, seat=seat) for seat in seats]
    elif action.seat not in (Who.NEXT, *GROUPS):
        seat = seat_meant(action.seat, table, me)
        if seat in players or action.seat == Who.STRADDLER:
            return [replace(action, seat=seat)]
    raise InputError(f"'{action.text}' does not say who", "Name each seat, as in 'UTG limps'.")
