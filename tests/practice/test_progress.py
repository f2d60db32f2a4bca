"""Histories, Anki's review log, and what `progress` makes of them."""

import io
import json
import subprocess
import sys
import zipfile

import pytest
from anki.scheduler_pb2 import CardAnswer

from potwise.course.syllabus import load_course
from potwise.engine.errors import InputError
from potwise.practice.history import (
    Review,
    add_answers,
    own_history,
    read_history,
    record,
    stored_text,
)
from tests.support import paper
from tests.support.learner import import_package, open_collection, review


@pytest.fixture
def spec(write_spec):
    return write_spec("""
        deck: Study
        unit: $
        scenarios:
          - {id: price, kind: pot-odds, pot: 100, each: {bet: [50, 100]}}
          - {id: call, kind: pot-odds, topic: Calls, pot: 100, bet: 50, equity: 10%}
          - {id: count-rule, kind: combos, ask: [rule]}
          - {id: count, kind: combos, range: AK}
    """)


@pytest.fixture
def answered(spec, tmp_path):
    """Writes a history from each note's answers, right (1) or wrong (0)."""
    guids = {note.name: note.identity.guid for _, note in load_course(spec).notes("anki")}

    def write(answers, name="phone.jsonl"):
        for note, marks in answers.items():
            for moment, right in enumerate(marks):
                record(Review(guids[note], moment, right == "1", 10 - moment / 10), tmp_path / name)
        return tmp_path / name

    return write


def quiz(potwise, monkeypatch, typed, *options):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    return potwise("quiz", "--count", typed.count("\n"), *options)


def test_the_terminal_quiz_is_remembered(potwise, spec, monkeypatch):
    assert not any(potwise("progress", "--json").json.values())
    assert "No answers yet" in potwise("progress").out
    quiz(potwise, monkeypatch, "call\nfold\ncall\n", "--topic", "calls")
    found = potwise("progress", "--json").json
    (topic,), (weak,) = found["topics"], found["weakest"]
    assert (topic["topic"], topic["reviews"], topic["right"]) == ("Calls", 3, 1)
    assert topic["cost"] == pytest.approx(2 * (0.9 * 50 - 0.1 * 150) / 100)
    assert (weak["scenario"], weak["name"]) == ("call", "call · decision")
    assert "0.6 pots" in potwise("progress").out


def test_a_few_reviews_are_not_a_verdict(potwise, answered):
    path = answered(
        {
            "price · required_equity · $50": "0",
            "price · required_equity · $100": "0010010100100010",
            "call · decision": "0000" + "1" * 40,
            "count · combos": "111",
        }
    )
    found = potwise("progress", "--history", path, "--history", path, "--json").json
    assert [note["reviews"] for note in found["weakest"]] == [16, 1, 44]
    calls = found["topics"][1]
    assert (calls["accuracy_trend"], calls["seconds_trend"]) == pytest.approx((4 / 22, -2.2))
    assert found["topics"][2]["accuracy_trend"] is None


def test_an_answer_keeps_its_spot_and_move(potwise, spec, monkeypatch):
    quiz(potwise, monkeypatch, "call\n" * 4 + "fold\ncall\n", "--topic", "calls")
    shown = " ".join(potwise("progress").out.split())
    spot = "Pot $100 · Villain bets $50 · Your equity 10% · Call or fold?"
    assert "Weakest now: Calls." in shown
    assert "You call too often against bets: 5 of the last 6 times" in shown
    assert f"Calls: {spot} You said call. Best: fold. That costs 0.3 pots." in shown
    (weak,) = potwise("progress", "--json").json["weakest"]
    assert weak["title"] == f"Calls · Pot odds · {spot}"


def test_a_skip_is_a_miss_with_no_time_and_no_price(potwise, spec, monkeypatch):
    assert (
        "2 misses were not priced" in quiz(potwise, monkeypatch, "?\n?\n", "--topic", "calls").out
    )
    (topic,) = potwise("progress", "--json").json["topics"]
    assert (topic["right"], topic["median_seconds"], topic["not_priced"]) == (0, None, 2)


def test_a_coach_sees_a_student_alone_and_what_the_deck_has_lost(potwise, answered, monkeypatch):
    quiz(potwise, monkeypatch, "fold\n", "--topic", "calls")
    path = answered({"count · combos": "01"})
    for moment in range(3):
        record(Review("removed", moment, False, 1), path)
    assert len(potwise("progress", path, "--json").json["topics"]) == 2
    found = potwise("progress", "--history", path, "--history", path, "--alone", "--json").json
    assert ([one["reviews"] for one in found["topics"]], found["not_in_deck"]) == ([2], 3)
    assert "Left out: 3 answers" in potwise("progress", path).out
    assert "no file to read" in potwise("progress", "--alone").err


def test_a_history_holds_any_text_and_shows_it_as_text(potwise, answered):
    path = answered({"call · decision": "1"})
    hostile = {"time": 9, "right": False, "spot": "\x1b[2J\u2028[red]", "best_move": "fold"}
    line = json.dumps(json.loads(path.read_text()) | hostile, ensure_ascii=False)
    path.write_text(line, encoding="utf-8")
    run = potwise("progress", path)
    assert (run.err, "\x1b" in run.out, "[red]" in run.out) == ("", False, True)


def test_answers_from_the_page_are_added_whole_or_not_at_all():
    line = b'{"version": 1, "note": "a", "time": 1, "right": true, "seconds": 2, "said": "9"}\n'
    with pytest.raises(InputError, match="answers:2"):
        add_answers(line + b"{", own_history())
    assert stored_text(own_history()) == b""
    add_answers(line, own_history())
    assert read_history(own_history(), print) == [Review("a", 1, True, 2, said="9")]


def test_weakest_practises_only_missed_notes(potwise, answered, monkeypatch):
    assert "no weak spot" in quiz(potwise, monkeypatch, "1\n", "--weakest").err
    path = answered({"price · required_equity · $100": "00", "count · combos": "11"})
    run = quiz(potwise, monkeypatch, "33\n" * 4, "--weakest", "--history", path)
    assert "Summary: 4 of 4 right" in run.out


def test_a_personal_sheet_has_one_page_of_rules_and_a_worksheet(potwise, answered, printer):
    path = answered({"count · combos": "000", "price · required_equity · $50": "01"})
    run = potwise("progress", "--history", path, "--sheet")
    rules, questions, key = paper.read(sheet := run.out.split()[-1])
    assert "6, 4 and 12" in rules.text
    assert "How many combos is that?" in questions.text
    assert "Call or fold" not in questions.text
    assert ("16" in key.text, paper.faults(sheet)) == (True, [])


def test_a_crash_or_two_quizzes_at_once_lose_nothing():
    record(Review("first", 0, True, 1), own_history())
    with own_history().open("ab") as file:
        file.write(b'{"version": 1, "note": "cut sh')
    script = (
        "import sys; from potwise.practice.history import *\n"
        "for n in range(40): record(Review(sys.argv[1], n, True, 1), own_history())"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    warnings = []
    assert len(set(read_history(own_history(), warnings.append))) == 121
    assert warnings == [f"{own_history()}:2: left out 1 damaged line."]


def test_a_history_that_cannot_be_kept_does_not_stop_the_quiz(potwise, spec, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(spec))
    run = quiz(potwise, monkeypatch, "16\n16\n", "--topic", "combos")
    assert (run.code, run.err.count("not kept"), "2 of 2 right" in run.out) == (0, 1, True)


@pytest.mark.parametrize(
    ("option", "content", "words"),
    [
        ("--history", b'{"version": 2}\n', "not 2. Upgrade"),
        ("--history", b"note,right\n", "given:1: this is not a quiz history"),
        ("--anki", b"some text " * 99, "is no Anki collection"),
        ("--anki", b"", "is no Anki collection"),
        ("--anki", b"PK\3\4 cut short", "is no Anki collection"),
    ],
)
def test_a_wrong_file_is_named(potwise, spec, tmp_path, option, content, words):
    (tmp_path / "given").write_bytes(content)
    run = potwise("progress", option, "given")
    assert (run.code, words in run.err) == (2, True), run.err


@pytest.mark.parametrize("form", ["open", "closed", "colpkg", "old colpkg"])
def test_ankis_log_is_read_and_never_written(potwise, spec, tmp_path, form):
    potwise("build", "--only", "anki")
    collection, path = open_collection(tmp_path), tmp_path / "collection.anki2"
    import_package(collection, tmp_path / "decks/study.apkg")
    review(collection, "Study::01 Pot odds", 2)
    review(collection, "Study::02 Calls", 3, CardAnswer.AGAIN)
    cards = collection.find_cards("")
    collection.sched.set_due_date(cards, "3")
    collection.sched.schedule_cards_as_new(cards)
    collection.set_deck(cards, collection.decks.id("Moved"))
    collection.db.execute("UPDATE revlog SET time = 4500")
    if form == "closed":
        collection.close()
    elif form != "open":
        path = tmp_path / "export.colpkg"
        collection.export_collection_package(str(path), False, legacy=form != "colpkg")
        assert ("collection.anki21b" in zipfile.ZipFile(path).namelist()) == (form == "colpkg")
    before = {file: file.stat().st_mtime_ns for file in tmp_path.glob(f"{path.name}*")}
    command = [sys.executable, "-m", "potwise", "progress", "--anki", path, "--json"]
    found = json.loads(subprocess.check_output(command, cwd=tmp_path))
    rows = [[one[key] for key in ("reviews", "right", "median_seconds")] for one in found["topics"]]
    assert rows == [[2, 2, 4.5], [3, 0, 4.5]]
    assert [note["scenario"] for note in found["weakest"]] == ["call"]
    assert {file: file.stat().st_mtime_ns for file in tmp_path.glob(f"{path.name}*")} == before
    if form == "open":
        collection.close()


def test_spaces_round_a_guid_change_nothing(potwise, spec, answered):
    (_, note), *_ = load_course(spec).notes("anki")
    path = answered({note.name: "101"})
    lines = map(json.loads, path.read_text().splitlines())
    path.write_text("\n".join(json.dumps(one | {"note": f" {one['note']}\t"}) for one in lines))
    padded = potwise("progress", "--history", path, "--json").json
    assert padded["not_in_deck"] == 0
    assert [one["reviews"] for one in padded["topics"]] == [3]
