"""Boards dealt for a drill."""

from collections import Counter

import pytest

from potwise.course.random_cards import board_sampler
from potwise.course.syllabus import load_course
from potwise.engine.cards import parse_cards
from potwise.engine.dice import Dice
from potwise.engine.subsets import best_subset
from potwise.spec.names import Names
from potwise.spec.nodes import to_node
from potwise.spec.problems import Problems


def deal(count, board, **drawn):
    sample, dice = board_sampler(to_node(board), Names(Problems())), Dice("flops")

    def read(text):
        is_list = isinstance(text, list)
        return tuple(map(read, text)) if is_list else Names(Problems()).hands(to_node(text))

    known = {name: (parse_cards if name == "dead" else read)(text) for name, text in drawn.items()}
    return [sample(dice, known) for _ in range(count)]


def pattern(flop):
    """What a renaming of the suits leaves alone."""
    return tuple(sorted(tuple(sorted(c // 4 for c in flop if c % 4 == suit)) for suit in range(4)))


def test_a_subset_is_dealt_by_weight_in_all_suits():
    boards, subset = deal(6000, {"deal": "flop", "subset": 25}), best_subset(25)
    seen = Counter(map(pattern, boards))
    expected = dict(zip(map(pattern, subset.flops), subset.shares, strict=True))
    assert {key: count / 6000 for key, count in seen.items()} == pytest.approx(expected, abs=0.008)
    suits = Counter(card % 4 for board in boards for card in board)
    assert list(suits.values()) == pytest.approx([4500] * 4, rel=0.05)


def test_dealt_boards_avoid_known_cards():
    known = {"hero": "AsAh", "villain": ["KsKh", "top 20%"], "range": "QsQh", "dead": "2c"}
    patterns = set(map(pattern, best_subset(25).flops))
    for board in deal(300, {"deal": "river", "subset": 25}, **known):
        assert len(set(board) - set(parse_cards("AsAhKsKhQsQh2c"))) == 5
        assert pattern(board[:3]) in patterns


def test_a_drill_deals_draws_from_a_subset(write_spec):
    spec = write_spec("""
        deck: Drill
        scenarios:
          - id: draws
            kind: flop-hit
            drill:
              range: {deal: 54s-KQs}
              board: {deal: flop, subset: 25, draw: flush draw}
    """)
    cases = load_course(spec).scenarios[0].cases
    assert [case.spot.values_json()["flush_draw"] for case in cases] == [1] * 40


def test_a_drill_refuses_a_bad_subset(potwise, write_spec):
    spec = write_spec("""
        deck: Drill
        scenarios:
          - {id: hits, kind: flop-hit, range: AK, drill: {board: {deal: flop, subset: 3}}}
    """)
    run = potwise("check", spec)
    assert run.code == 2
    assert "5 to 200" in run.err
