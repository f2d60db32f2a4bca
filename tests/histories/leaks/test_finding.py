"""Leaks that are planted are named, and chance is not."""

import datetime
import pickle
import random
from dataclasses import replace

import pytest

from potwise.course.cache import Cache
from potwise.engine.cards import parse_cards
from potwise.histories.leaks import judging
from potwise.histories.leaks.comparing import compare
from potwise.histories.leaks.finding import Inquiry
from potwise.histories.leaks.judging import CALL, FOLD, judge_hands
from potwise.histories.leaks.mending import mending_figure, mending_rule
from potwise.histories.leaks.overview import Period, leak_report
from potwise.histories.leaks.scenarios import drill_scenario
from tests.support.players import DAY, after, as_hand, big_blind

LATER = DAY + datetime.timedelta(7)
OVERFOLDING = "In the big blind against a late open you fold too often"


def test_a_leak_is_named_by_seat_and_line():
    hands = big_blind(200, 0.6)
    (leak,) = pickle.loads(pickle.dumps(leak_report(hands))).leaks
    folds = sum(len(hand.table.history) == 6 for hand in hands)
    assert leak.title == OVERFOLDING
    assert f"you fold {folds / 200:.0%} (of 200), where" in leak.sentence
    assert 0.4 < leak.target < 0.68  # public charts fold 55% to 60%
    assert 0 < leak.cost[0] < leak.mean_cost < leak.cost[1]
    assert {one.made for one in leak.mistakes} == {FOLD}
    assert mending_rule(leak).startswith("Play the chart for BB against BTN. 3-bet ")


def test_a_sound_player_has_none():
    assert leak_report(big_blind(200, 0)).leaks == []


def test_a_run_of_bad_cards_is_no_leak():
    report = leak_report(big_blind(150, 1, deck=parse_cards("2c2d7h8s")[1:3]))
    assert report.tracker.stats["blind_defence"]["BB"].tally.count == 0
    assert (report.leaks, report.inquiry.open_questions) == ([], [])


def test_a_small_sample_leaves_a_question_that_more_hands_settle():
    decisions = [one for one in judge_hands(big_blind(120, 0.4)) if not one.turn.board]
    inquiries = (Inquiry(decisions[:count], count) for count in range(10, 120, 2))
    inquiry = next(one for one in inquiries if one.open_questions)
    assert inquiry.leaks == []
    more = inquiry.hands_needed(inquiry.open_questions[0])
    times = 2 + more // inquiry.hand_count
    again = [replace(one) for one in inquiry.decisions * times]
    assert Inquiry(again, len(again)).leaks


def test_a_leak_after_the_flop_is_told_by_holding():
    rng, table = random.Random(0), after("f f f r5 f c x b4 f")
    held = ["Kh9h", "Ks8s", "KdTc", "Qs7s", "9c7c", "8h7h"]
    board = parse_cards("Kc7d2s")
    hands = [as_hand(n, table, "BB", parse_cards(rng.choice(held)), board) for n in range(30)]
    (leak,) = (one for one in leak_report(hands).leaks if one.theme.street)
    assert leak.title == (
        "On the flop as the caller in the big blind against a bet you fold too often"
    )
    assert leak.target < 0.2
    assert mending_rule(leak).startswith("Play the method for a bet that needs about 21% to call.")
    assert {row[0] for row in mending_figure(leak).rows} == {"Medium pair"}
    assert drill_scenario(leak)["drill"] == {
        "street": "flop",
        "facing": "bet",
        "seat": "BB",
        "against": ["BTN"],
        "opponents": 1,
        "pot_type": "single-raised",
        "aggressor": "villain",
    }


@pytest.mark.parametrize(
    ("first", "second", "change"), [(0.7, 0, "better"), (0, 0.7, "worse"), (0.7, 0.7, "unclear")]
)
def test_a_split_says_how_a_leak_changed(first, second, change):
    hands = big_blind(200, second, 1, date=LATER) + big_blind(200, first)
    (compared,) = leak_report(hands, Period(split=LATER)).comparisons
    assert (compared.leak.title, compared.change) == (OVERFOLDING, change)
    assert compared.remains == bool(second)


def test_chance_alone_is_seldom_called_a_change():
    """The leak is small, so that one half often shows it and the other does not."""
    rng, bank = random.Random(0), judge_hands(big_blind(600, 0.35))
    bank = [one for one in bank if not one.turn.board]
    listed = alarms = 0
    for _ in range(100):
        drawn = [replace(one, number=n) for n, one in enumerate(rng.choices(bank, k=300))]
        changes = [one.change for one in compare(Inquiry(drawn, 300), 150)]
        listed += bool(changes)
        alarms += any(change != "unclear" for change in changes)
    assert listed > 30
    assert alarms <= 5


def test_a_call_that_the_chart_folds_loses_no_more_than_it_costs():
    table = after("r5 f f f f c x f")
    (one, *_) = judge_hands([as_hand(1, table, "BB", parse_cards("7c2d"), parse_cards("AsKsQs"))])
    assert one.made == CALL
    assert 0 < one.cost <= 1.5


def test_a_second_run_judges_only_the_new_hands(tmp_path, monkeypatch):
    monkeypatch.setattr("potwise.course.cache.is_package_unchanged", lambda: True)
    cache, hands, judged = Cache(tmp_path), big_blind(40, 0.5), []
    expected = [(one.sound, one.profits) for one in judge_hands(hands)]
    judge_hands(hands[:30], cache)
    sound_mix = judging.sound_mix
    monkeypatch.setattr(judging, "sound_mix", lambda turn: judged.append(turn) or sound_mix(turn))
    assert [(one.sound, one.profits) for one in judge_hands(hands, cache)] == expected
    assert {turn.hand for turn in judged} == set(hands[30:])


def test_a_big_blinds_check_is_no_limp():
    table, board = after("f f f c f x x f"), parse_cards("Kc7d2s")
    hands = [as_hand(n, table, "BB", parse_cards("AsAh"), board) for n in range(20)]
    titles = [leak.title for leak in leak_report(hands).leaks if not leak.theme.street]
    assert titles == ["In the big blind in a limped pot you raise too seldom"]


def test_a_few_folds_of_strong_hands_are_a_leak():
    board, lines = parse_cards("Kc7d2s"), ("c x x x x", "f")
    called, folded = (after(f"f f f r5 f c x b4 {line}") for line in lines)
    played = [(called, "KhQh")] * 80 + [(folded, "KhQh")] * 20 + [(folded, "5h4h")] * 100
    boards = {called: board + parse_cards("9cJd"), folded: board}
    kinds = {one: as_hand(1, one[0], "BB", parse_cards(one[1]), boards[one[0]]) for one in played}
    judged = {key: judge_hands([hand])[2] for key, hand in kinds.items()}
    (leak,) = Inquiry([replace(judged[key]) for key in played], 5000).leaks
    assert (leak.tally.rate, len(leak.mistakes)) == (0.6, 20)
    assert leak.target == pytest.approx(0.5, abs=0.05)
