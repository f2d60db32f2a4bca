"""What the river's rule loses on 200 rivers that its search did not see, in % of the pot.

With `--search` it first tries every rule on 60 other rivers, one number at a time, and prints the
best for `kinds/postflop/river_rule.py`. It also measures the bet-size models against a villain who
adapts.
"""

import sys
from functools import cache
from statistics import fmean

from measuring import print_table

from potwise.engine import postflop
from potwise.kinds.bet_size.adapting import LOSSES, loss_to_adapting, solved_for_sizing
from potwise.kinds.postflop.dealt_games import dealt_games
from potwise.kinds.postflop.river_rule import RULE, Rule, mean_losses

CHOICES = {
    "size": (1 / 3, 0.75, 1.5),
    "value": (0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9),
    "first_to_act": (0, 0.25, 0.5, 0.75, 1),
    "raises": (0.9, 0.95, 0.98, 1),
    "folds": (0, 0.1, 0.15, 0.2, 0.25, 0.3),
}
TARGETS = (0.0119, 0.0624)


def search() -> Rule:
    rivers, best = [postflop.solve(game, 5e-4) for game in dealt_games(60, "search")], RULE

    @cache
    def cost(rule: Rule) -> float:
        found = mean_losses(rule, rivers)
        return sum(lost / target for lost, target in zip(found, TARGETS, strict=True))

    for name, values in [*CHOICES.items()] * 2:
        best = min((best._replace(**{name: value}) for value in values), key=cost)
    print(best, flush=True)
    return best


def main() -> None:
    rule = search() if "--search" in sys.argv else RULE
    rivers = dealt_games(200, "measure")
    solved = [postflop.solve(game, 5e-4) for game in rivers]
    found = {
        "the rule": mean_losses(rule, solved),
        "with equity read to the nearest 10%": mean_losses(rule, solved, 0.1),
        "never bet": mean_losses(rule._replace(value=2), solved),
    }
    rows = ((name, *(f"{one:.2%}" for one in pair)) for name, pair in found.items())
    print_table([("", "against the equilibrium", "against a best response"), *rows])
    sizing = solved_for_sizing(rivers[:30])
    lost = {model: fmean(loss_to_adapting(model, one) for one in sizing) for model in LOSSES}
    rows = ((model, f"{lost[model]:.1%}", f"{LOSSES[model]:.0%}") for model in LOSSES)
    print_table([("model", "loses to a villain who adapts", "stored"), *rows])
    if any(lost > target for lost, target in zip(found["the rule"], TARGETS, strict=True)):
        sys.exit("Short of the target.")


if __name__ == "__main__":
    main()
