"""The long work on a player's histories: the leak report, and the choice of cards."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from potwise.app.background import Meter
from potwise.course.cache import Cache, user_folder
from potwise.course.workers import cores
from potwise.engine.cards import cards_text
from potwise.histories.database import read_hands
from potwise.histories.leaks.judging import Judged
from potwise.histories.leaks.overview import LeakReport, Period, leak_report, require_hands
from potwise.histories.leaks.picking import Picker
from potwise.histories.leaks.scenarios import scenarios_for
from potwise.histories.opponent_pool import Pool
from potwise.histories.replay import PlayedHand
from potwise.histories.retelling import Rakes, Turn, rakes_of
from potwise.outputs import templating
from potwise.outputs.imported import reading_lines
from potwise.outputs.leak_page import page_parts
from potwise.spec.words import slug

PURPOSE = "review"
_CARDS = 30


@dataclass(frozen=True)
class Reviewed:
    report: LeakReport
    pool: Pool
    reading: tuple[str, ...]
    """What was read and what was skipped."""
    page: str

    @cached_property
    def hands(self) -> dict[str, PlayedHand]:
        return {hand_name(hand): hand for hand in self.report.hands}

    @cached_property
    def rakes(self) -> Rakes:
        return rakes_of(self.report.hands)


@dataclass(frozen=True)
class Suggestion:
    scenario: Mapping[str, Any]
    mistake: Judged | None
    """None for a leak's drill."""


def hand_name(hand: PlayedHand) -> str:
    return slug(f"{hand.site} {hand.game} {hand.hand_id} {cards_text(hand.cards)}")


def reviewed(folder: Path, hero: str, period: Period, address: str, meter: Meter) -> Reviewed:
    """`address` is that of the screen which opens a hand."""

    def link(turn: Turn) -> str:
        return f"{address}?{urlencode({'name': hand_name(turn.hand), 'turn': turn.id})}"

    database = read_hands([folder], hero or None, partial(meter.tell, "Reading"))
    require_hands(database)
    report = leak_report(database.hands, period, Cache(user_folder()), meter.track, cores())
    meter.tell("Writing the report")
    reading = tuple(line.replace(f"{folder}{os.sep}", "") for line in reading_lines(database))
    page = templating.render("leaks/report.html", **page_parts(report, link))
    return Reviewed(report, Pool.of(database.hands), reading, page)


def suggestions(report: LeakReport, names_text: str, meter: Meter) -> list[Suggestion]:
    """What `potwise import` would add."""
    meter.tell("Choosing")
    picker = Picker(report, names_text, meter.track, cores())
    picks = picker.picks(_CARDS)
    mistakes = {pick.mistake.turn.id: pick.mistake for pick in picks}
    scenarios = scenarios_for(report, picks, picker.leaks(_CARDS))
    return [Suggestion(one, mistakes.get(one["id"])) for one in scenarios]
