"""Mistakes and leaks as the scenarios of a file."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from potwise.course.spots import make_spots
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.opponents.dealt_hands import Faced, PotType, Wanted, deal_hand
from potwise.engine.streets import Street
from potwise.engine.table import NO_RAKE, Rake, Table, deal, positions
from potwise.histories.leaks.chart_costs import usual_depth
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.overview import LeakReport
from potwise.histories.leaks.picking import Pick
from potwise.histories.leaks.themes import Stage
from potwise.histories.retelling import Turn, rakes_of
from potwise.kinds import KINDS
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries, to_node
from potwise.spec.problems import Problems
from potwise.spec.scenario import ScenarioReader
from potwise.spec.whole_hand_profiles import shipped_style
from potwise.spec.words import slug

_VARIANTS = 10
_SETTINGS_TRIED, _VILLAINS = 3, 3


class _Setting(NamedTuple):
    players: int
    depth: int
    wanted: Wanted


def scenarios_for(
    report: LeakReport, picks: Sequence[Pick], leaks: Sequence[Leak]
) -> list[dict[str, Any]]:
    """The real hands, and then a drill for each leak."""
    rakes = rakes_of(report.hands)
    hands = [hand_scenario(one.turn, one.turn.rake(rakes), leak) for one, leak in picks]
    return [*hands, *filter(None, map(drill_scenario, leaks))]


def hand_scenario(turn: Turn, rake: Rake = NO_RAKE, leak: Leak | None = None) -> dict[str, Any]:
    scenario = {
        "id": turn.id,
        "kind": "hand",
        "topic": leak.title if leak else turn.play.street.name.title(),
        "title": "Your own hand",
        "source": turn.source,
    }
    if turn.hand.tournament:
        scenario["notes"] = "Priced in chips. Near the money, add payouts and any bounties."
    return scenario | turn.fields(rake)


def drill_scenario(leak: Leak) -> dict[str, Any] | None:
    """The seat and line in which most of the mistakes were made. None if it cannot be dealt.

    Like the leak's target, the drill has no read on villain. Only limpers need one.
    """
    settings = Counter(_setting(one.turn.table, leak) for one in leak.mistakes)
    lines = Counter(_any_villain(one) for one in settings.elements())
    for line, _ in lines.most_common(_SETTINGS_TRIED):
        alike = [one for one, _ in settings.most_common() if _any_villain(one) == line]
        scenario = {
            "id": f"drill-{slug(leak.title)}",
            "kind": "hand",
            "topic": leak.title,
            "unit": "$",
            "blinds": "1/2",
            "table": line.players,
            "stacks": 2 * line.depth,
            **({"pool": "station"} if line.wanted.faced is Faced.LIMP else {}),
            "variants": _VARIANTS,
            "drill": _drill(line.wanted, [one.wanted.against for one in alike[:_VILLAINS]]),
        }
        # To try a whole drill after the flop would be to solve it.
        if _comes_up(alike[0]) if leak.theme.street else _builds(scenario):
            return scenario
    return None


def _setting(table: Table, leak: Leak) -> _Setting:
    me, raiser, faced = table.to_act or "", table.aggressor(Street.PREFLOP), Faced.at(table)
    others = [seat for seat in table.live if seat != me]
    if leak.theme.stage is Stage.LIMP_RAISED:  # the mend is not to limp
        faced = Faced.NOTHING
    if not table.street and faced in (Faced.NOTHING, Faced.LIMP):
        return _Setting(len(table.seats), usual_depth(table), Wanted(me, table.street, faced))
    raises = sum(play.move.is_aggressive and not play.street for play in table.history)
    count = len({play.seat for play in table.history} & set(others)) if not table.street else 0
    wanted = Wanted(
        me,
        table.street,
        faced,
        count or len(others),
        table.aggressor() or (others[0] if len(others) == 1 else None),
        next((one for one in PotType if one.raises == raises), None),
        raiser == me if table.street and raiser else None,
    )
    return _Setting(len(table.seats), usual_depth(table), wanted)


def _any_villain(setting: _Setting) -> _Setting:
    return setting._replace(wanted=replace(setting.wanted, against=None))


def _comes_up(setting: _Setting) -> bool:
    """Whether regulars ever play to such a decision."""
    seats = positions(setting.players)
    start = deal(dict.fromkeys(seats, 2 * setting.depth), 1, 2)
    with suppress(InputError):
        styles = dict.fromkeys(seats, shipped_style())
        return bool(deal_hand(start, styles, setting.wanted, Dice("a trial")))
    return False


def _builds(fields: dict[str, Any]) -> bool:
    names = Names(problems := Problems())
    scenario = ScenarioReader(KINDS, names, problems).read(as_entries(to_node(fields)))
    return bool(scenario and make_spots(scenario, names, problems) and not problems.warnings)


def _drill(wanted: Wanted, villains: Sequence[str | None]) -> dict[str, Any]:
    fields = {
        "street": str(wanted.street),
        "facing": str(wanted.faced),
        "seat": wanted.seat,
        "against": [*filter(None, villains)],
        "opponents": wanted.opponents,
        "pot_type": wanted.pot_type and str(wanted.pot_type),
        "aggressor": {None: None, True: "me", False: "villain"}[wanted.as_raiser],
    }
    return {name: value for name, value in fields.items() if value}
