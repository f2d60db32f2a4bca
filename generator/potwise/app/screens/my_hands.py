"""My hands: adding histories, the leak report, every hand, and choosing what becomes cards."""

import datetime
import time
from functools import partial
from math import ceil

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from potwise.app import reviewing, uploads
from potwise.app.background import Task
from potwise.app.context import tasks, typed, workspace
from potwise.app.hand_fields import drawn
from potwise.app.reviewing import Reviewed, Suggestion, hand_name
from potwise.app.screens.answer import answer_address
from potwise.app.workspace import MY_HANDS
from potwise.engine.cards import cards_text, hand_of
from potwise.engine.errors import InputError
from potwise.histories import size_limits
from potwise.histories.leaks.overview import Period
from potwise.histories.leaks.scenarios import hand_scenario
from potwise.histories.leaks.tracker import big_blinds_won
from potwise.histories.opponent_pool import POOL
from potwise.histories.replay import PlayedHand
from potwise.histories.retelling import Turn, turns_of
from potwise.histories.sites import NAMES
from potwise.outputs.hands_file import HandsFile
from potwise.outputs.leak_report import as_played
from potwise.spec.words import quoted

routes = Blueprint("my_hands", __name__, url_prefix="/hands")
_ROWS = 50
_DATES = ("since", "until", "split")


@routes.context_processor
def _for_every_screen() -> dict[str, object]:
    """Files may be dropped on any of them."""
    new_drop = time.strftime("%Y-%m-%d-%H%M%S")
    return {"new_drop": new_drop, "most_bytes": size_limits.FILE_BYTES, "hand_name": hand_name}


@routes.get("")
def show() -> str:
    if not uploads.drops(workspace()):
        return files()
    return _with_review("app/leaks.html", _review())


@routes.get("/files")
def files() -> str:
    drops, hero = uploads.drops(workspace()), uploads.screen_name(workspace())
    return render_template("app/histories.html", drops=drops, hero=hero, sites=NAMES.values())


@routes.post("/files")
def upload() -> Response:
    uploads.keep(workspace(), request.args["drop"], request.args["name"], request.stream)
    return Response(status=204)


@routes.post("/files/remove")
def remove() -> Response:
    uploads.set_aside(workspace(), request.form["drop"])
    return redirect(url_for(".files"), 303)


@routes.post("/files/hero")
def name_hero() -> Response:
    uploads.set_screen_name(workspace(), typed("hero"))
    return redirect(url_for(".show"), 303)


@routes.get("/all")
def listed() -> str:
    task, wanted = _review(), typed("find").casefold().split()
    hands = list(reversed(task.result.report.hands)) if task.result else []
    if typed("order") == "pot":
        hands.sort(key=lambda hand: -hand.table.player(hand.seat).paid / hand.table.big_blind)
    hands = [hand for hand in hands if _words(hand).issuperset(wanted)] if wanted else hands
    pages = ceil(len(hands) / _ROWS)
    page = max(1, min(request.args.get("page", 1, type=int), pages))
    shown = hands[(page - 1) * _ROWS : page * _ROWS]
    rows = [(hand, _unit(hand), _winnings(hand)) for hand in shown]
    return _with_review("app/all_hands.html", task, rows=rows, page=page, pages=pages)


@routes.get("/hand")
def opened() -> Response | str:
    if not (found := _review().result):
        return redirect(url_for(".show"))
    hand = found.hands.get(typed("name")) or abort(404, "Your histories have no such hand.")
    here, turns = url_for(".opened", name=typed("name")), list(turns_of(hand))
    addresses = {
        turn.id: answer_address(hand_scenario(turn, rake) | {"pool": POOL}, here)
        for turn in turns
        if turn.told_table(rake := turn.rake(found.rakes))
    }
    if address := addresses.get(typed("turn")):
        return redirect(address)
    unit = _unit(hand)
    return render_template(
        "app/hand.html",
        picture=drawn(hand.table, hand.seat, hand.cards, hand.board, unit),
        unit=unit,
        source=turns[0].source if turns else hand.hand_id,
        turns=[(turn.play, addresses[turn.id]) for turn in turns if turn.id in addresses],
        is_untold=len(addresses) < len(list(hand.decisions)),
    )


@routes.get("/cards")
def cards() -> str:
    task, file, choosing = _review(), None, None
    if task.result:
        file = HandsFile.at(workspace().path(MY_HANDS), task.result.pool)
        work = partial(reviewing.suggestions, task.result.report, file.text)
        choosing = tasks().need("suggestions", task.id, work)
    return _with_review("app/cards.html", task, choosing=choosing, file=file, as_played=as_played)


@routes.post("/cards")
def add_cards() -> Response:
    found, choosing = _review().result, tasks().latest("suggestions")
    suggested: list[Suggestion] = (choosing and choosing.result) or []
    wanted = set(request.form.getlist("id"))
    chosen = [one.scenario for one in suggested if one.scenario["id"] in wanted]
    if not found or len(chosen) < len(wanted):
        raise InputError("your histories changed meanwhile", "No card was added. Choose again.")
    added = HandsFile.at(workspace().path(MY_HANDS), found.pool).add(chosen)
    return redirect(url_for(".cards", added=added), 303)


@routes.post("/pool")
def measure_pool() -> Response:
    if not (found := _review().result):
        return redirect(url_for(".cards"), 303)
    HandsFile.at(workspace().path(MY_HANDS), found.pool).refresh_pool()
    return redirect(url_for("profile_form.show", name=POOL, saved=1), 303)


def _review() -> Task[Reviewed]:
    """The dates that were last asked for hold on every screen."""
    last = tasks().latest(reviewing.PURPOSE)
    period = last.key[0] if last and "since" not in request.args else Period(*map(_date, _DATES))
    folder, hero = workspace().path(uploads.HISTORIES), uploads.screen_name(workspace())
    work = partial(reviewing.reviewed, folder, hero, period, url_for(".opened"))
    return tasks().need(reviewing.PURPOSE, (period, hero, uploads.drops(workspace())), work)


def _with_review(template: str, task: Task[Reviewed], **values: object) -> str:
    return render_template(template, task=task, period=task.key[0], **values)


def _date(name: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(typed(name)) if typed(name) else None
    except ValueError:
        raise InputError(f"{quoted(typed(name))} is not a date", "Write 2026-03-31.") from None


def _unit(hand: PlayedHand) -> str:
    return next((Turn(hand, *turn).unit for turn in hand.table.replay()), "")


def _winnings(hand: PlayedHand) -> float | None:
    return big_blinds_won(hand) * hand.table.big_blind if hand.won else None


def _words(hand: PlayedHand) -> set[str]:
    """What a hand can be found by."""
    named = hand_of(*hand.cards)
    cards = (cards_text([card]) for card in hand.cards + hand.board)
    words = (hand.hand_id, f"#{hand.hand_id}", hand.seat, named, named[:2], str(hand.date), *cards)
    return {word.casefold() for word in words}
