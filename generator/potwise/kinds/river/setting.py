"""The fields of `river`, and the game that they describe."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Annotated, Any

from potwise.engine.cards import COMBOS
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.ranges import Range
from potwise.engine.river import Betting, Equilibrium, Line, River, solve_rivers
from potwise.engine.river.equilibrium import FINEST
from potwise.engine.river.tree import MOST_POTS
from potwise.engine.streets import Street
from potwise.engine.table import start_at
from potwise.engine.table.lines import ME, VILLAIN, Action, Telling
from potwise.kinds.river.dealt_rivers import dealt_rivers
from potwise.lesson.kind import Kind, Result
from potwise.lesson.showdown import Showdown
from potwise.spec import actions
from potwise.spec.fields import refuse_what_is_dealt
from potwise.spec.names import Names
from potwise.spec.nodes import Node, as_words
from potwise.spec.numbers import parse_quantity
from potwise.spec.readers import (
    SCALARS,
    Amount,
    Board,
    Chance,
    Chips,
    MaybePlayer,
    OneOf,
    Player,
    Reader,
    YesOrNo,
)
from potwise.spec.words import quoted, word
from potwise.spec.written_ranges import Hands

_ACCURACY = 2e-4
_POOL = 16  # rivers that a drill deals its hands on
_DEALT = ("board", "pot", "stack", "hero_range", "villain", "hero", "line")
_SIZES_FACED = (1 / 3, 1 / 2, 3 / 4, 1, 3 / 2)
_POSITIONS = {"oop": "first", "out of position": "first", "ip": "last", "in position": "last"}
POSITION = OneOf("first", "last", aliases=_POSITIONS)
_KEPT_SOLVED = 256
_solved: dict[tuple[River, float], Equilibrium] = {}


class BetSizes(Reader[tuple[float, ...]]):
    """Shares of the pot."""

    shape = SCALARS

    def parse(self, node: Node, names: Names, field: str) -> tuple[float, ...]:
        return tuple(sorted({self._size(text) for text in as_words(node)}))

    def _size(self, text: str) -> float:
        if word(text) in ("all-in", "allin", "shove"):
            return MOST_POTS
        size = parse_quantity(text)
        if size.unit is not None or (not size.is_share and size.value > 10):
            raise InputError(
                f"{quoted(text)} is not a share of the pot", "Write it like 75% or 3/4."
            )
        return float(size.value)

    def spell(self, value: tuple[float, ...]) -> str:
        return ", ".join(f"{size:.12g}" for size in value)

    def export(self, resolved: tuple[float, ...]) -> object:
        return [f"{size!r}x" for size in resolved]


class RiverSetting(Kind[Result]):
    board: Board
    """All five cards."""
    pot: Amount
    """As the river starts."""
    stack: Annotated[float, Chips(share_of="pot")]
    """The effective stack as the river starts."""
    hero_range: Player
    """All that I can hold."""
    villain: Player
    """Villain's range."""
    position: Annotated[str, POSITION] = "first"
    """Whether I act first or last."""
    bets: Annotated[tuple[float, ...], BetSizes()] = Betting.bets
    """The sizes that either player may bet, as shares of the pot."""
    raises: Annotated[bool, YesOrNo()] = True
    """Whether a bet may be raised, all-in."""
    accuracy: Annotated[float, Chance()] = _ACCURACY
    """The exploitability to solve to, as a share of the pot."""
    hero: MaybePlayer = None
    """My two cards, for one decision."""
    line: Annotated[tuple[Action, ...], actions.Line(knows_stacks=True)] = ()
    """The river's action up to my turn, such as 'I check, villain bets 3/4'."""
    facing: Annotated[str | None, OneOf("nothing", "bet")] = None
    """In a drill: deal a river on which I face nothing, or a bet."""

    def check(self) -> None:
        if self.facing:
            raise InputError(
                "this says what a drill deals", "Put it under 'drill'.", field="facing"
            )
        if not FINEST <= self.accuracy <= 0.1:
            raise InputError("the accuracy must be from 0.001% to 10%", field="accuracy")
        for field, hands in (("hero_range", self.hero_range), ("villain", self.villain)):
            if not hands.range.without(self.board):
                raise InputError(
                    "the board blocks every hand of the range", "Widen it.", field=field
                )
        _ = self.river  # making the game shows its mistakes
        if self.hero and not self.hero.cards:
            raise InputError(
                "a decision needs your two cards", "Give suits, as in AhKh.", field="hero"
            )
        if self.hero:
            Showdown((self.hero, self.villain), self.board).check(("hero", "villain"))

    @classmethod
    def dealt(cls, drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
        if "facing" not in drawn:
            return drawn
        refuse_what_is_dealt(drawn, _DEALT, "rivers")
        is_first = drawn["position"] == "first" if "position" in drawn else bool(dice.below(2))
        pool = _pool(drawn["facing"] == "bet", is_first)
        river = dice.choice(pool)
        solved, line = solution(river, _ACCURACY, pool), river.betting.line
        mine, theirs = river.ranges if is_first else river.ranges[::-1]
        held = solved.range(int(not is_first), line).weights
        held = held if held.sum() > 1 else mine.weights
        fields = {
            "board": river.board,
            "pot": river.betting.pot,
            "stack": river.betting.stack,
            "hero_range": Hands(mine, "dealt"),
            "villain": Hands(theirs, "dealt"),
            "position": "first" if is_first else "last",
            "hero": Hands.of(Range.of_cards(COMBOS[dice.weighted(held.cumsum().tolist())])),
            "line": (Action(VILLAIN, "bet", line[-1]),) if any(line) else None,
        }
        return {name: value for name, value in drawn.items() if name != "facing"} | fields

    @property
    def me(self) -> int:
        return int(self.position == "last")

    @cached_property
    def moves(self) -> Line:
        """The line up to my turn. A check that is left out is put in."""
        if not self.stack:
            return (0.0,) * self.me
        seats = ("villain", "you") if self.me else ("you", "villain")
        table = start_at(Street.RIVER, self.pot, dict.fromkeys(seats, self.stack), 1e-6, chip=1e-6)
        telling = Telling(table, "you")
        try:
            telling.follow(
                Street.RIVER,
                [one if one.seat == ME else replace(one, seat=VILLAIN) for one in self.line],
            )
            return tuple(float(play.to) for play in telling.my_turn(Street.RIVER).plays)
        except InputError as error:
            raise InputError(error.cause, error.suggestion, field="line") from None

    @cached_property
    def river(self) -> River:
        ranges = self.hero_range.range, self.villain.range
        betting = Betting(self.pot, self.stack, self.bets, self.raises, line=self.moves)
        return River(self.board, ranges[::-1] if self.me else ranges, betting)

    @cached_property
    def solved(self) -> Equilibrium:
        return solution(self.river, self.accuracy)


def solution(river: River, accuracy: float, together: Sequence[River] = ()) -> Equilibrium:
    """Remembered, since a drill asks about several hands on one river."""
    if (river, accuracy) not in _solved:
        if len(_solved) > _KEPT_SOLVED:
            _solved.clear()
        rivers = list(together) or [river]
        _solved.update(
            zip(((one, accuracy) for one in rivers), solve_rivers(rivers, accuracy), strict=True)
        )
    return _solved[river, accuracy]


@cache
def _pool(faces_a_bet: bool, is_first: bool) -> tuple[River, ...]:
    rivers = []
    for place, river in enumerate(dealt_rivers(_POOL, f"drills {is_first}")):
        betting = river.betting
        bet = float(
            min(betting.stack, round(betting.pot * _SIZES_FACED[place % len(_SIZES_FACED)]))
        )
        line = (0.0,) * (is_first == faces_a_bet) + (bet,) * faces_a_bet
        rivers.append(replace(river, betting=replace(betting, line=line)))
    return tuple(rivers)
