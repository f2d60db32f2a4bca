"""`preview` and `--watch`."""

import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

PRICE = "deck: Draft\nscenarios:\n  - {id: price, kind: pot-odds, pot: 100, bet: %s}\n"


def test_preview_shows_both_sides_and_leaves_the_ledger_alone(potwise, varied, phone, tmp_path):
    assert potwise("preview", "table").out.strip() == "decks/quiz-preview.html"
    assert [path.name for path in (tmp_path / "decks").glob("quiz*")] == ["quiz-preview.html"]
    phone.goto((tmp_path / "decks/quiz-preview.html").as_uri())
    assert phone.locator(".back .answer").all_inner_texts() == ["20%", "25%", "29%", "33%"]
    assert phone.locator(".card").first.bounding_box()["width"] == 360
    assert "Did you mean 'table'?" in potwise("preview", varied, "tabel").err


def test_preview_opens_the_page_and_keeps_text_as_text(potwise, write_spec, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    write_spec(PRICE % "50, title: <i>x, notes: <i>y")
    assert potwise("preview").code == potwise("preview", "--no-open").code == 0
    page = tmp_path / "decks/draft-preview.html"
    assert opened == [page.as_uri()]
    assert page.read_text().count("&lt;i&gt;") == 3


@contextmanager
def watching(folder, *arguments):
    """Gives a function that waits for the end of a run, and returns what it printed."""
    command = [sys.executable, "-m", "potwise", *arguments, "--watch"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, **options) as process:

        def printed():
            lines = []
            while (line := process.stdout.readline()) and not line.startswith("Watching"):
                lines.append(line)
            return "".join(lines)

        try:
            yield printed
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait() == 0


def test_watch_tells_each_change_or_mistake_and_goes_on(write_spec, tmp_path):
    spec = write_spec(PRICE % 50)
    with watching(tmp_path, "build", "--only", "anki") as printed:
        assert "1 added" in printed()
        write_spec(PRICE % "lots")
        assert "scenarios.yaml:3: bet" in printed()
        write_spec(PRICE % 100, "saved.tmp").replace(spec)  # as many editors save
        assert "25% → 33.3%" in printed()


@pytest.mark.parametrize("name", [(), ("price",)])
def test_preview_follows_saves(write_spec, tmp_path, name):
    write_spec(PRICE % 50)
    with watching(tmp_path, "preview", *name) as printed:
        printed()
        write_spec(PRICE % 100)
        printed()
    assert '"answer">33%<' in (tmp_path / "decks/draft-preview.html").read_text()


def test_watch_starts_and_follows_while_another_file_keeps_changing(write_spec, tmp_path):
    write_spec(PRICE % 50)
    done = threading.Event()

    def keep_writing():
        while not done.wait(0.02):
            (tmp_path / "download.log").write_text("more")

    threading.Thread(target=keep_writing, daemon=True).start()
    try:
        with watching(tmp_path, "preview", "--no-open") as printed:
            assert "draft-preview.html" in printed()
            write_spec(PRICE % "lots")
            assert "scenarios.yaml:3: bet" in printed()
    finally:
        done.set()


def test_an_open_preview_reloads_on_a_change_only(potwise, write_spec, phone, tmp_path):
    def save(text):
        """One run of the watch, and then two looks by the page."""
        write_spec(text)
        potwise("preview", "--reloading", "--no-open")
        for _ in range(2):
            phone.wait_for_event("request", lambda request: ".js?" in request.url)

    write_spec(PRICE % 50)
    potwise("preview", "--reloading")
    phone.goto((tmp_path / "decks/draft-preview.html").as_uri())
    phone.click("summary")
    phone.check("#night")
    phone.evaluate("window.isSamePage = true")
    save(PRICE % 50 + "# a comment\n")
    save(PRICE % "<i>lots")
    assert "scenarios.yaml:3: bet: '<i>lots'" in phone.inner_text("#error")
    assert (phone.evaluate("window.isSamePage"), phone.inner_text(".answer")) == (True, "25%")
    save(PRICE % 100)
    assert (phone.is_hidden("#error"), phone.inner_text(".answer")) == (True, "33%")
    assert phone.locator("body.nightMode details[open]").count() == 1


def test_a_preview_that_starts_with_a_mistake_opens_and_recovers(
    potwise, write_spec, phone, monkeypatch
):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    write_spec("deck: [")
    assert potwise("preview", "--reloading").code == 2
    phone.goto(*opened)
    assert "scenarios.yaml" in phone.wait_for_selector("#error").inner_text()
    write_spec(PRICE % 50)
    potwise("preview", "--reloading", "--no-open")
    assert phone.wait_for_selector(".answer").inner_text() == "25%"
