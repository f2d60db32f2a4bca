"""The cards and the table that teach the river's rule."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from potwise.engine.choices.priced import Option
from potwise.engine.evaluator import strengths_on
from potwise.engine.postflop import FIRST, LAST, Subgame, solve
from potwise.engine.ranges import Floats
from potwise.kinds.postflop.dealt_games import dealt_games
from potwise.kinds.postflop.river_rule import RULE
from potwise.lesson.figures import Table
from potwise.lesson.measures import POTS
from potwise.lesson.numerals import percent_text, round_to, share_text
from potwise.lesson.question import Question, Recall, Scene, Step, capital
from potwise.lesson.shortcut import Shortcut, Trial

EQUITY = "Equity here is the share of villain's range that you beat as the river starts."
_TRIALS = 20
_SIZE, _VALUE = share_text(RULE.size), percent_text(RULE.value)
_BLUFFS = Fraction(RULE.size / (1 + RULE.size)).limit_denominator(10)
BLUFFS = f"{_BLUFFS.numerator} for every {_BLUFFS.denominator} value bets"
FIRST_TO_ACT = f"First to act, make these bets {percent_text(RULE.first_to_act)} of the time."
BETTING = f"Bet {_SIZE} from {_VALUE} equity. Bluff your worst hands, {BLUFFS}. {FIRST_TO_ACT}"
CALLING = (
    f"Raise from {percent_text(RULE.raises)} equity, and fold below {percent_text(RULE.folds)}. "
    "Of the rest, defend the best pot ÷ (pot + bet)."
)


def _betting() -> Question:
    return Question(
        Scene("On the river, against a player who adapts to you."),
        "Which hands do you bet, and how much?",
        Recall(f"{capital(_SIZE)}, with the best and the worst"),
        steps=(
            Step("Bet for value from", "", f"{_VALUE} equity"),
            Step("Bluff with your worst hands", BLUFFS),
            Step("Check what lies between", FIRST_TO_ACT),
        ),
        assumption=EQUITY,
    )


def _calling() -> Question:
    sizes = (1 / 3, 1 / 2, 3 / 4, 1, 2)
    shares = (percent_text(1 / (1 + size)) for size in sizes)
    return Question(
        Scene("On the river a player who adapts to you bets."),
        "Which hands go on?",
        Recall("Your best, enough that a bluff wins nothing"),
        steps=(
            Step("Raise from", "", f"{percent_text(RULE.raises)} equity"),
            Step("Fold below", "", f"{percent_text(RULE.folds)} equity"),
            Step("Of the rest defend the best share, raises included"),
        ),
        figures=(Table(("Bet", "⅓", "½", "¾", "Pot", "2×"), (("Defend", *shares),)),),
        assumption=EQUITY,
    )


def _blockers() -> Question:
    return Question(
        Scene("Two hands beat the same bluffs, and lose to the same value bets."),
        "Which is the better call?",
        Recall("The one that blocks value, and not bluffs"),
        remark="To bluff, hold cards that block calls and not folds.",
    )


LESSONS = {"betting": _betting, "calling": _calling, "blockers": _blockers}


def _trials() -> Iterator[Trial]:
    for game in dealt_games(_TRIALS, "trials"):
        for player in (FIRST, LAST):
            lost, _ = RULE.losses(solve(game, 1e-3), player)
            yield Trial(lost, loss=lost)


RIVER_RULE = Shortcut(
    "river-rule",
    "The river against an equilibrium",
    f"{BETTING} {CALLING}",
    f"{_TRIALS} rivers between two regulars, in both positions",
    POTS,
    _trials,
)


def by_rule(
    river: Subgame, options: Sequence[Option], combo: int, equities: Floats, held: Floats
) -> tuple[Option, tuple[Step, ...]]:
    """The rule's move at the end of the river's line, and its steps. `held` is my range there."""
    equity, pot, strengths = float(equities[combo]), river.wagers.pot, strengths_on(river.board)
    mine, theirs = river.start.after(*river.wagers.line).facing
    first = Step(
        "Count what you beat", "of villain's whole range", percent_text(round_to(equity, 0.01))
    )
    if not options[1:]:
        return options[0], ()
    stronger = float(held @ (strengths > strengths[combo]) / held.sum())
    if not theirs:
        bet = min(options[1:], key=lambda one: abs(one.to - RULE.size * pot))
        if equity >= RULE.value:
            return bet, (first, Step(f"From {percent_text(RULE.value)}, bet for value", "", "bet"))
        value = float(held @ (equities >= RULE.value) / held.sum())
        room = value * RULE.size / (1 + RULE.size)
        bluffs = Step(
            "Your bluffs are the bottom",
            f"{percent_text(value)} of your range is value",
            percent_text(room),
        )
        option = bet if 1 - stronger <= room else options[0]
        return option, (
            first,
            bluffs,
            Step(
                f"Your hand is {percent_text(1 - stronger)} from the bottom", "", str(option.move)
            ),
        )
    if equity >= RULE.raises:
        return options[-1], (
            first,
            Step(f"Raise from {percent_text(RULE.raises)}", "", str(options[-1].move)),
        )
    if equity < RULE.folds:
        return options[0], (first, Step(f"Fold below {percent_text(RULE.folds)}", "", "fold"))
    share = (pot + 2 * mine) / (pot + mine + theirs)
    place = stronger * held.sum() / max(float(held @ (equities >= RULE.folds)), 1e-9)
    option = options[int(place < share)]
    return option, (
        first,
        Step("Defend the best", "pot ÷ (pot + bet)", percent_text(share)),
        Step(
            f"Your hand is {percent_text(min(place, 1))} from the top",
            "of those that can beat a bluff",
            str(option.move),
        ),
    )
