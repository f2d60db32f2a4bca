"""The iterations that the reference turns need with each of the solver's discounts changed."""

from statistics import geometric_mean

from measuring import print_table
from solver_games import reference_games

from potwise.engine.postflop.request import Request
from potwise.engine.postflop.solver import DISCOUNTS, find

CHOICES = {"positive": (1, 1.25, 1.5, 2), "negative": (0, 0.25, 0.5), "averaging": (2, 3, 4, 6)}

if __name__ == "__main__":
    turns = [game for game in reference_games().values() if len(game.board) == 4]
    rows = []
    for name, values in CHOICES.items():
        for discounts in (DISCOUNTS._replace(**{name: value}) for value in values):
            found = (find(Request(game, 1e-3, (), False), 1, discounts) for game in turns)
            rows.append((str(discounts), f"{geometric_mean(one.iterations for one in found):.0f}"))
    print_table([("discounts", "iterations to 0.1%"), *rows])
