"""What `potwise import` tells the player."""

from collections.abc import Iterator, Mapping
from typing import Any

from potwise.engine.cards import cards_text
from potwise.engine.streets import Street
from potwise.histories.database import Database
from potwise.histories.opponent_pool import SIZES, Pool
from potwise.histories.record import Skip
from potwise.histories.replay import PlayedHand
from potwise.lesson.figures import Table
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import count_text, percent_text
from potwise.spec.words import key

_SKIPS_SHOWN = 10


def database_record(database: Database) -> dict[str, Any]:
    empty = (
        Skip("no hand history was found in the file", file=file) for file in database.other_files
    )
    return {
        "hands": [_hand_record(hand) for hand in database.hands],
        "skipped": [
            {"file": skip.file, "hand_id": skip.hand_id, "reason": skip.reason}
            for skip in (*database.skipped, *empty)
        ],
    }


def _hand_record(hand: PlayedHand) -> dict[str, Any]:
    return {
        "hand_id": hand.hand_id,
        "site": hand.site,
        "date": hand.date and hand.date.isoformat(),
        "seat": hand.seat,
        "hero_cards": [cards_text([card]) for card in hand.cards],
        "board": [cards_text([card]) for card in hand.board],
        "big_blind": hand.table.big_blind,
        "total_pot": hand.total_pot,
        "decisions": [
            {
                "street": play.street.name.lower(),
                "pot": play.pot,
                "to_call": play.to_call,
                "stack": play.stack,
                "action": play.move.value,
            }
            for play in hand.decisions
        ],
    }


def reading_lines(database: Database) -> Iterator[str]:
    counts = {
        "read": len(database.hands),
        "skipped": len(database.skipped),
        "seen twice": database.repeats,
    }
    yield f"Hands: {', '.join(f'{count:,} {name}' for name, count in counts.items())}."
    for skip in database.skipped[:_SKIPS_SHOWN]:
        hand = f", hand {skip.hand_id}" if skip.hand_id else ""
        yield f"  {skip.file}{hand}: {skip.reason}"
    if (more := len(database.skipped) - _SKIPS_SHOWN) > 0:
        yield f"  and {more:,} more; --json lists them all."
    if others := len(database.other_files):
        yield f"{count_text(others, 'file')} held no hand history."


def folds_table(pool: Pool) -> Table:
    rows = (
        (
            street.name.title(),
            *(str(pool.tallies.get((str(street), "folds", size), "–")) for size in SIZES.values()),
        )
        for street in Street
        if pool.faced[street]
    )
    return Table(("Bet", *SIZES.values()), tuple(rows), "How often your opponents fold, heads-up")


def fits_table(pool: Pool) -> Table:
    rows = (
        (
            street.name.title() * (not place),
            fit.model,
            f"{fit.read}: {percent_text(fit.value)}",
            PERCENT.gap_text(fit.error),
        )
        for street in Street
        for place, fit in enumerate(pool.fits(street))
    )
    caption = "For bet-size: the models that fit those folds, the best first"
    return Table(("Street", "Model", "Read", "Off by"), tuple(rows), caption)


def changes_table(old: Mapping[str, Any], new: Mapping[str, Any]) -> Table:
    """Each entry of a profile that is not as it was."""
    was, now = dict(_entries(old)), dict(_entries(new))
    names = {key(name): name for name in (*was, *now)}
    was, now = ({key(name): value for name, value in one.items()} for one in (was, now))
    rows = (
        (names[name], was.get(name, "–"), now.get(name, "–"))
        for name in now | was
        if was.get(name) != now.get(name)
    )
    return Table(("", "Was", "Now"), tuple(rows), "Your pool, measured again")


def _entries(part: object, *keys: str) -> Iterator[tuple[str, str]]:
    if isinstance(part, Mapping):
        for name, value in part.items():
            yield from _entries(value, *keys, str(name))
    else:
        yield " ".join(name for name in keys if name != "frequencies"), str(part)
