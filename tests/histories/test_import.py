"""From histories to a scenario file, and importing again."""

from dataclasses import replace

import pytest
import yaml

from potwise.engine.cards import parse_cards
from potwise.engine.streets import Street
from potwise.histories.database import read_text
from potwise.histories.leaks import picking
from potwise.histories.leaks.overview import leak_report
from potwise.histories.leaks.picking import Picker
from potwise.histories.opponent_pool import Pool
from tests.histories.samples import POKERSTARS
from tests.support.histories import NAMES, session
from tests.support.players import after, as_hand

FOLDS_ACES = POKERSTARS.partition("Hero: raises")[0].replace("Kd", "Ad") + (
    "Hero: folds\nsam: folds\nUncalled bet ($1) returned to bea\nbea collected $2 from pot\n"
    "*** SUMMARY ***\nTotal pot $2 | Rake $0\n"
)


@pytest.fixture
def imported(potwise, tmp_path):
    (tmp_path / "a.txt").write_text(session(60), encoding="utf-8")
    run = potwise("import", "a.txt", "--count", 6)
    assert run.code == 0, run.err
    assert "bb/100" in run.out
    return tmp_path / "my-hands.yaml"


def test_the_file_holds_clear_mistakes_and_no_names(imported, potwise):
    text, answers = imported.read_text(), potwise("answers", imported, "--json").json
    scenarios = yaml.safe_load(text)["scenarios"]
    assert len(scenarios) == 6
    assert len({one["topic"] for one in scenarios}) > 2
    assert [word for word in (*NAMES[:4], "secret") if word in text] == []
    for scenario, answer in zip(scenarios, answers, strict=True):
        assert scenario["played"].replace(" to", "") not in answer["values"]["right"]
        assert (
            len(scenario.get("board", "").split()) == Street[scenario["topic"].upper()].board_size
        )
    assert potwise("build", imported, "--only", "anki,quiz").code == 0


def test_importing_again_only_adds(imported, potwise, tmp_path):
    *head, _ = imported.read_text().split("  - id:")
    tail = b"x-mine: 1  # kept\r\n"
    edited = ("# my note\n" + "  - id:".join(head)).replace("\n", "\r\n").encode()
    imported.write_bytes(edited + tail)
    assert "Nothing new" in potwise("import", "a.txt", "--count", 6).out
    assert imported.read_bytes() == edited + tail
    (tmp_path / "b.txt").write_text(FOLDS_ACES)
    assert "Added 1 decision" in potwise("import", "b.txt").out
    assert imported.read_bytes().startswith(edited)
    assert imported.read_bytes().endswith(tail)
    assert potwise("answers", imported, "--json").json[-1]["scenario"] == "pokerstars-101-preflop-1"


@pytest.mark.parametrize("text", ["deck: [", "deck: A\nscenarios: [{id: a}]\n", "- a\n"])
def test_a_file_that_cannot_be_added_to_is_left_alone(text, potwise, tmp_path):
    (tmp_path / "b.txt").write_text(FOLDS_ACES)
    (tmp_path / "my-hands.yaml").write_text(text)
    assert potwise("import", "b.txt").code == 2
    assert (tmp_path / "my-hands.yaml").read_text() == text


def test_the_pool_counts_opponents_and_never_the_hero():
    """In the sample bea leads the flop. The hero's open and raise are not counted."""
    profile = Pool.of(read_text(POKERSTARS)).profile()
    assert profile["flop"] == {"leads": "100% of 1"}
    assert profile["preflop"]["frequencies"]["call"] == {"SB": "0% of 1", "BB": "100% of 1"}
    assert "open" not in profile["preflop"]["frequencies"]


def test_the_fit_finds_the_curve_behind_the_folds():
    pool = Pool()
    for size in (0.33, 0.5, 0.75, 1, 1.5):
        folds = round(1000 * size * 0.8 / (size + 0.2))
        pool.faced[Street.RIVER] += [(size, count < folds) for count in range(1000)]
    best = pool.fits(Street.RIVER)[0]
    assert (best.model, best.value) == ("rational", 0.2)


BLUNDER = """
PokerStars Hand #77:  Hold'em No Limit ($1/$2 USD) - 2024/05/06 20:00:00 ET
Table 'Test' 6-max Seat #1 is the button
Seat 1: eve ($400 in chips)
Seat 2: ann ($400 in chips)
eve: posts small blind $1
ann: posts big blind $2
*** HOLE CARDS ***
Dealt to eve [3c 2d]
eve: raises $3 to $5
ann: calls $3
*** FLOP *** [Ah Kh 9s]
ann: checks
eve: bets $395 and is all-in
ann: folds
Uncalled bet ($395) returned to eve
eve collected $10 from pot
*** SUMMARY ***
Total pot $10 | Rake $0
"""


def test_a_blunder_in_a_small_pot_that_was_won_is_picked():
    report = leak_report(list(read_text(session(20) + BLUNDER)))
    picks = Picker(report, "deck: Mine").picks(3)
    assert "pokerstars-77-flop-1" in [pick.mistake.turn.id for pick in picks]


def test_no_hand_is_picked_whose_answer_is_not_sure(monkeypatch):
    report, advise = leak_report(list(read_text(FOLDS_ACES))), picking.advise
    assert len(Picker(report, "deck: Mine").picks(3)) == 1
    monkeypatch.setattr(picking, "advise", lambda spot: replace(advise(spot), sure=False))
    assert Picker(report, "deck: Mine").picks(3) == []


def test_a_slow_play_gets_no_card():
    table, board = after("f f r5 c f c x b10 c c x x x x x x"), parse_cards("4s2cAdKh9c")
    report = leak_report([as_hand(1, table, "BTN", parse_cards("5h3h"), board)])
    streets = [pick.mistake.turn.play.street for pick in Picker(report, "deck: Mine").picks(3)]
    assert streets == [Street.RIVER]  # to check back the nuts there is no trap


def test_a_files_defaults_do_not_change_an_imported_hand(potwise, tmp_path):
    (tmp_path / "b.txt").write_text(FOLDS_ACES)
    assert potwise("import", "b.txt", "-o", "plain.yaml").code == 0
    file, head = tmp_path / "my-hands.yaml", "deck: A\ndefaults:\n  Hand: {%s}\nscenarios:\n"
    file.write_text(head % "Ante: 1, rake: 5%, rake cap: 3")
    assert potwise("import", "b.txt").code == 0
    (plain,), (found,) = (potwise("answers", one, "--json").json for one in ("plain.yaml", file))
    assert found["values"] == plain["values"]
    file.write_text(head % "payouts: [60, 40]")
    assert "each new hand 'payouts'" in potwise("import", "b.txt").err
    assert file.read_text() == head % "payouts: [60, 40]"
