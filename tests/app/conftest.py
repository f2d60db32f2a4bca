import shutil

import pytest
from playwright.sync_api import expect

from potwise.app.background import Tasks
from potwise.app.server import create_app
from potwise.app.workspace import Workspace
from tests.support.browser import PHONE
from tests.support.running_app import running_app

PATIENCE = 180_000  # milliseconds: a first solve compiles the solver


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("folder"), tmp_path_factory.mktemp("home")) as app:
        yield app


@pytest.fixture
def app(server):
    """The running app, with an empty folder."""
    for path in server.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    return server


@pytest.fixture
def page(app, browser):
    """A phone-sized page. It may raise no error, and ask nothing of any other address."""
    context = browser.new_context(viewport=PHONE, base_url=app.address)
    context.set_default_timeout(PATIENCE)
    expect.set_options(timeout=PATIENCE)
    faults, page = [], context.new_page()
    own = app.address, "blob:", "data:"
    page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "folder").mkdir()
    return path


@pytest.fixture
def client(folder):
    """The screens in this process, for what needs no browser and no long work."""
    tasks = Tasks("potwise")
    yield create_app(Workspace(folder), tasks).test_client()
    tasks.close()
