"""Answers as people type them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from potwise.engine.errors import InputError
from potwise.lesson.measures import Measure
from potwise.lesson.question import Choice, Number
from potwise.practice.move_words import in_places, moves_of
from potwise.spec.numbers import parse_number, parse_odds, parse_probability, parse_quantity
from potwise.spec.words import DASHES, quoted, slug

_HEDGE = re.compile(r"^(?:~|≈|about\b)\s*", re.IGNORECASE)
_MINUS = re.compile(rf"^([$€£¥]?)\s*[{DASHES}]\s*")
_ODDS = re.compile(rf"\d\s*(?::|-?to|[{DASHES}]\s*1$)", re.IGNORECASE)  # 25-30 is not odds
_CHANCE = re.compile(r"%|percent|\bin\b", re.IGNORECASE)
_NOUN = re.compile(r"(?<=\d)(?:\s*[x×]|\s*[^\W\d]{3,}|\s*(?::|to)\s*1)$", re.IGNORECASE)
_THREE_PLACES = re.compile(r"\D*(?<![.,])([1-9]\d{0,2})([.,])(\d{3})(?! ?[km]\b)\D*", re.IGNORECASE)
NEAR = 3  # a reading within this factor of the answer may well be what was meant
_EXAMPLES = {
    "percent": "Type a percentage, such as 25, 25%, 1/4 or 3:1.",
    "pots": "Type a share of the pot, such as 60, 60%, 2/3 or 1.5x.",
    "odds": "Type odds, such as 3, 3:1 or 5 to 2.",
    "chips": "Type an amount, such as 92, 2.5 or -3.",
    "number": "Type a number, such as 9 or 4.5.",
}


def read_number(text: str, answer: Number) -> float:
    """A typed figure, in the measure of `answer`.

    >>> from potwise.lesson.measures import PERCENT
    >>> needed = Number("Equity needed", PERCENT, 0.3)
    >>> [read_number(text, needed) for text in ("25", "25 %", "0,25", "1/4", "3:1", "1")]
    [0.25, 0.25, 0.25, 0.25, 0.25, 0.01]
    >>> read_number("Check", Number("Best bet", Measure("chips", "$"), 60))
    0.0
    """
    if slug(text) == "check" and answer.measure.name in ("chips", "pots"):
        return 0.0
    size, minus = _MINUS.subn(r"\1", _HEDGE.sub("", text.strip()))
    _check_separator(size, answer)
    try:
        value = _size(size, answer)
    except InputError:
        cause = f"cannot read {quoted(text.strip())}"
        raise InputError(cause, _EXAMPLES[answer.measure.name]) from None
    return -value if minus else value


def read_choice(text: str, answer: Choice) -> str:
    """The option meant by its name, its key, or the start of one of its words.

    >>> action = Choice("bet", ("check", "bet", "all-in"))
    >>> [read_choice(text, action) for text in ("c", "BET", "all in", "ch")]
    ['check', 'bet', 'all-in', 'check']
    """
    options, typed = answer.options, slug(text)
    keyed = keyed_options(options)
    readings = (
        [option for option in options if option.casefold() == text.strip().casefold()],
        [option for key, option in keyed.items() if key == typed],
        [option for option in options if _joined(option) == _joined(text)],
        [option for option in options if _joined(option).startswith(_joined(text))],
        [option for option in options if f"-{typed}" in f"-{slug(option)}"],
    )
    meant = next(filter(None, readings if typed else readings[:1]), [])
    if len(meant) != 1:
        listed = ", ".join(f"{key} for {option}" for key, option in keyed.items())
        raise InputError(f"cannot read {quoted(text.strip())}", f"Type {listed}.")
    return meant[0]


def keys(options: Sequence[str]) -> list[str]:
    """A key for each option: its initial if those all differ, or else its place.

    A move keeps an initial that is its alone, so that `f` always folds. Among figures, places are
    letters, and none that could be taken for an initial.

    >>> keys(["call", "fold"]), keys(["check", "call"]), keys(["2 bb", "all-in"])
    (['c', 'f'], ['1', '2'], ['b', 'c'])
    >>> keys(["fold", "call", "raise to 9", "raise to 12", "all-in"])
    ['f', 'c', '3', '4', 'a']
    """
    initials = [slug(option)[:1] for option in options]
    own = [one if one.isalpha() and initials.count(one) == 1 else "" for one in initials]
    if all(own):
        return own
    spare = _place_keys(initials)
    if not any(moves_of(options)):
        return spare
    shown = in_places(options)
    return [key or spare[shown.index(option)] for key, option in zip(own, options, strict=True)]


def keyed_options(options: Sequence[str]) -> dict[str, str]:
    """The options by their keys, in the order in which they are shown."""
    key_of = dict(zip(options, keys(options), strict=True))
    return {key_of[option]: option for option in in_places(options)}


def _place_keys(initials: Sequence[str]) -> list[str]:
    letters = [letter for letter in ascii_lowercase if letter not in initials]
    if any(map(str.isdigit, initials)) and len(initials) <= len(letters):
        return letters[: len(initials)]
    return [str(place) for place in range(1, len(initials) + 1)]


def unit_hint(measure: Measure) -> str:
    """What a bare number is taken to be in, such as `%` or `$`."""
    return "".join(measure.affixes).strip()


def _check_separator(text: str, answer: Number) -> None:
    """A point is for decimals and a comma for thousands, but much of the world has them swapped.

    No amount has three decimals, so `2.233` is never taken for one. Any other figure is asked
    again only if the swapped reading is near the answer.
    """
    if not (found := _THREE_PLACES.fullmatch(text)):
        return
    whole, is_point = int(found[1] + found[3]), found[2] == "."
    swapped, exact = whole if is_point else whole / 1000, abs(answer.exact) * answer.measure.scale
    if (is_point and answer.measure.name == "chips") or exact / NEAR <= swapped <= exact * NEAR:
        raise InputError(
            f"{quoted(text)} may have thousands or decimals",
            f"Type {whole} or {whole // 10 / 100:g}.",
        )


def _joined(text: str) -> str:
    return slug(text).replace("-", "")


def _size(text: str, answer: Number) -> float:
    match answer.measure.name:
        case "percent" if _ODDS.search(text):
            return float(1 / (1 + parse_odds(text)))
        case "percent" | "pots":
            return _share(text, answer)
        case "odds" if _CHANCE.search(text):
            if not (chance := parse_probability(text)):
                raise InputError("no chance has no odds")
            return float(1 / chance - 1)
        case "odds":
            return float(parse_odds(text))
        case "chips":
            return _amount(text, answer.measure.unit)
        case "number":
            return float(parse_number(_NOUN.sub("", text)))


def _share(text: str, answer: Number) -> float:
    """A bare number is in percent, unless it can be a fraction and that is nearer the answer.

    So 0.5 is 50% of a coin flip and 0.5% of being dealt aces. A probability of 1 is always 1%.
    """
    quantity = parse_quantity(text)
    value = float(quantity.value)
    is_size = answer.measure.name == "pots"
    if quantity.unit is not None or not (is_size or any(map(str.isnumeric, text))):
        raise InputError("an amount is not a share")
    is_fraction = (is_size or value < 1) and abs(answer.exact) > value / 10
    return value if quantity.is_share or is_fraction else value / 100


def _amount(text: str, unit: str) -> float:
    quantity = parse_quantity(text)
    if quantity.is_share:
        return float(parse_number(text))  # takes 1/2, and refuses 50%
    if unit and quantity.unit not in (None, "", unit):
        raise InputError("the unit is another")
    return float(quantity.value)
