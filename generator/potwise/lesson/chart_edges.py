"""The cards that teach a chart by its edges.

Which notes there are never depends on the ranges, so editing a range updates them in place.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import chain, islice, zip_longest
from typing import Any

from potwise.engine.cards import COMBOS, HANDS, Cards, combos_of, hand_of
from potwise.engine.charts import FOLD, Chart, Form, form_of, line
from potwise.engine.dice import Dice
from potwise.engine.notation import range_label
from potwise.engine.ranges import ANY_TWO, Range
from potwise.lesson import combo_counts
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.kind import Kind, Result, asks
from potwise.lesson.measures import NUMBER, PERCENT
from potwise.lesson.numerals import count_text, percent_text
from potwise.lesson.question import (
    Answer,
    Choice,
    Holding,
    Number,
    Question,
    Recall,
    Scene,
    Step,
    capital,
)
from potwise.spec.colours import Colour
from potwise.spec.scenario import DEFAULT_VARIANTS
from potwise.spec.words import word

MIX = "mix"
NONE = "none"
_NEARLY_ALWAYS = 0.9  # an action this frequent is the answer, and anything less is a mix
_A_MIX = f"Answer mix unless the chart makes one move {percent_text(_NEARLY_ALWAYS)} of the time."
_EVER = "A hand that is played only sometimes counts."
_OPTIONS = 5
_LONGEST_SUM = 4  # terms
_RANK_NAMES = {"A": "ace", "K": "king", "Q": "queen", "J": "jack", "T": "ten"}
# The keys are parts of notes' identities. Each has a form, and the top cards that it asks about.
_EDGES: dict[str, tuple[Form, str]] = {
    "pairs": ("pair", "A"),
    "suited-aces": ("suited", "A"),
    "suited-kings": ("suited", "K"),
    "suited-queens-jacks": ("suited", "QJ"),
    "suited-lower": ("suited", "T9876543"),
    "offsuit-aces": ("offsuit", "A"),
    "offsuit-lower": ("offsuit", "KQJT9876543"),
}
_BLANKED_FORMS: tuple[Form, ...] = ("suited", "offsuit")
_BLANKED_TOPS = ("AKQ", "JT9", "876543")


@dataclass(frozen=True)
class Voice:
    """Whose chart it is, in the words that the prompts need."""

    holder: str
    plays: str
    does_play: str
    decision: str


YOURS = Voice("You", "you play", "do you play", "What do you do?")
VILLAINS = Voice("Villain", "villain plays", "does villain play", "Does villain play it or fold?")


@dataclass(frozen=True)
class ChartCards:
    chart: Chart
    scene: Scene
    voice: Voice = YOURS
    colours: Mapping[str, Colour] = field(default_factory=dict)  # by the action's `word`
    assumption: str = ""

    @cached_property
    def grid(self) -> Grid:
        plays = self.chart.plays.items()
        return Grid(
            tuple(
                Layer(capital(name), hands, self.colours.get(word(name))) for name, hands in plays
            )
        )

    def edges(self) -> Iterator[Question]:
        """The weakest hand of each line, down to the first line below the last that is played."""
        for part, (form, tops) in _EDGES.items():
            played = [
                index for index, top in enumerate(tops) if self.chart.weakest(line(form, top))
            ]
            for top in tops[: max(played, default=-1) + 2]:
                hands = Range.of_hands(line(form, top))
                yield replace(self._edge(form, top), part=part, teaches=self.summary(hands))
                if len(self.chart.plays) > 1 and self.chart.within(hands):
                    yield replace(self._line(form, top), part=part)

    def blanks(self) -> Iterator[Question]:
        """A few lines of the grid to fill in, for each form."""
        for form in _BLANKED_FORMS:
            regions = [
                frozenset(hand for top in tops for hand in line(form, top))
                for tops in _BLANKED_TOPS
            ]
            played = [hands for hands in regions if self.chart.within(Range.of_hands(hands))]
            for region in played or regions[:1]:
                yield replace(self._blank(region), part=form)

    def boundary(self) -> list[Question]:
        """Hands on either side of an edge, with each decision as often as the others."""
        by_decision: defaultdict[str, list[Range]] = defaultdict(list)
        for hand in sorted(self.chart.boundary() or HANDS, key=lambda hand: Dice(hand).random()):
            held = Range.of_cards(_dealt(hand))
            by_decision[self.decision(held)].append(held)
        in_turn = filter(None, chain.from_iterable(zip_longest(*by_decision.values())))
        asked = (self.hand(held) for held in islice(in_turn, DEFAULT_VARIANTS))
        chart = self.summary()
        return [replace(question, teaches=chart) for question in asked]

    def decision(self, held: Range) -> str:
        """The action to take with one hand, or `MIX`."""
        action, share = max(self.chart.frequencies(held).items(), key=lambda item: item[1])
        return action if round(share, 9) >= _NEARLY_ALWAYS else MIX

    def hand(self, held: Range) -> Question:
        """What to do with two cards, or with one of the 169 hands."""
        name = hand_of(*COMBOS[int(held.weights.argmax())])
        holding = Holding(self.voice.holder, held.cards or (), "" if held.cards else name)
        form = form_of(name)
        shares = self.chart.frequencies(held)
        mix = ", ".join(f"{action} {percent_text(share)}" for action, share in shares.items())
        row = self.summary(Range.of_hands(line(form, name[0])))
        question = self._question(
            self.voice.decision,
            Choice(capital(self.decision(held)), self._decisions),
            marked=[name],
            remark=f"{capital(mix)}." if len(shares) > 1 else "",
            steps=(Step(f"Place {name} among the {_row_name(form, name[0])}s", row),),
        )
        scene = self.scene.stating(_A_MIX if self.chart.is_mixed else "")
        return replace(question, scene=replace(scene, holdings=(holding,)))

    def whole(self) -> Question:
        played = self.chart.played
        size = f"{count_text(played.combos, 'combo')}, or {percent_text(played.share, 1)}"
        prompt, answer = self._recital("hands", ANY_TWO)
        return self._question(prompt, answer, remark=f"That is {size} of all hands.")

    def combos(self) -> Question:
        return self._question(
            f"How many combos {self.voice.does_play}?",
            Number("Combos", NUMBER, self.chart.played.combos),
            steps=combo_counts.count_combos(self.chart.played, most_terms=_LONGEST_SUM),
        )

    def share(self) -> Question:
        """A fact to know by heart, so it has no steps."""
        played = self.chart.played
        return self._question(
            f"What share of all hands {self.voice.does_play}?",
            Number("Share of hands", PERCENT, played.share),
            remark=f"That is {count_text(played.combos, 'combo')} of 1,326.",
        )

    def summary(self, hands: Range = ANY_TWO) -> str:
        """What is done with some hands, in a sentence for each action."""
        plays = self.chart.within(hands).items()
        said = " ".join(f"{capital(action)}: {spoken(part)}." for action, part in plays)
        return said or f"{capital(FOLD)} them all."

    def _question(
        self, prompt: str, answer: Answer, marked: Iterable[str] = (), **rest: Any
    ) -> Question:
        """A question with the chart's scene in front, and its grid behind."""
        figures = (replace(self.grid, marked=frozenset(marked)),)
        return Question(
            self.scene, prompt, answer, figures=figures, assumption=self.assumption, **rest
        )

    def _recital(self, what: str, hands: Range) -> tuple[str, Recall]:
        prompt = f"Which {what} {self.voice.does_play}"
        if len(self.chart.plays) > 1:
            return f"{prompt}, and how?", Recall(self.summary(hands))
        played = self.chart.played.within(hands)
        return f"{prompt}?", Recall(
            "Any two cards" if played == ANY_TWO else capital(spoken(played))
        )

    @cached_property
    def _decisions(self) -> tuple[str, ...]:
        mixes = self.chart.is_mixed
        return tuple(dict.fromkeys(map(capital, [*self.chart.actions, *([MIX] if mixes else [])])))

    def _edge(self, form: Form, top: str) -> Question:
        hands = line(form, top)
        weakest = self.chart.weakest(hands)
        above = hands[: hands.index(weakest)] if weakest else ()
        gaps = Range.of_hands(hand for hand in above if not self.chart.weakest((hand,)))
        prompt = f"What is the weakest {_row_name(form, top)} that {self.voice.plays}?"
        answer = Choice(weakest or NONE, _options_round(weakest or NONE, (NONE, *hands)))
        if gaps:  # the weakest hand alone would teach that all above it are played
            prompt = f"Which {_row_name(form, top)}s {self.voice.does_play}?"
            answer = _with_gaps(hands, [hand for hand in hands if self.chart.weakest((hand,))])
        question = self._question(
            prompt,
            answer,
            marked=[weakest] if weakest else [],
            remark=self.summary(Range.of_hands(hands)),
            caution=f"Mind the gap: it leaves out {range_label(gaps)}." if gaps else "",
        )
        row = Holding(self.voice.holder, text="Pair" if form == "pair" else f"{top}x{form[0]}")
        scene = self.scene.stating(_EVER if self.chart.is_mixed else "")
        return replace(question, scene=replace(scene, holdings=(row,)))

    def _line(self, form: Form, top: str) -> Question:
        """With several actions, the weakest hand does not say which hand takes which."""
        hands, name = line(form, top), f"{_row_name(form, top)}s"
        prompt, answer = self._recital(name, Range.of_hands(hands))
        row = Holding(self.voice.holder, text="Pairs" if form == "pair" else f"Any {top}x{form[0]}")
        asked = Question(self.scene, prompt, answer, assumption=self.assumption)
        return replace(asked, scene=replace(self.scene, holdings=(row,)), teaches=answer.text)

    def _blank(self, hands: frozenset[str]) -> Question:
        question = self._question(
            *self._recital("of the blank hands", Range.of_hands(hands)), hands
        )
        scene = replace(self.scene, figures=(replace(self.grid, blank=hands),))
        return replace(question, scene=scene)


class Charting(Kind[Result]):
    """A kind whose spot is a chart."""

    @property
    def cards(self) -> ChartCards:
        raise NotImplementedError

    @asks("edge", ChartCards.edges)
    @asks("blank", ChartCards.blanks)
    @asks("boundary", ChartCards.boundary)
    def ask_in_parts(
        self, result: object, ask: Callable[[ChartCards], Iterable[Question]]
    ) -> Iterable[Question]:
        return ask(self.cards)


@lru_cache(maxsize=256)
def spoken(hands: Range) -> str:
    """Range notation with its weights as percentages.

    >>> spoken(Range.of_hands({"AA": 1, "A5s": 0.25}))
    'AA, A5s (25%)'
    """
    return re.sub(
        r":([\d.]+)", lambda weight: f" ({percent_text(float(weight[1]))})", range_label(hands)
    )


def _row_name(form: Form, top: str) -> str:
    return "pair" if form == "pair" else f"{form} {_RANK_NAMES.get(top, top)}-high hand"


def _dealt(hand: str) -> Cards:
    return COMBOS[Dice(f"{hand} suits").choice(combos_of(hand))]


def _with_gaps(row: Sequence[str], played: Sequence[str]) -> Choice:
    """A row that skips hands, among the same without its tail, with no gap, and with less of one.

    >>> _with_gaps(line("suited", "A"), ["AKs", "AQs", "AJs", "ATs", "A5s"]).options
    ('ATs+', 'ATs+, A5s', 'A9s+, A5s', 'A5s+')
    """
    gap = next(place for place, hand in enumerate(row) if hand not in played)
    rows = row[:gap], played, [*played, row[gap]], row[: row.index(played[-1]) + 1]
    options = [spoken(Range.of_hands(hands)) if hands else NONE for hands in rows]
    return Choice(options[1], tuple(dict.fromkeys(options)))


def _options_round(right: str, choices: tuple[str, ...]) -> tuple[str, ...]:
    """A few neighbouring choices, among which the right one may stand anywhere."""
    start = choices.index(right) - Dice(right + choices[-1]).below(_OPTIONS)
    start = max(0, min(start, len(choices) - _OPTIONS))
    return choices[start : start + _OPTIONS]
