"""Every fitted number of the opponent model. `benchmarks/fit_opponents.py` finds them."""

from typing import NamedTuple, TypeAlias

_Curve: TypeAlias = tuple[float, ...]
EQUITIES = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1)


class Weights(NamedTuple):
    """What each term adds to the logarithm of the share of its equity that a hand gets."""

    base: float = -0.21
    position: float = 0.21
    """From first to act to last."""
    raised_last: float = 0.11
    limped: float = 0.11
    """In a pot that nobody raised."""
    crowd: float = -0.008
    """For each rival after the first."""
    lead: float = 0.053
    """For each unit of the logarithm of my odds of winning, over those of a fair share."""
    big_lead: float = 0.32
    """The same where I am ahead; `lead` is for where I am behind."""
    suited: float = 0.14
    pair: float = 0.094
    straights: float = 0.14
    """From no straight that uses both cards to four."""
    high_card: float = -0.048
    low_card: float = -0.002
    ace: float = -0.041
    broadway: float = 0.016
    suited_straights: float = -0.008
    suited_ace: float = -0.056
    pair_rank: float = -0.056
    deep_suited: float = 0.074
    """These three grow faster with the stacks: they are the implied odds."""
    deep_pair: float = 0.017
    deep_straights: float = 0.009


class Tuning(NamedTuple):
    # How a chart bends to the price
    minds_price: float = 1.3
    """The odds of playing a hand go by this power of how good the price is."""
    cheap_blind: float = 4.5
    """The same for the big blind, where the price is better than usual."""

    # How real players stray from a chart
    blur: float = 0.56
    """The share of its time that a hand is played as the hands most like it are."""
    blur_width: float = 0.71
    """How far that likeness reaches, in ranks."""
    swap: float = 0.15
    """The share of a chart's raises that call, and the other way about."""
    tail: float = 0.1
    """The share of those who make a move with a hand that is well off the chart."""
    tail_width: float = 2.3
    """How many times as wide as the chart that tail is."""
    any_hand: float = 0.025
    """The share who make it with any two cards."""
    opens_stray: float = 0.34
    """What is left of those three shares among the players who open the pot."""
    raises_stray: float = 0.6
    """And among those who 3-bet."""

    # How they stray after the flop
    stray: float = 0.02
    """The share of those who make a move whatever they hold."""
    like_hands: float = 0.8
    """Heads-up, the share who do as the equilibrium does with any hand of the same grade."""
    by_habit: float = 0.2
    """Heads-up, the share who play by the regular's habits."""

    # How a profile's habits bend to the spot
    adapts: float = 0.3
    """How far a player moves from their holdings towards their usual frequency."""
    ranges_are_strong: float = 0
    """In log odds: real ranges hold more than the holdings were written for."""
    raise_respect: float = 1
    """A raise is met as a bet this many times the size on the turn, and again on the river."""
    crowd_respect: float = 1.3
    """A bet is met as this much larger for each player beyond two."""
    lead_respect: float = 1
    """And one into the last street's bettor as this many times the size."""
    crowd_bets: float = 0.51
    """What each opponent beyond one leaves of the bets with less than a good top pair."""
    bluff_raises: float = 1.7
    """The most for each raise with top pair or better."""
    stabs: float = 0.84
    """What is left of the bets once the last street's bettor has checked."""
    calls_back: float = 1
    """A value bet is made with hands that would call this many times as much."""

    # What a hand makes on the streets to come, where they are not solved
    realisation: Weights = Weights()
    """Before the flop, with deep stacks."""
    river_first: _Curve = (0, 0.02, 0.06, 0.16, 0.26, 0.36, 0.46, 0.61, 0.79, 1.03, 1.29, 1.64)
    """The pots that a river hand makes when first to act, at each of `EQUITIES`."""
    river_last: _Curve = (0, 0.08, 0.14, 0.22, 0.29, 0.42, 0.53, 0.66, 0.82, 1.08, 1.28, 1.62)
    turn_betting: float = 0.42
    """Of the river's effect: hands still change, so less is settled."""
    stack_won: float = 0.4
    """The most of what is behind that even the nuts are paid, on average."""


TUNED = Tuning()
