"""`potwise check`."""

from potwise.cli import streams
from potwise.cli.options import NoCache, Spec, open_course, spec_path
from potwise.course.notes import names_of, notes_of
from potwise.course.random_fields import Drill
from potwise.course.solved import readings_of, records_of, verdict_of
from potwise.lesson.numerals import count_text, percent_text


def run(spec: Spec = None, no_cache: NoCache = False) -> None:
    """Validate a scenario file, and show how each range and any open words were read."""
    course = open_course(
        spec, no_cache, lambda scenario: [records_of, notes_of, names_of, readings_of]
    )
    for solved in course.scenarios:
        Drill(solved.scenario, solved.kind, course.deck.names)  # which reads its ranges
    for text, hands in course.deck.names.all_ranges().items():
        streams.show(f"{text}: {count_text(hands.combos, 'combo')}, {percent_text(hands.share, 1)}")
    for solved in course.scenarios:
        for reading in solved.get(readings_of):
            streams.show(f"{solved.scenario.id}: {reading}")
    counts = (
        count_text(len(course.scenarios), "scenario"),
        count_text(sum(solved.get(verdict_of).spots for solved in course.scenarios), "spot"),
        count_text(sum(len(one.get(names_of)) for _, one in course.in_order("anki")), "note"),
    )
    streams.show(f"{spec_path(spec)} is valid: {', '.join(counts)}.")
