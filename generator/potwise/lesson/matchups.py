"""Names for how one starting hand stands against another."""

from dataclasses import dataclass

from potwise.engine.cards import Cards, rank_of


@dataclass(frozen=True)
class Pattern:
    name: str  # of the matchup, with my side first
    theirs: str  # what I call such hands in villain's range


def preflop_pattern(mine: Cards, theirs: Cards) -> Pattern:
    """The classic matchup that two starting hands make.

    >>> from potwise.engine.cards import parse_cards
    >>> eights, ace = parse_cards("8c8d"), parse_cards("Ah9s")
    >>> preflop_pattern(eights, ace).name, preflop_pattern(ace, eights).name
    ('A pair against two overcards', 'Two overcards against a pair')
    """
    my_low, my_high = sorted(map(rank_of, mine))
    low, high = sorted(map(rank_of, theirs))
    better = (high, low) > (my_high, my_low)
    if (my_high, my_low) == (high, low):
        return Pattern("The same hand", "the same hand")
    if my_high == my_low and high == low:
        return Pattern("Pair against pair", "higher pairs" if better else "lower pairs")
    if my_high == my_low:
        held, cards, _ = _against_a_pair(my_high, high, low)
        return Pattern(f"A pair against {held}", cards)
    if high == low:
        held, _, pairs = _against_a_pair(high, my_high, my_low)
        return Pattern(f"{held.capitalize()} against a pair", pairs)
    if {high, low} & {my_high, my_low}:
        if better:
            return Pattern("You are dominated", "hands that dominate you")
        return Pattern("You dominate", "hands you dominate")
    if low > my_high or my_low > high:
        sides, called = ["two overcards", "two undercards"], ("undercards", "two overcards")
    else:
        under = "two live cards" if (high > my_high) == (low > my_low) else "two middle cards"
        sides, called = ["one overcard", under], ("live cards", "one overcard")
    return Pattern(" against ".join(sides[::-1] if better else sides).capitalize(), called[better])


def _against_a_pair(pair: int, high: int, low: int) -> tuple[str, str, str]:
    """What the two cards are to the pair, then what each side calls the other."""
    if low > pair:
        return "two overcards", "two overcards", "lower pairs"
    if high > pair:
        return "one overcard", "one overcard", "middle pairs"
    if high == pair:
        return "a shared rank and an undercard", "undercards", "higher pairs"
    if high - low == 1:
        return "lower connectors", "undercards", "higher pairs"
    return "two undercards", "undercards", "higher pairs"
