"""The games that the solver's benchmarks share."""

import json
import random
from pathlib import Path

from potwise.engine.cards import DECK, parse_cards
from potwise.engine.notation import parse_range
from potwise.engine.postflop import ALL_IN, SAMPLED, RaiseSize, SizeMenu, Subgame, Wagers
from potwise.spec.numbers import parse_quantity

BUTTON = "22+, A2s+, K2s+, Q4s+, J6s+, T6s+, 95s+, 85s+, 74s+, 63s+, 53s+, 43s, 32s, A2o+, K7o+, Q9o+, J9o+, T9o, 98o"  # noqa: E501
BIG_BLIND = "22-99, A2s-ATs, K2s-KTs, Q2s-QTs, J2s-J9s, T4s-T8s, 95s+, 85s+, 74s+, 63s+, 52s+, 42s+, 32s, A2o-AJo, K7o-KJo, Q8o+, J8o+, T8o+, 98o, 87o, 76o"  # noqa: E501


def reference_games() -> dict[str, Subgame]:
    def game(fields: dict) -> Subgame:
        sizes = (map(parse_quantity, bets) for bets in fields["bets"].values())
        raises = (ALL_IN,) * fields["raises"]
        menus = tuple(SizeMenu(tuple(float(one.value) for one in bets), raises) for bets in sizes)
        ranges = parse_range(fields["hero_range"]), parse_range(fields["villain"])
        return Subgame(
            parse_cards(fields["board"]), ranges, Wagers(fields["pot"], fields["stack"], menus)
        )

    path = Path(__file__).parents[1] / "tests/reference/postflop.json"
    return {case["name"]: game(case["scenario"]) for case in json.loads(path.read_bytes())}


def wide_flops(count: int, seed: str) -> list[Subgame]:
    """The button against the big blind at 100 big blinds: ⅓, ¾ and a raise, and then ¾."""
    dice, ranges = random.Random(seed), (parse_range(BIG_BLIND), parse_range(BUTTON))
    wagers = Wagers(5.5, 97.5, (SizeMenu((1 / 3, 0.75), (RaiseSize(3),)), SizeMenu((0.75,), ())))
    return [Subgame(tuple(dice.sample(DECK, 3)), ranges, wagers, SAMPLED) for _ in range(count)]
