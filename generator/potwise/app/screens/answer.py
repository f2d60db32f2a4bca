"""The answer to one decision, with other reads and sizes to try, and saving it as a card."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from potwise.app import reviewing
from potwise.app.background import Meter
from potwise.app.context import tasks, typed, workspace
from potwise.app.hand_entry import offered_sizes
from potwise.app.hand_fields import HandFields, drawn, told_hand
from potwise.app.workspace import MY_HANDS, names_in
from potwise.course.syllabus import solve_one
from potwise.engine.errors import InputError
from potwise.engine.table import Table
from potwise.histories.retelling import told_lines
from potwise.kinds.hand import Hand
from potwise.lesson.figures.grid import Grid
from potwise.lesson.question import Question
from potwise.lesson.range_bands import banded_grid
from potwise.outputs.anki.digests import digest
from potwise.outputs.hands_file import HandsFile
from potwise.spec.profile_names import DEFAULT
from potwise.spec.words import slug

routes = Blueprint("answer", __name__)


@dataclass(frozen=True)
class Explained:
    question: Question
    ranges: dict[str, Grid]
    warnings: tuple[str, ...]


def answer_address(fields: HandFields, back: str) -> str:
    return url_for("answer.show", spot=json.dumps(fields, separators=(",", ":")), back=back)


@routes.get("/answer")
def show() -> str:
    file = _file_for(spot := _spot())
    names = names_in(file.text, MY_HANDS)
    told = told_hand(spot, names)
    bets = dict(_other_bets(told.now))
    fields = _tried(spot, bets)
    table, back = _bet_chosen(bets) or told.now, typed("back")
    work = partial(_explained, fields, file.text)
    profiles = names.styles.names()
    return render_template(
        "app/answer.html",
        task=tasks().need("answer", (fields, names.definitions_in(f"{fields} {DEFAULT}")), work),
        picture=drawn(table, told.me, told.cards, told.board, told.unit),
        unit=told.unit,
        villains=_have_acted(table) or table.waiting[1:][-2:],
        reads=[
            ("", "your pool" if "pool" in spot else "no read"),
            *((one, one) for one in profiles),
        ],
        here=_here(),
        table=told.now,
        bets=bets,
        back=back if back.startswith(f"{request.script_root}/") else "",
        is_saved=file.mentions(_card_id(spot, fields)),
    )


@routes.post("/answer")
def save() -> Response:
    file = _file_for(spot := _spot())
    names = names_in(file.text, MY_HANDS)
    fields = _tried(spot, dict(_other_bets(told_hand(spot, names).now)))
    street = told_hand(fields, names).now.street
    card = {"id": _card_id(spot, fields), "kind": "hand", "topic": street.name.title()}
    card |= {"title": "Your own hand"}
    notes = " ".join(filter(None, (typed("notes"), fields.get("notes"))))
    file.add([card | fields | {"id": card["id"]} | ({"notes": notes} if notes else {})])
    return redirect(_here(), 303)


def _here() -> str:
    return f"{url_for('.show')}?{urlencode(request.args)}"


def _file_for(spot: HandFields) -> HandsFile:
    """An imported hand is played against the pool, which the file may not have yet."""
    task = tasks().latest(reviewing.PURPOSE)
    pool = task.result.pool if "pool" in spot and task and task.result else None
    return HandsFile.at(workspace().path(MY_HANDS), pool)


def _spot() -> HandFields:
    try:
        spot = json.loads(typed("spot"))
    except (ValueError, RecursionError):
        spot = None
    if not isinstance(spot, dict) or not spot.get("hero"):
        raise InputError("the address does not hold a whole hand", "Enter the hand again.")
    return spot


def _tried(spot: HandFields, bets: dict[str, Table]) -> HandFields:
    """The spot with the reads and the sizes that the form asks for."""
    fields = dict(spot)
    if table := _bet_chosen(bets):
        fields |= told_lines(table)
        fields.pop("played", None)
    seats = (name.removeprefix("read-") for name in request.args if name.startswith("read-"))
    if reads := {seat: read for seat in seats if (read := _read_on(seat))}:
        fields["villains"] = reads
    if typed("options"):
        fields["options"] = typed("options")
    return fields


def _read_on(seat: str) -> str | dict[str, str]:
    profile, hands = typed(f"read-{seat}"), typed(f"range-{seat}")
    return {"profile": profile, "range": hands} if profile and hands else profile or hands


def _have_acted(table: Table) -> list[str]:
    """The opponents who are in the pot by choice."""
    acted = {play.seat for play in table.history}
    return [seat for seat in table.live if seat in acted and seat != table.to_act]


def _bet_chosen(bets: dict[str, Table]) -> Table | None:
    return bets.get(typed("bet"))


def _other_bets(now: Table) -> Iterator[tuple[str, Table]]:
    """The same decision, had the bet or raise that I face been of another size."""
    turns = [turn for turn in now.replay() if turn[1].street is now.street]
    if raises := [place for place, (_, play) in enumerate(turns) if play.move.is_aggressive]:
        (before, _), *later = turns[raises[-1] :]
        for amount in sorted({*offered_sizes(before), before.max_raise} - {now.bet}):
            with suppress(InputError):
                table = before.raise_to(amount)
                for _, play in later:
                    table = table.play(play.move, seat=play.seat)
                if table.to_act == now.to_act:
                    yield f"{amount:.12g}", table


def _card_id(spot: HandFields, fields: HandFields) -> str:
    """An imported decision keeps the id that `import` gives it, unless it was changed."""
    if "id" in spot and fields == spot:
        return str(spot["id"])
    start = slug(f"{fields['hero']} {fields.get('board', '')}")
    return f"{start}-{digest(json.dumps(fields, sort_keys=True), length=6)}"


def _explained(fields: HandFields, names_text: str, meter: Meter) -> Explained:
    meter.tell("Working out the best move")
    solved, warnings = solve_one("hand", fields, names_in(names_text, MY_HANDS))
    hand = solved.cases[0].spot
    assert isinstance(hand, Hand)
    held, seen = hand.ranges_now(), hand.cards + hand.board
    ranges = {seat: banded_grid(held[seat], seen) for seat in _have_acted(hand.now) if seat in held}
    return Explained(hand.questions("decision")[0], ranges, tuple(map(str, warnings)))
