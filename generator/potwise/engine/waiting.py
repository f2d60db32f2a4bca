"""A word to someone who waits at a terminal for a long piece of work."""

import sys


def notice(text: str) -> None:
    """It works from a worker process too, where it takes the line of the parent's progress bar."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", file=sys.stderr, flush=True)
