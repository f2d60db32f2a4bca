"""A cached build is the same as a clean one, and a bad cache costs only time."""

import os
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest
import yaml

from potwise.course import cache as caching
from potwise.course import solved as solving
from potwise.course import workers
from potwise.course.cache import NO_CACHE, Cache
from potwise.course.fingerprints import PACKAGE
from potwise.course.syllabus import load_course
from potwise.engine import store
from potwise.engine.bet_models import MODELS, Model
from potwise.outputs.anki.note_fields import cards_of
from potwise.outputs.build import documents, works_for
from potwise.outputs.job import Job
from potwise.resources import shipped
from potwise.spec.scenario import OUTPUTS

HAND = {"kind": "hand", "blinds": "1/2", "seat": "BB", "hero": "Ah9h", "board": "Kh 7h 2c"}
HAND |= {"preflop": "BTN raises to 5, I call", "flop": "I check, BTN bets 8"}
DRILL = {"pot": [20, 40, 60, 80], "bet": ["1/3", "1/2", "pot"]}


def starting():
    return {
        "deck": "Cached",
        "unit": "$",
        "ranges": {"Big Pairs": "QQ+", "strong": "big-pairs, AK", "unused": "22"},
        "profiles": {"tom": {"tiers": {"3/3": "big_pairs"}}, "sam": {"like": "tom"}},
        "defaults": {"pot-odds": {"pot": 100}},
        "scenarios": [
            {"id": "price", "kind": "pot-odds", "each": {"bet": [50, 100]}},
            {"id": "drill", "kind": "pot-odds", "variants": 5, "drill": DRILL},
            {"id": "count", "kind": "combos", "range": "STRONG"},
            {"id": "read", "kind": "combos", "range": "sam 3-bet"},
            {"id": "warned", "kind": "combos", "range": "AsKs:0.5, AK"},
            {"id": "hand", **HAND},
        ],
    }


def edit(file, dice):
    scenario = dice.choice(file["scenarios"])
    place, name, values = dice.choice(
        [
            (file, "unit", ["$", "bb", "€"]),
            (file, "deck", ["Cached", "Other"]),
            (file, "scenarios", [dice.sample(file["scenarios"], len(file["scenarios"]))]),
            (file["ranges"], "Big Pairs", ["QQ+", "JJ+", "AA"]),
            (file["profiles"], "tom", [{"tiers": {"3/3": hands}} for hands in ("strong", "99+")]),
            (file["profiles"], "regular", [{"like": like} for like in ("station", "tight")]),
            (file["defaults"]["pot-odds"], "pot", [100, 150]),
            (file["defaults"]["pot-odds"], "notes", ["One", "Two"]),
            (scenario, "title", ["A", "B"]),
            (scenario, "topic", ["X", "Y"]),
            (scenario, "tags", ["x", "y"]),
            (scenario, "essential", [True, False]),
            (scenario, "outputs", [["anki"], list(OUTPUTS), ["quiz", "sheet"]]),
        ]
    )
    place[name] = dice.choice(values)


def made(path, cache, outputs=("quiz",), cores=1):
    course = load_course(path, cache=cache, works=partial(works_for, OUTPUTS), workers=cores)
    each = [(one.records(), one.get(cards_of)) for one in course.scenarios]
    return each, course.warnings, documents(Job(course, workers=cores), outputs)


@pytest.fixture
def spec(write_spec):
    return write_spec(yaml.safe_dump(starting(), sort_keys=False))


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache")


@pytest.fixture
def solved(monkeypatch):
    """The ids of the scenarios that are solved."""
    ids, make_spots = [], solving.make_spots

    def noting(scenario, *others):
        ids.append(scenario.id)
        return make_spots(scenario, *others)

    monkeypatch.setattr(solving, "make_spots", noting)
    return ids


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_give_what_a_clean_build_gives(seed, spec, cache, monkeypatch):
    monkeypatch.setattr("potwise.outputs.paper.weasy.is_available", lambda: False)
    monkeypatch.setattr("potwise.outputs.paper.weasy.font_faces", lambda embedded: "")
    monkeypatch.setattr("potwise.outputs.paper.pango.advice", str)  # quick pages, as HTML
    monkeypatch.setattr("potwise.outputs.build._render", quietly)
    dice, file = random.Random(seed), starting()
    for _ in range(14):
        edit(file, dice)
        spec.write_text(yaml.safe_dump(file, sort_keys=False))
        assert made(spec, cache, OUTPUTS) == made(spec, NO_CACHE, OUTPUTS)


def quietly(job, output, render=sys.modules["potwise.outputs.build"]._render):
    """A page with a warning is not kept, so these have none."""
    return caching.packed((caching.unpacked(render(job, output))[0], []))


@pytest.mark.parametrize(
    ("old", "new", "again"),
    [
        ("deck:", "# a comment\ndeck:", set()),
        ("unused: '22'", "unused: '33'", set()),
        ("pot: 100", "pot: 120", {"price"}),
        ("big-pairs, AK", "big-pairs, AQ", {"count"}),
        ("QQ+", "JJ+", {"count", "read"}),
    ],
)
def test_only_what_changed_is_solved_again(spec, cache, solved, old, new, again):
    made(spec, cache)
    solved.clear()
    made(spec, cache)
    assert solved == []
    spec.write_text(spec.read_text().replace(old, new))
    made(spec, cache)
    assert set(solved) - {"warned"} == again  # a warning names a line, which may have moved


def test_commands_share_the_cache(potwise, spec, solved, monkeypatch, own_folders):
    monkeypatch.setattr("potwise.cli.options.cores", lambda: 1)
    monkeypatch.setattr("sys.stdin", None)
    commands = [("answers", "--json"), ("check",), ("diff",), ("quiz", "--seed", 1), ("preview",)]
    clean = [potwise(*command, "--no-cache") for command in commands]
    assert not (own_folders / "cache").exists()
    assert potwise("build", "--only", "anki,quiz", "-o", "elsewhere").code == 0
    solved.clear()
    assert [potwise(*command) for command in commands] == clean
    assert solved == []


def garble(path):
    data = bytearray(path.read_bytes())
    data[2000::97] = bytes(len(data[2000::97]))
    path.write_bytes(data)


@pytest.mark.parametrize(
    "damage",
    [garble, lambda path: path.write_bytes(b"junk" * 999), lambda path: path.write_bytes(b"")],
)
def test_a_damaged_cache_costs_only_time_and_mends(spec, cache, solved, damage):
    clean = made(spec, cache)
    store._opened.pop((cache.folder, os.getpid())).close()
    for path in cache.folder.rglob("*"):
        if path.is_file():
            damage(path)
    assert [made(spec, cache), made(spec, cache)] == [clean, clean]
    solved.clear()
    assert (made(spec, cache), solved) == (clean, [])


def test_a_cache_that_cannot_be_written_costs_only_time(spec, cache, tmp_path):
    assert made(spec, Cache(spec / "under a file")) == made(spec, NO_CACHE)
    cache._entries()._sql("PRAGMA max_page_count = 1")  # as on a full disk
    assert made(spec, cache) == made(spec, NO_CACHE)


@pytest.mark.parametrize("is_open", [False, True])
def test_a_locked_cache_is_waited_for_once(tmp_path, monkeypatch, is_open):
    monkeypatch.setattr(store, "_WAIT_SECONDS", 0.01)
    monkeypatch.setattr("time.sleep", lambda _: pytest.fail("diskcache is trying again"))
    kept = store.Store(tmp_path)
    kept.put({"old": b"1"})
    if not is_open:
        store._opened.pop((tmp_path, os.getpid())).close()
    with closing(sqlite3.connect(tmp_path / "cache.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        kept.put({"new": b"2"})
    assert kept._entries() is None


def test_the_cache_stays_under_its_cap(tmp_path):
    cache = store.Store(tmp_path, most_bytes=2_000_000)
    for number in range(100):
        cache.put({str(number): random.Random(number).randbytes(100_000)})
    assert sum(path.stat().st_size for path in cache.folder.rglob("*.val")) <= 2_100_000
    assert (cache.get("0"), len(cache.get("99"))) == (None, 100_000)


def test_a_programs_own_model_is_never_cached(spec, cache, monkeypatch):
    monkeypatch.setitem(MODELS, "mine", Model(lambda size: size * 0, "Nobody folds.", "0"))
    made(spec, cache)
    assert not cache.folder.exists()


@pytest.mark.parametrize("start", ["fork", "spawn"] if sys.platform == "linux" else ["spawn"])
def test_several_cores_give_what_one_gives(spec, monkeypatch, start):
    monkeypatch.setattr(workers, "START", start)
    monkeypatch.setattr("potwise.course.syllabus._WORTH_A_WORKER", 0)
    outputs = ("quiz", "worksheet")
    assert made(spec, NO_CACHE, outputs, cores=2) == made(spec, NO_CACHE, outputs)


def test_work_whose_process_dies_is_done_again():
    assert workers.on_all_cores(partial(only_in, os.getpid()), [1, 2], "", workers=2) == [1, 2]


def only_in(process, item):
    return item if os.getpid() == process else os._exit(1)


def test_editing_a_model_or_a_template_rebuilds_what_uses_it(tmp_path, write_spec):
    write_spec("""
        deck: Checkout
        unit: $
        scenarios:
          - {id: bet, kind: bet-size, model: linear, pot: 100, stack: 90, equity: 0, max_fold: 60%}
    """)
    package = tmp_path / "checkout/generator/potwise"
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(shipped("templates"), tmp_path / "checkout/templates")

    def quiz_after(path, old, new):
        path.write_text(path.read_text().replace(old, new))
        os.utime(path, (time.time() - 60,) * 2)
        command = [sys.executable, "-m", "potwise", "build", "--only", "quiz"]
        environment = os.environ | {"PYTHONPATH": str(package.parent)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        return (tmp_path / "decks/checkout-quiz.html").read_text()

    models, parts = package / "engine/bet_models.py", tmp_path / "checkout/templates/parts.html"
    assert '"answer":"$60"' in quiz_after(models, "", "")
    assert '"answer":"$30"' in quiz_after(models, "minimum(size,", "minimum(2 * size,")
    assert ">Further<" in quiz_after(parts, ">More<", ">Further<")
