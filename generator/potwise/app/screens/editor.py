"""A scenario file as text, with its mistakes at their lines and the card at the cursor."""

import tempfile
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus
from pathlib import Path

from flask import Blueprint, render_template, request

from potwise.app.background import Meter
from potwise.app.context import tasks, typed, workspace
from potwise.app.workspace import COURSE, MY_HANDS, ChangedError, Draft
from potwise.course.cache import Cache, user_folder
from potwise.course.notes import Note, notes_of
from potwise.course.random_fields import Drill
from potwise.course.solved import Solved, verdict_of
from potwise.course.spots import make_spots
from potwise.kinds import KINDS
from potwise.spec.deck import Deck, read_deck
from potwise.spec.problems import Problem, Problems, SpecError
from potwise.spec.scenario import Scenario

routes = Blueprint("editor", __name__)
_MOST_SPOTS, _MOST_NOTES = 3, 3
_PATIENCE_SECONDS = 1  # for so long the last card stays, and no progress bar flashes up


@dataclass(frozen=True)
class Checked:
    errors: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()
    scenario: Scenario | None = None
    notes: tuple[Note, ...] = ()


@routes.get("/scenarios")
def edit() -> str:
    name = typed("file", MY_HANDS if workspace().path(MY_HANDS).exists() else COURSE)
    draft, wanted = workspace().read(name), typed("find")
    lines = enumerate(draft.text.split("\n"), start=1)
    return render_template(
        "app/editor.html",
        name=name,
        draft=draft,
        line=next((number for number, line in lines if wanted in line), 1),
        files=workspace().scenario_files(),
        is_new=not workspace().path(name).exists(),
    )


@routes.post("/scenarios/check")
def check() -> str:
    text, line = _text(), request.form.get("line", 1, type=int)
    task = tasks().need("check", (text, line), partial(_checked, text, line))
    task.ended.wait(_PATIENCE_SECONDS)
    return render_template("app/checked.html", task=task)


@routes.post("/scenarios")
def save() -> tuple[dict[str, str], int]:
    """Mistakes are saved too: it is the player's file, and may be half-way through a change."""
    name = typed("file")
    try:
        workspace().save(name, Draft(_text(), typed("version")))
    except ChangedError as error:
        return {"error": str(error)}, HTTPStatus.CONFLICT
    return {"version": workspace().read(name).version}, HTTPStatus.OK


def _text() -> str:
    return request.form["text"].replace("\r\n", "\n")


def _checked(text: str, line: int, meter: Meter) -> Checked:
    meter.tell("Checking")
    problems = Problems()
    try:
        deck = _validated(text, problems)
        above = [one for one in deck.scenarios if one.line <= line]
        scenario = above[-1] if above else deck.scenarios[0]
        meter.tell("Working out the card")
        solved = _cut_short(Solved(scenario, deck, Cache(user_folder())))
        notes = [replace(note, variants=note.variants[:1]) for note in solved.get(notes_of)]
        problems.include(solved.get(verdict_of).problems)
        problems.check()
    except SpecError as error:
        return Checked(tuple(error.problems))
    return Checked((), tuple(problems.warnings), scenario, tuple(notes[:_MOST_NOTES]))


def _validated(text: str, problems: Problems) -> Deck:
    """It runs at each pause in typing, so it deals no drill and solves nothing."""
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "draft.yaml")).write_text(text, encoding="utf-8")
        deck = read_deck(path, KINDS, problems)
    for scenario in deck.scenarios:
        if scenario.drill:
            Drill(scenario, KINDS[scenario.kind], deck.names)  # which reads its fields
        else:
            make_spots(scenario, deck.names, problems)
    problems.check()
    return deck


def _cut_short(solved: Solved) -> Solved:
    """Its first few spots, unless a build has left them all in the cache."""
    if solved.has(notes_of) and solved.has(verdict_of):
        return solved
    each = {name: options[:_MOST_SPOTS] for name, options in solved.scenario.each.items()}
    return Solved(replace(solved.scenario, variants=1, each=each), solved.deck)
