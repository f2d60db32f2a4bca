"""`hand`: what to do, from the cards, the seats, the stacks and the action."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

from potwise.engine.choices.after_flop import usual_sizes
from potwise.engine.choices.balanced import against_equilibrium
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import plays_by_style, price_choices
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.opponents.dealt_hands import Faced
from potwise.engine.opponents.preflop_lines import facing
from potwise.engine.ranges import ANY_TWO
from potwise.engine.streets import Street
from potwise.engine.table import exact
from potwise.kinds.hand import dealer, methods, reasons, remarks, replayer, sums
from potwise.kinds.hand.rule_cards import LESSONS
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.decisions import Decision, holdings_table
from potwise.lesson.figures import Figure
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.moments import Moment
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Number, Question, Scene, Step
from potwise.spec.actions import SEAT
from potwise.spec.problems import MissingError
from potwise.spec.readers import Between, OneOf, StreetName
from potwise.spec.whole_hand_profiles import shipped_style

_NEEDS_CARDS = "Add 'hero'."
_FACED = OneOf(
    *Faced,
    aliases={
        "open": "bet",
        "3-bet": "raise",
        "check": "nothing",
        "limps": "limp",
        "shove": "all-in",
        "no bet": "nothing",
    },
)


@dataclass(frozen=True)
class Choices(Inline):
    equity: float
    ev: float
    options: Mapping[str, float]
    decision: str
    right: tuple[str, ...]  # the options within the model's error of the best
    realisation: float


@dataclass(frozen=True)
class Valued:
    pot: float
    call: float
    pots: tuple[float, ...]
    required_equity: float
    required_equity_in_chips: float | None = None  # where prizes or bounties change the price
    choices: Choices | None = None


class Hand(ToldHand[Valued]):
    """A decision in a whole hand, with the profit of every choice."""

    title = "Your move"
    shortcuts = methods.METHODS
    rule_fields = ("lesson",)
    exclusive = (*ToldHand.exclusive, ("realisation", "realization"))
    headings: ClassVar = {"hero": "Hand"}

    street: Annotated[Street | None, StreetName(*Street)] = None
    """In a drill: the street of the decision to deal."""
    facing: Annotated[str | None, _FACED] = None
    """In a drill: what I face there. Nothing, limp, bet or open, raise or 3-bet, all-in."""
    opponents: Annotated[int | None, Between(1, 9, whole=True)] = None
    """In a drill: how many others are in the pot."""
    against: Annotated[str | None, SEAT] = None
    """In a drill: villain's seat."""
    pot_type: Annotated[str | None, dealer.POT_TYPE] = None
    """In a drill: limped, single-raised, 3-bet or 4-bet."""
    aggressor: Annotated[str | None, dealer.AGGRESSOR] = None
    """In a drill: who made the last raise before the flop, me or villain."""
    lesson: Annotated[str, OneOf(*LESSONS)] = "counting"
    """Which part of the method `ask: [rule]` teaches."""

    def check(self) -> None:
        theme = self.facing, self.opponents, self.against, self.pot_type, self.aggressor
        if self.street not in (None, self.street_now) or any(theme):
            field = next(field for field in dealer.TO_DEAL if field in self.given)
            raise InputError("this says what a drill deals", "Put it under 'drill'.", field=field)
        for field in ("ante", "big_blind_ante"):
            third = self.blinds.ante or self.blinds.big_blind_ante
            if third and getattr(self, field) not in (0, getattr(self.blinds, field)):
                raise InputError("the blinds give an ante too", "Give two blinds.", field=field)
        if len(self.played) > 1:
            raise InputError("this is more than one move", "Give one.", field="played")
        if self.rake_cap and "rake" not in self.given:
            raise MissingError("a cap needs a rake", "Add 'rake: 5%'.", field="rake")
        _ = self.situation  # following the line shows its mistakes
        if self._plays_balanced and not self._can_be_solved:
            raise InputError(
                "the equilibrium is known only for a heads-up river, played for chips",
                "Name a profile instead.",
                field="villains",
            )

    def doubts(self) -> Iterator[InputError]:
        yield from super().doubts()
        yield from remarks.doubts(self)
        if self.hero and self.options and not self.priced.options[-1].to:
            cause = (
                "no bet or raise is compared, since villain's reply is not known or none is legal"
            )
            yield InputError(cause, "Give a 'profile' or 'continues'.", field="options")

    def unused(self) -> Iterator[InputError]:
        yield from remarks.unused(self)
        if self.hero and self.played and not self.played_option():
            yield remarks.not_a_choice(self)

    def readings(self) -> Iterator[str]:
        return remarks.readings(self)

    def questions(self, ask: str) -> list[Question]:
        read = " ".join(self.readings())
        asked = super().questions(ask)
        return [replace(one, assumption=f"{read} {one.assumption}".strip()) for one in asked]

    @classmethod
    def dealt(cls, drawn: Mapping[str, Any], dice: Dice) -> Mapping[str, Any]:
        return dealer.dealt(drawn, dice)

    @cached_property
    def priced(self) -> Priced:
        return present(self.balanced) if self._plays_balanced else price_choices(self.situation)

    @cached_property
    def balanced(self) -> Priced | None:
        """The same choices at equilibrium. It is solved only when a card or the file asks."""
        if not self._can_be_solved:
            return None
        (theirs,) = self.ranges.values()
        mine = shipped_style().ranges(self.now, self.me, self.board)[Street.TURN]
        sizes = self.situation.sizes_or(usual_sizes(self.now))
        return against_equilibrium(self.situation, mine, theirs[Street.TURN], sizes)

    def solve(self) -> Valued:
        cost = self.situation.payoffs.price
        in_chips = cost.in_chips if self.payouts or self.bounties else None
        pots = tuple(float(pot.amount) for pot in cost.pots)
        valued = Valued(float(self.now.pot), float(cost.call), pots, cost.required_equity, in_chips)
        if not self.hero:
            return valued
        priced = self.priced
        choices = Choices(
            priced.equity,
            priced.passive.profit,
            {option.name: option.profit for option in priced.options},
            str(priced.best.move),
            tuple(option.name for option in priced.right),
            priced.realisation,
        )
        return replace(valued, choices=choices)

    def default_asks(self) -> tuple[str, ...]:
        return ("decision",) if self.hero else ("required_equity" if self.now.to_call else "pot",)

    def scene(self) -> Scene:
        shown = replayer.picture(self.now, self.cards, self.board, self.unit, reasons.setting(self))
        more = (*replayer.side_pots(self.situation, self.unit), *reasons.ranges_now(self))
        return Scene(figures=(replace(shown, lines=(*shown.lines, *more)),))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return LESSONS[given.get("lesson", "counting")]()

    @asks("decision", needs=_NEEDS_CARDS)
    def ask_decision(self, result: Valued) -> Question:
        decision, method = self.decision, self._method
        if method and method.option not in self.priced.right:
            method = None
        steps = method.steps if method else self._price_steps()
        if method and method.option.to:  # its size may be another right one than the best
            steps = (*steps[:-1], replace(steps[-1], result=decision.words(method.option)))
        agrees, differs = "", ""
        if plays_by_style(self.situation) and not self._plays_balanced and self.balanced:
            agrees, differs = reasons.beside_equilibrium(decision, self.balanced)
        said = (
            reasons.reason(self.priced, self.situation),
            decision.also_right(),
            self._as_played(),
        )
        return Question(
            self.scene(),
            "What do you do?",
            decision.answer(method.option if method else None),
            remark=" ".join(filter(None, said)),
            steps=steps,
            numbers=self._numbers(result),
            caution=differs,
            figures=(
                decision.bars("In prize money" if self.payouts else ""),
                *self._narrowing_tables(),
            ),
            assumption=f"{reasons.assumption(self)} {agrees}".strip(),
        )

    @asks("required_equity")
    def ask_required_equity(self, result: Valued) -> Question:
        answer = Number("Equity needed", PERCENT, result.required_equity)
        return Question(
            self.scene(), "How much equity does a call need?", answer, steps=self._price_steps()
        )

    @asks("pot")
    def ask_pot(self, result: Valued) -> Question:
        shown = replayer.picture(self.now, self.cards, self.board, self.unit, reasons.setting(self))
        return Question(
            Scene(figures=(replace(shown, pot="?"),)),
            "How much is in the pot, with every bet?",
            Number("Pot", chips(self.unit), result.pot),
            steps=tuple(sums.pot_steps(self.now, self.unit)),
        )

    @asks("call")
    def ask_call(self, result: Valued) -> Question:
        return Question(
            self.scene(),
            "How much must you call?",
            Number("To call", chips(self.unit), result.call),
            steps=tuple(sums.call_steps(self.now, self.me, self.unit)),
        )

    @asks("equity", needs=_NEEDS_CARDS)
    def ask_equity(self, result: Valued) -> Question:
        return Question(
            self.scene(),
            "What is your equity?",
            Number("Your equity", PERCENT, self.priced.equity),
            figures=self._narrowing_tables(),
            assumption=reasons.assumption(self),
        )

    @asks("ev", needs=_NEEDS_CARDS)
    def ask_ev(self, result: Valued) -> Question:
        passive = self.priced.passive
        return Question(
            self.scene(),
            f"What does a {passive.move} make or lose on average?",
            Number("Profit", self.decision.profits, passive.profit),
            steps=tuple(sums.profit_steps(self.situation, self.priced, self.decision.profits)),
            figures=(self.decision.bars(),),
            assumption=reasons.assumption(self),
        )

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.hero:
            return None
        return self.decision.margin(self._method.option if self._method else None, effort=30)

    def row(self) -> Row:
        columns = {"Equity needed": percent_text(self.result.required_equity)}
        if self.hero:
            decision = self.decision.words(self.priced.best)
            columns = {
                "Decision": decision,
                **columns,
                "Your equity": percent_text(self.priced.equity),
            }
        return Row(columns, "", (reasons.assumption(self),))

    @cached_property
    def decision(self) -> Decision:
        table, amounts = self.now, chips(self.unit)
        most = exact(table.player(self.me).bet + table.effective_stack(self.me))
        pot = table.pot * self.situation.payoffs.per_chip
        profits = chips("") if self.payouts else amounts
        moment = Moment.at(table, self.situation.payoffs.per_chip)
        return Decision(self.priced, pot, most, amounts, profits, moment)

    @cached_property
    def _method(self) -> methods.Worked | None:
        """Where villains play on, a chart or a count. Otherwise a call goes by its price."""
        situation = self.situation
        if plays_by_style(situation) and self.board:
            return methods.by_count(situation, self.priced.options)
        if plays_by_style(situation) and not facing(self.now).is_all_in:
            return methods.by_chart(situation, self.priced.options)
        return methods.by_price(situation, self.priced, self.unit)

    @property
    def _plays_balanced(self) -> bool:
        return any(one.is_balanced for one in self.reads.values())

    @property
    def _can_be_solved(self) -> bool:
        return self.street_now is Street.RIVER and len(self.now.live) == 2 and not self.payouts

    def _price_steps(self) -> tuple[Step, ...]:
        return (methods.price_step(self.situation, self.unit),) if self.now.to_call else ()

    def _numbers(self, result: Valued) -> tuple[Number, ...]:
        needed = (Number("Equity needed", PERCENT, result.required_equity),) if result.call else ()
        return (Number("Your equity", PERCENT, self.priced.equity), *needed)

    def played_option(self) -> Option | None:
        sizes = self.situation.extra_sizes
        for action in self.played:
            move = "call" if action.verb == "all-in" else action.verb
            for option in self.priced.options:
                if option.to in sizes if sizes else option.move == move:
                    return option
        return None

    def _as_played(self) -> str:
        if (option := self.played_option()) is None:
            return ""
        cost, words = self.priced.cost(option), self.decision.words(option)
        lost = (
            ""
            if option in self.priced.right
            else f", which gives up {self.decision.profits.text(cost)}"
        )
        return f"At the table: {words}{lost}."

    def _narrowing_tables(self) -> tuple[Figure, ...]:
        """Each range as it started and as it is now, in combos that I do not block."""
        tables: list[Figure] = []
        for seat in self.situation.payoffs.rivals(self.now.check_or_call())[:3]:
            ranges = self.ranges[seat]
            if self.board:
                by_street = {one.name.title(): ranges[one] for one in list(Street)[: len(ranges)]}
                caption = f"{seat}'s range after each street, by what it holds now"
                tables.append(holdings_table(by_street, self.board, self.cards, caption))
            elif not tables and ranges[-1] != ANY_TWO:
                tables.append(Grid((Layer(f"{seat}'s range", ranges[-1]),)))
        return tuple(tables)
