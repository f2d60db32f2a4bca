"""A game under a thumb: where the moves are, stray taps, and leaving in the middle."""

import pytest

from potwise.course.notes import Identity
from potwise.lesson.question import Choice, Question, Scene
from potwise.outputs.quiz import console
from potwise.outputs.quiz.page import choice_of
from potwise.practice.marking import mark
from potwise.practice.pool import Item
from tests.support.browser import PHONE
from tests.support.phone_quiz import tap, texts, type_in

LANDSCAPE = {"width": 640, "height": 360}
TIED = Choice("all-in", ("fold", "call", "all-in"), ties=("call",))
CHOICES = [
    ("call", "fold"),
    ("raise", "call", "fold"),
    ("Raise", "Fold"),
    ("shove", "fold"),
    ("3-bet", "Call", "Fold", "Mix"),
    ("bet", "check"),
    ("fold", "call", "raise to $1,250", "all-in"),
    ("check", "bet $3", "bet $6", "bet $9", "bet $14", "all-in"),
]
BROKEN_WORDS = r"""() => {
  const walker = document.createTreeWalker(byId("summary"), NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    for (const {0: word, index} of walker.currentNode.data.matchAll(/[\w.%]+/g)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}"""


def offer(page, choice):
    """Have the question on the screen take this answer."""
    script = "choice => { Object.assign(game.turn.item, choice); game.show(); }"
    page.evaluate(script, choice_of(choice))


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE], ids=["upright", "landscape"])
def test_fold_call_and_raise_keep_their_places(open_quiz, two_topics, size):
    page = open_quiz(two_topics)
    page.set_viewport_size(size)
    tap(page, "20 questions")
    found = {}
    for options in CHOICES:
        offer(page, Choice(options[0], options))
        for button in page.locator("#choices button").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["x"] <= size["width"] - box["width"]
            assert 48 <= box["y"] <= size["height"] - box["height"]
            place = tuple(round(box[key] / 2) for key in ("x", "y"))
            found.setdefault(place, set()).add(button.locator("span").text_content().lower())
    assert {"fold"} in found.values()
    assert {"call", "check"} in found.values()
    assert {"raise", "shove", "3-bet", "bet", "raise to $1,250", "bet $3"} in found.values()
    assert sum(bool(names & {"fold", "call", "raise"}) for names in found.values()) == 3


def test_a_right_move_is_shown_as_it_was_made(open_quiz, two_topics):
    page = open_quiz(two_topics)
    tap(page, "20 questions")
    offer(page, TIED)
    tap(page, "call")
    assert page.inner_text("#last") == "✓ Call"
    item = Item("", "", Identity("", "", ""), Question(Scene(), "", TIED), TIED)
    assert next(console.feedback(mark(item, "c", 1))).plain.startswith(
        "✓ Right: call. As good: all-in"
    )


def test_an_ambiguous_figure_is_asked_again(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 10000, bet: 5000, equity: 36.165%, ask: [ev]"))
    tap(page, "20 questions", "2", "Decimal", "2", "3", "3", "Enter")
    assert (page.inner_text("#unread"), page.inner_text("#tally")) == ("Type 2233 or 2.23", "1/20")
    tap(page, "2", "2", "3", "3", "Enter")
    type_in(page, "$2.233", "2,233")
    tap(page, "Stop")
    assert texts(page, "#score, #out-of") == ["2", "2"]


def test_a_double_tap_stays_out_of_the_next_answer(open_quiz, one_spot, browser):
    address = open_quiz(one_spot("pot: 100, bet: 50")).url
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(address)
        tap(page, "20 questions", "Show me")
        page.locator("#next").dblclick(position={"x": 120, "y": 30})
        assert page.input_value("#entry") == ""
        tap(page, "Show me")
        page.locator("#next").hover()
        context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        for x in (40, 120):  # too far apart for the browser to count them as one
            page.touchscreen.tap(x, 610)
        assert (page.is_visible("#keypad"), page.input_value("#entry")) == (True, "")


def test_a_stopped_retry_keeps_the_misses_that_it_did_not_reach(open_quiz, varied):
    page = open_quiz(varied)
    tap(page, "20 questions")
    type_in(page, 0, 0, 0)
    tap(page, "Stop")
    missed = texts(page, "#reviews > * > summary")
    tap(page, "Retry", "Show me", "Next", "Stop")
    assert texts(page, "#reviews > * > summary") == missed
    tap(page, "Retry")
    assert page.inner_text("#tally") == "1/3"


@pytest.mark.parametrize("leave", ["go_back", "reload"])
def test_back_and_reload_lead_to_the_menu_and_the_game_goes_on(open_quiz, varied, leave):
    page = open_quiz(varied)
    tap(page, "20 questions")
    missed = page.inner_text("#heading")
    type_in(page, 0, 0)
    page.clock.run_for(7000)
    asked = page.inner_text("#front")
    getattr(page, leave)()
    page.clock.run_for(30_000)
    assert page.inner_text("#resume small") == "2 of 20 answered"
    tap(page, "Resume")
    assert (page.inner_text("#front"), *texts(page, "#tally, #time")) == (asked, "3/20", "0:07")
    tap(page, "Show me")
    getattr(page, leave)()
    tap(page, "Resume", "Next", "Show me", "Next")
    assert (page.inner_text("#heading"), page.is_visible("#again")) == (missed, True)
    tap(page, "Stop")
    assert page.inner_text("#out-of") == "4"
    getattr(page, leave)()
    assert (page.is_visible("#menu"), page.is_visible("#resume")) == (True, False)


def test_back_from_the_menu_leaves_the_page(open_quiz, two_topics):
    page = open_quiz(two_topics)
    tap(page, "Progress", "Topics")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_in_landscape_the_steps_show_and_what_is_below_has_a_sign(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 100, bet: 50, hero: AhKh, villain: QsQd, board: 2h 7h 9c 3s"))
    page.set_viewport_size(LANDSCAPE)
    tap(page, "20 questions", "fold")
    steps = page.locator(".worked > .steps").bounding_box()
    assert 0 < steps["y"] < LANDSCAPE["height"] - steps["height"]
    page.get_by_text("More", exact=True).evaluate("summary => summary.click()")
    page.wait_for_selector("#below")
    page.evaluate("byId('steps').scrollTop = 9999")
    page.wait_for_selector("#below", state="hidden")


def test_no_word_breaks_in_a_full_summary(open_quiz, write_spec):
    topics = ("Probabilities", "Tournaments", "Reading opponents")
    scenarios = (
        f"{{id: s{n}, kind: pot-odds, odds: 3, topic: {one}}}" for n, one in enumerate(topics)
    )
    page = open_quiz(write_spec(f"deck: Quiz\nscenarios: [{', '.join(scenarios)}]"))
    page.evaluate("""() => {
      const verdict = (n) => ({cost: 0.0123, right: n > 19, lean: n % 2 ? "high" : "low"});
      const many = (turn) => [...Array(40).keys()].map((n) => ({...turn, ...verdict(n)}));
      const marks = [...VARIANTS.values()].flatMap(([turn]) => many({...turn, seconds: 104}));
      showSummary({marks}, "", {});
    }""")
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
