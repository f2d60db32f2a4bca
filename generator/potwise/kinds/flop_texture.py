"""`flop-texture`: how often a kind of flop comes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import comb
from typing import Annotated, Any, ClassVar

from potwise.engine.cards import SUITS
from potwise.engine.errors import InputError
from potwise.engine.flops import all_flops
from potwise.engine.textures import HIGH_CARDS, SUITINGS, TEXTURES, count_flops, flops_with
from potwise.lesson.abilities import Row
from potwise.lesson.figures import Table
from potwise.lesson.kind import Kind, asks
from potwise.lesson.labels import label
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Holding, Number, Question, Recall, Scene, Step
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_joined
from potwise.spec.readers import SCALARS, OneOf, Reader
from potwise.spec.words import quoted, word

_FLOPS = comb(52, 3)
_KNOWN = re.compile("|".join(f"{texture}(?=-|$)" for texture in TEXTURES) + "|[^-]+(?:-high)?")
_MEANINGS = {
    "unpaired": "An unpaired flop has three ranks.",
    "paired": "A paired flop has exactly two cards of one rank.",
    "trips": "A trips flop has three cards of one rank.",
    "rainbow": "A rainbow flop has three suits.",
    "two-tone": "A two-tone flop has exactly two cards of one suit.",
    "monotone": "A monotone flop has three cards of one suit.",
    "connected": "A connected flop allows a straight.",
    "three-in-a-row": "Three in a row runs from A23 to QKA.",
}
_WAYS = {
    "unpaired": "286 sets of ranks × 64 suit patterns",
    "paired": "13 ranks × 6 pairs × 48 other cards",
    "trips": "13 ranks × 4 suit patterns",
    "rainbow": "4 sets of suits × 13 × 13 × 13 ranks",
    "two-tone": "4 suits × 78 pairs of ranks × 39 other cards",
    "monotone": "4 suits × 286 sets of ranks",
    "connected": "64 sets of ranks × 64 suit patterns",
    "three-in-a-row": "12 runs × 64 suit patterns",
}


class Textures(Reader[tuple[str, ...]]):
    """One or more textures that a flop has at once, such as `ace-high rainbow`."""

    def parse(self, node: Node, names: Names, field: str) -> tuple[str, ...]:
        text = word(as_joined(node, " ").replace(",", " "))
        named = {OneOf(*TEXTURES).choose(part, "texture") for part in _KNOWN.findall(text) or [""]}
        return tuple(sorted(named, key=lambda name: (name not in HIGH_CARDS, TEXTURES.index(name))))

    def spell(self, value: tuple[str, ...]) -> str:
        return " ".join(sorted(value))

    def export(self, resolved: tuple[str, ...]) -> str:
        return " ".join(resolved)

    def schema(self) -> dict[str, Any]:
        return SCALARS | {"examples": list(TEXTURES)}


@label.register
def _in_words(reader: Textures, value: tuple[str, ...], unit: str) -> str:
    return _words(value).capitalize()


@dataclass(frozen=True)
class TextureCount:
    probability: float
    flops: int


class FlopTexture(Kind[TextureCount]):
    """How often the flop has a texture, exact over all 22,100."""

    title = "Flops"
    headings: ClassVar = {"texture": "Flop"}

    texture: Annotated[tuple[str, ...], Textures()]
    """Such as paired, two-tone, connected or ace-high; or several, as in 'king-high rainbow'."""

    def check(self) -> None:
        if not count_flops(self.texture):
            cause = f"no flop is {quoted(' '.join(self.texture))}"
            raise InputError(cause, "Name textures that can come together.", field="texture")

    def solve(self) -> TextureCount:
        flops = count_flops(self.texture)
        return TextureCount(flops / _FLOPS, flops)

    def scene(self) -> Scene:
        matching = all_flops()[flops_with(self.texture)]
        example = Holding("For example", tuple(matching[len(matching) * 2 // 5].tolist()))
        return Scene(self._meaning(), (example,))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        shares = {
            texture: percent_text(count_flops([texture]) / _FLOPS)
            for texture in (*SUITINGS, "paired", "connected", "ace-high")
        }
        return Question(
            Scene("A flop has three suits, two or one."),
            "How often is it rainbow, two-tone and monotone?",
            Recall(", ".join(shares[texture] for texture in SUITINGS)),
            remark="Most flops allow a flush draw.",
            figures=(Table((), tuple((name.capitalize(), text) for name, text in shares.items())),),
            assumption=f"Exact over all {number_text(_FLOPS)} flops. {_MEANINGS['connected']}",
        )

    @asks("probability", default=True)
    def ask_probability(self, result: TextureCount) -> Question:
        chance, flops = result.probability, number_text(result.flops)
        divide = Step("Out of all flops", f"{flops} ÷ {number_text(_FLOPS)}", percent_text(chance))
        return Question(
            self.scene(),
            f"How often is the flop {_words(self.texture)}?",
            Number(
                "Share of flops",
                PERCENT,
                chance,
                remembered=1 / self._tries if chance < 0.35 else None,
            ),
            remark=f"About 1 flop in {self._one_in()}." if chance < 0.35 else "",
            steps=(self._count(), divide),
            assumption="No hole cards are known.",
        )

    @asks("flops")
    def ask_flops(self, result: TextureCount) -> Question:
        return Question(
            self.scene(),
            f"How many of the {number_text(_FLOPS)} flops are {_words(self.texture)}?",
            Number("Flops", NUMBER, result.flops),
            remark=f"That is {percent_text(result.probability, 1)}.",
            steps=(self._count(),),
        )

    def row(self) -> Row:
        columns = {
            "Share": PERCENT.exact_text(self.result.probability),
            "1 in": self._one_in(),
            "Flops": number_text(self.result.flops),
        }
        exact = f"Exact over all {number_text(_FLOPS)} flops, with no hole cards known."
        connected = () if self.texture[0] in HIGH_CARDS else (_MEANINGS["connected"],)
        return Row(columns, "", (exact, *connected))

    @property
    def _tries(self) -> float:
        flops = 1 / self.result.probability
        return round_to(flops, 0.1 if flops < 4 else 1)

    def _one_in(self) -> str:
        return number_text(self._tries)

    def _meaning(self) -> str:
        return " ".join(_MEANINGS[texture] for texture in self.texture if texture in _MEANINGS)

    def _count(self) -> Step:
        """The ways to deal the texture, where one product or difference gives them."""
        texture, *others = self.texture
        working = "" if others else _WAYS.get(texture) or _high_card_ways(HIGH_CARDS.index(texture))
        return Step("Count the flops", working, number_text(self.result.flops))


def _high_card_ways(rank: int) -> str:
    at_most, lower = (number_text(comb(len(SUITS) * ranks, 3)) for ranks in (rank + 1, rank))
    return f"{at_most} with no higher card − {lower} with only lower cards"


def _words(textures: tuple[str, ...]) -> str:
    return ", ".join(textures).replace("three-in-a-row", "three in a row")
