"""Names for how one starting hand stands against another."""

from dataclasses import dataclass

from potwise.engine.cards import Cards, rank_of


@dataclass(frozen=True)
class Pattern:
    name: str  # of the matchup, whoever holds which side
    theirs: str  # what I call such hands in villain's range


def preflop_pattern(mine: Cards, theirs: Cards) -> Pattern:
    """The classic matchup that two starting hands make.

    >>> from potwise.engine.cards import parse_cards
    >>> preflop_pattern(parse_cards("8c8d"), parse_cards("Ah9s")).name
    'Pair against two overcards'
    """
    my_low, my_high = sorted(map(rank_of, mine))
    low, high = sorted(map(rank_of, theirs))
    if (my_high, my_low) == (high, low):
        return Pattern("The same hand", "the same hand")
    if my_high == my_low and high == low:
        return Pattern("Pair against pair", "higher pairs" if high > my_high else "lower pairs")
    if my_high == my_low:
        name, cards, _ = _against_a_pair(my_high, high, low)
        return Pattern(name, cards)
    if high == low:
        name, _, pairs = _against_a_pair(high, my_high, my_low)
        return Pattern(name, pairs)
    better = (high, low) > (my_high, my_low)
    if {high, low} & {my_high, my_low}:
        return Pattern("Dominated", "hands that dominate you" if better else "hands you dominate")
    if low > my_high or my_low > high:
        return Pattern("Two overcards", "two overcards" if better else "undercards")
    against = "two live cards" if (high > my_high) == (low > my_low) else "two middle cards"
    return Pattern(f"One overcard against {against}", "one overcard" if better else "live cards")


def _against_a_pair(pair: int, high: int, low: int) -> tuple[str, str, str]:
    """The matchup, then what each side calls the other."""
    if low > pair:
        return "Pair against two overcards", "two overcards", "lower pairs"
    if high > pair:
        return "Pair against one overcard", "one overcard", "middle pairs"
    if high == pair:
        return "Pair against its own rank", "undercards", "higher pairs"
    if high - low == 1:
        return "Pair against lower connectors", "undercards", "higher pairs"
    return "Pair against two undercards", "undercards", "higher pairs"
