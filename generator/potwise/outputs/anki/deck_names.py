"""Deck names and tags in forms that Anki takes as they are."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from potwise.outputs.anki.ledger import LedgerEntry
from potwise.spec.words import printable

OWN_TAGS = "potwise::"
CHANGED_TAG = "potwise::changed"
RETIRED_TAG = "potwise::retired"
RETURNED_TAG = "potwise::returned"
RELEARN_SEARCH = f"tag:{CHANGED_TAG} -is:new"
SUSPEND_SEARCH = f"tag:{RETIRED_TAG} -is:suspended"
UNSUSPEND_SEARCH = f"tag:{RETURNED_TAG} is:suspended"

_JOINER = "\u2060"  # has no width, and keeps Anki from reading a colon as part of "::"
_BETWEEN_COLONS = re.compile(r"(?<=:)(?=:)|^(?=:)|(?<=:)$")


def deck_level(text: str) -> str:
    r"""One level of a deck's name.

    >>> deck_level("Odds: a::b")
    'Odds: a:\u2060:b'
    """
    return _BETWEEN_COLONS.sub(_JOINER, " ".join(printable(text).split()))


def own_tags(typed: Iterable[str]) -> tuple[str, ...]:
    """A scenario's tags. Anki splits a tag at spaces, and ignores its case.

    >>> own_tags(["live game", "River", "river", "odds::river"])
    ('live_game', 'odds::river', 'River')
    """
    tags: dict[str, str] = {}
    for text in typed:
        tag = "_".join(printable(text).split())
        if "" in tag.split("::"):  # Anki would call the empty level "blank"
            tag = deck_level(tag)
        tags.setdefault(tag.casefold(), tag)
    return tuple(tags[folded] for folded in sorted(tags) if folded)


def all_tags(entry: LedgerEntry) -> list[str]:
    """The scenario's tags, and those that tell the learner what happened to the note."""
    tags = list(own_tags(entry.tags))
    if entry.is_retired:
        return [*tags, RETIRED_TAG]
    if entry.state == "returned":
        tags.append(RETURNED_TAG)
    if entry.answer_changed is not None:
        tags.append(f"{CHANGED_TAG}::{datetime.fromtimestamp(entry.answer_changed, UTC):%Y-%m-%d}")
    return tags
