"""A page of cards, front and back at the size of a phone."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from potwise.course.notes import notes_of
from potwise.course.solved import Solved
from potwise.engine.errors import InputError
from potwise.outputs import templating
from potwise.outputs.anki.digests import digest
from potwise.spec.words import printable, quoted, suggest, word

MOST_NOTES = 500


def chosen(scenarios: Sequence[Solved], name: str | None) -> list[Solved]:
    """The scenario with this id, or those of this topic, or else all that make cards."""
    if name is None:
        return [one for one in scenarios if "anki" in one.scenario.outputs]
    found = [one for one in scenarios if word(one.scenario.id) == word(name)]
    if found := found or [one for one in scenarios if word(one.topic) == word(name)]:
        return found
    ids = [one.scenario.id for one in scenarios]
    raise InputError(f"no scenario has the id {quoted(name)}", suggest(name, ids))


def preview_page(deck: str, scenarios: Sequence[Solved], news: str = "", version: str = "") -> str:
    """A drill shows its first variant, or its first few if it is looked at alone.

    Given the name of a file of `news`, the open page reloads when that tells of another `version`.
    """
    every = ((one.scenario, note) for one in scenarios for note in one.get(notes_of))
    notes = list(islice(every, MOST_NOTES + 1))
    page = templating.render(
        "anki/preview.html",
        deck=deck,
        notes=notes[:MOST_NOTES],
        is_cut=len(notes) > MOST_NOTES,
        variants=6 if len(scenarios) == 1 else 1,
        news=news,
        version=version,
        styles=templating.screen_styles("anki/card.css", "anki/preview.css"),
    )
    return printable(page)


def watched_files(
    path: Path, news: Path, deck: str, scenarios: Sequence[Solved]
) -> dict[Path, bytes]:
    """The page, and then the news of it. Its version changes only if what it shows does."""
    version = digest(preview_page(deck, scenarios))
    page = preview_page(deck, scenarios, news.name, version)
    return {path: page.encode(), news: news_of(page=path.name, version=version)}


def news_of(page: str = "", version: str = "", error: str = "") -> bytes:
    news = {"page": page, "version": version, "error": printable(error)}
    return templating.render("anki/preview-news.js", news=news).encode()
