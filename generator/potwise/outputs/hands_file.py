"""The scenario file of a player's own hands. Nothing that the player wrote in it is changed."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from potwise.engine.errors import InputError
from potwise.histories.opponent_pool import POOL, Pool
from potwise.outputs import yaml_edits
from potwise.outputs.folder import editing, replace_files
from potwise.spec import limits
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries
from potwise.spec.problems import Problems
from potwise.spec.source import decode, tidy
from potwise.spec.yaml_reader import read_yaml

NEW_FILE = """\
# Your own hands. Edit freely: `potwise import` only adds to them.
deck: My hands

scenarios:
"""
_MEASURED = "# Your opponents, as measured. A share with a small count leans on the regular's.\n"
_CHARGES = ("ante", "big_blind_ante", "rake")
_PARTS_OF_A_HAND = (
    *("payouts", "other_stacks", "players_left", "average_stack", "bounties"),
    *("hero", "board", "pot", "preflop", "flop", "turn", "river"),
)
_LISTED = "# Imported, and so not added again:"


@dataclass(frozen=True)
class HandsFile:
    """`data` is the file as it was read, and `text` is what would be written."""

    path: Path
    data: bytes
    text: str
    pool: Pool | None

    @classmethod
    def at(cls, path: Path, pool: Pool | None = None) -> Self:
        """A file that has no profile of the pool is given the one that was measured."""
        data = path.read_bytes() if path.exists() else b""
        text, encoding = decode(data)
        if "\0" in text or not data.endswith(text.encode(encoding, "replace")):
            raise InputError(f"{path} is not saved as UTF-8", "Save it so, or name another file.")
        text, problems = text if text.strip() else NEW_FILE, Problems(str(path))
        with problems.at(0):
            Names(problems, as_entries(read_yaml(tidy(text), problems)))
        problems.check()
        if pool is not None and _stored_pool(text) is None:
            with _refusing(path):
                text = yaml_edits.with_entry(text, "profiles", POOL, pool.profile(), _MEASURED)
        return cls(path, data, text, pool)

    def mentions(self, name: str) -> bool:
        return name in self._words

    @cached_property
    def _words(self) -> set[str]:
        return set(re.findall(r"[\w-]+", self.text))

    def add(self, scenarios: Sequence[Mapping[str, Any]], batch: str = "") -> int:
        """Adds those whose `id` the file, as it is by now, does not mention. Returns how many.

        `batch` names the hands that an import read, so that the same import adds nothing later.
        """
        with editing(self.path):
            now = self.at(self.path, self.pool)
            by_id = {one["id"]: one for one in scenarios}
            new = [
                self._priced(now._as_played(one))
                for name, one in by_id.items()
                if not now.mentions(name)
            ]
            if new:
                note = _listing(batch, *(one["id"] for one in new)) if batch else ""
                with _refusing(self.path):
                    now._write(yaml_edits.with_items(now.text, "scenarios", new, note))
        return len(new)

    def refresh_pool(self) -> dict[str, Any] | None:
        """Writes the measured pool in place of the file's, and returns that one, if any."""
        if self.pool is None or not self.path.exists():
            return None
        with editing(self.path):
            now = self.at(self.path)
            with _refusing(self.path):
                profile = self.pool.profile()
                now._write(yaml_edits.with_entry(now.text, "profiles", POOL, profile, _MEASURED))
        return _stored_pool(now.text)

    def _as_played(self, scenario: Mapping[str, Any]) -> Mapping[str, Any]:
        """The file's `defaults` must not give a hand an ante or a prize that it never had."""
        defaults = (yaml_edits.read(self.text).get("defaults") or {}).get(scenario.get("kind"))
        inherited = set(defaults or ()) - set(scenario) if scenario.get("kind") == "hand" else set()
        if fixed := sorted(inherited.intersection(_PARTS_OF_A_HAND)):
            raise InputError(
                f"{self.path} was not changed: its defaults would give each new hand '{fixed[0]}'",
                "Move that to the hands that have it, or name another file.",
            )
        return {**scenario, **{name: 0 for name in _CHARGES if name in inherited}}

    def _priced(self, scenario: Mapping[str, Any]) -> Mapping[str, Any]:
        is_real = scenario.get("kind") == "hand" and "drill" not in scenario
        against_pool = self.pool is not None and is_real
        return {**scenario, "pool": POOL} if against_pool else scenario

    def _write(self, text: str) -> None:
        """In the file's own encoding, after any byte order mark."""
        old, encoding = decode(self.data)
        data = self.data.removesuffix(old.encode(encoding)) + text.encode(encoding, "replace")
        if decode(data).text != text:
            raise InputError(f"its encoding, {encoding}, lacks a character", "Save it as UTF-8.")
        if len(data) > limits.FILE_BYTES:
            raise InputError(f"it would pass {limits.FILE_BYTES // 10**6} MB", "Use another file.")
        replace_files({self.path.resolve(): data})


def _stored_pool(text: str) -> dict[str, Any] | None:
    pool: dict[str, Any] | None = (yaml_edits.read(text).get("profiles") or {}).get(POOL)
    return pool


def _listing(*names: str) -> str:
    words = " ".join((_LISTED, *names))
    lines = textwrap.wrap(
        words, 96, subsequent_indent="#   ", break_on_hyphens=False, break_long_words=False
    )
    return "".join(f"{line}\n" for line in lines)


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path} was not changed: {error.cause}", error.suggestion) from None
