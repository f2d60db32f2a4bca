"""Hands in which every hole card is known, from a PHH file such as the Pluribus match's.

Those with odd numbers are for fitting, and those with even numbers for checking.
"""

import gzip
import math
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from potwise.engine.cards import Cards, combo_index, parse_cards
from potwise.engine.ranges import Range, live_combos
from potwise.engine.table import Play, Table, deal, positions

RULED_OUT = 0.02


class KnownHand(NamedTuple):
    table: Table
    """After the last move."""
    board: Cards
    cards: dict[str, Cards]
    players: dict[str, str]

    def turns(self) -> Iterator[tuple[Table, Play, Cards]]:
        """Each decision, with the board as it was."""
        for table, play in self.table.replay():
            yield table, play, self.board[: table.street.board_size]

    def is_heads_up(self) -> bool:
        """Whether just two saw a flop, and played it."""
        return any(
            board and len(table.live) == 2 and not table.plays and len(board) == 3
            for table, _, board in self.turns()
        )


def read_hands(path: Path, for_fitting: bool) -> list[KnownHand]:
    hands = tomllib.loads(gzip.decompress(path.read_bytes()).decode())
    return [_played(hand) for hand in hands.values() if hand["hand"] % 2 == for_fitting]


def _played(hand: dict) -> KnownHand:
    seats = positions(len(hand["starting_stacks"]))
    stacks = dict(zip(seats, hand["starting_stacks"], strict=True))
    table, board, cards = deal(stacks, *hand["blinds_or_straddles"][:2]), (), {}
    for action in hand["actions"]:
        match action.split():
            case ["d", "dh", player, hole]:
                cards[seats[int(player[1:]) - 1]] = parse_cards(hole)
            case ["d", "db", dealt]:
                board += parse_cards(dealt)
                table = table if table.is_over else table.next_street()
            case [_, "f"]:
                table = table.fold()
            case [_, "cc"]:
                table = table.check_or_call()
            case [_, "cbr", amount]:
                table = table.raise_to(float(amount))
    return KnownHand(table, board, cards, dict(zip(seats, hand["players"], strict=True)))


def lift(hands: Range, true_hand: Cards, seen: Cards) -> float:
    """The share of a range that is the true hand, over the same share of any two cards."""
    left = hands.without(seen)
    return float(left.weights[combo_index(*true_hand)] / left.combos * live_combos(seen).sum())


def bits(lift: float) -> float:
    return math.log2((1 - RULED_OUT) * lift + RULED_OUT)
