"""The fields of one `hand` as the screens pass them about, and the table that they tell."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from potwise.engine.cards import Cards
from potwise.engine.table import Table
from potwise.kinds.hand import replayer
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.figures.seats import Seats
from potwise.lesson.kind import present
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries, to_node
from potwise.spec.problems import Problems
from potwise.spec.scenario import ScenarioReader

HandFields: TypeAlias = dict[str, Any]


def told_hand(fields: Mapping[str, object], names: Names | None = None) -> ToldHand[None]:
    """The fields as a file would read them. Nothing is solved, so it takes a millisecond."""
    problems = Problems()
    names = names or Names(problems)
    names.problems = problems
    entries = as_entries(to_node({**fields, "id": "hand", "kind": "hand"}))
    scenario = ScenarioReader({"hand": ToldHand}, names, problems).read(entries)
    problems.check()
    return ToldHand(unit=present(scenario).unit, **present(scenario).fixed)


def drawn(table: Table, seat: str, hero: Cards, board: Cards, unit: str) -> Seats:
    """The table from my seat, whoever is to act. A street with nothing to tell has no line."""
    picture = replayer.picture(table._replace(turn=table.place(seat)), hero, board, unit, ())
    is_told = any(play.added or play.street for play in table.plays)
    is_told = is_told or table.to_act == seat or bool(table.straddles and not table.street)
    return picture if is_told else replace(picture, lines=picture.lines[:-1])
