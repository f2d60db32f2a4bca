"""The quiz served to a phone, and as a site. Everything stays on this machine."""

import http.client
import os
import re
import signal
import socket
import struct
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile

import pytest
import segno

from potwise.course.syllabus import load_course
from potwise.outputs.quiz.page import page as quiz_page
from potwise.outputs.quiz.serving import server_for
from potwise.practice.history import Review, add_answers, own_history, record, stored_text
from tests.support.phone_quiz import tap, texts, type_in


@pytest.fixture
def offered(one_spot, tmp_path):
    """What `quiz --phone` prints, while it runs."""
    command = [sys.executable, "-m", "potwise", "quiz", one_spot("pot: 100, bet: 50"), "--phone"]
    command += ["--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        yield list(takewhile(lambda line: not line.startswith("Press"), server.stdout))
        server.send_signal(signal.SIGINT)
        assert server.wait() == 0


def test_the_page_is_served_and_nothing_else(offered, phone):
    address, port = re.search(r"http://127.0.0.1:(\d+)/", offered[-1]).group(0, 1)
    light = [
        [sign in signs for sign in line.rstrip("\n")]
        for line in offered[:-2]
        for signs in ("█▀", "█▄")
    ]
    dark = [[bool(bit) for bit in row] for row in segno.make_qr(address).matrix_iter(border=2)]
    assert [[not bit for bit in row] for row in light[: len(dark)]] == dark
    phone.goto(address)
    tap(phone, "20 questions")
    type_in(phone, "25")
    assert phone.inner_text("#last") == "✓ 25%"
    for path in ("/scenarios.yaml", "/../scenarios.yaml", "//scenarios.yaml", "/decks/"):
        connection = http.client.HTTPConnection("127.0.0.1", int(port))
        connection.request("GET", path)
        assert connection.getresponse().status == 404
        connection.close()


def test_a_phone_that_resets_its_connection_gives_no_traceback(capsys):
    with server_for(b"page", "127.0.0.1", 0) as server:
        server.daemon_threads = False  # so that closing waits for the handler
        with socket.create_connection(server.server_address) as gone:
            gone.sendall(b"GET / HT")
            server.handle_request()
            gone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert capsys.readouterr().err == ""


@contextmanager
def hosted(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}"
        host.shutdown()


class Quiet(SimpleHTTPRequestHandler):
    moved = False

    def do_GET(self):
        if not (self.moved and self.path.endswith("-site/")):
            return super().do_GET()
        self.send_response(302)
        self.send_header("Location", "/scenarios.yaml")
        return self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def publish(potwise, one_spot, tmp_path):
    """Builds the site for a bet into 100, and gives its page, dated after any earlier one."""

    def run(bet):
        spec = one_spot(f"pot: 100, bet: {bet}")
        assert potwise("build", spec, "--only=quiz", "--site").code == 0
        os.utime(page := tmp_path / "decks/quiz-site/index.html", (1e9 + bet, 1e9 + bet))
        return page

    return run


def install(phone, host):
    phone.goto(f"{host}/decks/quiz-site/")
    phone.wait_for_function("() => navigator.serviceWorker.controller")


def is_right(phone, answer):
    tap(phone, "20 questions")
    type_in(phone, answer)
    return phone.inner_text("#last").startswith("✓")


def test_the_site_installs_tells_of_an_update_and_works_offline(publish, phone, tmp_path):
    publish(50)
    with hosted(partial(Quiet, directory=tmp_path)) as host:
        install(phone, host)
        manifest = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
        assert (manifest["errors"], '"standalone"' in manifest["data"]) == ([], True)
        assert is_right(phone, "25")
        tap(phone, "Stop")
        assert not phone.is_visible("#summary .newer")
        publish(100)
        tap(phone, "Topics")
        with phone.expect_navigation():
            tap(phone, "Load it")
        assert not phone.is_visible("#menu .newer")
        assert is_right(phone, "33")
    phone.reload()
    assert is_right(phone, "33")


def test_only_a_whole_page_of_ours_replaces_the_offline_copy(publish, phone, tmp_path, monkeypatch):
    page = publish(50)
    old = page.read_bytes()
    with hosted(partial(Quiet, directory=tmp_path)) as host:
        install(phone, host)
        new = publish(100).read_bytes()
        half = len(new) // 2
        for spoilt in (b"<html>Back soon</html>", b"", new[:half], new[:half] + old[half:]):
            page.write_bytes(spoilt)
            phone.reload()
            assert is_right(phone, "25")
        monkeypatch.setattr(Quiet, "moved", True)
        phone.reload()
        assert is_right(phone, "25")
    phone.reload()
    assert is_right(phone, "25")


def test_a_page_given_an_address_shares_the_terminals_history(one_spot, phone, potwise):
    course = load_course(one_spot("pot: 100, bet: 50"))
    html = quiz_page(course, links=[("Home", "/home")], history_url="/answers").encode()
    ((_, note),) = course.notes("quiz")
    record(Review(note.identity.guid, 5, False, 4), own_history())

    class Keeper(Quiet):
        is_up = True

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(stored_text(own_history()) if self.path == "/answers" else html)

        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if self.is_up:
                add_answers(body, own_history())
            self.send_response(204 if self.is_up else 500)
            self.end_headers()

    with hosted(Keeper) as host:
        phone.goto(host)
        assert phone.get_by_role("link", name="Home").get_attribute("href") == "/home"
        assert is_right(phone, "25")
        phone.evaluate("host.queue")
        Keeper.is_up = False
        type_in(phone, "25")
        tap(phone, "Stop")
        phone.wait_for_selector("#summary .unsent")
        Keeper.is_up = True
        phone.goto("about:blank")
        phone.goto(f"{host}/#progress")
        phone.evaluate("host.queue")
        assert texts(phone, ".ever")[0].startswith("All time 2/3")
        assert phone.locator("#clear:visible, .unsent:visible").count() == 0
    assert len(own_history().read_text().splitlines()) == 3
    assert potwise("progress", "--json").json["topics"][0]["right"] == 2
