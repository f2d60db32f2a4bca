"""What the releases' own quizzes stored opens whole, however the deck has changed since."""

import json
from pathlib import Path

import pytest

from tests.support.phone_quiz import export_history, import_history, tap, texts

FIXTURES = Path(__file__).parent / "fixtures"
DECK = (FIXTURES / "released.yaml").read_text(encoding="utf-8")
ADDED = "  - {id: new, kind: pot-odds, topic: Overbets, pot: 50, bet: 100}\n"
EDITS = {
    "same": DECK,
    "added": DECK + ADDED,
    "renamed": DECK.replace("Prices", "Pricing"),
    "removed": DECK[: DECK.index("  - {id: count")],
}


@pytest.fixture
def upgrade(open_quiz, write_spec):
    """Opens a deck in a browser that holds what a release stored."""

    def run(release, deck):
        page = open_quiz(write_spec(deck))
        stored = json.loads((FIXTURES / f"{release}-release-storage.json").read_text())
        page.evaluate("old => { localStorage.clear(); Object.assign(localStorage, old); }", stored)
        page.reload()
        return page

    return run


def best(page):
    return page.inner_text("[data-mode=set] small")


def choose(page, *topics):
    for label in page.locator("#topics label").all():
        label.locator("input").set_checked(label.inner_text() in topics)


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("release", ["first", "second"])
def test_a_best_on_all_topics_outlasts_an_edit(upgrade, release, edit):
    page = upgrade(release, EDITS[edit])
    assert best(page) == "Best: 17 right in 1:00"
    choose(page, "Calls")
    assert best(page) == "No best yet"


def test_a_best_on_some_topics_and_the_choice_of_them_follow_new_names(
    upgrade, open_quiz, write_spec
):
    page = upgrade("second", EDITS["renamed"])
    choose(page, "Pricing")
    assert best(page) == "Best: 19 right in 1:00"
    open_quiz(write_spec(DECK.replace("Prices", "Odds").replace("Calls", "Calling") + ADDED))
    assert texts(page, "#topics :checked + span") == ["Odds", "Overbets"]
    assert best(page) == "Best: 19 right in 1:00"


def test_a_poor_game_after_an_edit_is_no_best(upgrade):
    page = upgrade("first", EDITS["renamed"] + ADDED)
    tap(page, "20 questions")
    page.evaluate("game.mark({right: true, said: 'fold'})")
    page.keyboard.type("?\n" * 19)
    assert page.inner_text("#standing") == "Your best: 17 right in 1:00"


def test_histories_in_a_browser_in_an_export_and_on_disk_open_whole(upgrade, potwise, tmp_path):
    page = upgrade("second", DECK)
    export, terminal = (FIXTURES / f"second-release-{one}.jsonl" for one in ("export", "terminal"))
    tap(page, "Progress")
    then, now = (
        [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        for path in (export, export_history(page, tmp_path))
    )
    assert now == [answer | {"skipped": False} for answer in then]
    assert import_history(page, export) == "Added 0 answers. You had 40 already."
    assert import_history(page, terminal) == "Added 4 answers."
    run = potwise("progress", "--history", export, "--history", terminal, "--json")
    assert [sum(one[key] for one in run.json["topics"]) for key in ("reviews", "right")] == [44, 38]
    assert (run.err, run.json["not_in_deck"]) == ("", 0)
