"""A build: render every output, then write the files."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path

from potwise.course.cache import packed, unpacked
from potwise.course.fingerprints import fingerprint, package_fingerprint
from potwise.course.notes import names_of, notes_of
from potwise.course.panels import panels_of
from potwise.course.solved import Work, readings_of, records_of
from potwise.course.workers import on_all_cores, untracked
from potwise.outputs import anki
from potwise.outputs.anki.changes import Changes
from potwise.outputs.anki.note_fields import cards_of
from potwise.outputs.folder import claimed, replace_files
from potwise.outputs.job import File, Job
from potwise.outputs.quiz.page import questions_of
from potwise.outputs.quiz.site import DOWNLOADS, site
from potwise.spec.scenario import Scenario

_DOCUMENTS = {  # the slowest first
    "sheet": "potwise.outputs.paper.sheet",
    "worksheet": "potwise.outputs.paper.worksheet",
    "pocket": "potwise.outputs.paper.pocket",
    "quiz": "potwise.outputs.quiz",
}
_OF_TABLES = ("sheet", "pocket")


@dataclass(frozen=True)
class Built:
    paths: tuple[Path, ...]
    changes: Changes | None  # to the Anki deck, if that was built


def works_for(outputs: Sequence[str], scenario: Scenario) -> list[Work]:
    """What `outputs` need of a scenario, and what other commands will then find in the cache."""
    wanted = {*outputs} & {*scenario.outputs}
    needs: dict[Work, object] = {
        records_of: True,
        readings_of: True,
        notes_of: wanted - {*_OF_TABLES},
        names_of: wanted - {*_OF_TABLES},
        panels_of: wanted & {*_OF_TABLES},
        cards_of: "anki" in wanted,
        questions_of: "quiz" in wanted,
    }
    return [work for work, is_needed in needs.items() if is_needed]


def build(job: Job, folder: Path, outputs: Sequence[str]) -> Built:
    """Write `outputs` to `folder`. No file is touched unless every output has been rendered."""
    path = partial(output_path, job, folder)
    files = documents(job, outputs)
    with claimed(folder, job.warn):
        release = anki.release(job, folder) if "anki" in outputs else None
        files += release.files if release else ()
        if job.site:
            files = site(job.course, _downloads(files, path)) + files  # the ledger stays last
        contents = {path(file.suffix): file.content for file in files}
        replace_files(contents)
        for file in files:
            for suffix in file.replaces:
                path(suffix).unlink(missing_ok=True)
    return Built(tuple(contents), release.changes if release else None)


def output_path(job: Job, folder: Path, suffix: str) -> Path:
    return folder / f"{job.course.deck.stem}{suffix}"


def _downloads(files: Sequence[File], path: Callable[[str], Path]) -> dict[str, bytes]:
    """What a site offers: this build's deck and PDFs, or else those of an earlier one."""
    current = DOWNLOADS.keys() - {suffix for file in files for suffix in file.replaces}
    earlier = {suffix: path(suffix).read_bytes() for suffix in current if path(suffix).is_file()}
    return earlier | {file.suffix: file.content for file in files if file.suffix in DOWNLOADS}


def documents(job: Job, outputs: Sequence[str]) -> list[File]:
    """The files of each output but the deck. A warning that several of them give is shown once."""
    cache = job.course.cache
    keys = {name: _key(job, name) if cache.folder else "" for name in _DOCUMENTS if name in outputs}
    found = {name: cache.get(key) for name, key in keys.items()}
    missing = [name for name in keys if not found[name]]
    work = partial(_render, replace(job, track=untracked, warn=print, held=None))
    done = on_all_cores(work, missing, "Making charts and quizzes", job.track, job.workers)
    files, warnings = [], []
    for name, content in found.items():
        more_files, more_warnings = unpacked(content := content or done[missing.index(name)])
        if (
            name in missing and not more_warnings
        ):  # its cause may lie outside the key, as a font does
            cache.put({keys[name]: content})
        files += more_files
        warnings += more_warnings
    for warning in dict.fromkeys(warnings):
        job.warn(warning)
    return files


def _key(job: Job, output: str) -> str:
    """A drill has no table, and brings only its kind's rules to the sheet."""
    course, of_tables = job.course, output in _OF_TABLES
    scenarios = [
        (topic, one.scenario.kind) if of_tables and one.scenario.drill else (topic, one.key)
        for topic, one in course.in_order(output)
    ]
    options = {"quiz": None, "worksheet": (job.paper, job.seed)}.get(output, job.paper)
    marked = of_tables and any(one.scenario.essential for one in course.scenarios)
    deck = course.deck.id, course.deck.name
    return fingerprint(output, deck, options, marked, scenarios, package_fingerprint())


def _render(job: Job, output: str) -> bytes:
    """An output's files and warnings."""
    warnings: list[str] = []
    files = import_module(_DOCUMENTS[output]).render(replace(job, warn=warnings.append))
    return packed((files, warnings))
