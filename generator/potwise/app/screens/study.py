"""Study: the quiz and its history, and a deck's files with what changed in them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from werkzeug import Response

from potwise.app.background import Meter
from potwise.app.context import tasks, typed, workspace
from potwise.app.gate import OWN_POLICY
from potwise.app.workspace import COURSE, DECKS, MY_HANDS
from potwise.course.cache import Cache, user_folder
from potwise.course.syllabus import load_course
from potwise.course.workers import cores
from potwise.kinds import KINDS
from potwise.outputs import anki
from potwise.outputs.anki.changes import Changes, Effect
from potwise.outputs.anki.ledger import LEDGER_SUFFIX, PACKAGE_SUFFIX, RETIRED_SUFFIX
from potwise.outputs.anki.report import answers_text, count_line, next_steps
from potwise.outputs.build import build, works_for
from potwise.outputs.job import Job
from potwise.outputs.quiz.page import page
from potwise.outputs.quiz.site import DOWNLOADS
from potwise.practice import history
from potwise.spec.deck import read_deck
from potwise.spec.problems import Problems, SpecError
from potwise.spec.scenario import OUTPUTS

routes = Blueprint("study", __name__)


@dataclass(frozen=True)
class Cover:
    """What reading a scenario file shows, before anything is solved."""

    name: str = ""
    stem: str = ""
    topics: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()


@dataclass(frozen=True)
class DeckNews:
    changes: Changes | None
    warnings: tuple[str, ...]


@routes.get("/study")
def show() -> str:
    file, folder = typed("file", COURSE), workspace().folder(DECKS)
    version = workspace().read(file).version
    deck = _cover(workspace().source(file), version)
    stem = deck.stem
    made = tasks().latest(f"build {file}")
    made = made if made and (made.state == "running" or made.key[0] == version) else None
    ledger, pending = folder / f"{stem}{LEDGER_SUFFIX}", None
    if ledger.exists() and not (made or deck.problems):
        work = partial(_pending, workspace().source(file), folder)
        pending = tasks().need("changes", (file, version, ledger.stat().st_mtime_ns), work)
    package, retired = (f"{stem}{end}" for end in (PACKAGE_SUFFIX, RETIRED_SUFFIX))
    offered = DOWNLOADS | {RETIRED_SUFFIX: "Retired cards"}
    return render_template(
        "app/study.html",
        file=file,
        files=workspace().scenario_files(),
        deck=deck,
        is_empty=file == MY_HANDS and "kind" not in workspace().read(file).text,
        made=made if made and made.state != "stopped" else None,
        pending=pending,
        downloads={
            path.name: label
            for suffix, label in offered.items()
            if (path := folder / f"{stem}{suffix}").exists()
        },
        paper=typed("paper", "a4"),
        effects=Effect,
        answers_text=answers_text,
        count_line=count_line,
        next_steps=lambda changes: next_steps(changes, Path(package), Path(retired)),
    )


@routes.post("/study")
def make() -> Response:
    """A worksheet on its own gets new numbers."""
    file, paper = typed("file"), "letter" if typed("paper") == "letter" else "a4"
    outputs, seed = (["worksheet"], int(time.time())) if typed("worksheet") else (OUTPUTS, 0)
    source, folder = workspace().source(file), workspace().folder(DECKS)
    key = workspace().read(file).version, time.time()
    tasks().need(f"build {file}", key, partial(_build, source, folder, outputs, paper, seed))
    return redirect(url_for(".show", file=file, paper=paper), 303)


@routes.get("/study/files/<name>")
def download(name: str) -> Response:
    return send_file(workspace().path(DECKS, name), as_attachment=True, max_age=0)


@routes.get("/quiz")
def quiz() -> str:
    file = typed("file", COURSE)
    work = partial(_quiz, workspace().source(file), url_for(".answers"))
    task = tasks().need(f"quiz {file}", workspace().read(file).version, work)
    return render_template("app/quiz.html", task=task, file=file, screen=typed("screen"))


@routes.get("/quiz/page")
def quiz_page() -> Response:
    task = tasks().latest(f"quiz {typed('file')}")
    return Response((task and task.result) or abort(404), mimetype="text/html", headers=OWN_POLICY)


@routes.get("/answers")
def answers() -> Response:
    return Response(history.stored_text(history.own_history()), mimetype="application/x-ndjson")


@routes.post("/answers")
def add_answers() -> Response:
    history.add_answers(request.get_data(), history.own_history())
    return Response(status=204)


@lru_cache(maxsize=8)
def _cover(source: Path, version: str) -> Cover:
    problems = Problems(source.name)
    try:
        deck = read_deck(source, KINDS, problems)
        problems.check()
    except SpecError as error:
        return Cover(problems=tuple(map(str, error.problems)))
    topics = (one.topic or KINDS[one.kind].title for one in deck.scenarios)
    return Cover(deck.name, deck.stem, tuple(dict.fromkeys(topics)))


def _job(source: Path, outputs: Sequence[str], meter: Meter, warnings: list[str]) -> Job:
    meter.tell("Reading the scenarios")
    works = partial(works_for, outputs)
    course = load_course(source, meter.track, Cache(user_folder()), works, cores())
    warnings += map(str, course.warnings)
    return Job(course, track=meter.track, warn=warnings.append, workers=cores())


def _build(
    source: Path, folder: Path, outputs: Sequence[str], paper: str, seed: int, meter: Meter
) -> DeckNews:
    warnings: list[str] = []
    job = replace(_job(source, outputs, meter, warnings), paper=paper, seed=seed)
    return DeckNews(build(job, folder, outputs).changes, tuple(warnings))


def _pending(source: Path, folder: Path, meter: Meter) -> DeckNews:
    warnings: list[str] = []
    return DeckNews(anki.preview(_job(source, ["anki"], meter, warnings), folder), tuple(warnings))


def _quiz(source: Path, answers: str, meter: Meter) -> str:
    course = _job(source, ["quiz"], meter, []).course
    return page(course, history_url=answers)
