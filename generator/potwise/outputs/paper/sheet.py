"""The cheat sheet: the essentials first, then each topic's tables, and the rules of thumb."""

from collections import defaultdict

from potwise.lesson.abilities import Panel
from potwise.lesson.figures.flop_rows import FlopChart
from potwise.lesson.figures.grid import Grid
from potwise.outputs.job import File, Job
from potwise.outputs.paper import selection
from potwise.outputs.paper.press import printed


def render(job: Job) -> list[File]:
    entries = selection.entries(job, "sheet")
    rules = selection.rules_of_thumb(job, "sheet", entries)
    wide = [entry for entry in entries if _has(entry.panel, FlopChart)]
    entries = [entry for entry in entries if entry not in wide]
    if selection.marks_essentials(job):
        essentials = [entry for entry in entries if entry.solved.scenario.essential]
    else:
        essentials = selection.guessed_essentials(entries)
    topics, first = defaultdict(list), set(essentials)
    for entry in entries:
        if entry not in first:
            topics[entry.topic].append(entry.panel)
    if not (entries or wide or rules):
        job.warn("sheet: no scenario has a table or a rule to print")
    # The charts of starting hands stand together, since they are needed first in a hand.
    opening = sorted((entry.panel for entry in essentials), key=lambda one: not _has(one, Grid))
    pages = [entry.panel for entry in wide]
    return [printed(job, "sheet", essentials=opening, topics=topics, rules=rules, wide=pages)]


def _has(panel: Panel, figure: type) -> bool:
    return any(isinstance(one, figure) for one in panel.figures)
