"""The fields of `postflop`, and the game that they describe."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

from potwise.engine.cards import COMBOS, combo_index
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.postflop import (
    SAMPLED,
    Act,
    Line,
    RaiseSize,
    SizeMenu,
    Solution,
    Subgame,
    Wagers,
    solve,
)
from potwise.engine.postflop.footprint import require_room
from potwise.engine.postflop.solving import FINEST
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import POSITIONS, Move, Rake, start_at
from potwise.engine.table.lines import LineFollower
from potwise.engine.table.readings import readings
from potwise.engine.table.told import VILLAIN, Action
from potwise.kinds.postflop.dealt_games import dealt_games
from potwise.kinds.postflop.size_fields import BetSizes, ByStreet, RaiseSizes
from potwise.lesson.kind import Kind, Result
from potwise.lesson.showdown import Showdown
from potwise.spec import actions
from potwise.spec.fields import no_effect, refuse_what_is_dealt
from potwise.spec.readers import (
    Amount,
    Board,
    Chance,
    Chips,
    MaybePlayer,
    OneOf,
    Player,
    Probability,
)
from potwise.spec.written_ranges import Hands

_BETS, _RAISES = ByStreet(SizeMenu.bets), ByStreet(SizeMenu.raises)
_POOLS = {Street.FLOP: 4, Street.TURN: 8, Street.RIVER: 16}  # games that a drill deals hands in
_DEALT = ("board", "pot", "stack", "hero_range", "villain", "hero", "line")
_SIZES_FACED = (1 / 3, 1 / 2, 3 / 4, 1, 3 / 2)
_HIGHEST_RAKE = 0.2
_POSITIONS = {"oop": "first", "out of position": "first", "ip": "last", "in position": "last"}
_POSITIONS |= dict.fromkeys(("second", "btn", "button"), "last")
_ROUGHEST = 0.02  # of the pot: more is likelier a percentage without its sign


class PostflopSetting(Kind[Result]):
    usual_street: ClassVar[Street] = Street.TURN
    """What a drill deals."""
    needs: ClassVar[Mapping[str, tuple[str, ...]]] = {"rake_cap": ("rake",)}

    board: Board
    """Three, four or five cards."""
    pot: Amount
    """As the street starts."""
    stack: Annotated[float, Chips(share_of="pot")]
    """The effective stack as the street starts."""
    hero_range: Player
    """All that I can hold."""
    villain: Player
    """Villain's range."""
    position: Annotated[str, OneOf("first", "last", aliases=_POSITIONS)] = "first"
    """Whether I act first or last."""
    bets: Annotated[ByStreet[float], BetSizes(_BETS)] = _BETS
    """The sizes that either player may bet, as shares of the pot: one list, or one a street."""
    raises: Annotated[ByStreet[RaiseSize], RaiseSizes(_RAISES)] = _RAISES
    """What a bet may be raised to: yes for all-in, no, or sizes such as 3x."""
    rake: Probability = 0.0
    """The house's share of the final pot."""
    rake_cap: Annotated[float | None, Chips()] = None
    """The most that the house takes."""
    runouts: Annotated[str, OneOf("all", "sampled")] = "all"
    """Whether a flop is solved on every turn and river, or quickly on a sample."""
    accuracy: Annotated[float | None, Chance()] = None
    """The exploitability to solve to, as a share of the pot."""
    hero: MaybePlayer = None
    """My two cards, for one decision."""
    line: Annotated[tuple[Action, ...], actions.Line(knows_stacks=True)] = ()
    """The street's action up to my turn, such as 'I check, villain bets 3/4'."""
    facing: Annotated[str | None, OneOf("nothing", "bet")] = None
    """In a drill: deal a street on which I face nothing, or a bet."""
    street: Annotated[str | None, OneOf("flop", "turn", "river")] = None
    """In a drill with 'facing': the street to deal."""

    def check(self) -> None:
        if self.facing or self.street:
            advice = "Put it under 'drill'." if self.facing else "Use it with 'facing' in a drill."
            field = "facing" if self.facing else "street"
            raise InputError("this says what a drill deals", advice, field=field)
        if self.accuracy is not None and not FINEST <= self.accuracy <= 0.1:
            raise InputError("the accuracy must be from 0.001% to 10%", field="accuracy")
        if len(self.board) < 3:
            raise InputError("there is no flop", "Give three to five cards.", field="board")
        for field, hands in (("hero_range", self.hero_range), ("villain", self.villain)):
            if not hands.range.without(self.board):
                raise InputError(
                    "the board blocks every hand of the range", "Widen it.", field=field
                )
        require_room(self.game)
        if self.hero and not self.hero.cards:
            raise InputError(
                "a decision needs your two cards", "Give suits, as in AhKh.", field="hero"
            )
        if self.hero:
            Showdown((self.hero, self.villain), self.board).check(("hero", "villain"))

    def doubts(self) -> Iterator[InputError]:
        yield from super().doubts()
        if self.rake > _HIGHEST_RAKE:
            yield InputError(
                f"the rake is read as {self.rake:.0%}", "Write 1% as 1%.", field="rake"
            )
        if self.accuracy is not None and self.accuracy > _ROUGHEST:
            yield InputError(
                f"the accuracy is read as {100 * self.accuracy:g}% of the pot, which is rough",
                f"For {self.accuracy:g}%, write the percent sign.",
                field="accuracy",
            )

    def unused(self) -> Iterator[InputError]:
        yield from super().unused()
        if self.runouts == "sampled" and not self.game.is_sampled:
            yield no_effect("runouts", "after the flop, where every card is dealt")

    @classmethod
    def dealt(cls, drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
        if "facing" not in drawn:
            return drawn
        street = Street[drawn["street"].upper()] if "street" in drawn else cls.usual_street
        refuse_what_is_dealt(drawn, _DEALT, f"{street}s")
        is_first = drawn["position"] == "first" if "position" in drawn else bool(dice.below(2))
        pool = dealt_games(_POOLS[street], f"drills {is_first}", street)
        game, size = dice.choice(
            [(one, _SIZES_FACED[n % len(_SIZES_FACED)]) for n, one in enumerate(pool)]
        )
        bet = float(min(game.wagers.stack, round(game.wagers.pot * size)))
        mine, theirs = game.ranges if is_first else game.ranges[::-1]
        fields = {
            **_dealt_tree(street),
            **{name: value for name, value in drawn.items() if name not in ("facing", "street")},
            "board": game.board,
            "pot": game.wagers.pot,
            "stack": game.wagers.stack,
            "hero_range": Hands(mine, "dealt"),
            "villain": Hands(theirs, "dealt"),
            "position": "first" if is_first else "last",
            "line": (Action(VILLAIN, "bet", bet),) if drawn["facing"] == "bet" else None,
        }
        spot = cls(**fields)
        held = spot.solved.range(spot.me, spot.moves).weights
        held = held if held.sum() > 1 else mine.weights
        hero = COMBOS[dice.weighted(held.cumsum().tolist())]
        return fields | {"hero": Hands.of(Range.of_cards(hero))}

    @property
    def me(self) -> int:
        return int(self.position == "last")

    @cached_property
    def moves(self) -> Line:
        """The line up to my turn. A check that is left out is put in."""
        if not self.stack:
            return (Act(Move.CHECK),) * self.me
        street, seats = (
            Street.of_board(len(self.board)),
            ("you", "villain")[:: -1 if self.me else 1],
        )
        start = start_at(street, self.pot, dict.fromkeys(seats, self.stack), 1e-6, chip=1e-6)
        told = [replace(one, seat=VILLAIN) if one.seat in POSITIONS else one for one in self.line]
        try:
            plays = readings(LineFollower(start, "you"), {street: told}, street)[0].table.plays
        except InputError as error:
            raise InputError(error.cause, error.suggestion, field="line") from None
        return tuple(Act(one.move, float(one.to) * one.move.is_aggressive) for one in plays)

    @cached_property
    def menus(self) -> dict[Street, SizeMenu]:
        """A sampled flop has no raises on later streets, unless they are named."""
        first = Street.of_board(len(self.board))
        raises = self.raises
        if self.runouts == "sampled" and first is Street.FLOP:
            raises = ByStreet((), ((first, raises.on(first)), *raises.named))
        return {on: SizeMenu(self.bets.on(on), raises.on(on)) for on in Street if on >= first}

    @cached_property
    def game(self) -> Subgame:
        ranges = self.hero_range.range, self.villain.range
        rake = Rake(self.rake, math.inf if self.rake_cap is None else self.rake_cap)
        wagers = Wagers(self.pot, self.stack, tuple(self.menus.values()), rake, self.moves)
        sample = SAMPLED if self.runouts == "sampled" else None
        return Subgame(self.board, ranges[::-1] if self.me else ranges, wagers, sample)

    @cached_property
    def solved(self) -> Solution:
        cards = self.hero.cards if self.hero else None
        is_outside = bool(cards and not self.game.weights[self.me][combo_index(*cards)])
        return solve(self.game, self.accuracy, every_combo=is_outside)


def _dealt_tree(street: Street) -> dict[str, object]:
    """Before the river a dealt game has fewer sizes, so that a drill is soon made."""
    if street is Street.RIVER:
        return {}
    bets = {on: (1 / 3, 0.75) if on is street else (0.75,) for on in Street if on >= street}
    raises = {on: (RaiseSize(3.0),) * (on is street) for on in bets}
    return {
        "bets": ByStreet(_BETS.usual, tuple(bets.items())),
        "raises": ByStreet(_RAISES.usual, tuple(raises.items())),
        "runouts": "sampled" if street is Street.FLOP else None,
    }
