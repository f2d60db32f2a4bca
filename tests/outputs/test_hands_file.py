"""Adding to a player's file leaves all that was in it, or changes nothing."""

import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from potwise.engine.errors import InputError
from potwise.histories.database import read_text
from potwise.histories.opponent_pool import Pool
from potwise.outputs.hands_file import HandsFile
from tests.histories.samples import POKERSTARS

POOL = Pool.of(read_text(POKERSTARS))
NEW = {"id": "new-1", "kind": "hand", "unit": "€", "stacks": {"SB": 200}}
OLD = "- id: a\n  kind: pot-odds\n  pot: 100\n  bet: 50\n"
LIST = "".join(f"  {line}" for line in OLD.splitlines(keepends=True))
PLAIN = f"deck: Mine\nscenarios:\n{LIST}"
FILES = {
    "plain": PLAIN,
    "no last line end": PLAIN.rstrip(),
    "closing dots": f"{PLAIN}...\n# the end\n",
    "trailing dashes": f"---\n{PLAIN}---\n",
    "anchor": PLAIN.replace("scenarios:", "scenarios: &all"),
    "anchor below": PLAIN.replace("scenarios:", "scenarios:\n     &all"),
    "not indented": f"deck: Mine\nscenarios: &all\n{OLD}ranges: {{mine: AA}}\n",
    "all indented": "".join(f"  {line}" for line in PLAIN.splitlines(keepends=True)),
    "line separator": f"{PLAIN}    notes: |\n      a\u2028      b\x85      c\nranges: {{}}\n",
    "prose at the end": f"{PLAIN}    notes: |+\n      one",
    "windows": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "empty list": "deck: Mine\nscenarios: []  # none yet\nprofiles: {}\n",
    "empty sections": "deck: Mine\nprofiles:\nscenarios:",
    "other profiles": f"{PLAIN}\n# Mine\nprofiles:\n    ann:\n        like: regular\n...\n",
    "profiles in brackets": f"profiles: {{ann: {{like: regular}}}}\n{PLAIN}",
}


def loaded(data):
    """By PyYAML alone. Line ends inside prose are left out of the comparison."""
    top = next(yaml.safe_load_all(data))
    for scenario in top["scenarios"] or ():
        scenario["notes"] = scenario.get("notes", "").split()
    return top


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.yaml"


@pytest.mark.parametrize("name", FILES)
def test_the_file_reads_as_before_with_the_new_hand_and_a_pool(name, path):
    path.write_bytes(before := FILES[name].encode())
    assert HandsFile.at(path, POOL).add([NEW], "hands-1") == 1
    expected = loaded(before)
    expected["scenarios"] = [*(expected["scenarios"] or ()), NEW | {"pool": "pool", "notes": []}]
    expected["profiles"] = (expected.get("profiles") or {}) | {"pool": POOL.profile()}
    assert loaded(path.read_bytes()) == expected
    rest = iter(path.read_bytes())
    assert all(byte in rest for byte in before.replace(b" []", b"").replace(b" {}\n", b"\n"))


def test_a_file_in_a_windows_code_page_stays_in_it(path):
    path.write_bytes(f"# é\n{PLAIN}".encode("cp1252"))
    HandsFile.at(path).add([NEW])
    assert yaml.safe_load(path.read_bytes().decode("cp1252"))["scenarios"][-1] == NEW


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("scenarios:", "scenarios: &all") + "x-copy: *all\n",
        f"deck: Mine\nx-list: &mine\n{LIST}scenarios: *mine\n",
        f"{PLAIN}---\n{PLAIN}",
        "{deck: Mine, scenarios: []}",
        "deck: Mine\nscenarios: none\n",
        "deck: Mine\nprofiles: none\nscenarios:\n",
        "deck: Mine\n",
    ],
    ids=range(7),
)
def test_what_cannot_be_proved_is_refused_and_left_alone(text, path):
    path.write_text(text)
    with pytest.raises(InputError, match=r"mine\.yaml"):
        HandsFile.at(path, POOL).add([NEW], "hands-1")
    assert path.read_text() == text


def test_permissions_and_a_link_are_kept(path, tmp_path):
    path.write_text(PLAIN)
    path.chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(path)
    HandsFile.at(link).add([NEW])
    assert link.is_symlink()
    assert ("new-1" in path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o640)


def test_imports_at_once_all_land_and_each_hand_once(path):
    files = [HandsFile.at(path, POOL) for _ in range(4)]

    def add(number):
        return files[number].add([NEW, NEW | {"id": f"own-{number}"}], f"hands-{number}")

    with ThreadPoolExecutor(4) as threads:
        assert sum(threads.map(add, range(4))) == 5
    ids = sorted(scenario["id"] for scenario in loaded(path.read_bytes())["scenarios"])
    assert ids == ["new-1", "own-0", "own-1", "own-2", "own-3"]


def test_refreshing_changes_only_the_pool(path):
    above, below = (
        "deck: Mine\nprofiles:\n",
        f"\n  # Ann\n  ann: {{like: pool}}\nscenarios:\n{LIST}",
    )
    path.write_text(f"{above}  pool:\n    like: station\n{below}")
    assert HandsFile.at(path, POOL).refresh_pool() == {"like": "station"}
    assert path.read_text().startswith(above)
    assert path.read_text().endswith(below)
    assert loaded(path.read_bytes())["profiles"]["pool"] == POOL.profile()
