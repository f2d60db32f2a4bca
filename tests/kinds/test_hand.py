"""`hand`: reference answers, sums done by hand, and advice that any winning player would give."""

import json
import random
from pathlib import Path

import pytest

from potwise import InputError, solve
from potwise.course.syllabus import load_course
from tests.support import public_charts
from tests.support.spots import question

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/hands.json").read_bytes())
FLOP = {"blinds": "1/2", "seat": "BB", "board": "Kd9s4c", "preflop": "BTN raises to 5, I call"}
SHOVE = {"blinds": "50/100", "table": 3, "seat": "BB", "hero": "AsKs", "preflop": "BTN all-in"}


def hand(**fields):
    return solve("hand", **fields)


def card(**fields):
    return question("hand", "decision", **fields)


@pytest.mark.parametrize("case", REFERENCE, ids=range(len(REFERENCE)))
def test_reference_hands(case):
    values = solve(**case["scenario"])
    for name, expected in case["values"].items():
        assert values[name] == (
            expected if name == "decision" else pytest.approx(expected, abs=1e-6)
        )


def test_play_or_fold_agrees_with_public_charts():
    differ, either = map(
        sum, zip(*map(public_charts.disagreement, public_charts.CHARTS), strict=True)
    )
    assert differ / either <= 0.08


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        (FLOP | {"hero": "KhJh", "flop": "BTN bets 1/3"}, "fold"),
        (FLOP | {"hero": "7h6h", "flop": "BTN bets pot"}, "call raise"),
        (
            FLOP
            | {
                "hero": "6d5d",
                "board": "Ad9dKs2c",
                "flop": "BTN bets 8, I call",
                "turn": "BTN all-in",
            },
            "call",
        ),
        (
            FLOP
            | {
                "hero": "Ah9h",
                "board": "Kd9s4c2h2s",
                "flop": "BTN bets 8, I call",
                "turn": "BTN bets 20, I call",
                "river": "BTN bets 60",
                "pool": "regular",
            },
            "raise",
        ),
        (FLOP | {"hero": "4h4d", "board": "Kd9s4c2h2s", "river": "BTN bets 8"}, "fold call"),
        ({"blinds": "1/2", "seat": "UTG", "hero": "AA"}, "fold call"),
        (
            {
                "blinds": "1/2",
                "seat": "CO",
                "hero": "72o",
                "preflop": "I raise to 5, BTN raises to 15",
            },
            "call raise",
        ),
        ({"blinds": "1/2", "seat": "BTN", "hero": "A5o", "stacks": "8bb"}, "fold call"),
    ],
)
def test_no_plainly_bad_advice(fields, wrong):
    assert not {name.split()[0] for name in hand(**fields)["right"]} & set(wrong.split())


def test_a_bluff_that_a_tight_player_folds_to_loses_to_a_station():
    fields = FLOP | {"seat": "BTN", "preflop": "I raise to 5, BB calls", "hero": "7h6h"}
    fields |= {"board": "Kd9s4c2hQs", "flop": "I bet 4, BB calls", "options": "3/4"}
    assert hand(**fields, villains="tight")["decision"] == "bet"
    assert (
        hand(**fields, villains="station")["options"]["bet 14"]
        < hand(**fields)["options"]["bet 14"]
    )


def test_a_bet_makes_folds_times_the_pot_plus_calls_times_its_profit():
    """Six queens fold. Of the callers three sets win, and AK's six live combos lose."""
    values = hand(
        blinds="1/2", seat="BTN", hero="AsAd", board="Kd9s4c2h7s", pot=100, options=[50],
        villains={"BB": {"range": "QQ, 99, AK", "continues": "99, AK"}},
    )  # fmt: skip
    assert values["options"] == pytest.approx(
        {"check": 80, "bet 50": (600 + 6 * 150 - 3 * 50) / 15}
    )


def test_against_a_bare_range_the_choice_is_call_or_fold():
    fields = FLOP | {"hero": "KhJh", "flop": "BTN bets 7", "villains": {"BTN": "TT+, AK"}}
    full, half = (hand(**fields, realisation=share) for share in ("100%", "50%"))
    assert list(full["options"]) == ["fold", "call"]
    assert half["ev"] == pytest.approx(full["equity"] * 25 / 2 - 7)


def test_prizes_and_bounties_change_the_price():
    """Three equal stacks play for 50/30/20. A win leaves 2,050 against 950, and a loss takes 20."""
    fields = SHOVE | {"stacks": 1000, "villains": {"BTN": "22+"}}

    def prize(mine, *others):
        total = mine + sum(others)
        second = sum(other / total * mine / (total - other) for other in others)
        return 20 + 30 * mine / total + 10 * second

    values = hand(**fields, payouts=[50, 30, 20])
    assert values["required_equity"] == pytest.approx(
        (prize(900, 950, 1150) - 20) / (prize(2050, 950) - 20)
    )
    assert values["required_equity_in_chips"] == pytest.approx(900 / 2050)
    assert hand(**fields, bounties={"BTN": 500})["required_equity"] == pytest.approx(900 / 2550)
    assert "44%" in card(**fields, payouts=[50, 30, 20]).steps[0].working


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"preflop": "CO raises to 3"}, "'CO raises to 3' cannot be: the smallest raise is to 4"),
        ({"preflop": "CO raises to 6, UTG calls"}, "turn came earlier"),
        ({"preflop": "CO raises to 6, I call"}, "not to act"),
        ({"preflop": "CO raises to 600"}, "with only 200"),
        ({"flop": "I check"}, "the board has 0 cards"),
        ({"preflop": "CO raises to 6, I fold"}, "you have folded"),
        ({"preflop": "CO raises to 6, BTN calls 5"}, "the bet is 6"),
        ({"preflop": "CO calls, BTN straddles"}, "before any other action"),
        ({"preflop": "villain raises to 6"}, "more than one villain"),
        ({"preflop": "CO all-in 50", "stacks": {"CO": 80}}, "all-in is to 80, not 50"),
        ({"preflop": "CO calls, SB raises to 8, CO calls"}, "your turn comes before CO's"),
        ({"preflop": "CO raises to 6", "board": "Kd9s4c"}, "you have not answered the bet"),
        (FLOP | {"flop": "I bet 5, BTN bets 15"}, "BTN faces a bet"),
        ({"preflop": "CO calls", "villains": {"BB": "AA"}}, "your own seat"),
        ({"preflop": "CO calls", "stacks": {"UTG": 50, "LJ": 60}}, "one seat"),
        ({"preflop": "CO calls", "payouts": [20, 50]}, "a later place pays more"),
        ({"preflop": "CO calls", "rake_cap": 3}, "a cap needs a rake"),
        ({"pot": 20, "board": "Kd9s4c"}, "nobody else is in the hand"),
        ({"villains": {"CO": "statoin"}, "preflop": "CO calls"}, "'station'"),
        ({"villains": "equilibrium", "preflop": "CO calls"}, "heads-up after the flop"),
        (FLOP | {"hero": "KdKh"}, "Kd"),
        (
            FLOP | {"hero": "KhJh", "villains": {"BTN": {"preflop": "AA", "flop": "sets"}}},
            "no hand of BTN",
        ),
    ],
)
def test_an_impossible_hand_names_the_cause(fields, said):
    with pytest.raises(InputError, match=said):
        hand(**{"blinds": "1/2", "seat": "BB"} | fields)


@pytest.mark.parametrize(
    ("line", "pot", "call"),
    [
        ("UTG straddles, CO raises to 12", 1 + 2 + 4 + 12, 10),
        ("UTG straddles 5, CO calls", 1 + 2 + 5 + 5, 3),
        ("CO all-in 37", 1 + 2 + 37, 35),
        ("CO all-in 500", 1 + 2 + 500, 198),
        ("CO min-raises", 1 + 2 + 4, 2),
        ("CO raises to 3bb, UTG folds", 1 + 2 + 6, 4),
        ("Under the gun raises to 6", 1 + 2 + 6, 4),
    ],
)
def test_a_line_as_players_tell_it(line, pot, call):
    values = hand(blinds="1/2", seat="BB", preflop=line)
    assert (values["pot"], values["call"]) == (pot, call)


def test_a_profile_of_tiers_plays_the_hand(potwise, write_spec):
    """A player whose only tier is aces has aces."""
    write_spec("""
        deck: A
        profiles: {rock: {tiers: {5/5: AA}}}
        scenarios:
          - {id: a, kind: hand, blinds: 1/2, seat: BB, hero: KsKh, preflop: CO raises to 6,
             villains: {CO: rock}}
    """)
    found = potwise("answers", "--json").json[0]["values"]["equity"]
    assert found == pytest.approx(1 - 0.8195, abs=1e-3)


@pytest.mark.parametrize(
    ("profiles", "fields", "said"),
    [
        ("{a: {like: b, flop: {}}, b: {like: a, flop: {}}}", "", "is defined by itself"),
        ("{}", "hero: AsKs,", "the drill deals whole hands"),
        ("{}", "villains: {CO: AA},", "takes profiles, not ranges"),
    ],
)
def test_a_drill_of_whole_hands_names_what_it_cannot_take(
    profiles, fields, said, potwise, write_spec
):
    write_spec(f"""
        deck: A
        profiles: {profiles}
        scenarios:
          - {{id: a, kind: hand, blinds: 1/2, {fields} drill: {{street: flop}}}}
    """)
    run = potwise("check")
    assert run.code == 2
    assert said in run.err


def test_a_file_s_own_profile_plays_the_hand(potwise, write_spec):
    spot = "id: a, kind: hand, blinds: 1/2, seat: BTN, hero: 7h6h, board: Kd9s4c2hQs, pot: 20"
    made = {}
    for name, profiles in (("regular", "{}"), ("tom", "{tom: {river: {calls: any}}}")):
        write_spec(
            f"deck: A\nprofiles: {profiles}\nscenarios: [{{{spot}, villains: {{BB: {name}}}}}]"
        )
        made[name] = potwise("answers", "--json").json[0]["values"]["options"]["bet 15"]
    assert made["regular"] > 0 > -10 > made["tom"]


def test_a_misspelt_base_of_a_profile_is_told_once(potwise, write_spec):
    write_spec("""
        deck: A
        profiles:
          tom: {like: statoin, river: {bluffs: 5%}}
        scenarios:
          - {id: a, kind: hand, blinds: 1/2, seat: BB, preflop: CO calls, villains: tom}
    """)
    (line,) = potwise("check").err.splitlines()
    assert line.endswith(":3: like: unknown profile 'statoin'. Did you mean 'station'?")


def test_the_river_shows_the_equilibrium_beside_the_profile():
    fields = FLOP | {"hero": "9h8h", "board": "Kd9s4c2h2s", "river": "BTN bets 8"}
    asked = card(**fields)
    assert "equilibrium" in asked.warning + asked.assumption
    assert hand(**fields, villains={"BTN": "equilibrium"})["options"]["fold"] == 0


@pytest.mark.parametrize("street", ["preflop", "flop", "turn", "river"])
def test_a_drill_deals_hands_that_solve_again_from_their_fields(street, write_spec):
    spec = write_spec(f"""
        deck: A
        scenarios:
          - {{id: a, kind: hand, blinds: 1/3, variants: 8,
             drill: {{street: {street}, facing: bet}}}}
    """)
    records = load_course(spec).scenarios[0].records()
    assert len(records) == 8
    assert len({record["values"]["decision"] for record in records}) > 1
    for record in random.Random(0).sample(records, 3):
        assert hand(**json.loads(json.dumps(record["inputs"]))) == record["values"]


@pytest.mark.parametrize("pool", ["regular", "tight", "station", "aggressive"])
@pytest.mark.parametrize("board", ["Ah Kh 9s", "Jd 8c 7c", "Qs Qd 6h"])
def test_a_shove_of_many_pots_with_nothing_loses(pool, board):
    line = {"preflop": "I raise to 5, BB calls", "flop": "BB checks", "options": "all-in"}
    fields = {"blinds": "1/2", "stacks": 400, "seat": "BTN", "hero": "3c2d", "board": board}
    assert solve("hand", **fields, **line, pool=pool)["options"]["bet 395"] < 0


def test_a_limper_who_raises_a_crowd_is_not_read_as_all_draws():
    values = solve(
        "hand",
        blinds="1/2",
        table=9,
        seat="BB",
        hero="Ts9h",
        board="Tc Jd Kc",
        preflop="UTG limps, LJ limps, CO limps, SB calls, I check",
        flop="SB checks, I bet 5, UTG calls, LJ calls, CO raises to 35, SB folds",
    )
    assert values["right"] == ["fold"]


@pytest.mark.parametrize(
    ("seat", "hero", "line", "stacks", "plays"),
    [
        ("BTN", "44", "UTG raises to 8, MP calls, LJ calls", 300, True),
        ("BTN", "44", "UTG raises to 8, MP calls, LJ calls", 70, False),
        ("CO", "TT", "UTG raises to 8", 200, True),
        ("CO", "AKo", "UTG raises to 12", 200, True),
        ("CO", "KJo", "UTG raises to 8", 200, False),
    ],
)
def test_the_large_opens_of_a_live_game(seat, hero, line, stacks, plays):
    values = solve("hand", blinds="1/2", table=9, seat=seat, hero=hero, preflop=line, stacks=stacks)
    assert (values["decision"] != "fold") == plays
