"""Tables and grids of the five hand types."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from potwise.engine.cards import HANDS
from potwise.engine.hand_types import CALL, FOLD, RAISE, TYPES, HandType
from potwise.engine.notation import range_label
from potwise.engine.ranges import Range
from potwise.lesson.abilities import Panel
from potwise.lesson.figures import Figure, Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Choice, capital
from potwise.lesson.starting_ranges import hands_held
from potwise.spec.written_ranges import Hands

PLANS = {
    RAISE: "Play for a large pot against two opponents at most: raise, or call a raise.",
    CALL: "Play for a cheap pot with many players: limp, or call a raise that several have called.",
}
WHEN = "The plans are for a pot that others have entered. First in, raise your whole opening chart."
PLANS_IN_SHORT = (
    f"Raise means a large pot against few players; call, a cheap pot against many. {WHEN}"
)
BY_SEAT = "A type keeps its plan inside the seat's opening range, and folds the rest."
EARLY_AND_LATE = (
    "CO and BTN are late and use the button's range; all others are early and use UTG's."
)
_LONGEST_TABLE = 7


def panels(title: str, kinds: Sequence[HandType]) -> list[Panel]:
    plans = plan_table(kinds)
    rows = tuple(
        (*row, kind.hopes_for, percent_text(kind.hit_rate(kind.hands)))
        for row, kind in zip(plans.rows, kinds, strict=True)
    )
    table = Table((*plans.columns, "Hopes for", "Flops it"), rows)
    counted = f"The flops counted: {'; '.join(kind.hit for kind in kinds)}."
    return [
        Panel(title, (table,), PLANS_IN_SHORT, counted),
        Panel(f"{title}, on the grid", (type_grid(kinds),)),
    ]


def plan_table(kinds: Sequence[HandType]) -> Table:
    return Table(
        ("Type", "Hands", "Combos", "Plan"),
        tuple(
            (kind.name.capitalize(), kind.notation, number_text(kind.hands.combos), kind.plan)
            for kind in kinds
        ),
    )


def type_grid(kinds: Sequence[HandType], marked: frozenset[str] = frozenset()) -> Grid:
    return Grid(tuple(Layer(kind.name.capitalize(), kind.hands) for kind in kinds), marked)


def hope_choice(kind: HandType) -> Choice:
    """The wrong choices are flops that no hand of the type is played for.

    >>> hope_choice(TYPES["high pair"]).options
    ('a flush draw', 'an overpair or a set', 'top pair')
    """
    right = "an overpair or a set" if kind.name == "high pair" else kind.hopes_for
    wrong = ("top pair", "a flush draw") if kind.name.endswith("pair") else ("a set", "an overpair")
    return Choice(right, tuple(sorted((right, *wrong))))


def verdict(kind: HandType, opening: Range) -> str:
    """What a seat does with a type, naming the hands unless it is all of them."""
    played = kind.decides(kind.plan, opening)
    if played == kind.hands:
        return kind.plan
    return f"{kind.plan} {range_label(played)}" if played else FOLD


def deciding(decision: str, opening: Range) -> dict[str, Range]:
    """The hands of each type that get a decision."""
    decided = ((name, kind.decides(decision, opening)) for name, kind in TYPES.items())
    return {name: hands for name, hands in decided if hands}


def listed(types: Mapping[str, Range]) -> str:
    """Types in words, each with its hands unless it is all of them."""
    named = (
        name if hands == TYPES[name].hands else f"{name} ({range_label(hands)})"
        for name, hands in types.items()
    )
    return capital(", ".join(named) or "none")


def rates_by_hand(kind: HandType) -> tuple[Figure, ...]:
    """The hit rate of the type's hands, where they differ."""
    by_rate: dict[str, list[str]] = {}
    held = hands_held(Hands.of(kind.hands))
    rates = {hand: kind.hit_rate(Range.of_hands([hand])) for hand in HANDS if hand in held}
    for hand in sorted(rates, key=lambda hand: -rates[hand]):
        by_rate.setdefault(percent_text(rates[hand]), []).append(hand)
    if len(by_rate) > _LONGEST_TABLE:
        return (replace(type_grid([kind]), texts={h: percent_text(rates[h]) for h in rates}),)
    rows = tuple((range_label(Range.of_hands(hands)), rate) for rate, hands in by_rate.items())
    return (Table((), rows),) if len(rows) > 1 else ()
