"""One of the hero's decisions as the fields of a `hand` scenario."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from statistics import median
from typing import Any, TypeAlias, cast

from potwise.engine.cards import Cards, cards_text
from potwise.engine.errors import InputError
from potwise.engine.table import NO_RAKE, Play, Rake, Table, deal, exact
from potwise.engine.table.lines import ME, Action, Verb, lines_of
from potwise.histories.record import CURRENCIES
from potwise.histories.replay import PlayedHand
from potwise.histories.sites import NAMES
from potwise.spec.words import slug

Rakes: TypeAlias = Mapping[tuple[str, float], Rake]
"""By site and big blind."""

_UNITS = {sign: sign for sign in "$€£¥"} | CURRENCIES


@dataclass(frozen=True)
class Turn:
    """A decision, and the table just before it. Nothing that came later is used."""

    hand: PlayedHand
    table: Table
    play: Play

    @property
    def board(self) -> Cards:
        return self.hand.board[: self.table.street.board_size]

    @property
    def id(self) -> str:
        hand = self.hand
        number = 1 + sum(play.seat == hand.seat for play in self.table.plays)
        return slug(f"{hand.site} {hand.game[:12]} {hand.hand_id[:40]} {self.play.street} {number}")

    @property
    def unit(self) -> str:
        return "chips" if self.hand.tournament else _UNITS.get(self.hand.currency, "chips")

    def rake(self, rakes: Rakes) -> Rake:
        stakes = self.hand.site, self.table.big_blind
        return NO_RAKE if self.hand.tournament else rakes.get(stakes, NO_RAKE)

    def told_table(self, rake: Rake = NO_RAKE) -> Table | None:
        """The table that `fields` describe. None if that is another, as after a dead blind."""
        real, start = self.table, self.table.start or self.table
        stacks, small, ante = _setting(start)
        with suppress(InputError):
            table = deal(
                stacks,
                small,
                real.big_blind,
                ante=ante,
                big_blind_ante=start.dead,
                straddles=real.straddles,
                rake=rake,
            )
            for play in real.history:
                table = table.next_street() if play.street > table.street else table
                table = table.play(play.move, play.to, play.seat)
            table = table.next_street() if real.street > table.street else table
            table.play(self.play.move, self.play.to, self.play.seat)
            if (table.players, table.pot) == (real.players, real.pot):
                return table
        return None

    def fields(self, rake: Rake = NO_RAKE) -> dict[str, Any]:
        hand, table = self.hand, self.table
        start = table.start or table
        stacks, small, ante = _setting(start)
        fields = {
            "unit": self.unit,
            "blinds": f"{_figure(small)}/{_figure(table.big_blind)}",
            "table": len(table.players),
            "stacks": {seat: _figure(stack) for seat, stack in stacks.items()},
            "ante": _figure(ante),
            "big_blind_ante": _figure(start.dead),
            "rake": f"{100 * rake.rate:g}%" if rake.rate else "",
            "rake_cap": _figure(rake.cap) if rake.rate else "",
            "seat": hand.seat,
            "hero": cards_text(hand.cards),
            "board": " ".join(cards_text([card]) for card in self.board),
            **told_lines(table),
            "played": told_move(self.play),
        }
        return {name: value for name, value in fields.items() if value}

    @property
    def source(self) -> str:
        hand = self.hand
        return ", ".join(
            filter(
                None,
                (
                    NAMES[hand.site],
                    str(hand.date or ""),
                    f"hand {slug(hand.hand_id[:40]).upper()}",
                ),
            )
        )


def turns_of(hand: PlayedHand) -> Iterator[Turn]:
    """They end where a site allowed a raise that the rules do not."""
    with suppress(InputError):
        for table, play in () if hand.house_rule else hand.table.replay():
            if play.seat == hand.seat:
                yield Turn(hand, table, play)


def rakes_of(hands: Iterable[PlayedHand]) -> Rakes:
    """For each site and big blind, the usual share of a pot with a flop, and the most taken."""
    taken = defaultdict(list)
    for hand in hands:
        if hand.board and not hand.tournament:
            taken[hand.site, hand.table.big_blind].append((hand.fees / hand.total_pot, hand.fees))
    return {
        stakes: Rake(
            round(200 * median(rate for rate, _ in fees)) / 200, max(fee for _, fee in fees)
        )
        for stakes, fees in taken.items()
    }


def _setting(start: Table) -> tuple[dict[str, float], float, float]:
    """The stacks before posting, the small blind and the ante."""
    stacks = {player.seat: exact(player.stack + player.paid) for player in start.players}
    stacks["BB"] = exact(stacks.get("BB", 0) + start.dead)
    small = start.player("SB").bet if "SB" in start.seats else 0
    ante = min(exact(player.paid - player.bet) for player in start.players)
    return stacks, small or _figure(start.big_blind / 2), ante


def told_lines(table: Table) -> dict[str, str]:
    """Each street's action as a scenario tells it, for the player to act."""
    return {street: ", ".join(map(_told, line)) for street, line in lines_of(table).items()}


def told_move(play: Play) -> str:
    """My move, as the field `played` tells it."""
    return _told(Action(ME, cast(Verb, str(play.move)), play.to)).removeprefix(f"{ME} ")


def _told(action: Action) -> str:
    verb = action.verb + "s" * (action.seat != ME)
    amount = {"bet": " {}", "straddle": " {}", "raise": " to {}"}.get(action.verb, "")
    return f"{action.seat} {verb}{amount.format(_figure(action.amount))}"


def _figure(amount: float) -> int | float:
    rounded = round(amount, 2)
    return int(rounded) if rounded == int(rounded) else rounded
