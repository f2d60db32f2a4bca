"""The kind `bet-size`."""

import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

from potwise import InputError, solve
from potwise.course.panels import panels_of
from potwise.course.syllabus import load_course
from potwise.kinds import KINDS
from potwise.kinds.bet_size import bet_trials, model_folds
from potwise.kinds.fold_equity.bet_or_check import BET_OR_CHECK
from potwise.kinds.price_in import LARGEST_CALL
from potwise.lesson import bluffing
from potwise.lesson.figures.plot import Plot
from potwise.lesson.rounding import rough_share
from potwise.outputs.templating import macros, screen_styles
from tests.support.spots import every_card, spot_of

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/spots.json").read_text())
MODELS = ["linear", "uniform", "rational", "normal", "ranges"]
RIVER = {
    "hero": "KcQc",
    "hero_range": "AdQd, AdJd, QdJd, AK, KQ, KJ",
    "villain": "AA, KK, TT, AdQd, AdJd, QdJd, AK, KQ, KJ, KT",
    "board": "KdTd3s2h5d",
    "pot": 167,
    "stack": 117,
}

READS = {"pot": 100, "stack": 500, "equity": 0.2, "max_fold": 0.6}
CHARTS = """
    deck: Bets
    scenarios:
      - id: rational
        kind: bet-size
        model: rational
        pot: 100
        stack: 5x
        each: {equity: [0, 0.2, 0.4, 0.6], villain_equity: [0.2, 0.4, 0.6]}
      - id: five
        kind: bet-size
        hero: AsJs
        hero_range: TT+, AJs+
        villain: 22+, KQ
        board: Kd 9c 5h 2s
        pot: 100
        stack: 150
        each: {model: [linear, uniform, rational, normal, ranges]}
"""


@pytest.mark.parametrize(
    "case", [case for case in REFERENCE if case["scenario"]["kind"] in ("bet-size", "fold-equity")]
)
def test_reference_spots(case):
    values = solve(**case["scenario"])
    by_curve = "bet_fraction" in case["values"]
    for name, right in case["values"].items():
        assert values[name] == pytest.approx(right, abs=1e-3 if by_curve else 1e-6)


def test_the_default_model_follows_the_cards():
    assert solve("bet-size", **READS) == solve("bet-size", model="linear", **READS)
    assert solve("bet-size", **RIVER) == solve("bet-size", model="ranges", **RIVER)


@pytest.mark.parametrize("model", MODELS[:4])
def test_a_simple_model_takes_its_reads_from_cards(model):
    values = solve("bet-size", model=model, **RIVER)
    assert (values["equity"], values["max_fold"]) == pytest.approx((11 / 41, 14 / 41))
    reads = {name: values.pop(name) for name in ("equity", "max_fold", "villain_equity")}
    assert solve("bet-size", model=model, pot=167, stack=117, **reads) == pytest.approx(values)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        (READS | {"model": "ranges"}, "hero: .*works from cards"),
        (READS | {"model": "rational"}, "villain_equity: the rational model needs"),
        (READS | {"model": "liner"}, "linear"),
        (READS | {"sigma": 0}, "sigma: the spread is zero"),
        (READS | {"chip": 0}, "chip: .*zero"),
        (READS | {"min_call": 0.4}, "both given"),
        ({"pot": 100, "stack": 50, "max_fold": 0.5}, "equity: .*missing"),
        ({name: one for name, one in RIVER.items() if name != "hero_range"}, "hero_range: "),
        (RIVER | {"equity": 0.3}, "both given"),
        (RIVER | {"hero": "KdQc"}, "hero: .*used twice"),
        (RIVER | {"villain": "KcKh"}, "villain: "),
        (RIVER | {"hero_range": "AdQd"}, "hero_range: .*block every hand"),
        (RIVER | {"hero_range": "KdTd"}, "hero_range: .*block every hand"),
    ],
)
def test_bad_fields_are_named(fields, complaint):
    with pytest.raises(InputError, match=f"(?s){complaint}"):
        solve("bet-size", **fields)


@pytest.mark.parametrize("model", MODELS[:4])
def test_cards_at_the_edges_of_a_simple_model(model):
    stakes = [(100, 30), (0.5, 1e9), (1e9, 0.01)]
    for equity, read, (pot, stack) in itertools.product((0, 0.5, 1), (0, 0.5, 1), stakes):
        reads = {"equity": equity, "max_fold": read, "villain_equity": read}
        spot = spot_of("bet-size", model=model, pot=pot, stack=stack, **reads)
        every_card(spot)
    assert "same however much you bet" in spot.questions("bet")[0].assumption


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"board": ""},
        {"board": "KdTd3s", "hero": "AK", "model": "normal"},
        {"chip": 500},
        {"chip": 1000, "stack": 5000},
        {"chip": 1e-9, "stack": 1e12},
        {"villain": "7c2c"},
        {"villain": "random", "hero_range": "random", "hero": "Ad7d"},
        {"board": "AsKsQsJsTs"},
    ],
)
def test_cards_from_ranges(change):
    every_card(spot_of("bet-size", **RIVER | change))


def test_a_ranges_card_shows_who_folds_and_what_simple_models_lose():
    _, answers, losses = spot_of("bet-size", **RIVER | {"hero": "Jd7d"}).questions("bet")[0].figures
    assert [(row[0], row[2]) for row in answers.rows] == [
        ("Better hands call", "1"),
        ("Worse hands call", "45"),
        ("Hands that fold", "9"),
    ]
    assert (answers.rows[0][1], answers.rows[2][1]) == ("AdQd", "KJ")
    assert [row[0] for row in losses.rows] == MODELS[:4]
    # With KQ, linear bets 14/41 of 167. Only the eight KJ fold; six KQ split and 27 win.
    linear = spot_of("bet-size", **RIVER).questions("bet")[0].figures[-1].rows[0]
    lost = 167 * 11 / 41 - (8 * 167 + 6 * 167 / 2 - 27 * 57) / 41
    assert linear == ("linear", "$57", f"${lost:.0f}")


def test_a_card_says_when_the_shortcut_decides_wrongly():
    wrong = spot_of("bet-size", pot=100, stack=100, equity=1, max_fold=0.9)
    for question in (wrong.questions("bet")[0], wrong.questions("decision")[0]):
        assert "wrong decision" in question.warning
        assert "$15 less" in question.warning  # half the pot makes 125, and all-in 110
    assert not spot_of("bet-size", **READS).questions("bet")[0].warning
    close = spot_of("fold-equity", pot=100, bet=55, fold=0.36)  # needs 35.5%, and seems 36.5%
    assert "wrong decision" in close.questions("decision")[0].warning


def test_a_wrong_shortcut_is_set_beside_the_best_bet():
    card = spot_of("bet-size", pot=100, stack=100, equity=1, max_fold=0.9).questions("bet")[0]
    assert card.figures[0].rows == (
        ("Best: $50", "50%", "$150", "$125"),
        ("Shortcut: all-in", "90%", "$200", "$110"),
        ("Check", "–", "–", "$100"),
    )
    assert "1 ÷ 2 is 50% pot" in card.warning


def test_a_bet_that_loses_to_a_check_is_named_and_not_drilled():
    ranges = {"hero_range": "TT+, AQ+, KQs", "villain": "88-QQ, AJs+, KQs, AQo"}
    spot = spot_of("bet-size", hero="TdTc", board="Kc4h2h2d2s", pot=200, stack=300, **ranges)
    assert (spot.values_json()["decision"], spot.shortcut.value) == ("bet", 100)
    assert "less than a check" in spot.questions("decision")[0].warning
    assert spot.unfit_for_drill(["decision"])
    assert spot.unfit_for_drill(["bet"])
    assert not spot.unfit_for_drill(["max_fold"])


@pytest.mark.parametrize("model", MODELS[:4])
def test_a_deep_all_in_by_a_simple_model_is_called_its_flaw(model):
    def warning(**change):
        fields = READS | {"model": model, "villain_equity": 0.5, "equity": 0.7, "stack": 300}
        return spot_of("bet-size", **fields | change).questions("bet")[0].warning

    assert "flaw" in warning()
    assert "flaw" not in warning(stack=60) + warning(equity=1) + warning(equity=0.2)


@pytest.mark.parametrize("model", MODELS[:4])
def test_an_all_in_of_many_pots_is_never_the_answer_to_learn(model):
    spot = spot_of("bet-size", **READS | {"model": model, "villain_equity": 0.5, "equity": 0.7})
    (question,) = spot.questions("bet")
    assert (spot.values_json()["bet"], question.answer.options) == (500, ("yes", "no"))
    assert "flaw" in question.warning
    assert spot.unfit_for_drill(["bet"])


def test_reads_are_counted_and_never_rounded_to_certainty():
    flush, pair = (
        spot_of("bet-size", **RIVER | {"hero": hero}).questions("bet")[0].steps[0]
        for hero in ("Jd7d", "KcQc")
    )
    assert "beat 54 of 55" in flush.working
    assert flush.result.startswith("98%")
    assert "beat 8 of 41 combos and tie 6" in pair.working
    assert "14 of 41" in pair.working
    assert all(0 < rough_share(share) < 1 for share in np.linspace(1e-4, 1 - 1e-4, 999))


def test_no_bet_reads_as_a_check():
    spot = spot_of("bet-size", **RIVER)
    for question in (spot.questions("bet")[0], spot.questions("bet_fraction")[0]):
        assert (question.answer.text, question.answer.exact) == ("Check", 0)


@pytest.mark.parametrize("model", MODELS[:4])
def test_a_simple_model_gives_steps_to_its_folds(model):
    card = spot_of("bet-size", model=model, villain_equity=0.25, **READS).questions("fold")[0]
    assert card.answer.estimate == pytest.approx(card.answer.exact, abs=0.03)
    assert card.steps[-1].result == f"{card.answer.estimate:.0%}"


def test_the_linear_rule_meets_its_aim_against_a_dense_search():
    losses = []
    for s, q, k in itertools.product(np.arange(1, 100, 7), np.arange(2, 100, 12), (0.5, 1, 2, 5)):
        spot = spot_of("bet-size", pot=100, stack=100 * k, equity=f"{s}%", max_fold=f"{q}%")
        u = np.append(np.linspace(0, k, 2001), spot.shortcut.value / 100)
        f = np.minimum(u, q / 100)
        made = f + (1 - f) * (s / 100 * (1 + 2 * u) - u)
        losses.append(made.max() - made[-1])
    assert np.mean(losses) < 0.02
    assert bet_trials.BEST_BET["linear"].accuracy.mean_loss == pytest.approx(
        np.mean(losses), abs=0.003
    )


def test_the_measured_shortcuts_keep_their_accuracy():
    assert all(one.accuracy.mean_loss < 0.02 for one in bet_trials.BEST_BET.values())
    assert bet_trials.LINEAR_ON_RIVERS.accuracy.mean_loss > 0.1  # the reason for a second rule
    assert bluffing.FOLDS_NEEDED.accuracy.worst_error < 0.025
    assert bluffing.DEFEND.accuracy.worst_error < 0.025
    assert bluffing.SEMI_BLUFF.accuracy.mean_error < 0.02
    assert BET_OR_CHECK.accuracy.mean_loss < 0.001
    assert bluffing.BET_PROFIT.accuracy.mean_error < 0.03
    assert model_folds.MODEL_FOLDS.accuracy.mean_error < 0.02
    assert LARGEST_CALL.accuracy.mean_error < 0.05


def test_each_model_and_lesson_has_its_own_rule_card():
    cards = [KINDS["bet-size"].rule({"model": model}) for model in MODELS]
    lessons = ("bluff", "semi-bluff", "profit", "bet-or-check")
    cards += [KINDS["fold-equity"].rule({"lesson": lesson}) for lesson in lessons]
    assert len({card.answer.text for card in cards}) == 9
    assert all(len(card.steps) <= 3 for card in cards[:5])


def test_a_drill_deals_rivers_and_mixes_checks_with_bets(write_spec):
    course = load_course(
        write_spec("""
            deck: Rivers
            scenarios:
              - id: rivers
                kind: bet-size
                hero_range: TT+, AQ+
                villain: 88-QQ, AJs+, KQs
                ask: [decision]
                drill:
                  pot: {from: 60, to: 400}
                  stack: {from: 75%, to: 250%}
                  hero: {deal: "TT+, AQ+"}
                  board: river
        """)
    )
    spots = [case.spot for case in course.scenarios[0].cases]
    assert len({spot.board for spot in spots}) == 40
    assert sum(spot.values_json()["decision"] == "check" for spot in spots) == 20
    for spot in spots:
        assert (
            spot.sizing.bet(spot.shortcut.value).profit
            > spot.values_json()["equity"] * spot.pot - 1e-6
        )
    figures = (figure for spot in spots for figure in spot.questions("decision")[0].figures)
    plots = (figure for figure in figures if isinstance(figure, Plot))
    assert max(len(macros("parts.html").figure(plot)) for plot in plots) < 1600


@pytest.mark.usefixtures("printer")
def test_charts_hold_the_table_and_the_five_curves(write_spec, potwise, tmp_path):
    rational, five = (panels_of(one)[0] for one in load_course(write_spec(CHARTS)).scenarios)
    assert [row[1:] for row in rational.figures[0].rows] == [
        ("60%", "20%", "check"),
        ("75%", "35%", "check"),
        ("130%", "85%", "38%"),
        ("all-in",) * 3,
    ]
    assert [curve.label for curve in five.figures[0].curves] == MODELS
    assert potwise("build", "--only", "sheet", "-o", "out").code == 0
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "out/bets-sheet.pdf").pages)
    assert "$150" in text.partition("Profit by bet size")[2]


@pytest.mark.parametrize("fields", [READS, READS | {"equity": 0.4, "stack": 2e6}, RIVER])
def test_the_peak_is_on_top_of_the_curve_and_no_text_is_cut_off(phone, fields):
    plot = spot_of("bet-size", **fields).questions("bet")[0].figures[0]
    assert isinstance(plot, Plot)
    html = macros("parts.html").figure(plot)
    phone.set_content(f"<style>{screen_styles()}</style><div class=potwise>{html}</div>")
    frame, dot = (phone.locator(name).first.bounding_box() for name in ("svg", "circle"))
    top = phone.evaluate("document.querySelector('.curve').getBoundingClientRect().top")
    assert dot["y"] + dot["height"] / 2 == pytest.approx(top, abs=3)
    for text in phone.locator("text").all():
        box = text.bounding_box()
        assert box["height"] >= 12
        assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"] + 1
        assert frame["y"] <= box["y"] <= frame["y"] + frame["height"] - box["height"] + 1


@pytest.mark.parametrize("model", MODELS)
def test_a_models_cards_and_tables_are_marked_as_theory(model):
    spot = spot_of("bet-size", **RIVER | {"model": model})
    asked = [spot.questions(ask)[0] for ask in ("bet", "bet_fraction", "decision", "ev", "fold")]
    stories = [card.scene.story for card in (spot.rule({"model": model}), *asked)]
    assert all(text.startswith("Theory, not advice.") for text in (*stories, spot.row().rule))


def test_each_wrong_decision_has_its_own_cost():
    """Nobody folds, so with 20% equity each chip that is bet loses 0.6."""
    spot = spot_of("bet-size", model="linear", pot=100, stack=300, equity="20%", max_fold=0)
    answer = spot.questions("decision")[0].answer
    assert [answer.cost_of(one) for one in answer.options] == pytest.approx([0, 0.3, 1.8])
