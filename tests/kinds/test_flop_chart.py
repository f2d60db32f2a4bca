"""The kind `flop-chart`."""

import re

import pytest
from pypdf import PdfReader

from potwise import solve
from potwise.engine.cards import cards_text
from potwise.engine.subsets import best_subset
from tests.support.spots import LOOSE, TIGHT


def test_the_charts_flops_average_to_the_preflop_equity():
    values = solve("flop-chart", hero="top 20%", villain="top 50%")
    assert len(values["flops"]) == 25
    mean = sum(flop["weight"] * flop["equity"] for flop in values["flops"])
    assert mean == pytest.approx(values["equity"], abs=0.01)


def test_a_chart_leaves_out_flops_that_a_hand_blocks():
    hand = cards_text(best_subset(25).flops[0][:2])
    flops = solve("flop-chart", hero=hand, villain=TIGHT)["flops"]
    assert not any(hand[:2] in flop["flop"] or hand[2:] in flop["flop"] for flop in flops)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.usefixtures("printer")
def test_the_chart_prints_on_one_page(potwise, write_spec, tmp_path, paper):
    spec = write_spec(f"""
        deck: Chart
        scenarios:
          - {{id: chart, kind: flop-chart, hero: "{TIGHT}", villain: "{LOOSE}"}}
    """)
    assert potwise("build", spec, "--only", "sheet", "--paper", paper, "-o", "out").code == 0
    pages = [page.extract_text() for page in PdfReader(tmp_path / "out/chart-sheet.pdf").pages]
    [page] = [text for text in pages if "All flops" in text]
    assert len(re.findall("[♣♦♥♠]", page)) == 75
