"""`river`: the five-card case of `postflop`."""

from potwise.engine.cards import cards_text
from potwise.engine.errors import InputError
from potwise.engine.streets import Street
from potwise.kinds.postflop import PostflopSpot
from potwise.kinds.postflop.river_lessons import RIVER_RULE


class RiverSpot(PostflopSpot):
    """A heads-up river at equilibrium: what my range makes and each choice's profit."""

    title = "The river"
    shortcuts = (RIVER_RULE,)
    usual_street = Street.RIVER

    def check(self) -> None:
        if len(self.board) != 5:
            raise InputError(
                f"the board '{cards_text(self.board)}' is not five cards",
                "Give the flop, the turn and the river, or use the kind 'postflop'.",
                field="board",
            )
        super().check()
