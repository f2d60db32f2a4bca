"""The course as it is offered ready made, in `decks/ready/` and by `build --site`."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfReader

from potwise.outputs.build import build
from potwise.outputs.job import Job
from tests.support.learner import history, import_package, notes_by_name, review
from tests.support.running_app import OWN_DECK

ROOT = Path(__file__).parents[2]
READY = ROOT / "decks/ready"
STALE = "decks/ready is not the course: run 'make ready', and commit it"


def notes(collection):
    return {
        name: (note.guid, note.fields, note.cards()[0].question())
        for name, note in notes_by_name(collection).items()
    }


def test_the_ready_deck_is_the_course_and_a_first_build_keeps_its_history(
    course, collection, tmp_path
):
    import_package(collection, READY / "poker-maths.apkg")
    assert len(review(collection, "Poker maths", 5)) == 5
    ready, studied, decks = notes(collection), history(collection), collection.decks.count()
    build(Job(course), tmp_path / "decks", ["anki"])
    always = {"update_notes": 1, "update_notetypes": 1}  # whatever this machine's clock says
    log = import_package(collection, tmp_path / "decks/poker-maths.apkg", **always)
    assert (len(log.new), len(log.updated)) == (0, len(ready)), STALE
    assert [name for name, note in notes(collection).items() if ready.get(name) != note] == [], (
        STALE
    )
    assert (history(collection), collection.decks.count()) == (studied, decks)


def test_a_build_over_the_ready_deck_touches_no_note(course, tmp_path):
    shutil.copy(READY / "poker-maths.apkg", tmp_path)
    changes = build(Job(course), tmp_path, ["anki"]).changes
    assert ([change.entry.name for change in changes.notes], changes.restyled) == ([], False), STALE


@pytest.mark.usefixtures("printer")
def test_the_ready_charts_are_the_courses(course, tmp_path):
    def words(path):
        return sorted(
            word for page in PdfReader(path).pages for word in page.extract_text().split()
        )

    for path in build(Job(course), tmp_path, ["sheet", "pocket"]).paths:
        assert words(READY / path.name) == words(path), STALE


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a checkout")
def test_git_ignores_all_that_make_builds_but_the_ready_files():
    built = ["decks/poker-maths.apkg", "decks/.potwise-lock", "decks/ready/.potwise-lock"]
    built += ["decks/poker-maths.ledger.json", "decks/ready/poker-maths.ledger.json"]
    ready = [f"decks/ready/poker-maths{end}" for end in (".apkg", "-sheet.pdf", "-pocket.pdf")]
    command = ["git", "check-ignore", "--no-index", *built, *ready]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.split() == built


@pytest.mark.usefixtures("printer")
def test_a_site_offers_the_deck_and_the_pdfs_beside_the_quiz(potwise, write_spec, phone, tmp_path):
    def offered():
        phone.goto((tmp_path / "decks/friday-site/index.html").as_uri())
        return [link.get_attribute("href") for link in phone.get_by_role("link").all()]

    write_spec(OWN_DECK)
    assert potwise("build", "--site", "--only", "quiz").code == 0
    assert offered() == []
    assert potwise("build", "--only", "sheet,pocket").code == 0
    assert potwise("build", "--site", "--only", "quiz,anki").code == 0
    assert offered() == ["friday.apkg", "friday-sheet.pdf", "friday-pocket.pdf"]
    for name in offered():
        copy, built = (tmp_path / "decks" / place / name for place in ("friday-site", ""))
        assert copy.read_bytes() == built.read_bytes()
