"""`pot-tracking`: from a line of action to the pot and the price that I face."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from potwise.engine.errors import InputError, about
from potwise.engine.odds import Price
from potwise.engine.pot import Action, Pot, Round
from potwise.engine.streets import Street
from potwise.kinds.pot_tracking.named_seats import by_seat
from potwise.kinds.pot_tracking.running_pot import RUNNING_POT, running_pot
from potwise.lesson import price
from potwise.lesson.abilities import Row
from potwise.lesson.figures import Table
from potwise.lesson.kind import Kind, asks, present
from potwise.lesson.measures import ODDS, PERCENT, chips
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Estimate, Fact, Number, Question, Recall, Scene, Step, capital
from potwise.spec.actions import SEAT, Blinds, BlindsReader, Line
from potwise.spec.readers import Chips, MaybeAmount

_PHRASES = {"bet": "bet{s} {}", "raise": "raise{s} to {}", "straddle": "straddle{s} {}"}
_PHRASES |= {"all-in": "shove{s} {}", "call": "call{s}", "check": "check{s}", "fold": "fold{s}"}
_SEAT_NAMES = (
    "Seats in order before the flop: UTG (under the gun), UTG+1, UTG+2, MP (middle), LJ (lojack), "
    "HJ (hijack), CO (cutoff), BTN (button), SB and BB (the blinds). To limp is to call the blind."
)
_ASSUMPTION = (
    "A player who is not named checked if it was free, and otherwise folded. Those still to act "
    "add no more."
)

_MORE_BETTING = (
    "This is the price alone. With betting to come most hands need more, but a strong draw less."
)


@dataclass(frozen=True)
class Tracked:
    pot: float
    call: float
    required_equity: float | None
    pot_odds: float | None


class PotTracking(Kind[Tracked]):
    """The pot after a line of action, and the price of calling."""

    title = "Tracking the pot"
    shortcuts = (RUNNING_POT,)

    blinds: Annotated[Blinds, BlindsReader()]
    """The small and the big blind, such as 1/2."""
    antes: Annotated[float, Chips()] = 0.0
    """All the antes together."""
    seat: Annotated[str, SEAT]
    """My seat."""
    stack: MaybeAmount = None
    """My stack when the hand began, after any ante."""
    preflop: Annotated[tuple[Action, ...], Line()] = ()
    """The action, such as 'UTG limps, CO raises to 10, I call'."""
    flop: Annotated[tuple[Action, ...], Line()] = ()
    """The action on the flop, such as 'I check, CO bets 2/3 pot'."""
    turn: Annotated[tuple[Action, ...], Line()] = ()
    """The action on the turn."""
    river: Annotated[tuple[Action, ...], Line()] = ()
    """The action on the river."""

    def check(self) -> None:
        if self.blinds.ante or (self.blinds.big_blind_ante and self.antes):
            raise InputError(
                "the third figure does not give all the antes",
                "Give two blinds, and the total as 'antes'.",
                field="blinds",
            )
        if not self.hand.is_live(self.seat):
            raise InputError(
                "you are out of the hand or all-in when the line ends",
                "Add your calls, as in 'I call'.",
                field="seat",
            )
        if self.stack is not None and self.stack <= self.hand.paid(self.seat):
            raise InputError(
                "you have put in all of that stack or more", "Raise it.", field="stack"
            )

    @cached_property
    def hand(self) -> Pot:
        pot = Pot(float(self.blinds.small), float(self.blinds.big), self._antes)
        if self.blinds.straddle and not any(one.verb == "straddle" for one in self.preflop):
            pot.play("preflop", [Action("UTG", "straddle", self.blinds.straddle)])
        for street in map(str, Street):
            for action in getattr(self, street):
                with about(street):
                    pot.play(street, ())  # those who did not match the last street's bet fold
                    pot.play(street, by_seat(action, pot.table, self.seat))
        return pot

    @property
    def _antes(self) -> float:
        return self.antes or self.blinds.big_blind_ante

    def solve(self) -> Tracked:
        priced = Price(*self.hand.price(self.seat, self.stack))
        if not priced.call:
            return Tracked(self.hand.total, priced.call, None, None)
        return Tracked(self.hand.total, priced.call, priced.required_equity(), priced.odds)

    def default_asks(self) -> tuple[str, ...]:
        return ("required_equity",) if self.result.call else ("pot",)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        return "" if self.result.call or set(asked) == {"pot"} else "there is no bet to call"

    def scene(self) -> Scene:
        blinds = (self.money(float(blind)) for blind in (self.blinds.small, self.blinds.big))
        facts = [Fact("Blinds", "/".join(blinds)), Fact("Your seat", self.seat)]
        extras = (("Antes", self._antes), ("You began with", self.stack))
        facts += [Fact(label, self.money(amount)) for label, amount in extras if amount]
        played = (street for street in self.hand.streets if street.actions)
        rows = tuple((street.name.capitalize(), self._told(street)) for street in played)
        return Scene(facts=tuple(facts), figures=(Table((), rows),) if rows else ())

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("At a live table nobody tells you the size of the pot."),
            "How do you keep track of it?",
            Recall("Players × bet, street by street"),
            steps=(
                Step("When a street ends, multiply its last bet by the players who paid it"),
                Step("Add the dead money", "blinds, limps and bets of those who folded"),
                Step("Add the pot so far, and round"),
            ),
            assumption="Your call is the bet, less what you have in on this street.",
            formula=_SEAT_NAMES,
        )

    @asks("pot")
    def ask_pot(self, result: Tracked) -> Question:
        pot = running_pot(self.hand, self.unit)
        answer = Number("Pot", chips(self.unit), result.pot, pot.value)
        return self._question("How much is in the pot, with every bet?", answer, pot.steps)

    @asks("call")
    def ask_call(self, result: Tracked) -> Question:
        answer = Number("To call", chips(self.unit), result.call)
        return self._question("How much must you call?", answer, (self._call_step(),))

    @asks("required_equity", needs="End the line with a bet to call.")
    def ask_required_equity(self, result: Tracked) -> Question:
        pot = self._winnable()
        needed = price.by_division(result.call, pot.value + result.call, self.unit)
        call, final_pot = self.money(result.call), needed.steps[0].result
        working = f"{call} ÷ ({self.money(pot.value)} + {call}, about {final_pot})"
        share = Step("Your call's share of the final pot", working, percent_text(needed.value))
        part_paid = result.call < self.hand.streets[-1].bet
        steps = (*pot.steps, self._call_step(), share) if part_paid else (*pot.steps, share)
        answer = Number("Equity needed", PERCENT, present(result.required_equity), needed.value)
        return self._question("How much equity do you need to call?", answer, steps)

    @asks("pot_odds", needs="End the line with a bet to call.")
    def ask_pot_odds(self, result: Tracked) -> Question:
        pot = self._winnable()
        ratio = price.pot_odds(pot.value, result.call, self.unit)
        answer = Number("Pot odds", ODDS, present(result.pot_odds), ratio.value)
        steps = (*pot.steps, self._call_step(), ratio.steps[-1])
        return self._question("What pot odds do you get?", answer, steps)

    def row(self) -> Row:
        found = self.result
        columns = {"Pot": self.money(found.pot), "To call": self.money(found.call)}
        if found.required_equity:
            columns["Equity needed"] = percent_text(found.required_equity)
        return Row(columns, RUNNING_POT.rule)

    def _question(self, prompt: str, answer: Number, steps: tuple[Step, ...]) -> Question:
        pot, call = self.money(self.result.pot), self.money(self.result.call)
        more_betting = not self.river and not self.hand.all_in
        side_pot = " With a side pot the price is a guide only." if self.hand.all_in else ""
        return Question(
            self.scene(),
            prompt,
            answer,
            remark=f"The pot is {pot}, and it is {call} to call." if self.result.call else "",
            steps=steps,
            caution=_MORE_BETTING if answer.measure == PERCENT and more_betting else "",
            assumption=_ASSUMPTION + side_pot,
        )

    def _winnable(self) -> Estimate:
        pot = running_pot(self.hand, self.unit)
        unmatched = self.hand.total - self.hand.price(self.seat, self.stack)[0]
        if unmatched < 1e-9:
            return pot
        left = max(pot.value - unmatched, self.result.call)
        working = f"{self.money(pot.value)} − {self.money(unmatched)}"
        return pot.then(left, Step("Less what you cannot match", working, self.money(left)))

    def _call_step(self) -> Step:
        street = self.hand.streets[-1]
        staked, call = street.stakes.get(self.seat, 0), self.result.call
        working = f"{self.money(street.bet)} − {self.money(staked)} already in" if staked else ""
        is_short = call < street.bet - staked - 1e-9
        return Step(
            "Your call", "all that you have left" if is_short else working, self.money(call)
        )

    def _told(self, street: Round) -> str:
        told, raised = [], street is not self.hand.streets[0]
        for action in street.actions:
            raised = raised or action.verb not in ("call", "check", "fold")
            phrase = "limp{s}" if action.verb == "call" and not raised else _PHRASES[action.verb]
            who, ending = ("you", "") if action.seat == self.seat else (action.seat, "s")
            told.append(f"{who} {phrase.format(self.money(action.amount), s=ending)}")
        return capital(", ".join(told))
