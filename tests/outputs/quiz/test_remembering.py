"""The phone quiz's history, its round of misses, and its shape on a phone."""

import json

import pytest

from potwise.outputs.quiz.page import page as quiz_page
from tests.support.phone_quiz import NO_STORAGE, export_history, import_history, tap, texts, type_in

DAY = 24 * 60 * 60 * 1000
OUT_OF_SIGHT = """() => {
  const faults = [], box = byId("question");
  const isSeen = (part) => {
    const {top, bottom, left, right} = part.getBoundingClientRect();
    return top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  };
  for (const scenario of new Order(DATA.topics).scenarios) {
    for (const item of scenario.items.filter((_, place) => place % 3 === 0)) {
      game.order = new Retry([{scenario, item}]);
      game.ask();
      const isWhole = box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
      const keys = [...byId("asking").querySelectorAll("button")].filter((one) => one.offsetParent);
      if (!isWhole || ![box, ...keys].every(isSeen)) faults.push(scenario.heading);
    }
  }
  return [...new Set(faults)];
}"""


def play(page, right, wrong, seconds=2):
    tap(page, "20 questions")
    for answer in ["25"] * right + ["99"] * wrong:
        page.clock.run_for(1000 * seconds)
        type_in(page, answer)
    tap(page, "Stop")
    page.clock.run_for(1000)
    tap(page, "Topics")


def test_answers_outlast_a_reload_and_a_rebuild(open_quiz, one_spot, potwise, tmp_path):
    page = open_quiz(one_spot("pot: 100, bet: 50"))
    play(page, right=1, wrong=3, seconds=4)
    page.clock.fast_forward(DAY)
    page = open_quiz(one_spot("pot: 200, bet: 100, topic: Prices"))
    play(page, right=3, wrong=1)
    tap(page, "Progress")
    page.get_by_text("The figures").click()
    assert texts(page, "#periods tr") == ["2 Jan 3/4 (75%) 2.0 s", "1 Jan 1/4 (25%) 4.0 s"]
    assert texts(page, ".standing .name, .ever") == ["Prices", "All time 4/8 (50%) · median 3.0 s"]
    path = export_history(page, tmp_path)
    (topic,) = potwise("progress", "--history", path, "--json").json["topics"]
    assert (topic["reviews"], topic["right"], topic["median_seconds"]) == (8, 4, 3)

    page.once("dialog", lambda dialog: dialog.dismiss())
    tap(page, "Clear")
    assert page.is_visible("#charts")
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "Clear")
    page.reload()
    tap(page, "Progress")
    assert page.is_visible("#no-answers")


def test_two_tabs_keep_each_others_answers(open_quiz, one_spot):
    first = open_quiz(one_spot("pot: 100, bet: 50"))
    second = first.context.new_page()
    second.goto(first.url)
    for page in (first, second):
        tap(page, "20 questions")
    for page in (first, second, first):
        type_in(page, "25")
    first.wait_for_function("() => answers.all.length === 3")


def test_a_second_tab_follows_a_clear(open_quiz, one_spot):
    first = open_quiz(one_spot("pot: 100, bet: 50"))
    play(first, right=1, wrong=1)
    tap(first, "Progress")
    second = first.context.new_page()
    second.goto(f"{first.url}#progress")
    second.once("dialog", lambda dialog: dialog.accept())
    tap(second, "Clear")
    first.wait_for_selector("#no-answers")
    tap(first, "Topics")
    play(first, right=1, wrong=0)
    second.wait_for_selector(".ever")
    assert texts(second, ".ever") == ["All time 1/1 (100%) · median 2.0 s"]


def test_an_export_is_imported_once_with_all_that_it_holds(open_quiz, two_topics, tmp_path):
    page = open_quiz(two_topics)
    page.get_by_label("Pot odds").uncheck()
    tap(page, "20 questions", "call", "Next")
    page.clock.run_for(1000)
    tap(page, "Show me", "Stop", "Topics", "Progress")
    exported = export_history(page, tmp_path).read_text(encoding="utf-8")
    called, skipped = map(json.loads, exported.splitlines())
    assert called["spot"] == "Pot $100 · Villain bets $50 · Your equity 10% · Call or fold?"
    assert [called[key] for key in ("said", "move", "best_move")] == ["call", "call", "fold"]
    assert (skipped["skipped"], "move" in skipped) == (True, False)
    page.once("dialog", lambda dialog: dialog.accept())
    tap(page, "Clear")
    saved = tmp_path / "saved.txt"
    saved.write_bytes(f"{exported}\n{{cut".replace("\n", "\r\n").encode("utf-8-sig"))
    assert import_history(page, saved) == "Added 2 answers. Left out 1 damaged line."
    assert import_history(page, saved).startswith("Added 0 answers. You had 2 already.")
    page.reload()
    tap(page, "Progress")
    assert export_history(page, tmp_path).read_text(encoding="utf-8") == exported
    page.clock.run_for(1000)  # Answers from two sources have no order but their times.
    tap(page, "Retry them", "fold", "Topics", "Progress")
    assert not page.is_visible("#hands")


@pytest.mark.parametrize(
    ("text", "cause"), [("note,right", "not a quiz history"), ('{"version": 2}', "later Potwise")]
)
def test_a_wrong_file_is_not_imported(open_quiz, two_topics, tmp_path, text, cause):
    (path := tmp_path / "given.jsonl").write_text(text)
    page = open_quiz(two_topics)
    tap(page, "Progress")
    assert cause in import_history(page, path)
    assert page.is_visible("#no-answers")


def test_refused_storage_is_told(open_quiz, one_spot, phone):
    assert not open_quiz(one_spot("pot: 100, bet: 50")).is_visible("#menu .unsaved")
    phone.add_init_script(NO_STORAGE)
    phone.reload()
    assert phone.is_visible("#menu .unsaved")
    play(phone, right=1, wrong=0)
    tap(phone, "Progress")
    assert texts(phone, ".ever") == ["All time 1/1 (100%) · median 2.0 s"]


def test_misses_are_named_retried_and_practised(open_quiz, two_topics):
    page = open_quiz(two_topics)
    tap(page, "20 questions")
    for _ in range(4):
        if page.is_visible("#keypad"):
            type_in(page, "25")
        else:
            tap(page, "call", "Next")
    tap(page, "Stop")
    assert "Your equity 10% · Call or fold?" in texts(page, ".miss > summary")[0]
    page.clock.run_for(1000)
    tap(page, "Retry the misses")
    assert page.inner_text("#tally") == "1/1"
    tap(page, "fold")
    assert " ".join(page.inner_text("#result").split()).endswith("1 right out of 1")
    assert not page.is_visible("#retry")
    tap(page, "Topics", "Progress")
    assert page.inner_text("#weakest small") == "Hard calls"
    tap(page, "Practise the weakest")
    assert page.inner_text("#heading").startswith("Hard calls")


def test_the_summary_wraps_no_figure(open_quiz, varied):
    page = open_quiz(varied)
    page.evaluate("""() => {
      const scenario = {topic: DATA.topics[0].name}, item = DATA.topics[0].scenarios[0].items[0];
      const lean = (n) => (n % 2 ? "high" : "low");
      const mark = (n) => ({scenario, item, seconds: 104, cost: 0.0123, lean: lean(n)});
      showSummary({marks: [...Array(20).keys()].map(mark), topics: DATA.topics}, "", {});
    }""")
    lines = """cells => cells.map(cell => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    })"""
    assert page.locator("#rows td").evaluate_all(lines) == [1, 1, 1, 1]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_each_question_of_the_course_shows_beside_its_keys(course, phone, tmp_path, size):
    (path := tmp_path / "quiz.html").write_text(quiz_page(course), encoding="utf-8")
    phone.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.goto(path.as_uri())
    tap(phone, "20 questions")
    assert phone.evaluate(OUT_OF_SIGHT) == []
