"""The Open Hand History format: one JSON object after another. Amounts are the chips added."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from potwise.engine.streets import Street
from potwise.histories import size_limits
from potwise.histories.games import require_holdem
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

SITE = "ohh"
SIGNATURE = re.compile(r'(?<!\\)"ohh"\s{0,9}:\s{0,99}(?=\{)')

_NUMBER = re.compile(r'"game_number"\s*:\s*"?([\w-]{1,60})')
_STREETS = tuple(str(street) for street in Street if street)
_KINDS = {
    "postante": ActionKind.ANTE,
    "postsb": ActionKind.SMALL_BLIND,
    "postbb": ActionKind.BIG_BLIND,
    "straddle": ActionKind.STRADDLE,
    "postdead": ActionKind.MISSED,
    "postextrablind": ActionKind.ENTRY,
    "fold": ActionKind.FOLD,
    "check": ActionKind.CHECK,
    "call": ActionKind.CALL,
    "bet": ActionKind.RAISE,
    "raise": ActionKind.RAISE,
}


def read(text: str) -> Iterator[Record | Skip]:
    """Each object is parsed alone, so that one bad hand spoils no other."""
    starts = [found.end() for found in SIGNATURE.finditer(text)]
    for start, end in pairwise([*starts, len(text)]):
        body = text[start:end]
        number = _NUMBER.search(body)
        hand_id = number[1] if number else None
        try:
            record = _read_hand(json.JSONDecoder().raw_decode(body)[0])
        except HandError as error:
            yield Skip(str(error), hand_id, SITE)
        except json.JSONDecodeError as error:
            yield Skip(f"it is cut off, or is not valid JSON: {error.msg}", hand_id, SITE)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
            yield Skip("a field of the OHH format is missing or malformed", hand_id, SITE)
        else:
            yield record


def _read_hand(fields: dict[str, Any]) -> Record:
    limit = fields["bet_limit"]
    require_holdem(f"{limit['bet_type']} {fields['game_type']}")
    record = Record(SITE, str(fields["game_number"]))
    started = str(fields.get("start_date_utc"))
    record.date, record.time = read_date(started), read_time(started)
    record.tournament = bool(fields.get("tournament"))
    record.currency = "" if record.tournament else CURRENCIES.get(fields.get("currency", ""), "")
    record.small_blind = read_number(fields.get("small_blind_amount", 0))
    record.big_blind = read_number(fields["big_blind_amount"])
    record.cap = read_number(limit.get("bet_cap") or 0) or None
    names = {}
    for player in sorted(fields["players"], key=lambda player: int(player["seat"])):
        names[player["id"]] = name = str(player["name"])
        record.seat(name, read_number(player["starting_stack"]))
        record.bounties |= bool(read_number(player.get("player_bounty") or 0))
        if player["seat"] == fields.get("dealer_seat"):
            record.button = name
    record.hero = names.get(fields.get("hero_player_id"))
    if sum(len(each.get("actions") or ()) for each in fields["rounds"]) > size_limits.HAND_LINES:
        raise HandError(f"it is over the limit of {size_limits.HAND_LINES:,} actions")
    for each in fields["rounds"]:
        street = each["street"].lower()
        if street in _STREETS[len(record.streets) - 1 :]:  # an earlier one is a second run
            record.deal(read_cards(_cards(each)))
        for action in each.get("actions") or ():
            _read_action(record, names, action)
    _read_pots(record, names, fields["pots"])
    return record


def _read_action(record: Record, names: dict[object, str], action: dict[str, Any]) -> None:
    word = re.sub("[ _]", "", action["action"].lower())
    if word == "addedtopot":
        record.gift += read_number(action["amount"])
    elif word in _KINDS:
        amount = read_number(action.get("amount") or 0)
        record.play(RecordedAction(names[action["player_id"]], _KINDS[word], amount or None))
    elif word in ("dealtcards", "showscards"):
        cards = _cards(action)
        seen = record.dealt if word == "dealtcards" else record.shown
        seen[names[action["player_id"]]] = () if re.search("[?Xx]", cards) else read_cards(cards)


def _read_pots(record: Record, names: dict[object, str], pots: list[dict[str, Any]]) -> None:
    wins = [win for pot in pots for win in pot["player_wins"]]
    record.total = sum(read_number(pot["amount"]) for pot in pots)
    record.fees = sum(read_number(pot.get(fee) or 0) for pot in pots for fee in ("rake", "jackpot"))
    record.cashed_out = any(win.get("cashout_amount") for win in wins)
    amounts = ((names[win["player_id"]], read_number(win["win_amount"])) for win in wins)
    record.won = [(name, amount) for name, amount in amounts if amount]


def _cards(holder: dict[str, Any]) -> str:
    cards = holder.get("cards") or ""
    return cards if isinstance(cards, str) else " ".join(filter(None, cards))
