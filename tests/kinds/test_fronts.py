"""A card holds all that it needs: each kind's spots are varied one field at a time."""

import re
from collections import defaultdict
from functools import cache

import pytest

from potwise.engine.errors import InputError
from potwise.kinds import KINDS
from potwise.lesson.question import Choice, Number
from potwise.outputs.templating import macros
from potwise.spec import readers
from tests.support.spots import askable, spot_of

DRAW = {"hero": "Jd7d", "villain": "AA, KK, AK, KQ", "board": "KdTd3s2h"}
RANGES = {"hero": "TT+, AJ+, KQ", "villain": "22-99, 54s-JTs"}
RIVER = {"board": "Ks9d4c3h2s", "pot": 100, "stack": 300, "hero_range": "AA, KT, QJ"}
SHOVED = {"blinds": "1/2", "table": 3, "seat": "BB", "hero": "AsQs", "stacks": 40}
SHOVED |= {"preflop": "SB all-in", "villains": {"SB": "22+, A2+, K2+"}}
CHECKED = {"blinds": "1/2", "seat": "BTN", "hero": "AsKd", "board": "Kh7d2c3s9h", "pot": 60}
CHECKED |= {"river": "BB checks", "villains": {"BB": {"range": "KQ, 77, JJ", "continues": "77"}}}
EXAMPLES = {
    "bet-size": [
        {"pot": 100, "stack": 200, "equity": "30%", "max_fold": "40%", "villain_equity": "40%"},
        RIVER | {"hero": "KhTh", "villain": "KQ, K8s, 98s, 55"},
        RIVER | {"hero": "QhJh", "villain": "KQ, K8s, 98s, 55", "model": "normal"},
    ],
    "call-shove": [
        {"shove": 10, "villain": "top 20%", "hero": "A9o"},
        {"pot": 30, "bet": 100, "villain": "top 20%"},
    ],
    "combos": [{"range": "TT+, AK, KQs, 76s, A5o", "board": "KdTd3s"}],
    "equity": [{"players": ["AKo", "QQ"]}, DRAW, {"hero": "TT", "villain": "top 20%"}],
    "flop-advantage": [RANGES | {"board": "8h6h5c"}],
    "flop-chart": [RANGES],
    "flop-hit": [{"range": "Ts9s", "board": "9d2s2h"}, {"range": "22+, AK"}],
    "flop-texture": [{"texture": "paired"}],
    "fold-equity": [{"pot": 100, "bet": 75, "fold": "40%", "equity": "20%"}],
    "hand": [SHOVED, SHOVED | {"payouts": [50, 30, 20]}, SHOVED | {"rake": "5%"}, CHECKED],
    "hand-type": [
        {"hero": "44", "seat": "HJ"},
        {"type": "low pair", "seat": "early"},
        {"decision": "call", "seat": "UTG"},
    ],
    "implied-odds": [
        {"pot": 100, "bet": 50, "outs": 8, "street": "turn", "behind": 300, "implied": 100},
        DRAW | {"pot": 67, "bet": 50, "behind": 117, "implied": "60%"},
        DRAW | {"pot": 67, "bet": 50, "behind": 117, "implied": "solved", "hero_range": "J7s, KJ"},
    ],
    "open-size": [{"hero": "76s", "sizes": {2: "top 65%", 3: "top 40%"}}],
    "outs": [{"outs": 9, "street": "flop"}, DRAW],
    "postflop": [
        RIVER | {"board": "Ks9d4c3h", "villain": "KJ, 87s", "hero": "KhTh", "bets": "pot"}
    ],
    "pot-odds": [
        {"pot": 100, "bet": 700, "equity": "30%"},
        {"pot": 150, "call": 50, "hero": "TT", "villain": "top 20%"},
        DRAW | {"pot": 100, "bet": 30},
    ],
    "pot-tracking": [{"blinds": "1/2", "seat": "BB", "preflop": "CO raises to 10, BTN calls"}],
    "price-in": [{"villain_equity": "20%", "pot": 100}],
    "probability": [{"event": "full house"}, {"event": "two pair", "cards": 7}],
    "profile": [{"profile": "tight", "action": "3-bet"}, {"profile": "tight", "hand": "AJo"}],
    "push-fold": [{"stack": 10, "hero": "K2o"}],
    "range-chart": [{"seat": "UTG", "ranges": {"Raise": "66+, A9s+, A5s"}, "hero": "A7s"}],
    "river": [
        RIVER | {"villain": "KJ, 99, 87s", "hero": "KhTh"},
        RIVER | {"villain": "KJ, 99, 87s", "hero": "KhTh", "line": "I check, villain bets 50"},
    ],
    "set-mining": [{"pot": 18, "call": 10, "stack": 200}],
    "shove": [{"stack": 10, "villain": "top 20%", "hero": "76s"}],
    "spr": [{"pot": 50, "stack": 200}],
    "vpip": [{"vpip": "25%"}],
}
BY_READER = {
    readers.Chips: ["1", "3", "12", "117", "900"],
    readers.Chance: ["4%", "30%", "70%"],
    readers.Ratio: ["2:1", "5:1"],
    readers.Between: ["2", "3", "9"],
    readers.OneRange: ["AcAh", "8c7c", "QQ+, AK", "22-JJ, AQ"],
    readers.PlayersReader: ["QQ+, AK", ["JJ", "87s"]],
    readers.KnownCards: ["Ad9d", "Qc8s5d", "Qc8s5d4d", "Qc8s5d4d4h"],
    readers.YesOrNo: ["yes", "no"],
    readers.Prose: ["Other words"],
}
BY_NAME = {
    "action": ["limp", "4-bet"],
    "bets": ["1/4", "2x"],
    "blinds": ["1/3", "2/5"],
    "bounties": [{"SB": 20}, {"SB": 200}],
    "colours": [{"Raise": "gold"}],
    "flop": ["I check, CO bets 12"],
    "implied": [20, 110],
    "line": ["I check, villain bets 200"],
    "options": ["bet 10", "bet 100"],
    "other_stacks": [[1], [400]],
    "payouts": [[100], [40, 35, 25]],
    "played": ["fold", "bet 45"],
    "pool": ["station", "tight"],
    "preflop": ["BTN raises to 6", "BTN all-in"],
    "profile": ["station", "aggressive"],
    "raises": ["no", "3x"],
    "realisation": ["50%"],
    "realization": ["50%"],
    "river": ["BB bets 20"],
    "seats": [["UTG", "BTN"]],
    "sizes": [{2: "top 40%", 3: "top 40%"}],
    "stacks": [20, {"SB": 30, "others": 90}, {"BTN": 5, "others": 40}],
    "texture": ["rainbow", "ace-high"],
    "turn": ["I check, CO bets 12"],
    "villains": [
        {"SB": "QQ+"},
        {"BB": {"range": "KQ, 77, JJ", "continues": "77, KQ"}},
        {"BB": {"range": "KQ, 77, JJ", "profile": "station"}},
        {"BB": {"range": "KQ, 77, JJ", "profile": "tight"}},
    ],
}
COSTLY = ("flop-chart", "postflop", "push-fold")  # one other value a field
NOT_SHOWN = {
    "ranges": "a chart is what its cards teach",
    "subset": "it picks the flops, and each card shows its own",
    "accuracy": "it says how long to solve, and is no part of the spot",
}


def other_values(name, reader):
    if name in NOT_SHOWN:
        return []
    if isinstance(reader, readers.OneOf):
        return [*reader.words.values()][:6]
    by_reader = (values for kind, values in BY_READER.items() if isinstance(reader, kind))
    return [*next(by_reader, ()), *BY_NAME.get(name, ())] or pytest.fail(f"no values for {name}")


@cache
def questions(kind):
    """Each with its ask and the fields that gave it."""
    asked = []
    for example in EXAMPLES[kind]:
        spots = [(example, spot_of(kind, **example))]
        for name, reader in KINDS[kind].readers().items():
            values = other_values(name, reader)[: 1 if kind in COSTLY else None]
            for fields in (example | {name: value} for value in values):
                try:
                    spots.append((fields, spot_of(kind, **fields)))
                except InputError:
                    continue
        assert len(spots) > 2
        asked += [
            (ask, fields, question)
            for fields, spot in spots
            for ask in askable(spot)
            for question in spot.questions(ask)[:3]
        ]
    return asked


def agree(one, other):
    if isinstance(one, Number) and isinstance(other, Number):
        return one.text == other.text or one.exact == pytest.approx(other.exact, rel=0.01)
    if isinstance(one, Choice) and isinstance(other, Choice):
        # The buttons are part of the front, so each is judged among those that both offer.
        shared = set(one.options) & set(other.options)
        return not {one.right, other.right} <= shared or one.accepts(other.right)
    return one.text == other.text


@pytest.mark.parametrize("kind", KINDS)
def test_spots_with_different_answers_never_share_a_front(kind):
    fronts = defaultdict(list)
    for ask, fields, question in questions(kind):
        fronts[ask, macros("parts.html").asking(question)].append((fields, question.answer))
    clashes = {
        (ask, *(name for name in first | fields if first.get(name) != fields.get(name)))
        for (ask, _), ((first, expected), *others) in fronts.items()
        for fields, answer in others
        if not agree(expected, answer)
    }
    assert not clashes, sorted(clashes)


@pytest.mark.parametrize("kind", KINDS)
def test_there_are_four_steps_at_most_and_each_is_one_sentence(kind):
    faults = {
        (ask, *(step.action for step in question.steps))
        for ask, _, question in questions(kind)
        if len(question.steps) > 4 or any(re.search(r"\. \w", one.action) for one in question.steps)
    }
    assert sorted(faults) == []


@pytest.mark.parametrize("kind", KINDS)
def test_choices_differ_and_hold_the_answer(kind):
    for _, _, question in questions(kind):
        if isinstance(answer := question.answer, Choice):
            assert len(set(answer.options)) == len(answer.options)
            assert {answer.right, *answer.ties} <= set(answer.options)
