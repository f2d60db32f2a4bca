"""A heads-up game written out for every pair of hands and every card, with treys at showdown."""

from functools import cache

import numpy as np
import treys

from potwise.engine.cards import COMBOS, cards_text, parse_cards
from potwise.engine.notation import parse_range
from potwise.engine.postflop import ALL_IN, FOLD, SizeMenu, Subgame, Wagers

EVALUATOR = treys.Evaluator()


def subgame(board, first, last, stack=300, bets=((0.75,),), raises=(ALL_IN,), sample=None, **more):
    """The pot is 100."""
    wagers = Wagers(100, stack, tuple(SizeMenu(sizes, raises) for sizes in bets), **more)
    return Subgame(parse_cards(board), (parse_range(first), parse_range(last)), wagers, sample)


@cache
def rank(cards):
    """Lower is better. Cards that clash get 0."""
    spelt = [treys.Card.new(cards_text([card])) for card in cards]
    return EVALUATOR.evaluate(spelt[:2], spelt[2:]) if len(set(cards)) == 7 else 0


class DenseGame:
    """`policies` has one for each player, or None for a best response."""

    def __init__(self, game, policies):
        self.game, self.policies = game, policies
        self.held = [np.flatnonzero(one.without(game.board).weights) for one in game.ranges]
        self.hands = [[COMBOS[combo] for combo in side] for side in self.held]
        apart = [[not {*a} & {*b} for b in self.hands[1]] for a in self.hands[0]]
        weights = (one.weights[held] for one, held in zip(game.ranges, self.held, strict=True))
        self.deals = np.outer(*weights) * apart
        self.deals /= self.deals.sum()

    def value(self, player):
        return self.worth(player, self.game.board, self.game.start, self.deals).sum()

    def worth(self, player, board, node, reach):
        """What each of the player's hands takes from the table, less what it has put in."""
        if node.goes_on:
            unseen = [card for card in range(52) if card not in board]
            return sum(
                self.worth(player, (*board, card), node.next_street(), reach * self.without(card))
                for card in unseen
            ) / (len(unseen) - 4)
        if node.is_over:
            return (reach * self.ending(player, board, node)).sum(axis=1 - player)
        acts, policy = self.game.wagers.acts(node), self.policies[node.player]
        if policy is None or len(acts) == 1:
            return np.max([self.worth(player, board, node.after(a), reach) for a in acts], axis=0)
        shares = policy(board, node, acts)[:, self.held[node.player]]
        shares = np.expand_dims(shares / shares.sum(axis=0), 2 - node.player)
        return sum(
            self.worth(player, board, node.after(act), reach * share)
            for act, share in zip(acts, shares, strict=True)
        )

    def without(self, card):
        return np.outer(*([card not in hand for hand in side] for side in self.hands))

    def ending(self, player, board, node):
        wagers, totals = self.game.wagers, sorted([0, 0, *(act.to for act in node.line)])
        pot = node.pot + 2 * totals[-2 if node.line[-1] == FOLD else -1]
        if node.line[-1] == FOLD:
            share = float(len(node.line) % 2 == player)
        else:
            first, last = ([rank((*hand, *board)) for hand in side] for side in self.hands)
            share = (1 + np.sign(np.subtract.outer(first, last)) * (1 if player else -1)) / 2
        return share * (pot - min(wagers.rake.rate * pot, wagers.rake.cap)) - (pot - wagers.pot) / 2
