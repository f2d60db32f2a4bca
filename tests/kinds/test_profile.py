"""The kind `profile`."""

import subprocess
import sys

import pytest

from potwise import InputError, solve
from potwise.course.syllabus import load_course
from potwise.engine.cards import HANDS
from potwise.engine.notation import parse_range
from potwise.engine.profiles import ACTIONS
from potwise.engine.ranges import Range

OWN = """
    deck: Players
    ranges:
      monsters: KK+
      his-3-bets: Old Tom 3-bet
    profiles:
      Old Tom:
        steal: 50%
        tiers:
          3/5: monsters
          2/3: {hands: "QQ+, AKs:0.5", bluff_raise: 25%, bluff_all_in: 10%}
          1/2: AKs, 22
      loose: {like: tight, tiers: {2/2: random}}
    scenarios:
"""


@pytest.fixture
def own(write_spec):
    def write(*scenarios):
        lines = (f"      - {{id: s{n}, {fields}}}\n" for n, fields in enumerate(scenarios))
        return write_spec(OWN + "".join(lines))

    return write


def test_the_tiers_of_the_twenty_percent_player():
    values = solve("profile", profile="tight")
    assert values["tiers"] == {"5/5": 6, "4/5": 18, "3/4": 48, "3/3": 62, "2/3": 66, "2/2": 64}
    assert values["vpip"] == 264 / 1326


def test_the_loose_player_adds_limps():
    ranks = "23456789TJQKA"
    added = [hand for hand in HANDS if hand[2:] == "s" or hand[1] + hand[0] in ranks]
    expected = Range.of_hands(added).weights + parse_range("top 20%, top 50% of 6").weights
    values = solve("profile", profile="loose")
    assert parse_range(values["range"]) == Range(expected > 0)
    assert values["vpip"] == pytest.approx(0.6, abs=0.01)
    assert values["tiers"]["1/2"] == values["combos"] - 264


@pytest.mark.parametrize("text", ["top 2% of 6", "2 % OF 6-max", "Top 2% of 6max, AA"])
def test_the_top_of_a_larger_table(text):
    assert parse_range(text) == parse_range("JJ+, AKs")
    assert parse_range("top 2% of 2") == parse_range("JJ+")
    assert parse_range("top 2% of 6:0.5 22") == parse_range("0.5(JJ+, AKs), 22")


@pytest.mark.parametrize("text", ["top 5% of 11", "top 5% of AA", "top 5% of", "AA of 6"])
def test_a_bad_table_is_refused(text):
    with pytest.raises(InputError, match="of"):
        parse_range(text)


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        ("plays", "QQ+, AKs, 22"),
        ("limp", "AKs:0.5, 22"),
        ("opens", "KK+, QQ:0.9, AKs:0.45"),
        ("open shove", "QQ:0.1, AKs:0.05"),
        ("steal", "random:0.5, KK+, QQ:0.9, AKs:0.7"),
        ("calls raise", "QQ:0.65, AKs:0.825, 22"),
        ("3bet", "KK+, QQ:0.25, AKs:0.125"),
        ("calls a 3-bet", "KK+, QQ:0.65, AKs:0.325"),
        ("4-bet", "QQ:0.25, AKs:0.125"),
        ("calls 4-bet", "KK+"),
        ("all in", "QQ:0.35, AKs:0.175"),
        ("calls all-in", "KK+"),
    ],
)
def test_the_range_behind_each_action(potwise, own, action, expected):
    own(
        f"kind: profile, profile: old-tom, action: {action}",
        f"kind: combos, range: Old Tom {action}",
    )
    profile, combos = potwise("answers", "--json").json
    assert parse_range(profile["values"]["range"]) == parse_range(expected)
    assert parse_range(combos["inputs"]["range"]) == parse_range(expected)


def test_actions_are_ranges_anywhere_and_a_files_profiles_come_first(potwise, own):
    ranges = ["his-3-bets", "'old_tom calls 4-bet:0.5, 22'", "loose plays", "tight 4-bet"]
    own(*(f"kind: combos, range: {text}" for text in ranges))
    found = [spot["values"]["combos"] for spot in potwise("answers", "--json").json]
    assert found == [14, 12, 1326, 24]
    by_name = solve("equity", players=["AKo", "loose 4-bet"])
    assert by_name == solve("equity", players=["AKo", "JJ+"])


def test_the_shipped_tiers_are_read_only_for_a_profile():
    script = (
        "import potwise; from potwise.spec.names import shipped_profiles as read;"
        "potwise.solve('combos', range='QQ+, top 5%'); print(read.cache_info().misses)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"


def test_notes_outlive_a_change_of_tiers_and_of_spelling(write_spec):
    def notes(hands, action):
        path = write_spec(f"""
            deck: D
            profiles: {{tom: {{tiers: {{3/3: {hands}}}}}}}
            scenarios:
              - {{id: a, kind: combos, each: {{range: [tom {action}, "tom {action}, 22"]}}}}
              - {{id: b, kind: profile, profile: tom, each: {{action: [{action}]}}}}
        """)
        return {note.identity: note.variants[0] for _, note in load_course(path).notes("anki")}

    before, after = notes("KK+", "3-bet"), notes("QQ+", "3bets")
    assert before.keys() == after.keys()
    assert [question.answer.text for question in after.values()] == ["18", "24", "QQ+"]


def test_every_mistake_is_told_once_at_its_line(potwise, write_spec):
    write_spec("""
        deck: D
        profiles:
          a:
            steal: 120%
            stael: 5%
            tiers:
              6/6: AA
              3/2: KK
              2/3: QQ+, AKx
              2/2: {bluff_raise: 5%}
              1/2: {hands: 22, bluff_raise: 60%, bluff_all_in: 60%}
              1/1: {hands: 33, bluff: 1%}
          b: {like: lose}
          c: {like: c}
          d: {steal: 5%}
          e: top 20%
          20%: {like: tight}
          f: {tiers: {2/2: f 3-bet}}
        scenarios:
          - {id: s, kind: combos, range: a 3-bet}
          - {id: t, kind: combos, range: tight 6-bet}
          - {id: u, kind: combos, range: tight}
          - {id: v, kind: combos, range: tight limp}
          - {id: w, kind: combos, range: tihgt 3-bet}
          - {id: x, kind: profile, profile: tight, hand: AK}
          - {id: y, kind: profile, profile: tight, ask: [tier]}
    """)
    expected = {
        4: "more than 100%",
        5: "Did you mean 'steal'?",
        7: "'6/6' is not a tier",
        8: "Did you mean '2/3'?",
        9: "'AKx'",
        10: "no hands",
        11: "add up to more than 100%",
        12: "unknown key 'bluff'",
        13: "Did you mean 'loose'?",
        14: "defined by itself",
        15: "no tiers",
        16: "expected a mapping",
        17: "cannot name a profile",
        18: "defined by itself",
        21: "unknown action '6-bet'",
        22: "is a profile, not a range",
        23: "never does that",
        24: "Did you mean 'tight'?",
        25: "more than one starting hand",
        26: "Add 'hand'",
    }
    run = potwise("check")
    assert run.code == 2
    for told, (line, words) in zip(run.err.splitlines(), expected.items(), strict=True):
        assert f"scenarios.yaml:{line}:" in told
        assert words in told


def test_a_tier_that_no_hand_reaches_is_a_warning(potwise, write_spec):
    write_spec("profiles:\n  tom:\n    tiers:\n      2/2: top 20%\n      5/5: AA\n")
    run = potwise("simulate", "--hands", 10_000)
    assert run.code == 0
    assert "scenarios.yaml:5: 5/5: earlier tiers take all" in run.err


@pytest.mark.parametrize(("hand", "tier"), [("KK", "5/5"), ("AdKs", "3/4"), ("72o", "fold")])
def test_the_tier_of_a_hand(hand, tier):
    assert solve("profile", profile="tight", hand=hand)["tier"] == tier


def test_bluffs_as_a_share_of_the_range():
    """A quarter of the 64 combos of tier 2/2 join the 134 that 3-bet for value."""
    assert solve("profile", profile="bluffer", action="3-bet")["bluff_share"] == 16 / 150


def test_every_ask_and_table_builds(potwise, own, tmp_path):
    actions = {"action": [action.name for action in ACTIONS]}
    path = own(
        "kind: profile, ask: [rule, vpip, tiers], each: {profile: [Old Tom, loose]}",
        f"kind: profile, ask: [range, combos, share], profile: tight, each: {actions}",
        "kind: profile, profile: Old Tom, action: all-in, ask: [range, bluff_share]",
        "kind: profile, profile: Old Tom, each: {hand: [AKs, 72o]}",
        "kind: profile, profile: tight, variants: 5, drill: {hand: {deal: top 20%}}",
    )
    notes = [note for _, note in load_course(path).notes("anki")]
    assert len(notes) == (1 + 2 + 3 + 6) + 3 * len(ACTIONS) + 2 + 2 + 1
    assert notes[-3].variants[0].warning == "The hand is split: 2/3 50%, 1/2 50%."
    assert potwise("build", "--only", "anki,sheet", "-o", tmp_path / "out").code == 0
