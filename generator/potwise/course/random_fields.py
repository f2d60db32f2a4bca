"""Random fields for a drill: choices, spans and deals, with amounts as in a live game."""

import re
from typing import Any

from potwise.course import random_cards
from potwise.course.random_cards import Sampler
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.live_chips import live_bet, live_step, snap
from potwise.lesson.abilities import DealsHands
from potwise.lesson.kind import Spot
from potwise.spec.names import Names
from potwise.spec.nodes import Entries, Items, Node
from potwise.spec.numbers import Quantity
from potwise.spec.readers import Chance, Chips, KnownCards, Numeric, OneRange, PlayersReader
from potwise.spec.scenario import Scenario
from potwise.spec.spans import A_SPAN, NumberSpan
from potwise.spec.words import quoted

_DASHED = re.compile(r"\$?[\d.]+%? ?(-|to) ?\$?[\d.]+%?")


class Drill:
    """Draws one scenario's variants."""

    def __init__(self, scenario: Scenario, kind: type[Spot], names: Names) -> None:
        self.scenario = scenario
        self.kind = kind
        self.readers = kind.readers()
        self.samplers: dict[str, Sampler] = {}
        self.spans: dict[str, NumberSpan] = {}
        for name in sorted(self.readers, key=lambda name: name == "board"):  # a draw needs a hand
            if name in scenario.drill:
                with names.problems.at(scenario.drill[name].line, name):
                    self.samplers[name] = self._sampler(name, scenario.drill[name], names)

    def draw(self, dice: Dice) -> Spot:
        """One variant. Raises `InputError` if this draw cannot be used."""
        drawn = dict(self.scenario.fixed)
        for name, sampler in sorted(self.samplers.items(), key=_needs_the_board):
            drawn[name] = sampler(dice, drawn)
        for name, reader in self.readers.items():
            if isinstance(reader, Chips) and name in drawn and reader.share_of in drawn:
                drawn[name] = self._in_chips(name, drawn[name], drawn[reader.share_of])
        dealer: type = self.kind
        fields = dealer.dealt(drawn, dice) if issubclass(dealer, DealsHands) else drawn
        return self.kind(unit=self.scenario.unit, **fields)

    def _sampler(self, name: str, node: Node, names: Names) -> Sampler:
        reader = self.readers[name]
        if isinstance(reader, KnownCards) and reader.is_board and random_cards.names_a_street(node):
            return random_cards.board_sampler(node, names)
        if isinstance(reader, PlayersReader):
            players = node if isinstance(node, Items) else [node]
            if any(isinstance(player, Entries) for player in players):
                reader.count(len(players))
                seats = [random_cards.hand_sampler(player, names, name) for player in players]
                return lambda dice, drawn: tuple(seat(dice, drawn) for seat in seats)
        if not isinstance(node, Entries):
            if isinstance(reader, Chips | Chance) and _DASHED.fullmatch(str(node)):
                raise InputError(f"{quoted(str(node))} is not a span", A_SPAN)
            choices = []
            for choice in reader.choices(node):
                with names.problems.at(choice.line, name):
                    choices.append(reader.parse(choice, names, name))
            return lambda dice, _: dice.choice(choices)
        if isinstance(reader, OneRange):
            return random_cards.hand_sampler(node, names, name)
        if isinstance(reader, Numeric):
            span = self.spans[name] = NumberSpan.read(node, reader, names, name)
            return lambda dice, _: span.draw(dice, self.scenario.unit)
        raise InputError("this field cannot take a span or a deal", "Give a list of choices.")

    def _in_chips(self, name: str, share: Any, whole: Any) -> Any:
        """A share as chips that a player would push forward."""
        if not (isinstance(share, Quantity) and isinstance(whole, Quantity)):
            return share
        if not share.is_share or not share.value or whole.is_share:
            return share
        exact = share.value * whole.value
        unit = self.scenario.unit if whole.unit is None else whole.unit
        span = self.spans.get(name)
        if span is None or span.step is not None:
            return Quantity(live_bet(exact, whole.value, unit))
        step = live_step(exact, whole.value, unit)
        return Quantity(snap(exact, step, span.low * whole.value, span.high * whole.value))


def _needs_the_board(named: tuple[str, Sampler]) -> bool:
    return isinstance(named[1], random_cards.DealtOnBoard)
