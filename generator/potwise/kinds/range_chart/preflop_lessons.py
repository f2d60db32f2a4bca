"""The cards on play before the flop that no one chart shows.

Their sizes, shares and hands are read from the regular's charts, by which `hand` grades.
"""

from collections.abc import Callable
from itertools import groupby

from potwise.engine.cards import HANDS
from potwise.engine.charts import form_of
from potwise.engine.hand_matchups import width
from potwise.engine.notation import range_label
from potwise.engine.opponents.mixes import Mix
from potwise.engine.opponents.preflop_lines import is_shove_or_fold, raise_size
from potwise.engine.ranges import COMBO_HAND, Range
from potwise.engine.table import Table, deal, positions
from potwise.lesson import figures
from potwise.lesson.big_blinds import blinds_text
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.numerals import number_text, percent_text
from potwise.lesson.question import Question, Recall, Scene, Step
from potwise.spec.whole_hand_profiles import shipped_style

_BLIND = 100  # chips, so that no size is rounded
_TERMS = "Six players, 100 big blinds (bb) deep."
_OPENERS = {"UTG": "Under the gun", "HJ": "Hijack", "CO": "Cutoff", "BTN": "Button"}
_OPENS = (2.5, 3, 4, 5)
_DEPTHS = range(2, 41)


def _start(stack: float = 100, ante: float = 0) -> Table:
    stacks = dict.fromkeys(positions(6), stack * _BLIND)
    return deal(stacks, _BLIND / 2, _BLIND, big_blind_ante=ante * _BLIND)


def _folded_to(seat: str, table: Table) -> Table:
    while table.to_act != seat:
        table = table.fold()
    return table


def _raises(*seats: str, start: Table | None = None) -> Table:
    """The last seat's turn, once each of the others has made its usual raise."""
    table = _folded_to(seats[0], start or _start())
    for seat in seats[1:]:
        table = _folded_to(seat, table.raise_to(raise_size(table)))
    return table


def _limpers(count: int) -> Table:
    table = _start()
    for _ in range(count):
        table = table.call()
    return _folded_to("BTN", table)


def _chart(table: Table) -> Mix:
    return shipped_style().preflop.mix(table)


def _played(table: Table) -> str:
    return percent_text(width((_chart(table).fold <= 0.5).astype(float)))


def _size(table: Table) -> str:
    return blinds_text(raise_size(table) / _BLIND)


def _multiple(table: Table) -> str:
    return f"{number_text(raise_size(table) / table.bet, 2)}×"


def _reading() -> Question:
    forms = {"Pairs": "pair", "Suited": "suited", "Offsuit": "offsuit"}
    layers = (
        Layer(name, Range.of_hands(hand for hand in HANDS if form_of(hand) == form))
        for name, form in forms.items()
    )
    return Question(
        Scene("A range chart has 169 hands, but its shape changes in only a few places."),
        "How do you learn one?",
        Recall("Learn the weakest hand of each row"),
        remark="Play that hand and the better ones, and learn any gap as an exception.",
        steps=(
            Step("Pairs", "down the diagonal", "one edge"),
            Step("Suited hands", "above it, a row for each top card", "an edge a row"),
            Step("Offsuit hands", "below it, a column for each top card", "an edge a column"),
        ),
        figures=(Grid(tuple(layers)),),
        formula="K9s+ is K9s, KTs, KJs and KQs. 44+ is 44 and every higher pair.",
    )


def _position() -> Question:
    rows = tuple((f"{name} ({seat})", _played(_raises(seat))) for seat, name in _OPENERS.items())
    return Question(
        Scene(
            "Before the flop, the small blind (SB) and the big blind (BB) act last. "
            "After it, they act first."
        ),
        "Who is in position, and why does it matter?",
        Recall("Whoever acts last after the flop"),
        remark="You see the others act before you choose, so a later seat plays more hands.",
        figures=(figures.Table(("Seat, in turn", "Hands played, first in"), rows),),
        assumption="Whoever acts earlier is out of position. The shares are for six players.",
    )


def _words() -> Question:
    return Question(
        Scene("Before the flop, the big blind counts as the first bet."),
        "What are a limp, an open, a 3-bet and a 4-bet?",
        Recall("A call of the blind, then each raise in turn"),
        remark="A shove or a push is a move all-in. Stacks are counted in big blinds (bb).",
        steps=(
            Step("Calling the big blind", "", "limp"),
            Step("The first raise", "", "open"),
            Step("The re-raise", "", "3-bet"),
            Step("The raise after that", "", "4-bet"),
        ),
    )


def _sizes() -> Question:
    three_bets = _raises("CO", "BTN"), _raises("BTN", "BB")
    four_bets = _raises("BTN", "BB", "BTN"), _raises("CO", "BTN", "CO")
    inside, outside = map(_multiple, three_bets)
    squeeze = _folded_to("BB", three_bets[0].call())
    rows = (
        ("Open", _size(_raises("BTN"))),
        ("Open from the small blind", _size(_raises("SB"))),
        ("Raise one limper", _size(_limpers(1))),
        ("Raise two limpers", _size(_limpers(2))),
        ("3-bet in position", inside),
        ("3-bet out of position", outside),
        ("Out of position, over a caller", _multiple(squeeze)),
        ("4-bet in position", _multiple(four_bets[0])),
        ("4-bet out of position", _multiple(four_bets[1])),
    )
    return Question(
        Scene("Villain opens, and you re-raise."),
        "How large is your 3-bet?",
        Recall(f"3-bet to {inside} the open in position, {outside} out of it"),
        figures=(figures.Table((), rows),),
        assumption=f"× is times the last raise. {_TERMS}",
    )


def _several_limpers() -> Question:
    tables = [_limpers(count) for count in (1, 2, 3)]
    extra = (raise_size(tables[1]) - raise_size(tables[0])) / _BLIND
    base = raise_size(tables[0]) / _BLIND - extra
    return Question(
        Scene("Several players limp, and you are on the button."),
        "How large is your raise?",
        Recall(f"{blinds_text(base)}, plus {number_text(extra)} for each limper"),
        remark="A small raise gives them all a cheap call.",
        steps=(
            Step("Raise good hands", "for 1, 2 or 3 limpers", ", ".join(map(_size, tables))),
            Step("Limp behind with the smallest pairs, and low suited hands such as 76s"),
            Step("Fold weak offsuit hands"),
        ),
        assumption=_TERMS,
    )


def _large_opens() -> Question:
    button = _raises("BTN")
    tables = [button.raise_to(size * _BLIND).fold() for size in _OPENS]
    rows = tuple(
        (blinds_text(size), percent_text(one.to_call / (one.pot + one.to_call)), _played(one))
        for size, one in zip(_OPENS, tables, strict=True)
    )
    return Question(
        Scene(
            f"In a live game the button opens to {rows[-1][0]}, not {rows[0][0]}. "
            "You are the big blind."
        ),
        "How many hands do you play?",
        Recall(f"Defend {rows[-1][2]} of hands, not {rows[0][2]}"),
        remark="The price is worse. Keep pairs, high cards and good suited hands.",
        figures=(figures.Table(("Open", "A call needs", "Big blind plays"), rows),),
        assumption=f"Play tighter still with a high rake, or against a tight opener. {_TERMS}",
    )


def _four_bets() -> Question:
    def all_in(opener: str, me: str) -> str:
        always = _chart(_raises(opener, me, opener, me)).raise_ > 0.9
        return range_label(Range(always[COMBO_HAND] * 1.0))

    lines = ("UTG", "BTN"), ("CO", "BTN"), ("BTN", "BB")
    rows = tuple((opener, all_in(opener, me)) for opener, me in lines)
    return Question(
        Scene("The cutoff opens, you 3-bet, and the cutoff 4-bets."),
        "Which hands go all-in?",
        Recall(f"Against the cutoff, shove {rows[1][1]}"),
        remark="Call with the next best pairs and suited high cards, and fold your bluffs.",
        figures=(figures.Table(("Villain", "All-in with"), rows),),
        assumption=f"Against a player who never bluffs a 4-bet, go all-in only with KK+. {_TERMS}",
    )


def _short_stacks() -> Question:
    def is_all_in(table: Table) -> bool:
        return is_shove_or_fold(table, raise_size(table))

    def plan(stack: int) -> tuple[str, str]:
        button = _raises("BTN", start=_start(stack, ante=1))
        if is_all_in(button):
            return "shove", "shove"
        opened = button.raise_to(2 * _BLIND)
        return _size(button), "shove" if is_all_in(opened) else _multiple(opened)

    runs = groupby(_DEPTHS, plan)
    rows = tuple((f"up to {blinds_text(max(stacks))}", *moves) for moves, stacks in runs)
    return Question(
        Scene(f"In a tournament, you have {blinds_text(_DEPTHS[-1])} or less."),
        "With which stacks do you shove, in place of an open or a 3-bet?",
        Recall(f"Shove {rows[0][0]} first in, and {rows[1][0]} over an open"),
        remark="Count the smaller of your stack and the largest one against you.",
        figures=(figures.Table(("Stack", "Open to", "3-bet to"), rows),),
        assumption="The 3-bet is out of position, and × is times the open. Prizes are far off.",
    )


def _antes() -> Question:
    def shares(ante: float) -> tuple[str, ...]:
        button = _raises("BTN", start=_start(30, ante))
        opened = button.raise_to(2 * _BLIND).fold()
        price = percent_text(opened.to_call / (opened.pot + opened.to_call))
        return blinds_text(button.pot / _BLIND), _played(button), price

    names = "Pot to win", "Button opens", "Big blind's call needs"
    rows = tuple(zip(names, shares(0), shares(1), strict=True))
    return Question(
        Scene("In a tournament, the big blind also posts an ante of one big blind."),
        "How does that change your play?",
        Recall("Open wider, and defend wider"),
        remark="The same raise wins more, and the same call gets a better price.",
        figures=(figures.Table(("", "No ante", "Ante"), rows),),
        assumption="The button opens to 2 bb, with 30 bb stacks, far from the prizes.",
    )


LESSONS: dict[str, Callable[[], Question]] = {
    "reading": _reading,
    "position": _position,
    "words": _words,
    "sizes": _sizes,
    "limpers": _several_limpers,
    "large-opens": _large_opens,
    "4-bets": _four_bets,
    "short-stacks": _short_stacks,
    "antes": _antes,
}
