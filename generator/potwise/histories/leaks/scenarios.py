"""Mistakes and leaks as the scenarios of a file."""

from collections.abc import Sequence
from typing import Any

from potwise.engine.table import NO_RAKE, Rake
from potwise.histories.leaks.evidence import Leak
from potwise.histories.leaks.overview import LeakReport
from potwise.histories.leaks.picking import Pick
from potwise.histories.retelling import Turn, rakes_of


def scenarios_for(
    report: LeakReport, picks: Sequence[Pick], leaks: Sequence[Leak]
) -> list[dict[str, Any]]:
    """The real hands, and then a drill for each leak."""
    rakes = rakes_of(report.hands)
    return [hand_scenario(one.turn, one.turn.rake(rakes), leak) for one, leak in picks]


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
