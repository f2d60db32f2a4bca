"""`equity`: each player's share of the pot at showdown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar

from potwise.lesson.abilities import Row
from potwise.lesson.figures import Bar, Figure, Table
from potwise.lesson.kind import Kind, asks
from potwise.lesson.measures import PERCENT
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Number, Question, Recall, Scene, Step
from potwise.lesson.range_equity import RANGE_EQUITY
from potwise.lesson.showdown import Showdown
from potwise.spec.readers import Board, Dead, MaybePlayer, PlayersReader
from potwise.spec.written_ranges import Hands

_TIES_MATTER = 0.02
_ASSUMPTION = "All the cards are dealt, and a split pot counts as the share received."


@dataclass(frozen=True)
class Shares:
    """One of each for every player, mine first."""

    equity: tuple[float, ...]
    win: tuple[float, ...]
    tie: tuple[float, ...]
    exact: bool
    stderr: float


class EquityKind(Kind[Shares]):
    """Equity, win and tie for 2 to 10 hands or ranges."""

    title = "Equity"
    shortcuts = (RANGE_EQUITY,)
    exclusive = (("players", "hero"), ("players", "villain"))
    headings: ClassVar = {"players": "Matchup"}

    players: Annotated[tuple[Hands, ...], PlayersReader(2, 10)] = ()
    """The hands or ranges, mine first."""
    hero: MaybePlayer = None
    """My hand or range. With `villain` it stands for `players`, so that a drill can deal it."""
    villain: Annotated[tuple[Hands, ...], PlayersReader(1, 9)] = ()
    """Villain's hand or range, or a list of them."""
    board: Board = ()
    """The flop, turn and river so far."""
    dead: Dead = ()
    """Other cards that are known to be out of play."""

    def check(self) -> None:
        if self.hero or self.villain:
            self.require("hero", "villain")
            self.showdown.check(("hero", *["villain"] * len(self.villain)))
        else:
            self.require("players", suggestion="Add a list such as 'players: [AA, KK]'.")
            self.showdown.check(["players"] * len(self.players))

    @cached_property
    def showdown(self) -> Showdown:
        players = (self.hero, *self.villain) if self.hero else self.players
        return Showdown(players, self.board, self.dead)

    def solve(self) -> Shares:
        found = self.showdown.equity
        return Shares(found.equities, found.wins, found.ties, found.exact, found.stderr)

    def unfit_for_drill(self, asked: Sequence[str]) -> str:
        if not 0.05 < self.result.equity[0] < 0.95:
            return "the hand is as good as decided"
        return "all of villain's range is alike" if self.showdown.is_one_group else ""

    def scene(self) -> Scene:
        return Scene("" if self.board else "All-in before the flop.", self.showdown.holdings())

    @classmethod
    def rule(cls, given: Mapping[str, Any]) -> Question:
        return Question(
            Scene("You put villain on a range: all the hands that would be played this way."),
            "How do you find your equity against it?",
            Recall("Average your equity over a few groups of hands"),
            steps=(
                Step("Sort the range into a few groups", "ahead of you, level, behind"),
                Step("Count each group's share, in tenths"),
                Step("Multiply by your equity against it, and add up"),
            ),
            assumption="Leave out the combos that need a card that you can see.",
            formula="equity = sum of (group's share × equity against it)",
        )

    @asks("equity", default=True)
    def ask_equity(self, result: Shares) -> Question:
        showdown, number = self.showdown, self.showdown.equity_number()
        tie = result.tie[0]
        remarks = [f"{showdown.pattern}." if showdown.pattern else ""]
        if tie >= _TIES_MATTER:
            remarks.append(f"You split the pot {percent_text(tie)} of the time.")
        steps: tuple[Step, ...] = ()
        if showdown.estimate:
            steps = showdown.estimate.steps
        elif showdown.pattern:
            mine = round(100 * showdown.guess_value())
            steps = (Step("Remember it as", "", f"{mine} / {100 - mine}"),)
        return Question(
            self.scene(),
            "What is your equity?",
            number,
            remark=" ".join(filter(None, remarks)),
            steps=steps,
            figures=showdown.figures() or (self._figure(),),
            assumption=_ASSUMPTION,
        )

    @asks("win")
    def ask_win(self, result: Shares) -> Question:
        return self._share(result.win[0], "How often do you win the whole pot?", "You win")

    @asks("tie")
    def ask_tie(self, result: Shares) -> Question:
        return self._share(result.tie[0], "How often do you split the pot?", "You tie")

    def row(self) -> Row:
        shares = self.result
        mark = "" if shares.exact else "≈ "
        columns = {"Equity": mark + " / ".join(map(percent_text, shares.equity))}
        if self.showdown.pattern:
            columns["Pattern"] = self.showdown.pattern
        elif shares.tie[0] >= _TIES_MATTER:
            columns["Tie"] = percent_text(shares.tie[0])
        rule = RANGE_EQUITY.rule if self.showdown.estimate else "Know these by heart."
        return Row(columns, rule, (_ASSUMPTION,), ("Your equity", percent_text(shares.equity[0])))

    def _share(self, share: float, prompt: str, label: str) -> Question:
        return Question(
            self.scene(),
            prompt,
            Number(label, PERCENT, share, stderr=self.result.stderr),
            figures=(self._table(),),
            assumption=_ASSUMPTION,
        )

    def _figure(self) -> Figure:
        if len(self.showdown.players) > 2 or self.result.tie[0] >= _TIES_MATTER:
            return self._table()
        mine = self.result.equity[0]
        return Bar(mine, f"Your share: {percent_text(mine)}")

    def _table(self) -> Table:
        columns = self.result.equity, self.result.win, self.result.tie
        rows = (
            (hands.label, *(percent_text(share, 1) for share in shares))
            for hands, *shares in zip(self.showdown.players, *columns, strict=True)
        )
        return Table(("", "Equity", "Wins", "Ties"), tuple(rows), marked=frozenset({(0, 1)}))
