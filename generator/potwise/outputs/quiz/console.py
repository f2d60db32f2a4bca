"""The terminal quiz's questions, feedback and summary."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from potwise.lesson.numerals import count_text
from potwise.lesson.question import Choice, Number
from potwise.outputs import terminal
from potwise.practice import marking
from potwise.practice.accepting import accepted
from potwise.practice.marking import Mark, cost_text, costs_text, seconds_text
from potwise.practice.pool import Item
from potwise.practice.typed_answers import keyed_options, unit_hint

_ONE_LINE = 60  # the most characters of options to put side by side


def opening(count: int) -> Text:
    return Text(f"{count_text(count, 'question')}. Type ? to see the answer, or q to stop.", "dim")


def asking(item: Item, place: str, again: bool) -> Iterator[RenderableType]:
    retry = " · another try" if again else ""
    yield ""
    yield Text.assemble((f"{place}  ", "bold cyan"), (item.heading, "cyan"), (retry, "yellow"))
    yield from terminal.scene(item.question.scene)
    yield Text(item.question.prompt, "bold")
    if isinstance(item.answer, Choice):
        options = item.answer.options
        keyed = keyed_options(options).items()
        between = "   " if len("   ".join(options)) <= _ONE_LINE else "\n"
        yield Text(between).join(
            Text.assemble((f"[{key}]", "bold cyan"), f" {option}") for key, option in keyed
        )


def prompt(item: Item) -> str:
    unit = unit_hint(item.answer.measure) if isinstance(item.answer, Number) else ""
    return f"({unit}) > " if unit else "> "


def feedback(mark: Mark) -> Iterator[RenderableType]:
    """One line for a right answer, and the steps for a miss."""
    answer, took = mark.item.answer, (f"  {seconds_text(mark.seconds)}", "dim")
    if mark.right:
        yield Text.assemble(("✓ Right", "bold green"), f": {_praise(answer, mark.said)}", took)
        asked = mark.item.question
        yield from (Text(line, "dim") for line in (asked.caution, asked.assumption) if line)
        return
    verdict = f"✗ Too {mark.lean}" if mark.lean else "✗ Wrong" if mark.said else "✗ Skipped"
    details = [f"You said {mark.said}."] if mark.said else []
    if isinstance(answer, Number):
        details.append(f"Accepted: {accepted(answer).text}.")
    if mark.cost:
        details.append(f"That costs {cost_text(mark.cost)}.")
    yield Text.assemble((f"{verdict}.", "bold red"), *(f" {one}" for one in details), took)
    question = mark.item.question
    yield from terminal.answer(question)
    yield from terminal.figures(question.figures)


def _praise(answer: Number | Choice, said: str) -> str:
    """The exact figure, or the move that was made."""
    if isinstance(answer, Number):
        exact = answer.exact_text
        return f"{exact}." if said == exact else f"{exact}. You said {said}."
    others = [option for option in answer.options if option != said and answer.accepts(option)]
    return f"{said}. As good: {', '.join(others)}." if others else f"{said}."


def summary(marks: Sequence[Mark], topics: Sequence[str]) -> Iterator[RenderableType]:
    yield ""
    if not marks:
        yield "No question was answered."
        return
    yield Text(f"Summary: {sum(mark.right for mark in marks)} of {len(marks)} right", "bold")
    yield terminal.table(marking.summary(marks, topics))
    not_priced = sum(not (mark.right or mark.cost) for mark in marks)
    if costs := costs_text(sum(mark.cost for mark in marks), not_priced):
        yield Text(costs, "dim")
