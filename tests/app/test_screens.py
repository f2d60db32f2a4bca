"""Each screen, driven in Chromium at 360 px as a player would drive it."""

import io
import json
import re
import zipfile

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.histories import session
from tests.support.phone_quiz import NO_PAUSES
from tests.support.running_app import OWN_DECK, RIVER, folded_aces

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
MARKUP = "<img src=x onerror=alert(1)>"


def tap(page, *names):
    for name in names:
        named = re.compile(f"^{re.escape(name)}")
        buttons, links = (page.get_by_role(role, name=named) for role in ("button", "link"))
        buttons.or_(links).first.click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_empty_folder_says_what_to_do(page, app):
    page.goto("./")
    expect(page.locator("main")).to_contain_text("Start with a hand")
    ways = ["Enter a hand", "Find your leaks", "Study the course"]
    assert page.locator(".way b").all_inner_texts() == ways
    assert list(app.folder.iterdir()) == []


@pytest.mark.parametrize("screen", ["./", "enter", "hands", "study", "opponents", "scenarios"])
def test_a_screen_fits_and_is_named_by_day_and_night(page, app, screen):
    (app.folder / "scenarios.yaml").write_text(OWN_DECK)
    assert page.goto(screen).ok
    assert fits(page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 250, 247)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 27, 25)")
    nameless = r"(?m)^\s*- (button|link|textbox|combobox)(:|$)"
    assert not re.search(nameless, page.locator("body").aria_snapshot())


def test_a_hand_is_tapped_in_answered_and_saved(page, app, potwise):
    asked = expect(page.locator("#asked")).to_have_text
    page.goto("enter")
    page.locator("[data-seat=BB]").click()
    tap(page, "A of spades", "A of hearts")
    asked("What did UTG do?")
    page.locator("[data-seat=BTN]").click()
    asked("What did BTN do?")
    tap(page, "$6")
    asked("What did SB do?")
    tap(page, "Undo")
    asked("What did BTN do?")
    page.get_by_role("textbox").fill("3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The smallest raise is to 4")
    tap(page, "$5")
    asked("What did SB do?")
    tap(page, "Fold")
    expect(page.locator(".moves button")).to_have_text(["Fold", "Call $3"])
    page.reload()
    tap(page, "What should I do?")
    expect(page.locator(".answer")).to_contain_text(re.compile("Raise|3-bet"))
    expect(page.locator("#ranges")).to_contain_text("BTN's range")
    assert fits(page)

    page.get_by_label("BTN plays like").select_option("tight")
    expect(page.locator("#saving")).to_have_attribute("action", re.compile("read-BTN=tight"))
    page.get_by_label("BTN makes it").select_option("8")
    expect(page.locator("#drawn")).to_contain_text("BTN raises to $8")
    page.get_by_label("A note").fill(MARKUP)
    tap(page, "Save as a card")
    expect(page.locator(".success")).to_contain_text("Saved as a card")
    (card,) = yaml.safe_load((app.folder / "my-hands.yaml").read_text())["scenarios"]
    assert (card["preflop"], card["villains"]) == ("BTN raises to 8", {"BTN": "tight"})
    assert (card["hero"], card["seat"], card["notes"]) == ("AsAh", "BB", MARKUP)
    (spot,) = potwise("answers", app.folder / "my-hands.yaml", "--json").json
    assert spot["values"]["required_equity"] == pytest.approx(6 / 17)

    page.goto("scenarios")
    expect(page.locator("#beside")).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0


def test_a_river_is_entered_by_keyboard_alone(page):
    page.goto("enter")
    page.get_by_role("button", name="BB", exact=True).press("Enter")
    expect(page.locator("#asked")).to_have_text("Your two cards")
    for key in ("ArrowRight", "ArrowRight", *["ArrowDown"] * 3, "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("jcfff2fckd10d3scc2hcc7cc4")  # at once: no key is lost
    expect(page.locator(".lines")).to_contain_text("You check, BTN bets $11")
    page.keyboard.press("a")
    page.get_by_label("and holds").fill("33, TT")
    expect(page.locator(".answer")).to_have_text("Fold")


def test_a_finished_hand_offers_each_decision(page):
    page.goto(f"enter?taps={RIVER} fold")
    assert page.locator(".rows a").count() == 5
    page.locator(".rows a").first.click()
    expect(page.locator("#verdict")).to_contain_text("At the table")
    tap(page, "Back to the hand")
    expect(page.locator("#asked")).to_have_text("Which decision?")


def test_the_game_redraws_the_table(page):
    page.goto("enter")
    page.get_by_role("combobox", name="Players").select_option("9")
    expect(page.locator("[data-seat]")).to_have_count(9)
    page.get_by_label("Blinds").fill("lots")
    expect(page.get_by_role("alert")).to_contain_text("'lots'")
    page.get_by_label("Blinds").fill("2/5")
    expect(page.locator("[data-seat=UTG]")).to_contain_text("$500")
    page.goto("enter")  # for the next hand
    expect(page.get_by_label("Blinds")).to_have_value("2/5")
    assert fits(page)


def test_histories_become_a_report_and_cards(page, app, potwise):
    page.goto("hands")
    page.evaluate(DROP, ["HH 2024.txt", folded_aces(12)])
    expect(page.locator(".leak-report")).to_contain_text("you fold")
    assert fits(page)
    vpip = potwise("leaks", app.folder / "histories", "--json").json["stats"]["vpip"]
    assert (vpip["count"], vpip["chances"]) == (0, 12)
    page.locator(".leak-report").get_by_role("link").first.click()
    expect(page.locator(".answer")).to_contain_text(re.compile("Raise|Open"))

    page.goto("hands/cards")
    boxes = page.get_by_role("checkbox")
    expect(boxes.nth(2)).to_be_checked()
    assert fits(page)
    wanted = boxes.first.get_attribute("value")
    boxes.evaluate_all("(boxes) => boxes.slice(1).forEach((box) => box.click())")
    tap(page, "Add the ticked")
    expect(page.locator(".success")).to_contain_text("Added 1 card")
    saved = yaml.safe_load((app.folder / "my-hands.yaml").read_text())
    assert ([one["id"] for one in saved["scenarios"]], [*saved["profiles"]]) == ([wanted], ["pool"])
    tap(page, "Measure them again")
    expect(page.locator(".name")).to_have_text("pool")
    assert float(page.get_by_label("Opens UTG").input_value()) < 14  # they folded 12 times of 12


def test_a_folder_a_zip_and_a_paste_are_read(page, tmp_path):
    (inner := tmp_path / "histories" / "May").mkdir(parents=True)
    for seed, place in enumerate((inner, inner.parent)):
        (place / "table.txt").write_text(session(2, seed), encoding="utf-8")
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("table.txt", session(3, seed=2))
    page.goto("hands")
    page.locator("#a-folder").set_input_files(inner.parent)
    expect(page.locator("main")).to_contain_text("4 read")
    page.goto("hands/files")
    zipped = {"name": "all.zip", "mimeType": "application/zip", "buffer": packed.getvalue()}
    page.locator("#some-files").set_input_files(zipped)
    expect(page.locator("main")).to_contain_text("7 read")
    page.goto("hands/files")
    page.get_by_label("Or paste").fill(folded_aces(1))
    tap(page, "Read it")
    expect(page.locator("main")).to_contain_text("8 read")

    tap(page, "Hands")
    expect(page.locator(".rows a")).to_have_count(8)
    page.wait_for_load_state()
    page.get_by_label("Find").fill("aa #70")
    expect(page.locator(".rows a")).to_have_count(1)
    page.locator(".rows a").click()
    expect(page.locator(".rows")).to_contain_text("You folded")
    assert fits(page)


def test_a_file_that_is_no_history_is_told_and_can_be_left_out(page, app):
    page.goto("hands")
    page.evaluate(DROP, ["shopping.txt", "eggs"])
    expect(page.locator("main")).to_contain_text("No hand could be read")
    tap(page, "Files", "Leave out")
    expect(page.locator("main")).to_contain_text("Where are they?")
    assert [path.read_text() for path in app.folder.rglob("shopping.txt")] == ["eggs"]


def test_the_quiz_shares_the_terminals_history(page, app, potwise, monkeypatch):
    (spec := app.folder / "scenarios.yaml").write_text(OWN_DECK.partition("  - id: draw")[0])
    monkeypatch.setenv("XDG_DATA_HOME", str(app.home / "data"))
    monkeypatch.setattr("sys.stdin", io.StringIO("90\n"))
    assert potwise("quiz", spec, "--count", 1).code == 0
    page.add_init_script(NO_PAUSES)
    page.goto("study")
    tap(page, "Start the quiz")
    tap(quiz := page.frame_locator("iframe"), "20 questions")
    with page.expect_response(lambda response: response.request.method == "POST"):
        page.keyboard.type("25\n")
    lines = (app.home / "data/potwise/history.jsonl").read_text().splitlines()
    first, second = map(json.loads, lines)
    assert (first["right"], second["right"], first["note"]) == (False, True, second["note"])
    page.goto("study")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    tap(page, "Progress")
    expect(quiz.locator("#record")).to_contain_text("50%")


@pytest.mark.usefixtures("printer")
def test_files_are_made_and_a_change_shows_what_flipped(page, app):
    (spec := app.folder / "scenarios.yaml").write_text(OWN_DECK)
    page.goto("study")
    tap(page, "Make the files")
    labels = ["Anki deck", "Cheat sheet", "Pocket cards", "Worksheet"]
    expect(page.locator(".downloads a")).to_contain_text(labels)
    with page.expect_download() as download:
        tap(page, "Anki deck")
    assert download.value.path().read_bytes() == (app.folder / "decks/friday.apkg").read_bytes()

    spec.write_text(OWN_DECK.replace("10%", "40%"))
    page.goto("study")
    expect(page.locator("#files")).to_contain_text("Fold → Call")
    tap(page, "Update the files")
    expect(page.locator("#files")).to_contain_text("Import friday.apkg into Anki")
    expect(page.locator("#files")).to_contain_text("Fold → Call")
    assert fits(page)


def test_long_work_is_cancelled_while_other_pages_answer(page, app):
    drill = "{id: a, kind: hand, blinds: 1/2, variants: 500, drill: {street: turn}}"
    (app.folder / "slow.yaml").write_text(f"deck: Slow\nscenarios: [{drill}]")
    page.goto("quiz?file=slow.yaml")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.request.get("enter").ok
    tap(page, "Cancel")
    expect(page.get_by_role("status")).to_have_text("Stopped.")
    expect(page.get_by_role("button", name="Start again")).to_be_focused()


def test_a_profile_is_edited_in_a_form(page, app):
    (spec := app.folder / "scenarios.yaml").write_text(OWN_DECK)
    page.goto("opponents?file=scenarios.yaml&name=station")
    page.get_by_placeholder("New player").fill("Tom")
    tap(page, "Add")
    expect(page.locator(".name")).to_have_text("tom")
    bluffs = page.get_by_role("group", name="River").get_by_label("bluffs")
    bluffs.fill("500")
    tap(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("bluffs")
    bluffs.fill("5")
    tap(page, "Save")
    expect(page.get_by_role("status")).to_contain_text("Saved")
    added = "\nprofiles:\n  tom:\n    like: station\n    river:\n      bluffs: 5%\n"
    assert spec.read_text() == OWN_DECK.replace("scenarios:", f"{added}scenarios:")


def test_the_text_is_edited_with_its_mistakes_and_its_card(page, app):
    (spec := app.folder / "scenarios.yaml").write_text(OWN_DECK)
    page.goto("scenarios")
    text = page.get_by_label("scenarios.yaml")
    expect(page.locator("#beside .answer")).to_have_text("25%")
    text.fill(OWN_DECK.replace("equity:", "equitty:"))
    expect(page.locator(".problem")).to_contain_text(re.compile("Line 14.*Did you mean 'equity'"))
    mark, box = page.locator("#marks div").bounding_box(), text.bounding_box()
    assert (mark["y"] - box["y"]) // mark["height"] == 13
    text.fill(edited := OWN_DECK.replace("10%", "40%"))  # which leaves the cursor at the end
    expect(page.locator("#beside .answer")).to_have_text("Call")
    text.press("Control+s")
    expect(page.locator("#standing")).to_have_text("Saved")
    assert spec.read_text() == edited

    spec.write_text(theirs := f"{edited}# from another editor\n")
    text.fill(mine := f"{edited}# mine\n")
    tap(page, "Save")
    expect(page.locator("#conflict")).to_contain_text("changed elsewhere")
    with page.expect_download() as download:
        tap(page, "Download my version")
    assert (spec.read_text(), download.value.path().read_text()) == (theirs, mine)


def test_work_that_ends_late_does_not_bring_back_an_earlier_choice(page):
    task = "<div data-task=work><p></p><progress></progress><button data-stop></button></div>"
    load = "(name) => { import('./static/regions.js').then((r) => r.load(['asked'], name)) }"
    held = []
    page.goto("enter")
    page.route("**/earlier", lambda route: route.fulfill(body=f"<div id=asked>{task}</div>"))
    page.route(re.compile("/(work|later)$"), lambda route: held.append(route))
    for name, awaited in ("earlier", "**/work"), ("later", "**/later"):
        with page.expect_request(awaited):
            page.evaluate(load, name)
    with page.expect_request(re.compile("/(earlier|later)$")) as reloaded:
        held[0].fulfill(json={"state": "done"})
    assert reloaded.value.url.endswith("/later")
