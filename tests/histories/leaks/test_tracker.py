"""The counts are worked out from each line by the definitions in the manual."""

from dataclasses import replace

import pytest
from scipy.stats import binomtest

from potwise.engine.cards import parse_cards
from potwise.engine.table import deal
from potwise.histories.leaks.tracker import ALL, big_blinds_won, track_hands
from potwise.histories.tally import Tally
from tests.support.players import START, after, as_hand

CARDS, BOARD = parse_cards("AsKd"), parse_cards("2c7d9hJs3c")


def hand_of(seat, line, start=START):
    return as_hand(1, after(line, start), seat, CARDS, BOARD)


def counts(hand):
    tallies = {name: seats[ALL].tally for name, seats in track_hands([hand]).stats.items()}
    return " ".join(
        f"{name} {one.count}/{one.chances}" for name, one in tallies.items() if one.chances
    )


@pytest.mark.parametrize(
    ("seat", "line", "expected"),
    [
        ("BB", "f f f f f", ""),
        ("UTG", "f f f f f", "vpip 0/1 pfr 0/1"),
        ("CO", "f f r5 f f f", "vpip 1/1 pfr 1/1 steal 1/1"),
        ("BTN", "c f f r9 f f f", "vpip 1/1 pfr 1/1"),
        ("SB", "f f f r5 f f", "vpip 0/1 pfr 0/1 three_bet 0/1 blind_defence 0/1"),
        ("BB", "f f f r5 f r20 f", "vpip 1/1 pfr 1/1 three_bet 1/1 blind_defence 1/1"),
        ("BB", "f f r5 c f f x f", "vpip 0/1 pfr 0/1 three_bet 0/1"),
        ("HJ", "f r5 r15 f f f f", "vpip 1/1 pfr 1/1 fold_to_three_bet 1/1"),
        ("BTN", "f r5 r15 f f f f", "vpip 0/1 pfr 0/1"),
        ("BB", "f f f f c x b2 f", "vpip 0/1 pfr 0/1 went_to_showdown 0/1"),
        ("UTG", "r5 f f f f c x b4 f", "vpip 1/1 pfr 1/1 c_bet 1/1 went_to_showdown 0/1"),
        ("UTG", "r5 f f f f c b4 f", "vpip 1/1 pfr 1/1 went_to_showdown 0/1"),
        (
            "BB",
            "r5 f f f f c x b4 c x b9 r30 c x x",
            "vpip 1/1 pfr 0/1 three_bet 0/1 fold_to_c_bet 0/1 check_raise 1/2 "
            "went_to_showdown 1/1 won_at_showdown 1/1",
        ),
        (
            "BB",
            "r5 f f c f c x b4 r12 f f",
            "vpip 1/1 pfr 0/1 three_bet 0/1 check_raise 0/1 went_to_showdown 0/1",
        ),
        ("UTG", "r200 f f f f c", "vpip 1/1 pfr 1/1 went_to_showdown 1/1 won_at_showdown 0/1"),
    ],
)
def test_each_figure_counts_its_own_chances(seat, line, expected):
    assert counts(hand_of(seat, line)) == expected


def test_a_shove_that_cannot_be_raised_is_no_chance_to_three_bet():
    start = deal({"BB": 200, "SB": 20}, 1, 2)
    assert "three_bet" not in counts(hand_of("BB", "r20 f", start))


@pytest.mark.parametrize(
    ("seat", "won", "big_blinds"), [("UTG", {"UTG": 10.5}, 2.75), ("BB", {"UTG": 10.5}, -2.5)]
)
def test_winnings_are_after_rake_and_without_the_uncalled_bet(seat, won, big_blinds):
    hand = replace(hand_of(seat, "r5 f f f f c x b40 f"), won=won)
    assert big_blinds_won(hand) == big_blinds


@pytest.mark.parametrize(("count", "chances"), [(0, 5), (3, 7), (152, 214), (40, 40)])
def test_the_interval_is_wilsons(count, chances):
    expected = binomtest(count, chances).proportion_ci(method="wilson")
    assert Tally(count, chances).interval == pytest.approx(tuple(expected), abs=1e-4)
