"""Enter a hand. Its address holds the game and the taps so far, so a reload loses nothing."""

from collections.abc import Sequence
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, url_for

from potwise.app.context import typed
from potwise.app.hand_entry import TappedHand, offered_sizes
from potwise.app.hand_fields import HandFields, drawn
from potwise.app.screens.answer import answer_address
from potwise.engine.cards import DECK, cards_text
from potwise.engine.errors import InputError
from potwise.engine.table import POSITIONS

routes = Blueprint("entering", __name__)
_USUAL = {"blinds": "1/2", "unit": "$", "table": "6"}
_PRIZES = ("payouts", "players_left", "average_stack")
_GAME = (*_USUAL, "stacks", "ante", "big_blind_ante", "rake", "rake_cap", *_PRIZES)
_STAKES = (*_USUAL, "stacks")  # what the next hand is likely to share
_SEAT_STACKS = {f"stack-{seat}": seat for seat in POSITIONS}
_MOST_TAPS = 300


@routes.get("/enter")
def enter() -> str:
    game = _USUAL | {name: typed(name) for name in (*_GAME, *_SEAT_STACKS) if typed(name)}
    taps, tap, mistake = typed("taps").split()[:_MOST_TAPS], typed("tap"), ""
    try:
        start = TappedHand.at(_fields(game))
    except InputError as error:
        start, taps, tap, mistake = TappedHand.at(_USUAL), [], "", str(error)
    taps = taps[:-1] if tap == "undo" else taps
    hand, taps = _replayed(start, taps)
    try:
        if tap not in ("", "undo"):
            tap = hand.amount(typed("amount")) if tap == "amount" else tap
            hand, taps = hand.after(tap), [*taps, tap]
    except InputError as error:
        mistake = str(error)
    here = f"{url_for('.enter')}?{urlencode(game | {'taps': ' '.join(taps)})}"
    seat = hand.seat or hand.table.button
    return render_template(
        "app/enter.html",
        hand=hand,
        offered_sizes=offered_sizes,
        game=game,
        stakes={name: game[name] for name in _STAKES if name in game and not mistake},
        taps=taps,
        here=here,
        mistake=mistake,
        amount=request.args.get("amount", "") if mistake else "",
        picture=drawn(hand.table, seat, hand.hero, hand.board, hand.told.unit),
        deck={cards_text([card]): card for card in reversed(DECK)},
        seat_counts=[(count, count) for count in range(2, len(POSITIONS) + 1)],
        answer_to=lambda table: answer_address(hand.fields(table), here),
        turns=(
            (play, answer_address(hand.fields(table, play), here))
            for table, play in hand.decisions()
        ),
    )


def _fields(game: dict[str, str]) -> HandFields:
    fields: HandFields = {name: game[name] for name in _GAME if name in game}
    seats = TappedHand.at({"blinds": "1/2", "table": game["table"]}).table.seats
    own = {seat: game[name] for name, seat in _SEAT_STACKS.items() if name in game}
    if own := {seat: stack for seat, stack in own.items() if seat in seats}:
        fields["stacks"] = own | ({"others": game["stacks"]} if "stacks" in game else {})
    return fields


def _replayed(hand: TappedHand, taps: Sequence[str]) -> tuple[TappedHand, list[str]]:
    """As far as the taps are legal, which they may not be once the game is changed."""
    for done, tap in enumerate(taps):
        try:
            hand = hand.after(tap)
        except InputError:
            return hand, list(taps[:done])
    return hand, list(taps)
