"""`range-chart`: what to do with each starting hand in one seat and situation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

from potwise.engine.charts import FOLD, Chart
from potwise.engine.errors import InputError
from potwise.engine.ranges import Range
from potwise.kinds.range_chart.chart_fields import ActionColours, ActionRanges, Words
from potwise.kinds.range_chart.preflop_lessons import LESSONS
from potwise.lesson import combo_counts
from potwise.lesson.abilities import Panel
from potwise.lesson.chart_edges import VILLAINS, YOURS, ChartCards, Charting
from potwise.lesson.kind import asks
from potwise.lesson.numerals import count_text, percent_text
from potwise.lesson.question import Choice, Fact, Question, Scene, capital
from potwise.lesson.starting_ranges import Counted, require_one_hand
from potwise.spec.colours import Colour
from potwise.spec.readers import MaybePlayer, OneOf, Prose
from potwise.spec.words import quoted, slug, suggest, word

_USUAL_SEATS = (
    ("UTG", "Under the gun"),
    ("HJ", "Hijack"),
    ("CO", "Cutoff"),
    ("BTN", "Button"),
    ("SB", "Small blind"),
    ("BB", "Big blind"),
)
_LONGEST_FACT = 14  # characters that fit in large type beside another fact


@dataclass(frozen=True)
class Charted:
    played: Counted
    actions: Mapping[str, Counted]
    seat: str | None = None
    decision: str | None = None
    frequencies: Mapping[str, float] | None = None


class RangeChart(Charting[Charted]):
    """A range for each action, as a grid and as a few cards on its edges."""

    title = "Range charts"
    shortcuts = (combo_counts.COMBO_SHARE,)
    rule_fields = ("lesson",)
    needs: ClassVar = {"seats": ("seat",)}

    game: Annotated[str, Prose()] = ""
    """The game, such as 6-max."""
    seat: Annotated[str, Prose()] = ""
    """My seat, such as UTG."""
    situation: Annotated[str, Prose()] = ""
    """What has happened before I act."""
    player: Annotated[str, OneOf("you", "villain")] = "you"
    """Whose chart it is: you, or villain for a range to assume."""
    ranges: Annotated[dict[str, Range], ActionRanges()]
    """A range for each action. What no action takes is folded."""
    colours: Annotated[Mapping[str, Colour], ActionColours()] = {}
    """A colour for some of the actions: a name such as gold, or a code such as '#ffd700'."""
    seats: Annotated[tuple[str, ...], Words()] = ()
    """The seats that a quiz offers when it asks whose grid this is."""
    hero: MaybePlayer = None
    """One hand to look up, such as KJo or KdJh."""
    lesson: Annotated[str, OneOf(*LESSONS)] = "reading"
    """What `ask: [rule]` teaches."""

    @cached_property
    def cards(self) -> ChartCards:
        voice = YOURS if self.player == "you" else VILLAINS
        return ChartCards(Chart(self.ranges), self.scene(), voice, self.colours)

    def check(self) -> None:
        actions = [*map(word, self.ranges), FOLD]
        for action in self.colours:
            if action not in actions:
                cause = f"{quoted(action)} has a colour but no range"
                raise InputError(cause, suggest(action, actions), field="colours")
        require_one_hand(self.hero, "hero")

    def solve(self) -> Charted:
        chart = self.cards.chart
        return Charted(
            Counted.of(chart.played),
            {name: Counted.of(hands) for name, hands in chart.actions.items()},
            self.seat or None,
            self.cards.decision(self.hero.range) if self.hero else None,
            chart.frequencies(self.hero.range) if self.hero else None,
        )

    def default_asks(self) -> tuple[str, ...]:
        if self.hero:
            return ("decision",)
        return ("share", "edge", "blank", "boundary", *(("seat",) if self.seat else ()))

    def scene(self) -> Scene:
        return _scene(self.situation, Seat=self.seat, Game=self.game)

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return LESSONS[given.get("lesson", "reading")]()

    @asks("share")
    def ask_share(self, result: Charted) -> Question:
        return self.cards.share()

    @asks("decision", needs="Add 'hero', as in 'hero: KJo'.")
    def ask_decision(self, result: Charted) -> Question:
        assert self.hero is not None
        return self.cards.hand(self.hero.range)

    @asks("range")
    def ask_range(self, result: Charted) -> Question:
        return self.cards.whole()

    @asks("combos")
    def ask_combos(self, result: Charted) -> Question:
        return self.cards.combos()

    @asks("seat", needs="Add 'seat'.")
    def ask_seat(self, result: Charted) -> Question:
        return Question(
            replace(_scene(self.situation, Game=self.game), figures=(self.cards.grid,)),
            "Which seat is this chart for?",
            Choice(self.seat, self._seat_options()),
            remark=f"It plays {percent_text(result.played.share)} of all hands.",
            figures=(self.cards.grid,),
        )

    @classmethod
    def panels(cls, title: str, spots: Sequence[Self], asked: Sequence[str]) -> list[Panel]:
        """One for each chart, however many hands are looked up in it."""
        return list(dict.fromkeys(spot._panel(title) for spot in spots))

    def _panel(self, title: str) -> Panel:
        said = f"-{slug(title)}-"
        place = ", ".join(
            name for name in (self.seat, self.game) if name and f"-{slug(name)}-" not in said
        )
        heading = place if title == self.title else ": ".join(filter(None, (title, place)))
        played = count_text(self.result.played.combos, "combo")
        rest = "Fold the rest." if self.player == "you" else "Villain folds the rest."
        return Panel(
            heading or title,
            (replace(self.cards.grid, caption=capital(self.situation)),),
            assumption=f"{played}, {percent_text(self.result.played.share, 1)}. {rest}",
        )

    def _seat_options(self) -> tuple[str, ...]:
        """This seat among `seats`, or else among the usual ones, spelt as this one is."""
        own = slug(self.seat)
        long = len(self.seat) > len("UTG+1")
        usual = [self.seat if own in map(slug, names) else names[long] for names in _USUAL_SEATS]
        others = (
            self.seat if word(seat) == word(self.seat) else seat for seat in self.seats or usual
        )
        options = tuple(dict.fromkeys(others))
        return options if self.seat in options else (self.seat, *options)


def _scene(situation: str, **labelled: str) -> Scene:
    """Short names as large facts, and long ones in the story."""
    facts = {label: text for label, text in labelled.items() if 0 < len(text) <= _LONGEST_FACT}
    told = [text for text in labelled.values() if len(text) > _LONGEST_FACT]
    story = " · ".join(filter(None, (*told, capital(situation))))
    return Scene(story, facts=tuple(Fact(label, text) for label, text in facts.items()))
