import json
import os
import shutil
import textwrap
from dataclasses import dataclass
from functools import partial

import pytest
from filelock import FileLock
from hypothesis import settings

from potwise.cli import main
from potwise.course.cache import Cache
from potwise.course.syllabus import load_course
from potwise.engine.store import SOLVES_VARIABLE
from potwise.outputs.build import works_for
from potwise.outputs.paper import weasy
from potwise.resources import shipped
from potwise.spec.scenario import OUTPUTS
from tests.support.browser import PHONE, chromium, find_chromium
from tests.support.learner import open_collection

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """One for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own


@pytest.fixture(scope="session", autouse=True)
def shared_solves(run_folder):
    """A game is solved once in a run, or once for all runs if the variable is set."""
    return os.environ.setdefault(SOLVES_VARIABLE, str(run_folder / "solves"))


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch, shared_solves):
    """No test sees the user's cache or history, or another test's."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(SOLVES_VARIABLE, shared_solves)  # --no-cache changes it
    for name in ("CACHE", "DATA"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(home))
    monkeypatch.setenv("BROWSER", "true")
    return home


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def potwise(capsys, tmp_path, monkeypatch):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Run(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write_spec(tmp_path):
    """Writes a scenario file and returns its path."""

    def write(text, name="scenarios.yaml"):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def collection(tmp_path):
    opened = open_collection(tmp_path)
    yield opened
    opened.close()


def need(found, what):
    """Skip where something is not installed, but never in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="session")
def printer():
    """PDFs can be made and read back."""
    need(weasy.is_available(), "Pango")
    need(shutil.which("pdftotext"), "poppler")


@pytest.fixture(scope="session")
def browser():
    need(find_chromium(), "Chromium on the PATH, or its path in CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture
def phone(browser):
    """A page that is 360 px wide."""
    context = browser.new_context(viewport=PHONE)
    yield context.new_page()
    context.close()


@pytest.fixture(scope="session")
def course(run_folder):
    """The course that ships. The processes of one run share the work of solving it."""
    cache = Cache(run_folder / "course-cache")
    with FileLock(f"{cache.folder}.lock"):
        return load_course(
            shipped("scenarios.yaml"), cache=cache, works=partial(works_for, OUTPUTS)
        )


@pytest.fixture
def varied(write_spec):
    """A drill, a table and a single spot, each in a topic of its own."""
    return write_spec("""
        deck: Quiz
        unit: $
        scenarios:
          - id: drill
            kind: pot-odds
            topic: Drill
            drill: {pot: {from: 20, to: 400, step: 5}, bet: {from: 25%, to: 150%}}
          - {id: table, kind: pot-odds, topic: Table, pot: 90, each: {bet: [30, 45, 60, 90]}}
          - {id: single, kind: combos, topic: Single, range: AK}
    """)
