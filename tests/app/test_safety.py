"""Who may drive the app, and what it may touch. Every request goes to the test's own server."""

import http.client
import re
import socket
from codecs import BOM_UTF8
from urllib.parse import urlsplit

import pytest

from potwise.app import server
from potwise.app.workspace import Workspace
from potwise.histories import size_limits
from tests.support.running_app import OWN_DECK, running_app


def ask(app, path, method="GET", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(app.address).port, timeout=120)
    try:
        connection.request(method, path.replace("/KEY/", urlsplit(app.address).path), body, headers)
        response = connection.getresponse()
        response.read()
        return response
    finally:
        connection.close()


def version(client, name):
    return re.search(r'name="version" value="(\w+)"', client.get(f"/scenarios?file={name}").text)[1]


def save(client, name, text, seen=None):
    form = {"text": text, "version": seen or version(client, name)}
    return client.post("/scenarios", query_string={"file": name}, data=form)


def test_it_listens_for_this_machine_alone_and_steps_aside_from_a_taken_port(monkeypatch):
    with server._bound(0) as first:
        host, port = first.getsockname()
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server._bound(None) as second:
            assert (host, second.getsockname()[0]) == ("127.0.0.1", "127.0.0.1")
            assert second.getsockname()[1] != port


def test_a_port_that_is_taken_and_a_file_for_a_folder_are_explained(potwise, write_spec):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = potwise("app", "--no-open", "--port", taken.getsockname()[1])
    assert (run.code, "Try another --port" in run.err) == (1, True)
    run = potwise("app", write_spec(OWN_DECK), "--no-open")
    assert (run.code, "is a file" in run.err) == (2, True)


@pytest.mark.parametrize("path", ["/", "/enter", "/static/icon.svg", "/wrong/", "/%C3%A9/answers"])
def test_nothing_is_served_without_the_key(app, path):
    assert ask(app, path).status == 403


def test_the_host_and_the_origin_are_checked(app):
    port = urlsplit(app.address).port
    assert ask(app, "/KEY/").status == ask(app, "/KEY/", Host=f"localhost:{port}").status == 200
    for host in (f"other.example:{port}", "127.0.0.1", f"127.0.0.1.other.example:{port}"):
        assert ask(app, "/KEY/", Host=host).status == 403
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{port + 1}"):
        assert ask(app, "/KEY/hands/files?drop=a&name=b", "POST", "x", Origin=origin).status == 403
    assert list(app.folder.iterdir()) == []


def test_the_key_is_passed_to_nobody(app):
    headers = ask(app, "/KEY/").headers
    assert (headers["Set-Cookie"], headers["Referrer-Policy"]) == (None, "same-origin")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_an_upload_over_the_limit_is_refused_before_it_is_sent(app):
    size = {"Content-Length": str(size_limits.FILE_BYTES + 1)}
    assert ask(app, "/KEY/hands/files?drop=a&name=b", "POST", **size).status == 413


def test_a_killed_server_keeps_what_was_saved_and_leaves_no_process(folder, own_folders):
    with running_app(folder, own_folders) as app:
        assert ask(app, "/KEY/hands/files?drop=a&name=b.txt", "POST", "hands").status == 204
        app.process.kill()
        app.process.communicate(timeout=120)  # a worker would hold the output open
    assert (folder / "histories/a/b.txt").read_text() == "hands"


@pytest.mark.parametrize("name", ["../out.yaml", "a/../../out.yaml", "a.txt", ".a.yaml", "\0.yaml"])
def test_only_the_folders_scenario_files_are_opened(client, folder, name):
    (outside := folder.parent / "out.yaml").write_text("deck: Outside")
    for screen in ("scenarios", "study", "opponents", "quiz"):
        assert client.get(f"/{screen}", query_string={"file": name}).status_code == 400
    assert save(client, name, "deck: Mine", seen="any").status_code == 400
    assert (outside.read_text(), list(folder.iterdir())) == ("deck: Outside", [])


def test_a_link_does_not_lead_out_of_the_folder(client, folder):
    (outside := folder.parent / "out").mkdir()
    (outside / "a.yaml").write_text("deck: Outside")
    (folder / "a.yaml").symlink_to(outside / "a.yaml")
    (folder / "decks").symlink_to(outside)
    (folder / "histories").mkdir()
    (folder / "histories/more").symlink_to(outside)
    for address in ("/scenarios?file=a.yaml", "/study/files/a.yaml", "/study", "/hands"):
        response = client.get(address)
        assert (response.status_code, "leads out of" in response.text) == (400, True)
    assert client.post("/hands/files?drop=more&name=b", data="x").status_code == 400
    assert client.get("/").status_code == 200
    assert [path.name for path in outside.iterdir()] == ["a.yaml"]


def test_an_upload_stays_in_its_drop_and_replaces_nothing(client, folder):
    for number, name in enumerate(("../../a.txt", "..\\a.txt", "/a.txt", "A.TXT")):
        client.post("/hands/files", query_string={"drop": "../d", "name": name}, data=str(number))
    kept = [path for path in folder.parent.rglob("*") if path.is_file()]
    assert {path.parent for path in kept} == {folder / "histories/d"}
    assert sorted(path.read_text() for path in kept) == list("0123")


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_saving_keeps_the_text_and_its_line_ends(client, folder, encoding, end):
    text = f"\n{OWN_DECK}# £5 </textarea> &amp;\n"
    (path := folder / "a.yaml").write_bytes(text.replace("\n", end).encode(encoding))
    assert Workspace(folder).read("a.yaml").text == text
    assert "# £5 &lt;/textarea&gt; &amp;amp;" in client.get("/scenarios?file=a.yaml").text
    assert save(client, "a.yaml", f"{text}# ♠\n".replace("\n", "\r\n")).status_code == 200
    mark = BOM_UTF8 * encoding.endswith("sig")
    assert path.read_bytes() == mark + f"{text}# ♠\n".replace("\n", end).encode()


def test_a_file_that_appeared_meanwhile_is_not_replaced(client, folder):
    for name in ("my-hands.yaml", "scenarios.yaml"):
        seen = version(client, name)
        (folder / name).write_text(OWN_DECK)
        assert save(client, name, "deck: Mine", seen).status_code == 409
        form = {"file": name, "name": "tight", "river:bluffs": "1", "version": seen}
        assert "changed elsewhere" in client.post("/opponents", data=form).text
        assert (folder / name).read_text() == OWN_DECK


@pytest.mark.parametrize(
    "address",
    [
        "/answer",
        "/answer?spot=[1]",
        '/answer?spot={"hero":"AsAh"}',
        '/answer?spot={"hero":"AsAh","blinds":"1/2","seat":"BB","preflop":"<b>"}',
        "/opponents?name=<b>",
        "/study/files/<b>",
        "/scenarios?file=<b>.yaml",
        "/<b>",
    ],
)
def test_a_bad_address_gets_a_message_in_which_text_stays_text(client, address):
    response = client.get(address)
    assert response.status_code in (400, 404)
    assert 'role="alert">' in response.text
    assert "<b>" not in response.text
