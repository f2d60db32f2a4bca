"""What each bet-size model loses to a villain who adapts, on 30 dealt rivers, in % of the pot."""

from statistics import fmean

from measuring import print_table

from potwise.kinds.bet_size.adapting import LOSSES, loss_to_adapting, solved_for_sizing
from potwise.kinds.postflop.dealt_games import dealt_games


def main() -> None:
    rivers = solved_for_sizing(dealt_games(30, "measure"))
    lost = {model: fmean(loss_to_adapting(model, one) for one in rivers) for model in LOSSES}
    rows = ((model, f"{lost[model]:.1%}", f"{LOSSES[model]:.0%}") for model in LOSSES)
    print_table([("model", "loses to a villain who adapts", "stored"), *rows])


if __name__ == "__main__":
    main()
