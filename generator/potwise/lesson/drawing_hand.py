"""A draw, given as a number of outs or as cards: the fields that its kinds share."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar

from potwise.engine.errors import InputError
from potwise.engine.streets import DRAWING_STREETS, Street
from potwise.lesson.kind import Kind, Result
from potwise.lesson.question import Fact, Holding
from potwise.lesson.showdown import Showdown
from potwise.spec.fields import Groups
from potwise.spec.readers import Between, Board, Dead, MaybePlayer, StreetName


class Drawing(Kind[Result]):
    exclusive: ClassVar[Groups] = (("outs", "hero"), ("outs", "villain"))
    needs: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "board": ("hero", "equity"),
        "dead": ("hero", "outs"),
        "street": ("outs", "hero", "equity"),
    }

    outs: Annotated[int | None, Between(0, 46, whole=True)] = None
    """The number of cards that put me ahead."""
    street: Annotated[Street | None, StreetName(*DRAWING_STREETS)] = None
    """Where the hand stands: flop or turn."""
    hero: MaybePlayer = None
    """My two cards."""
    villain: MaybePlayer = None
    """Villain's hand or range."""
    board: Board = ()
    """The flop, and perhaps the turn."""
    dead: Dead = ()
    """Other cards that are known to be out of play."""

    def check_draw(self) -> None:
        if self.hero or self.villain:
            self.require("hero", "villain", "board")
        if self.showdown:
            self.showdown.check_draw()
        elif self.outs is not None:
            self.require("street", suggestion="Add 'street: flop' or 'street: turn'.")
            if self.outs > self.unseen:
                raise InputError("there are more outs than unseen cards", "Lower it.", field="outs")
        if self.board and self.street not in (None, self.draw_street):
            cause = f"the board is a {self.draw_street}, not a {self.street}"
            raise InputError(cause, "Remove 'street'.", field="street")

    @cached_property
    def showdown(self) -> Showdown | None:
        if self.hero and self.villain:
            return Showdown((self.hero, self.villain), self.board, self.dead)
        return None

    @property
    def draw_street(self) -> Street:
        return Street.of_board(len(self.board)) if self.board else self.street or Street.TURN

    @property
    def unseen(self) -> int:
        return self.draw_street.unseen - len(self.dead)

    @property
    def out_count(self) -> int:
        return len(self.showdown.next_card.outs) if self.showdown else self.outs or 0

    def draw_holdings(self) -> tuple[Holding, ...]:
        if self.showdown:
            return self.showdown.holdings()
        return (Holding("Dead", self.dead),) if self.dead else ()

    def draw_facts(self) -> tuple[Fact, ...]:
        if self.outs is None:
            return ()
        return (Fact(f"Outs ({self.draw_street})", str(self.outs)),)
