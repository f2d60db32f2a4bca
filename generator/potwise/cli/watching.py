"""Running a command again on each save."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import strftime

from potwise.cli import streams
from potwise.course.fingerprints import PACKAGE
from potwise.resources import shipped

_SOURCES = (".py", ".yaml", ".html", ".css", ".js")
_SETTLE_MILLISECONDS = 150  # an editor may save in several steps
_LONGEST_MILLISECONDS = 600  # of waiting for a folder to settle


def watch(spec: Path, first: Sequence[str], later: Sequence[str]) -> None:
    """Each run is a new process, so it also sees an edited model, and no mistake ends the watch."""
    import watchfiles

    targets = {spec.absolute().parent.resolve() / spec.name, spec.resolve()}
    code = [PACKAGE, shipped("templates")]

    def matters(name: str) -> bool:
        path = Path(name)
        return path in targets or (path.suffix in _SOURCES and any(map(path.is_relative_to, code)))

    folders = {target.parent for target in targets}
    folders |= {path.parent for root in code for path in root.rglob("*") if path.suffix in _SOURCES}
    # Changes are sorted out here: `watchfiles` yields nothing while only others keep coming.
    batches = watchfiles.watch(
        *filter(Path.is_dir, folders),
        watch_filter=None,
        debounce=_LONGEST_MILLISECONDS,
        step=_SETTLE_MILLISECONDS,
        recursive=False,
        rust_timeout=300,
        yield_on_timeout=True,
    )
    with suppress(KeyboardInterrupt):
        next(batches)  # from here on no save is missed
        _run(first, spec)
        for changes in batches:
            if any(matters(name) for _, name in changes):
                streams.show("", f"Saved at {strftime('%H:%M:%S')}.")
                _run(later, spec)


def _run(arguments: Sequence[str], spec: Path) -> None:
    # -P keeps a file in the current folder from being taken for a module.
    subprocess.run([sys.executable, "-P", "-m", "potwise", *arguments], check=False)
    streams.show(f"Watching {spec}. Press Ctrl+C to stop.")


def without_watch(arguments: Sequence[str]) -> list[str]:
    return [argument for argument in arguments if argument != "--watch"]
