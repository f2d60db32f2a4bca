"""888poker. It states no total, rake or refund, and writes cards in the player's language."""

import re

from potwise.histories.games import require_holdem
from potwise.histories.record import (
    ActionKind,
    HandError,
    Record,
    RecordedAction,
    read_amount,
    read_date,
)
from potwise.histories.sites import transcript
from potwise.histories.sites.transcript import AMOUNT, Found, Wording, rule

_TITLE = re.compile(r"^(.*) Blinds (.*?) - \*\*\*(?: (\d+) (\d+) (\d+))?", re.MULTILINE)
_CARD_LIST = re.compile(
    r"^((?:Dealt to .+|\*\* Dealing \w+ \*\*) \[ ?)([^][\n]+?)(?= ?\]$)", re.MULTILINE
)
_VERBS = {
    "posts ante": ActionKind.ANTE,
    "posts the ante": ActionKind.ANTE,
    "posts small blind": ActionKind.SMALL_BLIND,
    "posts big blind": ActionKind.BIG_BLIND,
    "posts dead blind": ActionKind.MISSED,
    "posts straddle": ActionKind.STRADDLE,
    **transcript.PLAIN_VERBS,
}


def _deck(faces: str, suits: str = "c d h s") -> dict[str, str]:
    """A language's cards, given its ten to ace and its clubs, diamonds, hearts and spades."""
    ranks = zip([*"23456789", "10", *faces.split()], "23456789TTJQKA", strict=True)
    return {
        spelling: rank + suit
        for own_rank, rank in ranks
        for own_suit, suit in zip(suits.split(), "cdhs", strict=True)
        for spelling in (own_rank + own_suit, own_suit + own_rank)
    }


_ENGLISH = _deck("T J Q K A")
_OTHER_DECKS = (
    _deck("T Kn D K E"),  # Swedish
    _deck("T B V H A"),  # Dutch
    _deck("T B D K A"),  # German
    _deck("T B D K A", "Kreuz Karo Herz Pik"),
    _deck("T J Q K A", "Kreuz Karo Herz Pik"),
    _deck("D J Q K A", "t d c p"),  # Spanish
    _deck("D J Q K A", "p o c e"),  # Portuguese
    _deck("T \u0412 \u0414 \u041a \u0422"),  # Russian
)


def _in_english(text: str) -> str:
    """Cards are translated only if all the languages that they could be in agree."""
    cards = [card for _, listed in _CARD_LIST.findall(text) for card in listed.split(", ")]
    if all(card in _ENGLISH for card in cards):
        return text
    decks = [deck for deck in _OTHER_DECKS if all(card in deck for card in cards)]
    if len({tuple(deck[card] for card in cards) for deck in decks}) != 1:
        raise HandError("the cards' language is unknown; set the 888 client to English")
    return _CARD_LIST.sub(
        lambda found: found[1] + ", ".join(decks[0][card] for card in found[2].split(", ")), text
    )


def _heading(record: Record, text: str) -> None:
    title = _TITLE.search(text)
    stakes, game, day, month, year = title.groups() if title else ("",) * 5
    require_holdem(game)
    record.tournament = "\nTournament #" in text
    record.date = read_date(f"{year}-{month}-{day}")
    transcript.read_blinds(record, stakes)


def _dead_blind(record: Record, found: Found) -> None:
    record.play(RecordedAction(found["player"], ActionKind.MISSED, read_amount(found["dead"])))
    record.play(RecordedAction(found["player"], ActionKind.ENTRY, read_amount(found["live"])))


_WON = rule(
    rf"(?:(?:First|Second) runout )?(?P<player>.+) collected \[ ?(?P<amount>{AMOUNT}) ?\]",
    transcript.won,
)

POKER888 = Wording(
    site="888",
    first_line=(
        r"\*{4,5} (?=888|.{0,99}\n\s{0,9}.{0,60} Blinds .{0,60} - \*\*\*)"
        r".{0,40}?Hand History for Game (\d{1,30}) "
    ),
    heading=_heading,
    seat=re.compile(rf"Seat (?P<number>\d+): (?P<player>.+) \( ?(?P<stack>{AMOUNT}) ?\)"),
    move=re.compile(
        rf"(?P<player>.+) (?P<verb>{'|'.join(_VERBS)})"
        rf"(?: \[ ?(?P<added>{AMOUNT}) ?\])?(?P<to>(?!))?(?P<all_in> and is all.in)?"
    ),
    verbs=_VERBS,
    play=(
        rule(r"Dealt to (?P<player>.+) \[(?P<cards>[^][]*)\]", transcript.dealt),
        rule(r"\*\* Dealing (?i:flop|turn|river) \*\* (?P<cards>.*)", transcript.street),
        rule(
            rf"(?P<player>.+) posts dead blind \[ ?(?P<dead>{AMOUNT}) \+ (?P<live>{AMOUNT}) ?\]",
            _dead_blind,
        ),
    ),
    summary_line="** Summary **",
    summary=(_WON,),
    prepare=_in_english,
)
