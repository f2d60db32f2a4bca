"""Drawn tables and the type on cards, measured in Chromium."""

import random

import numpy as np
import pytest

from potwise.engine.table import positions
from potwise.lesson.figures.grid import Grid
from potwise.lesson.figures.plot import Curve, Plot
from potwise.lesson.figures.seats import Seat, Seats
from potwise.lesson.numerals import chips_text, short_chips_text
from potwise.lesson.question import Fact, Holding, Question, Recall, Scene
from potwise.outputs.anki.note_type import card_styles
from potwise.outputs.templating import macros
from tests.support.browser import card_page, small_text
from tests.support.spots import DRAW, question

UNITS = ("$", "€", "bb", "chips", "kr", "")
OVERLAPS = """() => [...document.querySelectorAll(".felt")].flatMap((felt, table) => {
    const around = node => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return range.getBoundingClientRect();
    };
    const boxes = [...felt.querySelectorAll(".seat, .chips, .playing, .pot")].map(one => {
        const box = one.matches(".pot") ? around(one) : one.getBoundingClientRect();
        return [one.textContent, box, one];
    });
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const faults = boxes.flatMap(([text, box], place) =>
        boxes.slice(0, place).filter(([, other]) => meet(box, other)).map(([was]) => [was, text]));
    for (const [text, box, one] of boxes) {
        if (box.left < 0 || box.right > innerWidth) faults.push([text, "the screen's edge"]);
        if (!one.matches(".seat")) continue;
        const [name, stack, button] = one.childNodes;
        if ([name, stack].some(part => around(part).width > box.width)) faults.push([text, "wide"]);
        if (button && meet(around(name), button.getBoundingClientRect())) faults.push([text, "D"]);
    }
    return faults.map(fault => [table, ...fault]);
})"""
FAINT = """() => {
    const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, place) => sum + part * [0.2126, 0.7152, 0.0722][place], 0.05);
    const ground = one => {
        const isFelt = one.matches(".felt") && !one.closest(".recap");
        const colour = getComputedStyle(one, isFelt ? "::before" : null).backgroundColor;
        return colour === "rgba(0, 0, 0, 0)" ? ground(one.parentElement) : colour;
    };
    const faults = new Set();
    for (const one of document.querySelectorAll(".potwise :not(svg *, .playing i)")) {
        const hasText = [...one.childNodes].some(node => node.data?.trim());
        if (!hasText || !one.checkVisibility()) continue;
        const style = getComputedStyle(one), name = one.className || one.parentElement.className;
        const lights = [style.color, ground(one)].map(light);
        const contrast = Math.max(...lights) / Math.min(...lights);
        if (contrast < 4.5 && !one.closest(".cells")) faults.add(`${name}: ${contrast}`);
    }
    return [...faults];
}"""


def dealt_table(seed):
    """The worst case: any amounts, and nearly every seat with a bet."""
    dice, names = random.Random(seed), positions(2 + seed % 9)
    unit, size, me = dice.choice(UNITS), 10 ** dice.randrange(1, 10), dice.randrange(len(names))

    def amount():
        return short_chips_text(round(dice.uniform(0.01, size), dice.choice((0, 1, 2))), unit)

    button = "BTN" if "BTN" in names else "SB"
    seats = tuple(
        Seat(name, amount(), amount() * (dice.random() < 0.9), dice.random() < 0.2, name == button)
        for name in names[me:] + names[:me]
    )
    cards = tuple(dice.sample(range(52), 2 + dice.choice((0, 3, 4, 5, 5))))
    lines = (("Preflop", "UTG limps"),)
    return Seats(seats, chips_text(3.25 * size, unit), cards[:2], cards[2:], lines)


def show(page, questions, *sides, night=False, size=16):
    draw = macros("anki/fields.html")
    html = "".join(
        f'<div class="potwise {side}" style="font-size:{size}px">{getattr(draw, side)([one])}</div>'
        for one in questions
        for side in sides
    )
    opened = html.replace("<details>", "<details open>")
    page.set_content(card_page(f"<style>{card_styles()}</style>{opened}", night))


def on_tables(count):
    return [Question(Scene(figures=(dealt_table(n),)), "?", Recall("Fold")) for n in range(count)]


@pytest.mark.parametrize(("width", "size"), [(360, 16), (360, 11), (320, 15), (420, 18)])
def test_nothing_on_a_table_covers_anything_else(phone, width, size):
    """The quiz sets its type from 11px to 18px."""
    phone.set_viewport_size({"width": width, "height": 640})
    show(phone, on_tables(90), "front", size=size)
    assert phone.locator(".felt").count() == 90
    assert phone.evaluate(OVERLAPS) == []


@pytest.mark.parametrize("night", [False, True])
def test_text_is_11px_and_4_5_to_1_or_more(phone, night):
    cards = [
        *on_tables(9),
        question("outs", "outs", **DRAW),
        question("pot-odds", "decision", hero="TT", villain="top 20%", pot=150, call=50, stack=900),
        question("range-chart", "edge", ranges={"Raise": "TT+, 88", "Call": "99"}, seat="UTG"),
        question("flop-advantage", "equity", hero="top 20%", villain="top 40%", board="Kd9c4h"),
        question("hand", "decision", blinds="1/2", seat="BB", hero="9s8s", preflop="SB calls"),
    ]
    show(phone, cards, "front", "back", night=night)
    assert phone.evaluate(FAINT) == small_text(phone) == []
    show(phone, cards, "front", night=night, size=11)
    assert phone.evaluate(FAINT) == small_text(phone) == []


@pytest.mark.parametrize("width", [320, 360])
def test_lettering_in_grids_and_plots_is_11px_or_more(phone, width):
    line = np.arange(3.0)
    curves = tuple(Curve(name, line, line * len(name), (0, 0)) for name in ("a", "bb", "ccc"))
    figures = (
        Grid((), texts={"AA": "12.5"}, names=False),
        *(Plot(some, "Profit", str) for some in (curves[:1], curves)),
    )
    phone.set_viewport_size({"width": width, "height": 640})
    show(phone, [Question(Scene(), "?", Recall("Bet"), figures=figures)], "back")
    assert phone.locator("svg text").count() > 10
    assert small_text(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") <= width


def test_a_back_repeats_the_action(phone):
    scene = Scene("Villain bets $45.", (Holding("Board", (0, 5, 10)),), (Fact("Pot", "$60"),))
    show(phone, [Question(scene, "?", Recall("Call")), *on_tables(1)], "back")
    assert "Villain bets $45." in phone.inner_text("body")
    assert "UTG limps" in phone.inner_text("body")


def test_a_short_amount_is_near_and_short():
    dice = random.Random(1)
    for _ in range(2000):
        amount = round(10 ** dice.uniform(-2, 11), dice.choice((0, 2))) or 1
        text = short_chips_text(amount, "$")
        scale = {"K": 1e3, "M": 1e6, "B": 1e9}.get(text[-1], 1)
        assert float(text.strip("$KMB").replace(",", "")) * scale == pytest.approx(amount, rel=0.02)
        assert len(text) <= 7
