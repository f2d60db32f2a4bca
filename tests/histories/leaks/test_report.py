"""`potwise leaks`, its page, and the drills that `import` writes."""

import datetime
import re

import pytest
import yaml

from potwise.course.cache import Cache
from potwise.histories import database
from tests.support.histories import NAMES
from tests.support.players import DAY, as_text, big_blind

LATER = DAY + datetime.timedelta(7)
OVERFOLDING = "In the big blind against a late open you fold too often"


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    path = tmp_path_factory.mktemp("hands") / "hands.txt"
    hands = big_blind(120, 0.9) + big_blind(80, 0, 1, date=LATER)
    path.write_text(as_text(hands), encoding="utf-8")
    return path


def test_json_has_the_figures_and_the_leaks(history, potwise, tmp_path):
    found = potwise("leaks", history, "--json").json
    (leak,) = found["leaks"]
    folds = history.read_text(encoding="utf-8").count(f"{NAMES[1]}: folds")
    assert (found["stats"]["vpip"]["count"], found["stats"]["vpip"]["chances"]) == (
        200 - folds,
        200,
    )
    assert found["stats"]["vpip"]["seats"].keys() == {"BB"}
    assert (leak["title"], leak["seat"], leak["street"]) == (OVERFOLDING, "BB", "preflop")
    assert (leak["chances"], leak["rate"]) == (200, folds / 200)
    assert leak["cost"][0] < leak["cost"][1]
    assert set(leak["hands"]) <= {str(10**6 + n) for n in range(200)} | {
        str(2 * 10**6 + n) for n in range(80)
    }
    assert list(tmp_path.iterdir()) == []


def test_dates_choose_the_hands(history, potwise):
    def count(*options):
        return potwise("leaks", history, "--json", *options).json["hands"]

    assert (count("--until", DAY), count("--since", f"{LATER:%Y/%m/%d}")) == (120, 80)
    (leak,) = potwise("leaks", history, "--split", LATER, "--json").json["leaks"]
    assert (leak["change"], leak["before"]["chances"], leak["after"]["chances"]) == (
        "better",
        120,
        80,
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--since 03/04/2025", "--since: '03/04/2025' is not a date"),
        ("--until 2025-02-30", "is not a date"),
        ("--since 2025-04-01 --until 2025-03-01", "is after --until"),
        ("--since 2026-01-01", "The hands run from 2025-03-01 to 2025-03-08"),
        ("--split 2025-03-01", "no hand was played before 2025-03-01"),
        ("--split 2025-03-09", "no hand was played on or after"),
        ("--report .", "is not a web page"),
    ],
)
def test_bad_options_are_told(options, cause, history, potwise):
    run = potwise("leaks", history, *options.split())
    assert run.code == 2
    assert cause in run.err


def test_the_page_never_takes_the_place_of_a_history(history, potwise):
    assert potwise("leaks", history, "--report", history).code == 2
    assert history.read_text(encoding="utf-8").startswith("PokerStars")


def test_the_page_fits_a_phone_loads_nothing_and_names_nobody(history, potwise, tmp_path, phone):
    assert potwise("leaks", history, "--split", LATER, "--report", "a/leaks.html").code == 0
    page, requests = tmp_path / "a/leaks.html", []
    phone.on("request", lambda request: requests.append(request.url))
    phone.goto(page.as_uri())
    assert [url for url in requests if not url.startswith("data:")] == [page.as_uri()]
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    counts = [phone.locator(part).count() for part in (".plot", ".interval", ".felt", ".better")]
    assert counts == [2, 1, 3, 1]
    text = page.read_text(encoding="utf-8")
    assert [name for name in (*NAMES, "secret") if re.search(rf"\b{name}\b", text)] == []


def test_import_prints_the_same_report_and_drills_the_leak(history, potwise, tmp_path):
    report, run = potwise("leaks", history).out, potwise("import", history, "--count", 3)
    assert run.out.startswith(report)
    scenarios = yaml.safe_load((tmp_path / "my-hands.yaml").read_text())["scenarios"]
    assert {one["topic"] for one in scenarios} == {OVERFOLDING}
    assert [one.get("played") for one in scenarios] == ["fold"] * 3 + [None]
    dealt = [
        one["inputs"]
        for one in potwise("answers", "my-hands.yaml", "--json").json
        if one["scenario"].startswith("drill")
    ]
    assert len(dealt) == 10
    assert {(one["seat"], one["preflop"].split()[0]) for one in dealt} == {("BB", "BTN")}


def test_refreshing_the_pool_shows_what_changed(history, potwise, tmp_path):
    (tmp_path / "few.txt").write_text(as_text(big_blind(20, 1)), encoding="utf-8")
    assert potwise("import", "few.txt", "--count", 1).code == 0
    file = tmp_path / "my-hands.yaml"
    assert "BTN: 100% of 20," in file.read_text().replace("}", ",")
    potwise("import", history, "--count", 1)
    assert "of 200" not in file.read_text()
    run = potwise("import", history, "--count", 1, "--refresh-pool")
    assert re.search(r"preflop open BTN +100% of 20 +100% of 200", run.out)
    assert "of 200" in file.read_text()
    assert "as it was" in potwise("import", history, "--count", 1, "--refresh-pool").out


def test_a_file_that_has_grown_is_read_only_at_its_end(history, tmp_path, monkeypatch):
    monkeypatch.setattr("potwise.course.cache.is_package_unchanged", lambda: True)
    monkeypatch.setattr(database, "_PIECE_LENGTH", 10_000)
    text, path, cache = history.read_text("utf-8"), tmp_path / "a.txt", Cache(tmp_path / "cache")
    path.write_text(text[: len(text) * 9 // 10], "utf-8")
    database.read_hands([path], cache=cache)
    path.write_text(text, "utf-8")
    expected, replayed, replay = database.read_hands([path]), [], database.replay
    monkeypatch.setattr(database, "replay", lambda *read: replayed.append(read) or replay(*read))
    assert database.read_hands([path], cache=cache) == expected
    assert 20 <= len(replayed) < 45
