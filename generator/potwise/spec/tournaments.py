"""The fields that say what a tournament pays, and who is left in it."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from potwise.engine.errors import InputError
from potwise.engine.prizes import Tournament
from potwise.spec.amount_lists import MOST_AMOUNTS, Prizes, Stacks
from potwise.spec.fields import Fields, Groups
from potwise.spec.readers import Between, MaybeAmount

EXCLUSIVE: Groups = (("other_stacks", "players_left"), ("other_stacks", "average_stack"))


class TournamentFields(Fields):
    exclusive = EXCLUSIVE

    payouts: Annotated[tuple[float, ...], Prizes()] = ()
    """The prizes still to be won, from first place down."""
    other_stacks: Annotated[tuple[float, ...], Stacks()] = ()
    """With `payouts`: the stacks at other tables."""
    players_left: Annotated[int | None, Between(2, MOST_AMOUNTS, whole=True)] = None
    """In place of `other_stacks`: how many are left, this table included."""
    average_stack: MaybeAmount = None
    """With `players_left`: the average of all their stacks. By default, this table's."""

    def tournament(self, stacks: Sequence[float], bounties: Mapping[str, float]) -> Tournament:
        """For a table with these `stacks` before posting. Raises if the fields do not fit."""
        if self.average_stack:
            self.require("players_left")
        if self.other_stacks or self.players_left:
            self.require("payouts")
        return Tournament(self.payouts, self.other_stacks or self._elsewhere(stacks), bounties)

    def _elsewhere(self, stacks: Sequence[float]) -> tuple[float, ...]:
        """The chips that are not at this table, in equal stacks."""
        left, here = self.players_left or len(stacks), sum(stacks)
        if (away := left - len(stacks)) < 0:
            raise InputError(
                f"{left} are left, but this table has {len(stacks)}",
                f"Add 'table: {left}', or count this table too.",
                field="players_left",
            )
        chips = left * (self.average_stack or here / len(stacks)) - here
        fits = chips > 0 if away else abs(chips) < 0.05 * here  # an average is a round figure
        if not fits:
            raise InputError(
                f"{left} such stacks make {here + chips:,.0f}, but this table has {here:,.0f}",
                "Correct the average or 'stacks'.",
                field="average_stack",
            )
        return (chips / away,) * away if away else ()
