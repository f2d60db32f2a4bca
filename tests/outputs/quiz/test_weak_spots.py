"""The phone and the terminal, on the same histories."""

import json
import random

import pytest

from potwise.course.syllabus import load_course
from tests.support.phone_quiz import import_history, tap, texts

DAY = 24 * 60 * 60
START = 1_700_000_000
MOVES = ("fold", "call", "raise")


@pytest.fixture
def both(varied, open_quiz, potwise, tmp_path):
    """Takes answers by topic, and gives the phone's progress screen and the terminal's JSON."""
    notes = {"Gone": ["removed"]}
    for topic, note in load_course(varied).notes("quiz"):
        notes.setdefault(topic, []).append(note.identity.guid)

    def run(answers):
        lines = (
            {"version": 1, "note": notes[topic][place % len(notes[topic])], "topic": topic}
            | {"time": START + day * DAY + place, "right": right, "seconds": 5, **dict(*more)}
            for place, (topic, day, right, *more) in enumerate(answers)
        )
        (path := tmp_path / "history.jsonl").write_text("\n".join(map(json.dumps, lines)))
        page = open_quiz(varied)
        page.clock.set_system_time(START + 900 * DAY)
        tap(page, "Progress")
        import_history(page, path)
        return page, potwise("progress", "--history", path, "--json").json

    return run


def decision(move, best, moment="against turn bets", spot="AK"):
    return {"move": move, "said": move, "best_move": best, "moment": moment, "spot": spot}


def random_year(dice):
    skill = {
        topic: (dice.random(), dice.random()) for topic in ("Drill", "Table", "Single", "Gone")
    }
    for day in sorted(dice.randrange(365) for _ in range(900)):
        topic, best = dice.choice(list(skill)), dice.choice(MOVES)
        move = (
            best if dice.random() < skill[topic][day > 330] else dice.choices(MOVES, (8, 1, 1))[0]
        )
        moment = dice.choice(("against turn bets", ""))
        made = decision(move, best, moment, f"hand {dice.randrange(9)}")
        yield topic, day, move == best, made | {"seconds": dice.uniform(1, 20)}


@pytest.mark.parametrize("seed", range(4))
def test_both_say_the_same_of_a_random_year(both, seed):
    page, found = both(list(random_year(random.Random(seed))))
    ranked = sorted(found["topics"], key=lambda one: -one["weakness"])
    assert texts(page, ".standing .name") == [one["topic"] for one in ranked]
    assert texts(page, ".standing .now") == [f"{1 - one['weakness']:.0%}" for one in ranked]
    assert [text.split()[-2] for text in texts(page, ".ever")] == [
        f"{one['median_seconds']:.1f}" for one in ranked
    ]
    assert page.inner_text("#weakest small") == ", ".join(found["weakest_topics"])
    assert texts(page, "#tendencies p") == [one["text"] for one in found["tendencies"]] != []
    assert texts(page, "#hands > * > summary span") == [
        one["spot"] for one in found["missed_hands"]
    ]
    assert page.inner_text("#not-in-deck span") == f"{found['not_in_deck']} answers"
    assert page.locator("#periods tr").count() == 53


def test_an_old_weakness_fades_and_a_removed_topic_is_not_weak(both):
    mended = [("Table", day, day > 200) for day in range(0, 300, 3)]
    slipping = [("Single", day, day < 280) for day in range(0, 300, 3)]
    page, found = both([*mended, *slipping, *[("Gone", 299, False)] * 20])
    assert found["weakest_topics"] == texts(page, "#weakest small") == ["Single"]
    assert [note["topic"] for note in found["weakest"]] == ["Single"]
    assert texts(page, ".standing .name") == ["Single", "Table"]


def test_weakness_is_as_the_manual_has_it(both):
    page, found = both([("Single", 0, False), ("Single", 14, True)])
    miss = 0.5 * 0.95
    assert found["topics"][0]["weakness"] == pytest.approx((miss + 5 * 0.15) / (miss + 1 + 5))
    assert texts(page, ".standing .now") == ["81%"]


def test_only_a_lopsided_and_recent_mistake_is_a_tendency(both):
    made = [
        *[(100, decision("fold", "call"))] * 5,
        *[(100, decision("call", "call"))] * 3,
        *[(100, decision("fold", "call", "against flop bets"))] * 5,
        *[(100, decision("call", "fold", "against flop bets"))] * 4,
        *[(0, decision("call", "fold", "against river bets"))] * 9,
    ]
    page, found = both([("Drill", day, one["move"] == one["best_move"], one) for day, one in made])
    said = "You fold too often to turn bets: 5 of the last 8 times that a fold was not best."
    assert texts(page, "#tendencies p") == [one["text"] for one in found["tendencies"]] == [said]


def test_a_skip_is_not_a_fast_answer(both):
    skip = {"skipped": True, "seconds": 0.2}
    page, found = both([("Single", 0, True), *[("Single", 0, False, skip)] * 3])
    assert found["topics"][0]["median_seconds"] == 5
    assert texts(page, ".ever") == ["All time 1/4 (25%) · median 5.0 s"]
