"""The events that `probability` can count, by name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import comb

from potwise.engine.counting import (
    FIVE_CARDS,
    SEVEN_CARDS,
    Count,
    CountedCase,
    at_least_one,
    case,
    of_my_suit,
)


@dataclass(frozen=True)
class Event:
    label: str  # in a table
    story: str
    prompt: str
    count: Callable[[], Count]
    example: str = ""  # a starting hand to show


def category_event(name: str, cards: int) -> Event:
    article = "a " if name.endswith(("flush", "house", "straight")) else ""
    hand = {"pair": "one pair", "high card": "only a high card"}.get(name, article + name)
    cases = (FIVE_CARDS if cards == 5 else SEVEN_CARDS)[name]
    return Event(
        name.capitalize(),
        "Five cards, as on the flop." if cards == 5 else "Seven cards, as on the river.",
        f"How often do random cards make {hand}, and nothing better?",
        lambda: Count(52, cards, cases()),
    )


def _dealt(label: str, hand: str, *cases: CountedCase) -> Event:
    prompt = f"How often are you dealt {hand}?"
    return Event(label, "Two cards from a full deck.", prompt, lambda: Count(52, 2, cases))


def _flops(*cases: CountedCase) -> Callable[[], Count]:
    return lambda: Count(50, 3, cases)


def _holding(story: str, example: str) -> Callable[[str, str, Callable[[], Count]], Event]:
    return lambda label, what, count: Event(label, story, f"How often {what}?", count, example)


def _overcard(pair: str, example: str, ranks_above: int) -> Event:
    count = partial(at_least_one, 4 * ranks_above, 3, "a higher card")
    prompt = "How often does the flop bring an overcard?"
    return Event(f"An overcard flops to {pair}", f"You hold {pair}.", prompt, count, example)


_pair = _holding("You hold a pair.", "7c7d")
_suited = _holding("You hold two cards of one suit.", "Kh8h")
_unpaired = _holding("You hold two different ranks.", "AsQd")
_connected = _holding("You hold connected ranks, from 54 up to JT.", "9c8d")
_DRAW_RANKS = (3, "pairs of ranks")

EVENTS = {
    "dealt a pair": _dealt("Dealt a pair", "a pair", case("Pairs", (13, "ranks"), (6, "combos"))),
    "dealt aces": _dealt("Dealt aces", "aces", case("Two of four aces", (comb(4, 2), "combos"))),
    "dealt ace-king": _dealt("Dealt AK", "AK", case("AK in any suits", (4, "aces"), (4, "kings"))),
    "dealt suited": _dealt(
        "Dealt suited cards",
        "two cards of one suit",
        case("Suited hands", (4, "suits"), (comb(13, 2), "pairs of ranks")),
    ),
    "flop a set": _pair(
        "A pair flops a set or better",
        "do you flop a set or better",
        partial(at_least_one, 2, 3, "your rank"),
    ),
    "set by the river": _pair(
        "A pair has a set by the river",
        "does your rank come by the river",
        partial(at_least_one, 2, 5, "your rank"),
    ),
    "flop a pair": _unpaired(
        "Two ranks pair on the flop",
        "does the flop pair at least one of them",
        partial(at_least_one, 6, 3, "your ranks"),
    ),
    "flop two pair": _unpaired(
        "Two ranks flop two pair",
        "does the flop pair each of them once",
        _flops(case("One of each", (3, "of one"), (3, "of the other"), (44, "other cards"))),
    ),
    "pair by the river": _unpaired(
        "Two ranks pair by the river",
        "does at least one of them pair by the river",
        partial(at_least_one, 6, 5, "your ranks"),
    ),
    "flop a flush draw": _suited(
        "Suited cards flop a flush draw", "do you flop a flush draw", partial(of_my_suit, 3, 2)
    ),
    "flop a flush": _suited(
        "Suited cards flop a flush", "do you flop a flush", partial(of_my_suit, 3, 3)
    ),
    "flop a flush draw or flush": _suited(
        "Suited cards flop a draw or a flush",
        "do you flop a flush draw or a flush",
        partial(of_my_suit, 3, 2, 3),
    ),
    "flush by the river": _suited(
        "Suited cards flush by the river",
        "do you have a flush in your suit by the river",
        partial(of_my_suit, 5, 3, 4, 5),
    ),
    "flop a straight": _connected(
        "Connectors flop a straight",
        "do you flop a straight",
        _flops(case("Straights", (4, "runs"), (4**3, "suit patterns"))),
    ),
    "flop a straight draw": _connected(
        "Connectors flop an 8-out draw",
        "do you flop a straight draw with eight outs",
        _flops(
            case("Open-ended", _DRAW_RANKS, (16, "suit patterns"), (34, "third cards")),
            case("The same on a paired flop", _DRAW_RANKS, (2, "to pair"), (24, "suit patterns")),
            case("Double gutshots", (2, "sets of ranks"), (4**3, "suit patterns")),
        ),
    ),
    "overcard to kings": _overcard("kings", "KsKd", 1),
    "overcard to queens": _overcard("queens", "QsQd", 2),
    "overcard to jacks": _overcard("jacks", "JsJd", 3),
    "overcard to tens": _overcard("tens", "TsTd", 4),
}

ALIASES = {
    "quads": "four of a kind",
    "trips": "three of a kind",
    "one pair": "pair",
    "two pairs": "two pair",
    "pocket pair": "dealt a pair",
    "set": "flop a set",
    "flop set": "flop a set",
    "flush draw": "flop a flush draw",
    "flop flush draw": "flop a flush draw",
    "straight draw": "flop a straight draw",
}
