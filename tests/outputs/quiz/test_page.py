"""The phone quiz, played in Chromium."""

import re

import pytest

from tests.support.browser import PHONE, small_text
from tests.support.phone_quiz import NO_STORAGE, tap, type_in

HOSTILE = "</script><!--<script><img src=x onerror=alert(1)>{{7*7}}"
BAD_STORAGE = 'Storage.prototype.getItem = () => \'{"right": "x"}\''


def rows(page):
    lines = page.locator("#rows tr, #total tr").all_inner_texts()
    return [line.replace("\xa0", " ").split("\t") for line in lines]


def test_two_builds_are_the_same_bytes(potwise, varied, tmp_path):
    for folder in "ab":
        assert potwise("build", varied, "--only", "quiz", "-o", folder).code == 0
    first, second = ((tmp_path / folder / "quiz-quiz.html").read_bytes() for folder in "ab")
    assert first == second


def test_the_keypad_the_feedback_and_the_summary(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 100, bet: 50"))
    tap(page, "20 questions", "2", "9", "Delete", "5", "Decimal", "Decimal", "5")
    page.clock.run_for(2000)
    tap(page, "Enter")
    assert page.inner_text("#last") == "✓ 25%"
    page.clock.run_for(4000)
    tap(page, "3", "3", "Enter")
    assert page.inner_text(".verdict") == "Too high. You said 33%. Accepted: 24% to 26%."
    assert page.locator("#steps .steps li").count() > 0
    page.clock.run_for(30_000)
    tap(page, "Next")
    page.clock.run_for(9000)
    tap(page, "Show me")
    assert page.inner_text(".verdict") == "Skipped. Accepted: 24% to 26%."
    tap(page, "Stop")
    assert rows(page) == [["Pot odds", "1/3 (33%)", "3.0 s", "1 high", "–"]]
    assert page.locator("#reviews > details").count() == 2
    assert page.inner_text("#standing") == ""


def test_the_ends_of_the_interval_are_right_and_nonsense_is_asked_again(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 100, bet: 50"))
    tap(page, "20 questions")
    type_in(page, "24", "26%", "24,5", "", "23.9", "26.1", "1/4")
    assert page.inner_text("#unread") == "Type a plain number"
    page.keyboard.press("Escape")
    assert rows(page) == [["Pot odds", "3/5 (60%)", "0.0 s", "1 high, 1 low", "–"]]


def test_a_loss_needs_its_sign(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 10000, bet: 5000, equity: 10%, ask: [ev]"))
    tap(page, "20 questions", "3", "0", "0", "0", "Minus", "Enter")
    type_in(page, "-$3,000", "3000")
    tap(page, "Stop")
    assert rows(page)[0][1::2] == ["2/3 (67%)", "1 high"]


def test_topics_and_decisions_by_keyboard_alone(open_quiz, two_topics):
    page = open_quiz(two_topics)
    assert page.locator("#topics label").all_inner_texts() == ["Pot odds", "Hard calls"]
    for key in ("Tab", "Tab", "Tab", "Tab", "Space", "Tab", "Tab", "Tab", "Enter", "c"):
        page.keyboard.press(key)
    assert page.inner_text(".verdict") == "Wrong. You said call. That costs 0.3 pots."
    for key in ("Enter", "F", "Tab", "Tab", "Enter", "Space", "Escape"):
        page.keyboard.press(key)
    assert rows(page) == [["Hard calls", "1/3 (33%)", "0.0 s", "–", "0.6 pots"]]
    assert page.evaluate("document.activeElement.id") == "result"
    page.reload()
    assert not page.get_by_label("Pot odds").is_checked()


def test_no_topic_no_game(open_quiz, two_topics):
    page = open_quiz(two_topics)
    tap(page, "Clear all")
    assert page.locator("[data-mode]:disabled").count() == 2


def test_a_course_with_nothing_to_type_says_so(open_quiz, one_spot):
    assert "no question" in open_quiz(one_spot("ask: [rule]")).inner_text("#topics")


@pytest.mark.parametrize("topic", ["Drill", "Table", "Single"])
def test_a_miss_comes_back_with_other_numbers_where_there_are_any(open_quiz, varied, topic):
    page = open_quiz(varied)
    tap(page, "20 questions")
    while not page.inner_text("#heading").startswith(topic):
        type_in(page, 0)
    missed = page.inner_text("#front")
    type_in(page, 0, 0, 0, 0)
    assert page.is_visible("#again")
    assert page.inner_text("#heading").startswith(topic)
    assert (page.inner_text("#front") == missed) == (topic == "Single")


def test_a_sprint_lasts_a_minute_less_its_misses_and_its_best_is_kept(open_quiz, one_spot):
    page = open_quiz(one_spot("pot: 100, bet: 50"))
    tap(page, "60-second sprint")
    type_in(page, 25, 25, 99)
    page.clock.fast_forward(56_500)
    assert page.inner_text("#time") == "0:01"
    page.clock.run_for(700)
    assert page.inner_text("#standing") == "New personal best"
    tap(page, "Play again")
    type_in(page, 25)
    page.clock.fast_forward(60_100)
    assert page.inner_text("#standing") == "Your best: 2 right"
    page.reload()
    assert page.locator("[data-mode] small").all_inner_texts() == ["Best: 2 right", "No best yet"]


@pytest.mark.parametrize("storage", ["", NO_STORAGE], ids=["working", "broken"])
def test_twenty_questions_and_a_faster_best(open_quiz, one_spot, phone, storage):
    phone.add_init_script(storage or ";")
    page = open_quiz(one_spot("pot: 100, bet: 50"))
    for button, seconds in (("20 questions", 70), ("Play again", 65)):
        tap(page, button)
        page.clock.fast_forward(1000 * seconds)
        page.keyboard.type("25\n" * 20)
        assert page.inner_text("#standing") == "New personal best"
    tap(page, "Topics")
    assert page.inner_text("[data-mode=set] small") == "Best: 20 right in 1:05"


def test_spoilt_storage_is_ignored(open_quiz, two_topics, phone):
    phone.add_init_script(BAD_STORAGE)
    assert open_quiz(two_topics).inner_text("[data-mode=set] small") == "No best yet"


def test_night_follows_the_phone_until_it_is_chosen(open_quiz, two_topics, phone):
    def brightness():
        colour = phone.evaluate("getComputedStyle(document.documentElement).backgroundColor")
        return int(re.findall(r"\d+", colour)[0])

    phone.emulate_media(color_scheme="dark")
    page = open_quiz(two_topics)
    assert brightness() < 50
    tap(page, "Night")
    page.reload()
    assert brightness() > 200


def test_text_stays_text(open_quiz, write_spec):
    page = open_quiz(
        write_spec(f"""
            deck: "{HOSTILE}"
            scenarios:
              - id: hostile
                kind: pot-odds
                odds: 3
                topic: "{HOSTILE}"
                title: "&lt;{HOSTILE}"
        """)
    )
    assert page.inner_text("#name") == page.inner_text("#topics label") == HOSTILE
    tap(page, "20 questions")
    assert page.inner_text("#heading") == f"{HOSTILE} · &lt;{HOSTILE}"
    tap(page, "Show me", "Stop")
    assert rows(page)[0][0] == HOSTILE
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_crowded_questions_fit_above_their_keys(open_quiz, write_spec):
    page = open_quiz(
        write_spec("""
            deck: Crowded
            unit: $
            scenarios:
              - id: many-facts
                kind: implied-odds
                hero: Jd7d
                villain: AA, KK, TT, AdQd, AdJd, QdJd, AK, KQ, KJ, KT
                board: Kd Td 3s 2h
                pot: 67
                bet: 50
                behind: 117
                implied: 60%
                ask: [implied_needed, decision]
              - {id: grid, kind: vpip, vpip: 25%, table: 6, ask: [share]}
        """)
    )
    tap(page, "20 questions")
    grids = 0
    for _ in range(3):
        grids += page.locator("#front .grid").count()
        assert page.evaluate("question.scrollHeight <= question.clientHeight")
        for button in page.locator("#play button:visible").all():
            box = button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert box["x"] + box["width"] <= PHONE["width"]
            assert box["y"] + box["height"] <= PHONE["height"]
        tap(page, "Show me", "Next")
    assert grids == 1


@pytest.mark.parametrize("size", [(360, 640), (320, 480), (640, 360)])
def test_crowded_questions_and_their_steps_keep_11px(open_quiz, write_spec, size):
    page = open_quiz(
        write_spec("""
            deck: Crowded
            scenarios:
              - id: long-line
                kind: hand
                blinds: 5/10
                table: 9
                seat: BB
                board: Qd 9h 4h 2c 7s
                preflop: 7 limpers, SB completes, I check
                flop: SB bets 10, we all call
                turn: SB bets 20, we all call
                river: I check, UTG bets 125, everyone calls
                ask: [required_equity]
              - {id: grid, kind: vpip, vpip: 25%, table: 6, ask: [share]}
              - {id: plot, kind: bet-size, pot: 100, stack: 300, equity: 20%, max_fold: 60%}
              - id: draw
                kind: implied-odds
                hero: Jd7d
                villain: AA, KK, TT, AdQd, AdJd, QdJd, AK, KQ, KJ, KT
                board: Kd Td 3s 2h
                pot: 67
                bet: 50
                behind: 117
                ask: [implied_needed]
        """)
    )
    page.set_viewport_size({"width": size[0], "height": size[1]})
    tap(page, "20 questions")
    small = []
    for _ in range(4):
        small += small_text(page)
        tap(page, "Show me")
        page.evaluate("steps.querySelectorAll('details').forEach(one => one.open = true)")
        small += small_text(page)
        tap(page, "Next")
    assert small == []
