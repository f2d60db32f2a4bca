"""The kind `range-chart`."""

import random

import pytest

import potwise as api
from potwise.course.syllabus import solve_one
from potwise.engine.cards import HANDS, hand_of
from potwise.engine.errors import InputError
from potwise.lesson.question import Choice
from tests.support.learner import history, import_package, notes_by_name, review
from tests.support.spots import question

UTG_6 = "44+, A2s+, K9s+, Q9s+, J9s+, T9s, 98s, 87s, 76s, ATo+, KJo+"

UTG_9 = "77+, A5s, ATs+, KTs+, QTs+, J9s+, T9s, 98s, AQo+"

BUTTON = (
    "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 95s+, 85s+, 74s+, 63s+, 53s+, 43s, 32s, "
    "A2o+, K7o+, Q9o+, J9o+, T9o, 98o"
)

STANDARD = {
    132: "77+, A9s+, KTs+, QJs, AJo+, KQo",
    264: "55+, A3s+, K7s+, Q9s+, JTs, A8o+, KTo+, QJo",
    398: "44+, A2s+, K3s+, Q7s+, J8s+, T8s+, A5o+, K9o+, Q9o+, JTo",
    524: "33+, A2s+, K2s+, Q5s+, J7s+, T7s+, 98s, A2o+, K7o+, Q8o+, J9o+, T9o",
    666: "22+, A2s+, K2s+, Q2s+, J3s+, T6s+, 96s+, 86s+, 76s, A2o+, K4o+, Q7o+, J8o+, T8o+, 98o",
}

SIZES = {238: UTG_6, 128: UTG_9, 606: BUTTON, 142: "22+, ATs+, ATo+", **STANDARD}
MIXED = {"Raise": "QQ+, JJ:0.4", "Call": "JJ:0.6, TT:0.5", "Fold": "72o"}


def test_a_chart_can_be_villains():
    asked = question("range-chart", "range", player="villain", ranges={"All-in": "AQs+, AQo+"})
    assert (asked.prompt, asked.answer.text) == ("Which hands does villain play?", "AQ+")


def chart(ranges, **fields):
    return solve_one("range-chart", {"ranges": ranges, **fields})[0].cases[0].spot


def dealt(question):
    return hand_of(*question.scene.holdings[0].cards)


@pytest.mark.parametrize(("combos", "hands"), SIZES.items())
def test_the_size_of_a_known_range(combos, hands):
    values = api.solve("range-chart", ranges={"Raise": hands})
    assert (values["combos"], values["share"]) == (combos, combos / 1326)


def test_mixed_frequencies_count_by_weight_and_the_rest_folds():
    values = api.solve("range-chart", ranges=MIXED, hero="TT")
    combos = {action: found["combos"] for action, found in values["actions"].items()}
    assert combos == pytest.approx({"Raise": 20.4, "Call": 6.6, "fold": 1299})
    assert (values["decision"], values["frequencies"]) == ("mix", {"Call": 0.5, "fold": 0.5})


def test_suits_matter_where_the_range_names_them():
    ranges = {"Raise": "AhKh", "Call": "AsKs"}
    decisions = [
        chart(ranges, hero=hero).values_json()["decision"] for hero in ("AhKh", "KsAs", "AdKd")
    ]
    assert decisions == ["Raise", "Call", "fold"]


def test_frequencies_may_add_up_to_exactly_one():
    assert chart({"A": "AA:0.1", "B": "AA:0.2", "C": "AA:0.7"}).values_json()["range"] == "AA"


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"ranges": {"Raise": "QQ+", "Call": "22-KK"}}, "ranges", "100% for KK, QQ."),
        ({"ranges": {"A": "AKs:0.5", "B": "AKs:0.3", "C": "AhKh:0.3"}}, "ranges", "for AhKh."),
        (
            {"ranges": {"Raise": "AA", "Call": "KK", "Fold": "AA:1%"}},
            "ranges",
            "'Raise' and 'Fold'",
        ),
        ({"ranges": {"Raise": "any", "Call": "22+, A2s+"}}, "ranges", "for 22+, A2s+."),
        ({"ranges": "QQ+"}, "ranges", "a range for each action"),
        ({"ranges": {"Raise": "QQQ"}}, "ranges", "'QQQ'"),
        ({"seat": "UTG"}, "ranges", "missing"),
        ({"ranges": MIXED, "colours": {"Rase": "red"}}, "colours", "Did you mean 'raise'?"),
        ({"ranges": MIXED, "colours": {"Raise": "red;top:0"}}, "colours", "'red;top:0'"),
        ({"ranges": MIXED, "hero": "AK"}, "hero", "more than one starting hand"),
    ],
)
def test_a_mistake_names_its_field_and_cause(fields, field, words):
    with pytest.raises(InputError) as raised:
        api.solve("range-chart", **fields)
    assert str(raised.value).startswith(f"{field}: ")
    assert words in str(raised.value)


def test_edges_are_the_weakest_hands_and_the_first_empty_row():
    edges = chart({"Raise": UTG_9}).questions("edge")
    assert {edge.scene.holdings[0].text: edge.answer.right for edge in edges} == {
        "Pair": "77",
        "Axs": "ATs+, A5s",
        "Kxs": "KTs",
        "Qxs": "QTs",
        "Jxs": "J9s",
        "Txs": "T9s",
        "9xs": "98s",
        "8xs": "none",
        "Axo": "AQo",
        "Kxo": "none",
    }
    assert [edge.caution for edge in edges if edge.caution] == [
        "Mind the gap: it leaves out A9s-A6s."
    ]


def test_the_drill_deals_only_hands_beside_an_edge():
    questions = chart({"Raise": "TT+", "Call": "99-66, 33:0.5"}).questions("boundary")
    assert {dealt(question): question.answer.right for question in questions} == {
        "TT": "Raise",
        "99": "Call",
        "66": "Call",
        "55": "Fold",
        "44": "Fold",
        "33": "Mix",
        "22": "Fold",
    }


def test_a_long_drill_is_balanced_and_repeats_no_hand():
    questions = chart({"Raise": BUTTON}).questions("boundary")
    assert len(set(map(dealt, questions))) == 40
    assert sum(question.answer.right == "Fold" for question in questions) == 20


def test_a_blank_region_asks_for_exactly_what_it_hides():
    first = chart({"Raise": UTG_9}).questions("blank")[0]
    assert first.answer.text == "ATs+, A5s, KTs+, QTs+"
    assert first.scene.figures[0].blank == {h for h in HANDS if h[0] in "AKQ" and h[2:] == "s"}


@pytest.mark.parametrize("seat", ["CO", "Button", "under the gun", "UTG+1", "Left of Bob"])
def test_the_seat_card_hides_the_seat_and_offers_it_once(seat):
    (question,) = chart({"Raise": UTG_6}, seat=seat, game="6-max").questions("seat")
    assert [fact.value for fact in question.scene.facts] == ["6-max"]
    assert not question.scene.story
    assert [option.lower() for option in question.answer.options].count(seat.lower()) == 1


def random_charts():
    dice = random.Random(5)
    yield from ({"Raise": "any"}, {"Fold": "72o"}, {"Raise": "AhKh"}, {"Limp": "any:0.5"})
    for _ in range(6):
        shares = {hand: dice.choice([0.05, 0.3, 0.5, 1]) for hand in dice.sample(HANDS, 60)}
        yield {
            "Raise": ",".join(f"{hand}:{share}" for hand, share in shares.items()),
            "Call": ",".join(f"{hand}:{1 - share:.2f}" for hand, share in [*shares.items()][:30]),
        }


@pytest.mark.parametrize("ranges", list(random_charts()), ids=range(10))
def test_every_chart_has_the_same_dozen_notes(ranges):
    def notes(spot):
        return {(ask, one.part) for ask in spot.default_asks() for one in spot.questions(ask)}

    spot = chart(ranges, seat="CO")
    assert notes(spot) == notes(chart({"Raise": "AA"}, seat="CO"))
    assert len(notes(spot)) == 12
    for ask in (*spot.default_asks(), "range", "combos"):
        for asked in spot.questions(ask):
            assert len(asked.steps) <= 4
            if isinstance(asked.answer, Choice):
                assert asked.answer.right in asked.answer.options


def test_editing_a_range_updates_its_notes_in_anki(potwise, write_spec, collection, tmp_path):
    def deliver(hands):
        scenario = f"{{id: open, kind: range-chart, seat: UTG, ranges: {{Raise: '{hands}'}}}}"
        spec = write_spec(f"deck: Open\nscenarios: [{scenario}]")
        assert potwise("build", spec, "--only", "anki").code == 0
        return import_package(collection, tmp_path / "decks/open.apkg")

    deliver(UTG_9)
    assert review(collection, "Open", 3)
    before = history(collection)
    log = deliver(BUTTON)
    assert (len(log.new), len(log.updated)) == (0, 12)
    assert history(collection) == before
    assert ">K2s</p>" in notes_by_name(collection)["open · edge · suited-kings"]["Back"]


def test_hands_can_be_looked_up_under_each_and_drill(potwise, write_spec):
    spec = write_spec("""
        deck: Look-ups
        defaults: {range-chart: {ranges: {Raise: TT+}}}
        scenarios:
          - {id: a, kind: range-chart, each: {hero: [TT, 9h9d]}}
          - {id: b, kind: range-chart, variants: 10, drill: {hero: {deal: 22+}}}
    """)
    spots = potwise("answers", spec, "--json").json
    assert len(spots) == 12
    for spot in spots:
        expected = "Raise" if spot["inputs"]["hero"][0] in "TJQKA" else "fold"
        assert spot["values"]["decision"] == expected


@pytest.mark.parametrize(
    ("title", "heading"),
    [
        ("Range charts", "BB, 6-max"),
        ("Defending at 100BB", "Defending at 100BB: BB, 6-max"),
        ("The BB at 6-max", "The BB at 6-max"),
    ],
)
def test_a_printed_heading_names_the_seat_and_game_once(title, heading):
    spot = chart({"Call": "22+"}, seat="BB", game="6-max")
    assert [panel.title for panel in spot.panels(title, [spot, spot], [])] == [heading]


def test_a_chart_that_mixes_says_so_before_the_answer():
    mixed = chart({"Raise": "QQ+, JJ:0.5"})
    assert "90% of the time" in mixed.questions("boundary")[0].scene.story
    assert "only sometimes counts" in mixed.questions("edge")[0].scene.story
