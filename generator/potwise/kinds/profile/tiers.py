"""A profile in words and pictures."""

from collections import defaultdict
from itertools import compress

from potwise.engine.cards import HANDS
from potwise.engine.profiles import ALL_IN, Profile, Tier, TierAction
from potwise.engine.ranges import Range
from potwise.lesson.figures import Table
from potwise.lesson.figures.grid import Grid, Layer
from potwise.lesson.numerals import number_text, percent_text, round_to
from potwise.lesson.question import Step, added_up

TIER_RULE = "Tier 2/3 raises up to the 2-bet and calls up to the 3-bet. 1 is a limp and 5 all-in."
STORIES = {
    "plays": "Nobody has raised, and villain enters the pot.",
    "limp": "Nobody has raised, and villain limps.",
    "raise": "Villain makes the first raise.",
    "steal": "Everyone folds to villain, who raises from the button or the small blind.",
    "calls raise": "You raise, and villain calls.",
    "3-bet": "You raise, and villain 3-bets.",
    "calls 3-bet": "You 3-bet, and villain calls.",
    "4-bet": "You 3-bet, and villain 4-bets.",
    "calls 4-bet": "You 4-bet, and villain calls.",
    "all-in": "You 4-bet, and villain goes all-in.",
    "calls all-in": "You go all-in, and villain calls.",
    "open shove": "Nobody has raised, and villain goes all-in.",
}
_USUAL_TIERS = ("5/5", "4/5", "4/4", "3/4", "3/3", "2/3", "2/2", "1/2", "1/1")
_UNUSED = Layer("", Range.of_hands([]))
_MAKES = ("Folds", "Limps", "Raises", "3-bets", "4-bets", "Raises up to all-in")
_CALLS = ("", "", "a raise", "a 3-bet", "a 4-bet", "all-in")


def plan(tier: Tier) -> str:
    """How a tier is played.

    >>> from potwise.engine.ranges import ANY_TWO
    >>> plan(Tier(2, 3, ANY_TWO, bluff_raise=0.1)), plan(Tier(3, 3, ANY_TWO))
    ('Raises, calls a 3-bet, bluff-raises 10%', '3-bets, folds to a 4-bet')
    """
    parts = [_MAKES[tier.raises_to]]
    if tier.calls_to > tier.raises_to:
        parts.append(f"calls {_CALLS[tier.calls_to]}")
    elif 0 < tier.calls_to < ALL_IN:
        parts.append(f"folds to {_CALLS[tier.calls_to + 1]}")
    bluffs = (("bluff-raises", tier.bluff_raise), ("bluffs all-in", tier.bluff_all_in))
    return ", ".join(parts + [f"{verb} {percent_text(share)}" for verb, share in bluffs if share])


def steal_text(profile: Profile) -> str:
    if not profile.steal:
        return ""
    return f"First in from the button or small blind, it steals {percent_text(profile.steal)}."


def tier_grid(profile: Profile, marked: Range | None = None) -> Grid:
    """Each cell names its tier, and a usual tier has one colour for every player."""
    held = {tier.name: tier.hands for tier in profile.held if tier.hands}
    names = _USUAL_TIERS if held.keys() <= set(_USUAL_TIERS) else held
    weights = {name: hands.hand_weights() for name, hands in held.items()}
    return Grid(
        tuple(Layer(name, held[name]) if name in held else _UNUSED for name in names),
        frozenset(compress(HANDS, marked.hand_weights()) if marked else ()),
        texts={hand: name for name in held for hand in compress(HANDS, weights[name] == 1)},
        key=any(0 < weight < 1 for name in held for weight in weights[name]),
    )


def tier_table(profile: Profile) -> Table:
    rows = ((tier.name, plan(tier), number_text(tier.hands.combos, 1)) for tier in profile.held)
    return Table(("Tier", "Plan", "Combos"), tuple(rows))


def count_combos(profile: Profile, action: TierAction) -> tuple[Step, ...]:
    """The combos behind an action: its value tiers, its bluffs, and the two together."""
    steps = [step for bluffs in (False, True) if (step := count_part(profile, action, bluffs))]
    total = sum(round_to(part.combos) for part in profile.parts_of(action))
    return added_up(steps, number_text(total))


def count_part(profile: Profile, action: TierAction, bluffs: bool) -> Step | None:
    """The count of an action's value hands or of its bluffs, if it has any."""
    by_chance: defaultdict[float, list[float]] = defaultdict(list)
    for tier in profile.all_tiers:
        chance = profile.chance(tier, action)
        if tier.hands and chance and tier.calls_for(action) != bluffs:
            by_chance[chance].append(tier.hands.combos)
    if not by_chance:
        return None
    working = " + ".join(
        " + ".join(map(number_text, counts))
        if chance == 1
        else f"{percent_text(chance, 1)} of {number_text(sum(counts))}"
        for chance, counts in by_chance.items()
    )
    total = number_text(profile.parts_of(action)[bluffs].combos, 0)
    label = "Bluffs" if bluffs else "Count the combos"
    return Step(label, "" if working == total else working, total)
