"""The rule cards of `fold-equity`."""

from potwise.lesson import bluffing
from potwise.lesson.bluffing import NO_MORE_BETTING, PROFIT
from potwise.lesson.question import Question, Recall, Scene, Step

PURE_BLUFF = "folds needed = bet ÷ (pot + bet)"
SEMI_BLUFF = "folds needed = risk ÷ (pot + risk), where risk = bet − equity × final pot"


def _bluff() -> Question:
    return Question(
        Scene("A pure bluff, such as a c-bet with air, wins the pot only if villain folds."),
        "How often must it work?",
        Recall("Risk ÷ (risk + reward)"),
        steps=(
            Step("Size the bet against the pot"),
            Step("Recall the folds that it needs", "between two sizes, take the middle"),
            Step("To stop it, villain defends the rest", "the minimum defence frequency (MDF)"),
        ),
        figures=bluffing.landmark_tables(),
        assumption=NO_MORE_BETTING,
        formula=PURE_BLUFF,
    )


def _semi_bluff() -> Question:
    return Question(
        Scene("You bet a draw, which can still win when it is called."),
        "How do you find the folds at which it breaks even?",
        Recall(bluffing.SEMI_BLUFF.rule),
        steps=(
            Step("Take your equity's share of the final pot"),
            Step("Take that off your bet: the rest is your risk"),
            Step("Size the risk against the pot, and recall the folds that it needs"),
        ),
        assumption=f"Breaking even is not yet beating a check. {NO_MORE_BETTING}",
        formula=SEMI_BLUFF,
    )


def _profit() -> Question:
    return Question(
        Scene("You know how often villain folds, and your equity when you are called."),
        "How do you find what a bet makes on average?",
        Recall("Take the cost of being called, times how often it happens, from the pot."),
        steps=(
            Step("If you can still win, take your equity's share of the final pot"),
            Step("Next to a fold, being called costs you the pot and your bet, less that share"),
            Step("Multiply by how often villain calls"),
            Step("Take that from the pot"),
        ),
        assumption=NO_MORE_BETTING,
        formula=PROFIT,
    )


def _bet_or_check() -> Question:
    return Question(
        Scene("You hold a draw. A check is free, and keeps your share of the pot."),
        "How do you find the folds at which a bet is better?",
        Recall("As for a pure bluff, with less to lose and less to gain"),
        remark="Say you bet 50 into 100, with 20% equity.",
        steps=(
            Step(
                "Being called costs the bet, less your share of both bets", "50 − 20% × 100", "30"
            ),
            Step("A fold gains the pot, less the share that was yours", "100 − 20", "80"),
            Step("Folds needed: cost ÷ (cost + gain)", "30 ÷ 110", "27%"),
        ),
        assumption=NO_MORE_BETTING,
        formula="folds needed = cost ÷ (cost + gain)",
    )


RULE_CARDS = {
    "bluff": _bluff,
    "semi-bluff": _semi_bluff,
    "profit": _profit,
    "bet-or-check": _bet_or_check,
}
