"""GGPoker and Natural8: PokerStars' wording, with cash drops and more fees."""

from dataclasses import replace

from potwise.histories.record import ActionKind
from potwise.histories.sites import transcript
from potwise.histories.sites.pokerstars import POKERSTARS, move_pattern
from potwise.histories.sites.transcript import AMOUNT, BRAND, rule

_VERBS = {**POKERSTARS.verbs, "Bet & Muck folds": ActionKind.FOLD, "Bet & Muck": ActionKind.RAISE}

GGPOKER = replace(
    POKERSTARS,
    site="ggpoker",
    first_line=rf"(?:(?:GG ?)?Poker Hand #|{BRAND}(?=[A-Z]))([A-Za-z]{{0,4}}\d[\da-f]{{0,29}}):",
    move=move_pattern(_VERBS),
    verbs=_VERBS,
    play=(
        *POKERSTARS.play,
        rule(rf"Cash Drop to Pot ?: total (?P<amount>{AMOUNT})", transcript.gift),
        rule(r"(?P<player>.+): Chooses to EV Cashout", transcript.cashed_out),
    ),
)
