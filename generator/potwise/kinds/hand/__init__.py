"""`hand`: what to do, from the cards, the seats, the stacks and the action."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar

from potwise.engine.choices.advice import Advice, Basis, advise, with_solved_ranges
from potwise.engine.choices.priced import Option, Priced
from potwise.engine.choices.pricing import plays_by_style
from potwise.engine.choices.solved_hand import can_be_solved
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.method.hand_words import words_of
from potwise.engine.opponents.dealt_hands import Faced
from potwise.engine.ranges import Range
from potwise.engine.streets import Street
from potwise.engine.table import exact
from potwise.kinds.hand import dealer, methods, reasons, remarks, replayer, sums
from potwise.kinds.hand.counts import RangeCount, comes_close
from potwise.kinds.hand.decision_card import decision_question, range_figures
from potwise.kinds.hand.told_hand import ToldHand
from potwise.lesson.abilities import Margin, Row
from potwise.lesson.decisions import Decision
from potwise.lesson.figures.seats import Seats
from potwise.lesson.json_values import Inline
from potwise.lesson.kind import asks, present
from potwise.lesson.measures import PERCENT, chips
from potwise.lesson.method_cards import LESSONS
from potwise.lesson.method_steps import ending_in, naming_step, word_of
from potwise.lesson.moments import Moment
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Choice, Holding, Number, Question, Scene, Step
from potwise.spec.actions import SEAT
from potwise.spec.problems import MissingError
from potwise.spec.readers import Between, OneOf, StreetName, YesOrNo

_NEEDS_CARDS = "Add 'hero'."
_NEEDS_A_DUEL = "It needs 'hero' and one opponent, {}."
_ROUGH = "A rough figure: it assumes that the others never adapt."
_A_DIGIT = 0.1  # of the clock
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
    right: tuple[str, ...]  # the options that are as good as the best, or balanced
    realisation: float
    sure: bool
    balanced: Mapping[str, float] | None = None


@dataclass(frozen=True)
class Valued:
    pot: float
    call: float
    pots: tuple[float, ...]
    required_equity: float
    required_equity_in_chips: float | None = None  # where prizes or bounties change the price
    choices: Choices | None = None
    holding: str | None = None  # in the method's word
    bet_chance: float | None = None  # by the method, with no bet to face
    combos: float | None = None  # these three are counts of villain's range, heads-up
    left: float | None = None
    bluffs: float | None = None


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
    show_range: Annotated[bool | None, YesOrNo()] = None
    """Whether the front gives villain's range. By default only one that is stated is given."""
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
        situation = self.situation  # following the line shows its mistakes
        if any(one.is_balanced for one in self.reads.values()) and not can_be_solved(situation):
            raise InputError(
                "the equilibrium is known only heads-up after the flop, played for chips",
                "Name a profile instead.",
                field="villains",
            )

    def doubts(self) -> Iterator[InputError]:
        yield from super().doubts()
        yield from remarks.doubts(self)
        if self.hero and self.options and not self._offered[-1].to:
            cause = (
                "no bet or raise is compared, since villain's reply is not known or none is legal"
            )
            yield InputError(cause, "Give a 'profile' or 'continues'.", field="options")

    def unused(self) -> Iterator[InputError]:
        yield from remarks.unused(self)
        if self.hero and self.played and not self._played_among(self._offered):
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
    def advice(self) -> Advice:
        return advise(self.situation)

    @property
    def priced(self) -> Priced:
        return self.advice.priced

    def taught_choices(self) -> dict[str, float]:
        if not self.hero:
            raise MissingError("the method needs your cards", _NEEDS_CARDS, field="hero")
        chances = methods.taught(self.situation, methods.offered(self.situation))
        return {option.name: chance for option, chance in chances.items()}

    def ranges_now(self) -> dict[str, Range]:
        """Each opponent's, less the cards that I see. One that was worked out peaks at 1."""
        situation, found = with_solved_ranges(self.situation), {}
        for seat, villain in situation.villains.items():
            weights = villain.range.without(self.cards + self.board).weights
            found[seat] = Range(weights if villain.read.is_bare else weights / weights.max())
        return found

    def ranges_to_paste(self) -> dict[str, Range]:
        situation = with_solved_ranges(self.situation)
        names = {seat: f"{seat} (you)" if seat == self.me else seat for seat in self.now.live}
        left = {
            names[at]: hands.without(self.board).weights for at, hands in situation.ranges.items()
        }
        rounded = {name: Range((one / one.max()).round(2)) for name, one in left.items()}
        return {name: one.as_seen_with(self.board) for name, one in rounded.items()}

    def solve(self) -> Valued:
        cost = self.situation.payoffs.price
        in_chips = cost.in_chips if self.payouts or self.bounties else None
        pots = tuple(float(pot.amount) for pot in cost.pots)
        valued = Valued(float(self.now.pot), float(cost.call), pots, cost.required_equity, in_chips)
        if not self.hero:
            return valued
        priced, balanced = self.priced, self.advice.balanced if self.board else None
        choices = Choices(
            priced.equity,
            priced.passive.profit,
            {option.name: option.profit for option in priced.options},
            str(priced.best.move),
            tuple(option.name for option in priced.right),
            priced.realisation,
            self.advice.sure,
            {one.name: one.profit for one in balanced.options} if balanced else None,
        )
        valued = replace(valued, choices=choices)
        if self.board:
            valued = replace(valued, holding=str(word_of(self.cards, self.board)))
        if self.board and not self.now.to_call:
            valued = replace(valued, bet_chance=round(1 - self.taught_choices().get("check", 0), 6))
        if self.board and len(self.reads) == 1:
            count = self._count
            valued = replace(valued, combos=count.combos, left=count.left, bluffs=count.bluffs)
        return valued

    def default_asks(self) -> tuple[str, ...]:
        return ("decision",) if self.hero else ("required_equity" if self.now.to_call else "pot",)

    def scene(self) -> Scene:
        shown, ranges = self._picture, list[tuple[str, str]]()
        is_stated = any(read.stated for read in self.reads.values())
        if self.show_range or (self.show_range is None and is_stated and self.hero):
            situation = with_solved_ranges(self.situation)
            ranges += reasons.ranges_now(self, situation, bool(self.show_range))
        more = (*replayer.side_pots(self.situation, self.unit), *ranges)
        return Scene(figures=(replace(shown, lines=(*shown.lines, *more)),))

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return LESSONS[given.get("lesson", "counting")]()

    @asks("decision", needs=_NEEDS_CARDS)
    def ask_decision(self, result: Valued) -> Question:
        question = decision_question(
            self.scene(), self.advice, self.decision, self._method, self.played_option(), self.unit
        )
        return replace(question, assumption=self._assumption)

    @asks("required_equity")
    def ask_required_equity(self, result: Valued) -> Question:
        answer = Number("Equity needed", PERCENT, result.required_equity)
        return Question(
            self.scene(), "How much equity does a call need?", answer, steps=self._price_steps()
        )

    @asks("pot")
    def ask_pot(self, result: Valued) -> Question:
        return Question(
            Scene(figures=(replace(self._picture, pot="?"),)),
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
            figures=range_figures(self.advice.situation),
            assumption=self._assumption,
        )

    @asks("ev", needs=_NEEDS_CARDS)
    def ask_ev(self, result: Valued) -> Question:
        passive = self.priced.passive
        return Question(
            self.scene(),
            f"What does a {passive.move} make or lose on average?",
            Number("Profit", self.decision.profits, passive.profit),
            steps=tuple(sums.profit_steps(self.situation, self.priced, self.decision.profits)),
            figures=(self.decision.bars(),) if self.advice.has_amounts else (),
            assumption=self._assumption if self.advice.has_amounts else _ROUGH,
        )

    @asks("holding", needs="Add 'hero' and 'board'.")
    def ask_holding(self, result: Valued) -> Question:
        return Question(
            Scene(holdings=(Holding("You", self.cards), Holding("Board", self.board))),
            "What is your hand, in the method's words?",
            Choice(present(result.holding), tuple(map(str, words_of(self.street_now)))),
            steps=(naming_step(self.cards, self.board),),
        )

    @asks("bet_chance", needs="It needs 'hero', 'board' and no bet to face.")
    def ask_bet_chance(self, result: Valued) -> Question:
        chance = present(result.bet_chance)
        worked = methods.by_method(self.situation, self._offered)[0]
        return Question(
            self.scene(),
            "How often does the method bet?",
            Number("Bets", PERCENT, chance, slack=_A_DIGIT),
            steps=ending_in(worked.steps, percent_text(chance)),
        )

    @asks("combos", RangeCount.ask_combos, "combos", needs=_NEEDS_A_DUEL.format("on the flop"))
    @asks("left", RangeCount.ask_left, "left", needs=_NEEDS_A_DUEL.format("after villain's move"))
    @asks("bluffs", RangeCount.ask_bluffs, "bluffs", needs=_NEEDS_A_DUEL.format("at a river bet"))
    def ask_count(
        self, result: Valued, ask: Callable[[RangeCount, Scene, float], Question], value: str
    ) -> Question:
        question = ask(self._count, self.scene(), getattr(result, value))
        figures = question.figures or range_figures(self.advice.situation)
        return replace(question, figures=figures, assumption=self._assumption)

    def margin(self, asked: Sequence[str]) -> Margin | None:
        if "decision" not in asked or not self.hero:
            return None
        option = self._method.option if self._method else None
        ties = self.advice.basis is Basis.EQUILIBRIUM and not self.now.to_call
        margin = self.decision.margin(option, 30, ties)
        is_wrong = self._method and methods.misses(self.advice, self._method)
        return replace(margin, shortcut_agrees=not is_wrong)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if "decision" in asked and self.hero and not self.advice.sure:
            return "the answer rests on a thin range or a fine read"
        for ask in (ask for ask in asked if ask in ("combos", "left", "bluffs")):
            if getattr(self.result, ask) is None:
                return f"the hand has no '{ask}'"
            if not self._count.is_worth_asking(ask) or not comes_close(self.questions(ask)[0]):
                return "a count is idle here, or misleads"
        return ""

    def row(self) -> Row:
        columns = {"Equity needed": percent_text(self.result.required_equity)}
        if self.hero:
            decision = self.decision.words(methods.headline(self.advice, self._method))
            columns = {
                "Decision": decision,
                **columns,
                "Your equity": percent_text(self.priced.equity),
            }
        return Row(columns, "", (self._assumption,) if self.hero else ())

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
        return methods.worked(self.advice, self.unit)

    @cached_property
    def _count(self) -> RangeCount:
        return RangeCount(self.advice.situation)

    @property
    def _picture(self) -> Seats:
        setting = reasons.setting(self, with_ranges=self.show_range is not False)
        return replayer.picture(self.now, self.cards, self.board, self.unit, setting)

    @property
    def _offered(self) -> Sequence[Option]:
        """The choices. Only against stated ranges must they be priced to be known."""
        is_known = plays_by_style(self.situation) or not self.now.can_raise
        return methods.offered(self.situation) if is_known else self.priced.options

    @property
    def _assumption(self) -> str:
        return reasons.assumption(self, self.advice)

    def _price_steps(self) -> tuple[Step, ...]:
        return (methods.price_step(self.situation, self.unit),) if self.now.to_call else ()

    def played_option(self) -> Option | None:
        return self._played_among(self.priced.options)

    def _played_among(self, options: Sequence[Option]) -> Option | None:
        sizes = self.situation.extra_sizes
        for action in self.played:
            move = "call" if action.verb == "all-in" else action.verb
            for option in options:
                if option.to in sizes if sizes else option.move == move:
                    return option
        return None
