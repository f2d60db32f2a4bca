"""The Poker Hand History format: TOML with one hand, or with a table for each. It has no hero."""

import re
import tomllib
import zlib
from collections.abc import Iterator
from typing import Any

from potwise.histories import size_limits
from potwise.histories.games import other_game, require_holdem
from potwise.histories.record import (
    CURRENCIES,
    ActionKind,
    HandError,
    Record,
    RecordedAction,
    Skip,
    read_cards,
    read_date,
    read_number,
    read_time,
)

SITE = "phh"
SIGNATURE = re.compile(r"^ {0,9}(?:variant ?= ?['\"]|starting_stacks ?= ?\[)", re.MULTILINE)

_TABLE = re.compile(r"^\[['\"]?([\w. -]{1,80})['\"]?\][ \t]*$", re.MULTILINE)
_OTHER_VARIANTS = ("FT", "NS", "PO", "FO/8", "F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB")
_BIGGEST_HAND = size_limits.HAND_LINES * 100


def read(text: str, name: str) -> Iterator[Record | Skip]:
    """Each table is parsed alone, so that one bad hand spoils no other."""
    first, *tables = _TABLE.split(text)
    hands = [(f"{name}-{key}", body) for key, body in zip(tables[::2], tables[1::2], strict=True)]
    if SIGNATURE.search(first):
        hands.insert(0, (name, first))
    for hand_id, body in hands:
        try:
            if len(body) > _BIGGEST_HAND:
                raise HandError(f"it is over the limit of {_BIGGEST_HAND:,} characters")
            fields = tomllib.loads(body)
            record = Record(SITE, hand_id := str(fields.get("hand", hand_id)))
            _read_hand(record, fields)
        except HandError as error:
            yield Skip(str(error), hand_id, SITE)
        except tomllib.TOMLDecodeError as error:
            yield Skip(f"it is cut off, or is not valid TOML: {error}", hand_id, SITE)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            yield Skip("a field of the PHH format is missing or malformed", hand_id, SITE)
        else:
            yield record


def _read_hand(record: Record, fields: dict[str, Any]) -> None:
    variant = fields["variant"]
    if variant in _OTHER_VARIANTS:
        raise other_game(f"variant {variant}")
    require_holdem("NLH" if variant == "NT" else f"variant {variant}")
    stacks = [read_number(stack) for stack in fields["starting_stacks"]]
    seats = [f"p{number + 1}" for number in range(len(stacks))]
    names = dict(zip(seats, map(str, fields.get("players") or seats), strict=True))
    for name, stack in zip(names.values(), stacks, strict=True):
        record.seat(name, stack)
        record.dealt[name] = ()
    record.button = names[seats[-1]]
    record.date = read_date("-".join(str(fields.get(part)) for part in ("year", "month", "day")))
    record.time = read_time(str(fields.get("time")))
    record.currency = CURRENCIES.get(fields.get("currency", ""), "")
    record.game = f"{zlib.crc32(repr((stacks, fields['actions'])).encode()):08x}"
    record.adds_up_alone = True
    _read_posts(record, fields)
    for action in fields["actions"]:
        _read_action(record, names, action.partition("#")[0].split())
    if "finishing_stacks" in fields:
        finishing = map(read_number, fields["finishing_stacks"])
        record.final_stacks = dict(zip(names.values(), finishing, strict=True))


def _read_posts(record: Record, fields: dict[str, Any]) -> None:
    """Heads-up, the lists are the other way round: the second player posts the small blind."""
    players = list(record.stacks)[:: -1 if len(record.stacks) == 2 else 1]
    blinds = fields["blinds_or_straddles"]
    record.small_blind, record.big_blind = map(read_number, blinds[:2])
    kinds = [ActionKind.SMALL_BLIND, ActionKind.BIG_BLIND, *[ActionKind.STRADDLE] * len(players)]
    if not record.big_blind:
        kinds[0], record.big_blind = (
            ActionKind.BIG_BLIND,
            read_number(blinds[0] or fields["min_bet"]),
        )
    for player, ante, blind, kind in zip(players, fields["antes"], blinds, kinds, strict=False):
        stack = record.stacks[player]
        if paid := min(read_number(ante), stack):
            record.play(RecordedAction(player, ActionKind.ANTE, paid))
        if posted := min(read_number(abs(blind)), stack - paid):
            record.play(RecordedAction(player, ActionKind.ENTRY if blind < 0 else kind, posted))


def _read_action(record: Record, names: dict[str, str], words: list[str]) -> None:
    match words:
        case ["d", "dh", player, cards]:
            record.dealt[names[player]] = () if "?" in cards else read_cards(cards)
        case ["d", "db", cards]:
            if len(record.board) < 5:  # more is a second run
                record.deal(read_cards(cards))
        case [player, "f"]:
            record.play(RecordedAction(names[player], ActionKind.FOLD))
        case [player, "cc"]:
            record.play(RecordedAction(names[player], ActionKind.CHECK_OR_CALL))
        case [player, "cbr", amount]:
            record.play(RecordedAction(names[player], ActionKind.RAISE, to=read_number(amount)))
        case [player, "sm", cards] if cards != "-" and "?" not in cards:
            record.shown[names[player]] = read_cards(cards)
        case [] | [_, "sm", *_]:
            pass
        case _:
            raise HandError("an action is unreadable")
