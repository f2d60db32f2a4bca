"""The folder that the app works in. Every path that a screen uses comes from here."""

import os
import re
from codecs import BOM_UTF8
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePath
from typing import NamedTuple

from potwise.engine.errors import InputError
from potwise.outputs.folder import editing, replace_files
from potwise.outputs.hands_file import NEW_FILE
from potwise.resources import shipped
from potwise.spec import limits
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries
from potwise.spec.problems import Problems
from potwise.spec.source import decode, tidy
from potwise.spec.words import quoted
from potwise.spec.yaml_reader import read_yaml

COURSE, MY_HANDS = "scenarios.yaml", "my-hands.yaml"
DECKS = "decks"
_SUFFIXES = (".yaml", ".yml")


class Draft(NamedTuple):
    """A scenario file's text, and a hash of the bytes that it was read from."""

    text: str
    version: str


class ChangedError(InputError):
    """Another program saved the file since it was read."""


@dataclass(frozen=True)
class Workspace:
    root: Path

    def path(self, *names: str) -> Path:
        """A place in the folder. One that a name or a link leads out of it is refused."""
        path = self.root.joinpath(*names)
        if "\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise InputError(
                f"{quoted('/'.join(names))} leads out of {self.root}",
                "The app keeps to its folder. Put a copy there, not a link.",
            )
        return path

    def folder(self, name: str) -> Path:
        """A folder that will be read whole, so that none of its files may lead out."""
        for link in filter(Path.is_symlink, self.path(name).rglob("*")):
            self.path(*link.relative_to(self.root).parts)
        return self.path(name)

    def scenario_files(self) -> list[str]:
        """The course and my hands come first, whether or not the folder has them yet."""
        found = (path.name for path in sorted(self.root.iterdir()) if path.is_file())
        own = (name for name in found if _is_scenario_file(name))
        return list(dict.fromkeys((COURSE, MY_HANDS, *own)))

    def scenario_file(self, name: str) -> Path:
        if not _is_scenario_file(name):
            raise InputError(f"{quoted(name)} is not a scenario file", "Its name ends in .yaml.")
        return self.path(name)

    def source(self, name: str) -> Path:
        """Where a scenario file is read from. Until it is saved here, the course is as it ships."""
        path = self.scenario_file(name)
        return shipped(COURSE) if name == COURSE and not path.exists() else path

    def read(self, name: str) -> Draft:
        path = self.source(name)
        data = _bytes(path) if name != MY_HANDS or path.exists() else b""
        if "\0" in (text := decode(data).text if data else ""):
            raise InputError(f"{name} is not saved as UTF-8", "Save it so in another editor.")
        blank = NEW_FILE if name == MY_HANDS else ""
        return Draft(re.sub(r"\r*\n|\r", "\n", text) or blank, sha256(data).hexdigest())

    def save(self, name: str, draft: Draft) -> None:
        """Write UTF-8 with the file's own line ends, unless it is no longer `draft.version`."""
        with editing(path := self.scenario_file(name)):
            if self.read(name).version != draft.version:
                raise ChangedError(
                    f"{name} was changed elsewhere after you opened it",
                    "Nothing was saved. Open it again.",
                )
            old = _bytes(path) if path.exists() else b""
            text = draft.text.replace("\n", "\r\n" if "\r\n" in decode(old).text else "\n")
            data = BOM_UTF8 * old.startswith(BOM_UTF8) + text.encode()
            replace_files({path.resolve(): _within_limit(data, name)})


def names_in(text: str, file: str) -> Names:
    """The ranges and profiles that a file's text defines."""
    problems = Problems(file)
    with problems.at(0):
        names = Names(problems, as_entries(read_yaml(tidy(text), problems)))
    problems.check()
    return names


def _is_scenario_file(name: str) -> bool:
    path = PurePath(name)
    return path.name == name and path.suffix.lower() in _SUFFIXES and not name.startswith(".")


def _bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return _within_limit(file.read(limits.FILE_BYTES + 1), path.name)


def _within_limit(data: bytes, name: str) -> bytes:
    if len(data) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // 10**6
        raise InputError(f"{name} is over the limit of {megabytes} MB", "Split it into decks.")
    return data
