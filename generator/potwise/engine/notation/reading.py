"""Range notation as a whole: separators, weights, groups, percentages and names."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

import numpy as np

from potwise.engine.capacity import MOST_PLAYERS
from potwise.engine.cards import COMBOS, Cards
from potwise.engine.errors import InputError, did_you_mean
from potwise.engine.holdings import HOLDINGS, holding_named, holds
from potwise.engine.notation.dialects import respelt, unbraced
from potwise.engine.notation.hands import combos_named, is_card, is_run
from potwise.engine.notation.shorthand import range_label
from potwise.engine.ranges import ANY_TWO, Floats, Indexes, Range
from potwise.engine.starting_hands import top_range

_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", "-")
    | dict.fromkeys("\u200b\u2060\ufeff", " ")
)
_TIDYING = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"[^\S\n\r\x85\u2028\u2029]+", " "),
        (r"[\n\r\x85\u2028\u2029]", ";"),
        (r"-{2,}", "-"),
        (r" (?=[%+:(])|(?<=:) ", ""),
        (r" - ?", "-"),
        # Decimal commas, where the comma cannot be one between two hands.
        (r"(\[/?\d+),(?=\d)", r"\1."),
        (r"((?:\btop ?|:(?!1,))\d+),(?=\d+%)", r"\1."),
        (r"(?<![\w.:])0,(?=\d+%?\()", "0."),
        (r":0,(?![2-9]{2}(?!\d)|10[2-9]\b|[2-9]10\b|1010\b)(?=\d+(?![\w+-]))", ":0."),
    )
)
_COMMA_IN_DOUBT = re.compile(r"(?<![^ ,;(\]])[^ ,;:(\]]*+:0,\d++(?![\w+:-])")
_PIECE = re.compile(
    r"""(?P<opening> \[ [^\[\]/]*+ \] | (?<![^ ,;()\]]) [^ ,;()\[\]]*+ \( )
      | (?P<closing> \[/ [^\[\]]*+ \] | \) )
      | (?P<separator> [,;] )
      | (?P<word> [^ ,;()\[\]]++ | [^ ] )""",
    re.VERBOSE,
)
_NUMBER = re.compile(
    r"(\d{1,9}(?:\.\d{0,400})?|\.\d{1,400})(?:e[-+]?\d{1,3})?|\d{1,9}/[1-9]\d{0,8}", re.IGNORECASE
)
_KEYWORDS = {
    **dict.fromkeys(("random", "any", "any-two"), ANY_TWO),
    "none": Range.of_hands([]),
}
_TOP = re.compile(r"(?:top[ _-]?)?(.*%)(?: of (.*?)(?:-?max)?)?", re.IGNORECASE)
_BAND = re.compile(r"(?:top[ _-]?)?([\d.]+)%?-([\d.]+%)( of .*)?", re.IGNORECASE)
_SIZE_IN_FRONT = re.compile(r"[ ,;]*(\d{1,3}(?:\.\d+)?)%[,;: ]+(.)")
_DEEPEST_GROUP = 20


def parse_range(
    text: str,
    names: Mapping[str, Range] = MappingProxyType({}),
    warn: Callable[[str], None] | None = None,
    board: Cards = (),
) -> Range:
    """Read a range. Commas, spaces, semicolons or line ends separate its parts:

    - hands: `AA`, `AKs`, `AKo`, `AK`, `AdQd`
    - runs: `TT+`, `ATs+`, `77-`, `22-99`, `A5s-A2s`, `32s-T9s`, `KhKs-JhJs`, `Kxs`, `Kx+`
    - `random` or `any`, `none`, and `top 20%` or `20%`, and the band `top 10-20%`
    - `top 50% of 6`, which ranks the hands for a table of six and not of two
    - a key of `names`, which is in lower case with dashes between its words
    - with a `board`, holdings: `top pair+`, `flush draws`
    - weights: `AKs:0.5`, `AKs:50%`, `[50]AKs,KQs[/50]`, `0.5(AA,KK)`, `50%(AA,KK)`,
      `AKs@50`, `50:AKs,KQs`

    A combo named twice takes its last weight, and weights inside weights multiply. `warn` hears
    of notation that other tools read differently.

    >>> parse_range("22+, ATs+, ATo+").combos
    142.0
    >>> parse_range("0.5(Big_Pairs), AKs", {"big-pairs": parse_range("QQ+")}).combos
    13.0
    """
    text, warn = _tidy(unbraced(text)), warn or _ignore
    if sized := _SIZE_IN_FRONT.match(text):
        rest = text[sized.start(2) :]
        with suppress(InputError):
            size = 100 * _read(rest, names, _ignore, board).combos / len(COMBOS)
            gap = abs(size - float(sized[1]))
            if size and gap <= max(0.7, 0.12 * size) and not _has_a_share(rest):
                return _read(rest, names, warn, board)
            if gap <= 0.3 * size and not _has_a_share(rest):
                warn(
                    f"'{sized[1]}%' adds the top {sized[1]}% of hands to a range of {size:.1f}%. "
                    f"Remove it if it is the range's size, or write 'top {sized[1]}%'."
                )
    return _read(text, names, warn, board)


def _ignore(warning: str) -> None:
    pass


def _has_a_share(text: str) -> bool:
    """Whether some part is a share of all hands, as against a weight."""
    return re.search(r"(?<![^ ,;(])[\d.%-]+%(?![(:])", text) is not None


def _read(
    text: str, names: Mapping[str, Range], warn: Callable[[str], None], board: Cards
) -> Range:
    text = respelt(text)
    if not text.strip(" ,;"):
        raise InputError("the range is empty", "Name some hands, as in QQ+, AKs.")
    reader = _Reader(names, warn, board)
    words: list[str] = []
    for piece in _PIECE.finditer(text):
        if piece.lastgroup == "word":
            words.append(piece[0])
            continue
        reader.add_item(words)
        words = []
        if piece.lastgroup == "opening":
            reader.open_group(piece[0])
        elif piece.lastgroup == "closing":
            reader.close_group(piece[0])
    reader.add_item(words)
    return reader.finish()


@dataclass(frozen=True)
class _Group:
    """An open bracket, its own weight, and that weight times those of the groups around it."""

    opening: str
    weight: Fraction
    product: Fraction


class _Reader:
    """The weights read so far, and the groups that are open."""

    def __init__(
        self, names: Mapping[str, Range], warn: Callable[[str], None], board: Cards
    ) -> None:
        self._names = names
        self._board = board
        self._warn = warn
        self._weights = np.zeros(len(COMBOS))
        self._groups: list[_Group] = []

    def open_group(self, opening: str) -> None:
        if len(self._groups) == _DEEPEST_GROUP:
            raise InputError(
                f"'{opening}' nests groups more than {_DEEPEST_GROUP} deep",
                "Multiply the weights and use one group.",
            )
        weight = _tag_weight(opening) if opening[0] == "[" else _weight(opening[:-1], opening)
        self._groups.append(_Group(opening, weight, self._scaled(weight)))

    def close_group(self, closing: str) -> None:
        if not self._groups:
            raise InputError(
                f"'{closing}' closes no group", "Write a group as 0.5(AA,KK) or [50]AA,KK[/50]."
            )
        group = self._groups.pop()
        if (closing == ")") != group.opening.endswith("(") or (
            closing != ")" and _tag_weight(closing) != group.weight
        ):
            raise InputError(f"'{closing}' does not close '{group.opening}'", _how_to_close(group))

    def add_item(self, words: list[str]) -> None:
        """Add what stands between two commas: one name with spaces in it, or several parts."""
        item = " ".join(words)
        name, _, weight = item.partition(":")
        if len(words) > 1 and " " not in weight and self._named(name) is not None:
            self._add(item)
        else:
            self._refuse_near_holding(words)
            parts = list(_parts(words))
            for place, part in enumerate(parts):
                self._add(part)
                if len(parts) > 1 and part.endswith("%") and _share(part) is not None:
                    hand = parts[place - 1 if place else 1]
                    self._warn(
                        f"'{part}' is read as the top {part} of all hands. "
                        f"Write 'top {part}' for that, or ':{part}' for a weight, "
                        f"as in '{hand}:{part}'."
                    )

    def finish(self) -> Range:
        if self._groups:
            group = self._groups[-1]
            raise InputError(f"'{group.opening}' is never closed", _how_to_close(group))
        return Range(self._weights)

    def _refuse_near_holding(self, words: list[str]) -> None:
        """Spaces part hands but join a holding's words, so `nut straight` is not two holdings."""
        stems = (word.partition(":")[0] for word in words)
        if len(words) > 1 and any(_key(s) not in self._names and holding_named(s) for s in stems):
            item = " ".join(words)
            close = did_you_mean(item.lower(), HOLDINGS, 0.8)
            raise InputError(f"'{item}' is not a holding", close or "Put commas between holdings.")

    def _add(self, part: str) -> None:
        hands, colon, weight_text = part.partition(":")
        if not hands:
            raise InputError(f"the weight '{part}' follows no hand", "Write it as in AKs:0.5.")
        weight = float(self._scaled(_weight(weight_text, part) if colon else Fraction(1)))
        whole = self._named(hands)
        if whole is None and (band := _BAND.fullmatch(hands)):
            whole = _band(band)
        elif whole is None and (top := _TOP.fullmatch(hands)):
            whole = _top(top)
        if whole is None:
            self._put(np.array(self._combos(hands)), weight, hands)
        else:
            combos = np.flatnonzero(whole.weights)
            self._put(combos, whole.weights[combos] * weight, hands)

    def _put(self, combos: Indexes, weights: Floats | float, hands: str) -> None:
        earlier = self._weights[combos]
        if (lost := combos[(earlier > 0) & (earlier < 1) & (earlier != weights)]).size:
            dropped = range_label(Range(np.isin(np.arange(len(COMBOS)), lost)))
            self._warn(
                f"'{hands}' replaces the weight given to {dropped}. The last weight counts here, "
                "but tools disagree on that: name each hand once."
            )
        self._weights[combos] = weights

    def _combos(self, word: str) -> list[int]:
        try:
            return combos_named(word, self._warn)
        except InputError as error:
            known = [*self._names, *_KEYWORDS, *(HOLDINGS if self._board else ())]
            if close := did_you_mean(_key(word[:100]), known, 0.75):
                raise InputError(error.cause, close) from None
            raise

    def _named(self, name: str) -> Range | None:
        key = _key(name)
        if key in self._names:
            return self._names[key]
        return Range(holds(name, self._board)) if holding_named(name) else _KEYWORDS.get(key)

    def _scaled(self, weight: Fraction) -> Fraction:
        return weight * self._groups[-1].product if self._groups else weight


def _key(name: str) -> str:
    return re.sub(r"[ _-]+", "-", name.lower())


def _tidy(text: str) -> str:
    """The text with plain signs, and no space inside a weight or around a dash."""
    text = text.translate(_PLAIN_SIGNS)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    if doubt := _COMMA_IN_DOUBT.search(text):
        raise InputError(
            f"the comma in '{doubt[0]}' may be a decimal comma or may start another hand",
            "Write the weight with a point, or put a space after the comma.",
        )
    first, _, second = text.partition(",")
    return f"{first} {second}" if is_card(first.strip()) and is_card(second.strip()) else text


def _parts(words: list[str]) -> Iterator[str]:
    """The words, with those joined that are one part: `top 20% of 6`, `Ad Qd`."""
    remaining = words[::-1]
    while remaining:
        word = remaining.pop()
        following = remaining[-1].partition(":")[0] if remaining else ""
        if word.lower() == "top" and following.endswith("%"):
            word += " " + remaining.pop()
        elif word.endswith("-") and following and is_run(word + following):
            raise InputError(
                f"'{word} {following}' may be one run, or a run down and then another hand",
                f"Write '{word}{following}' or '{word}, {following}'.",
            )
        elif following and is_card(word) and is_card(following):
            word += remaining.pop()
        if word.endswith("%") and len(remaining) > 1 and remaining[-1].lower() == "of":
            word += f" {remaining.pop()} {remaining.pop()}"
        yield word


def _share(text: str) -> Fraction | None:
    """A number or a percentage, if it is one and lies from 0 to 1. Exact, so `7%` is `0.07`."""
    number = text.removesuffix("%")
    if not _NUMBER.fullmatch(number):
        return None
    share = Fraction(number) / (1 if number == text else 100)
    return share if share <= 1 else None


def _weight(text: str, part: str) -> Fraction:
    weight = _share(text)
    if weight is None:
        raise InputError(
            f"'{part}' needs a weight from 0 to 1",
            f"For a percentage, write {text}%."
            if _share(text + "%")
            else "Write a weight as in AKs:0.5, AKs:50% or 0.5(AA,KK).",
        )
    return weight


def _tag_weight(tag: str) -> Fraction:
    weight = _share(tag.strip("[/] %") + "%")
    if weight is None:
        raise InputError(
            f"'{tag}' needs a percentage from 0 to 100", "Write it as in [50]AKs,KQs[/50]."
        )
    return weight


def _how_to_close(group: _Group) -> str:
    closing = ")" if group.opening.endswith("(") else f"[/{group.opening[1:]}"
    return f"End the group with '{closing}'."


def _band(band: re.Match[str]) -> Range:
    """The hands of the wider share that the narrower one lacks."""
    tops = (_TOP.fullmatch(f"{share}{band[3] or ''}") for share in (f"{band[1]}%", band[2]))
    one, other = (_top(top).weights for top in tops if top)
    return Range(np.abs(one - other))


def _top(top: re.Match[str]) -> Range:
    text, share, table = top[0], _share(top[1]), "2" if top[2] is None else top[2]
    if share is None:
        raise InputError(f"'{text}' is not a share of all hands", "Give 0% to 100%, as in top 20%.")
    if table not in map(str, range(2, MOST_PLAYERS + 1)):
        raise InputError(
            f"'{text}' names no size of table",
            f"Give 2 to {MOST_PLAYERS} players, as in top 50% of 6.",
        )
    return top_range(float(share), int(table))
