"""The kind `flop-texture`."""

import re
from collections import Counter
from itertools import combinations
from math import prod

import pytest

from potwise import solve
from potwise.engine.cards import DECK
from potwise.engine.textures import TEXTURES, count_flops, textures_of
from tests.support.spots import question

HIGH = {12: "ace", 11: "king", 10: "queen", 9: "jack", 8: "ten"}


def textures_by_hand(flop):
    ranks, suits = sorted({card // 4 for card in flop}), {card % 4 for card in flop}
    ace_low = sorted(-1 if rank == 12 else rank for rank in ranks)
    span = min(ranks[-1] - ranks[0], ace_low[-1] - ace_low[0]) if len(ranks) == 3 else 99
    return {
        ("trips", "paired", "unpaired")[len(ranks) - 1],
        ("monotone", "two-tone", "rainbow")[len(suits) - 1],
        f"{HIGH.get(ranks[-1], ranks[-1] + 2)}-high",
        *["connected"] * (span <= 4),
        *["three-in-a-row"] * (span == 2),
    }


def test_texture_counts_match_a_pass_over_all_flops():
    flops = list(combinations(DECK, 3))
    found = [textures_by_hand(flop) for flop in flops]
    counts = Counter(texture for textures in found for texture in textures)
    assert {texture: count_flops([texture]) for texture in TEXTURES} == counts
    both = sum({"king-high", "rainbow"} <= textures for textures in found)
    assert solve("flop-texture", texture="Rainbow, king high")["flops"] == both
    assert [set(textures_of(flop)) for flop in flops[::97]] == found[::97]


@pytest.mark.parametrize("texture", TEXTURES)
def test_a_textures_working_gives_its_count(texture):
    step = question("flop-texture", "probability", texture=texture).steps[0]
    numbers = [int(text) for text in re.findall(r"\d+", step.working.replace(",", ""))]
    worked = numbers[0] - numbers[1] if "−" in step.working else prod(numbers)
    assert f"{worked:,}" == step.result
