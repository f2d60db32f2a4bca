"""The card that names the types of player, with the figures of the profiles that ship."""

from potwise.engine.hand_matchups import width
from potwise.engine.table import deal, positions
from potwise.lesson.figures import Table
from potwise.lesson.kind import present
from potwise.lesson.numerals import percent_text
from potwise.lesson.question import Question, Recall, Scene, Step
from potwise.spec.whole_hand_profiles import shipped_style

_BET = 2 / 3
_NICKNAMES = {"regular": "Regular", "tight": "Nit", "station": "Station", "aggressive": "Maniac"}


def types_card() -> Question:
    return Question(
        Scene("A regular is a sound player. Most others stray from that in one of three ways."),
        "What are a nit, a station and a maniac?",
        Recall("Too tight, too many calls, too many bets"),
        steps=(
            Step("Tight: folds a lot, and seldom bluffs", "", "nit"),
            Step("Limps, and calls with any pair or draw", "", "station"),
            Step("Aggressive: bets and bluffs a lot", "", "maniac"),
        ),
        figures=(Table(("", "Plays", "Folds", "Bluffs"), tuple(map(_row, _NICKNAMES))),),
        assumption="Hands played first in from the cutoff; folds to ⅔ pot on the river; "
        "river bets that are bluffs.",
    )


def _row(name: str) -> tuple[str, ...]:
    style = shipped_style(name)
    cutoff = deal(dict.fromkeys(positions(6), 200), 1, 2).fold().fold()
    river = style.postflop.river
    plays = width(1 - style.preflop.mix(cutoff).fold)
    folds = 1 - present(river.continues.share(_BET))
    return _NICKNAMES[name], *map(percent_text, (plays, folds, present(river.bluffs)))
