"""`potwise quiz`."""

import io
import random
import sys
from itertools import islice
from pathlib import Path
from time import monotonic, time
from typing import Annotated

import typer

from potwise.cli import streams
from potwise.cli.options import Alone, Anki, Histories, NoCache, Spec, all_reviews, open_course
from potwise.cli.phone import offer
from potwise.course.notes import names_of, notes_of
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.outputs.quiz import console
from potwise.practice.history import Review, own_history, record
from potwise.practice.marking import Mark, mark
from potwise.practice.order import Order, nothing_to_ask
from potwise.practice.pool import Item, Source, match_topics, source_of, sources_of
from potwise.practice.progress import MOST_WEAK, Progress

_PORT = 8642  # always the same, because a phone keeps its history by address
_SKIP = ("?", "pass", "skip")
_STOP = ("q", "quit", "exit", "stop")


def run(
    spec: Spec = None,
    topic: Annotated[
        list[str] | None,
        typer.Option(metavar="T", help="Ask only this topic. It may be given again."),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, help="How many questions.")] = 20,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same questions.")
    ] = None,
    weakest: Annotated[bool, typer.Option("--weakest", help="Ask what you miss most.")] = False,
    anki: Anki = None,
    histories: Histories = None,
    alone: Alone = False,
    phone: Annotated[
        bool, typer.Option("--phone", help="Offer the phone quiz on the local network.")
    ] = False,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where --phone listens, if not on every network.")
    ] = "",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="Its port.")] = _PORT,
    no_cache: NoCache = False,
) -> None:
    """Take a timed quiz, in the terminal or on your phone."""
    if (anki or histories or alone) and not weakest:
        raise InputError(
            "--anki, --history and --alone are for finding weak spots", "Add --weakest."
        )
    if phone and (weakest or topic):
        raise InputError("on the phone, topics and weak spots are chosen on the page", "Drop one.")
    if phone:
        offer(spec, host, port, no_cache)
        return
    if weakest:
        sources = _weak_sources(spec, all_reviews(anki, histories, alone), no_cache)
    else:
        sources = sources_of(open_course(spec, no_cache))
    if not sources:
        raise nothing_to_ask()
    wanted = {name for text in topic or () for name in match_topics(text, list(sources))}
    topics = [name for name in sources if name in wanted or not wanted]
    dice = Dice(str(random.random() if seed is None else seed))
    order = Order([source for name in topics for source in sources[name]], dice)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    marks: list[Mark] = []
    try:
        _play(order, count, marks)
    except (KeyboardInterrupt, EOFError):
        streams.show("")
    except InputError:  # a scenario that fails only once it is solved
        if marks:
            streams.show(*console.summary(marks, topics))
        raise
    streams.show(*console.summary(marks, topics))


def _weak_sources(
    spec: Path | None, reviews: list[Review], no_cache: bool
) -> dict[str, list[Source]]:
    """One source for each of the weakest notes that has an answer to type."""
    course = open_course(spec, no_cache, (lambda one: [notes_of, names_of]) if reviews else None)
    weak = Progress.of(course, reviews).weak
    found = ((one.topic, source_of(one.topic, one.solved, one.identity)) for one in weak)
    sources: dict[str, list[Source]] = {}
    for topic, source in islice((pair for pair in found if pair[1]()), MOST_WEAK):
        sources.setdefault(topic, []).append(source)
    if not sources:
        raise InputError(
            "there is no weak spot to practise yet",
            "Take a quiz first, or name a file with --anki or --history.",
        )
    return sources


def _remember(mark: Mark) -> bool:
    try:
        record(mark.review(time()), own_history())
    except OSError as error:
        streams.warn(f"your answers are not kept: {own_history()}: {error.strerror or error}")
        return False
    return True


def _play(order: Order, count: int, marks: list[Mark]) -> None:
    """Each answer goes into `marks` at once, so that an interruption loses none."""
    is_kept = True
    for number in range(1, count + 1):
        item, again = order.deal()
        if number == 1:
            streams.show(console.opening(count))
        streams.show(*console.asking(item, f"{number}/{count}", again))
        if (marked := _answer(item)) is None:
            return
        marks.append(marked)
        is_kept = is_kept and _remember(marked)
        streams.show(*console.feedback(marked))
        if not marked.right:
            order.missed()
            # The clock must not run on the next question while the steps are being read.
            if number < count and _is_typed() and _line("Enter to go on ").casefold() in _STOP:
                return


def _answer(item: Item) -> Mark | None:
    """Ask until an answer can be read. None is a wish to stop."""
    start = monotonic()
    while True:
        if not (text := _line(console.prompt(item))):
            continue
        try:
            return mark(item, text, monotonic() - start)
        except InputError as error:
            if text.casefold() in _STOP:
                return None
            if text.casefold() in _SKIP:
                return Mark(item, monotonic() - start)
            streams.show(str(error)[:1].upper() + str(error)[1:])


def _line(prompt: str) -> str:
    """A line of input. A piped one is echoed, so that the output reads as a terminal's would."""
    print(prompt, end="", flush=True)
    if not (line := sys.stdin.readline() if sys.stdin else ""):
        raise EOFError
    if not _is_typed():
        streams.show(line.strip())
    return line.strip()


def _is_typed() -> bool:
    return sys.stdin.isatty()
