"""A question and its worked answer: what every card, quiz and worksheet is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self, TypeAlias

from potwise.engine.cards import Cards
from potwise.engine.notation import range_label
from potwise.lesson.figures import Figure
from potwise.lesson.measures import Measure
from potwise.lesson.numerals import percent_text
from potwise.spec.written_ranges import Hands

MOST_STEPS = 4
_ADD = "Add them up"
_FAR_POINTS, _FAR_SHARE = 0.07, 0.25
_LONGEST_RANGE = 140  # characters: past this, a range with a name is shown by its size


@dataclass(frozen=True)
class Holding:
    """A player's cards or the board. `text` gives a range whose cards are not known."""

    label: str
    cards: Cards = ()
    text: str = ""
    name: str = ""

    @classmethod
    def of(cls, label: str, hands: Hands, seen: Cards = ()) -> Self:
        if hands.cards:
            return cls(label, hands.cards)
        if hands.name and hands.is_by_holdings:
            return cls(label, text=hands.name)
        text = range_label(hands.range.as_seen_with(seen) or hands.range)
        if hands.name and len(text) > _LONGEST_RANGE:
            text = f"{percent_text(hands.range.share, 1)} of hands"
        return cls(label, text=text, name="" if hands.name == text else hands.name)


@dataclass(frozen=True)
class Fact:
    """A figure shown large, such as the pot."""

    label: str
    value: str


@dataclass(frozen=True)
class Scene:
    """The situation, to be taken in at a glance. `story` says it in words."""

    story: str = ""
    holdings: tuple[Holding, ...] = ()
    facts: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()

    def stating(self, *conventions: str) -> Self:
        """With what the answer takes for granted, so that nobody learns it only by a miss."""
        return replace(self, story=" ".join(filter(None, (self.story, *conventions))))


@dataclass(frozen=True)
class Step:
    """One thing done in the head: `Step("Double the outs", "9 × 2", "18%")`."""

    action: str
    working: str = ""
    result: str = ""
    parts: tuple["Step", ...] = ()  # the terms that the result is made of, a small row each


@dataclass(frozen=True)
class Estimate:
    """What a shortcut gives, and the steps that give it."""

    value: float
    steps: tuple[Step, ...]

    def after(self, *steps: Step) -> Self:
        return replace(self, steps=(*steps, *self.steps))

    def then(self, value: float, *steps: Step) -> Self:
        return replace(self, value=value, steps=(*self.steps, *steps))


def value_of(guess: Estimate | None) -> float | None:
    return guess.value if guess else None


def steps_of(guess: Estimate | None) -> tuple[Step, ...]:
    return guess.steps if guess else ()


def added_up(steps: Sequence[Step], total: str) -> tuple[Step, ...]:
    """Counts of parts and, if there are several, their sum."""
    if len(steps) >= MOST_STEPS:
        return (Step("Add up the parts", "", total, tuple(steps)),)
    working = " + ".join(step.result.removesuffix("%") for step in steps)
    return (*steps, Step(_ADD, working, total)) if steps[1:] else tuple(steps)


def as_one(action: str, steps: Sequence[Step]) -> tuple[Step, ...]:
    """A sum that is one thought in a longer one, with its terms as the parts.

    >>> count = added_up([Step("KK", "", "3"), Step("AK", "4 × 3", "12")], "15")
    >>> [(step.result, len(step.parts)) for step in as_one("Count the combos", count)]
    [('15', 2)]
    """
    if not (steps[1:] or (steps and steps[0].parts)):
        return tuple(steps)
    terms = (part for step in steps if step.action != _ADD for part in step.parts or (step,))
    return (Step(action, "", steps[-1].result, tuple(terms)),)


@dataclass(frozen=True)
class Number:
    """An exact value, and the shortcut's if there is one. `stderr` is above 0 if it was sampled."""

    label: str
    measure: Measure
    exact: float
    estimate: float | None = None
    stderr: float = 0
    remembered: float | None = None  # a round figure that the card gives to learn by heart
    tolerance: float = 0  # a gap that is small for this question, however small the value
    is_solved: bool = False  # a threshold that a solver found, however round it looks
    slack: float = 0  # how far off a good count in the head is, and so a right answer may be

    @property
    def is_far_off(self) -> bool:
        """Whether the shortcut misleads here, and so must be neither taught nor accepted."""
        if self.estimate is None:
            return False
        near = _FAR_POINTS if self.measure.name == "percent" else _FAR_SHARE * abs(self.exact)
        return abs(self.estimate - self.exact) > max(near, self.tolerance, self.slack) + 1e-9

    @property
    def text(self) -> str:
        return self.measure.text(self.exact)

    @property
    def exact_text(self) -> str:
        text = self.measure.exact_text(self.exact)
        if self.stderr:
            return f"{text} (sampled, ±{100 * self.stderr:.2f} points)"
        return text

    @property
    def error_text(self) -> str:
        """How far off the shortcut is.

        >>> from potwise.lesson.measures import PERCENT
        >>> Number("Equity", PERCENT, exact=9 / 46, estimate=0.18).error_text
        '1.6 points low'
        """
        if self.estimate is None:
            return ""
        gap = self.measure.gap_text(self.estimate - self.exact)
        if gap == self.measure.gap_text(0) or abs(self.estimate - self.exact) < 1e-9:
            return "spot on"
        return f"{gap} {'high' if self.estimate > self.exact else 'low'}"


@dataclass(frozen=True)
class Choice:
    """One of a few words. Costs are the profit given up, in pots as they were before the bet."""

    right: str
    options: tuple[str, ...]
    estimate: str | None = None
    cost: float | None = None  # of any wrong choice
    costs: Mapping[str, float] = field(default_factory=dict)  # of each, where they differ
    ties: tuple[str, ...] = ()  # the other options that are close enough to be right
    moment: str = ""  # where in a hand a move is chosen, in the words of a `Moment`

    def accepts(self, option: str) -> bool:
        return option == self.right or option in self.ties

    def cost_of(self, option: str) -> float:
        """What choosing `option` gives up. A near tie gives up nothing."""
        return 0 if self.accepts(option) else self.costs.get(option, self.cost or 0)

    @property
    def text(self) -> str:
        return capital(self.right)


@dataclass(frozen=True)
class Recall:
    """An answer to say to oneself. It cannot be typed, so the quizzes leave it out."""

    text: str


Answer: TypeAlias = Number | Choice | Recall


@dataclass(frozen=True)
class Question:
    """The front is `scene` and `prompt`, and holds all that the answer depends on.

    The back shows the rest, in this order. It has room for `MOST_STEPS`.
    """

    scene: Scene
    prompt: str
    answer: Answer
    remark: str = ""  # a line under the answer
    steps: tuple[Step, ...] = ()
    numbers: tuple[Number, ...] = ()  # exact values besides the answer's own
    caution: str = ""
    figures: tuple[Figure, ...] = ()
    assumption: str = ""
    formula: str = ""
    teaches: str = ""  # facts besides the answer, which must be relearnt if they change
    part: str = ""  # permanent: tells apart the notes that one `ask` makes of one spot

    def without_bad_shortcut(self) -> Self:
        if isinstance(self.answer, Number) and self.answer.is_far_off:
            return replace(self, answer=replace(self.answer, estimate=None), steps=())
        return self

    @property
    def exact_values(self) -> tuple[Number, ...]:
        own = (self.answer,) if isinstance(self.answer, Number) else ()
        return own + self.numbers

    @property
    def warning(self) -> str:
        """`caution`, or else word that the shortcut leads to the wrong decision."""
        answer = self.answer
        if isinstance(answer, Choice) and answer.estimate and not answer.accepts(answer.estimate):
            return self.caution or wrong_decision(answer.estimate)
        return self.caution


def wrong_decision(says: str) -> str:
    return f"The shortcut gives the wrong decision here: it says {says}."


def capital(text: str) -> str:
    """A text as it starts a sentence. Unlike `str.capitalize`, this leaves the rest alone.

    >>> capital("raise AKs")
    'Raise AKs'
    """
    return text[:1].upper() + text[1:]
