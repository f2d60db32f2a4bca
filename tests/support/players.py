"""Seeded players: sound ones, and one with a leak in the big blind."""

import datetime
import random
from dataclasses import replace

from potwise.engine.cards import DECK
from potwise.engine.table import deal, positions
from potwise.histories.leaks.judging import FOLD, RAISE, sound_mix
from potwise.histories.replay import PlayedHand
from potwise.histories.retelling import Turn
from potwise.spec.whole_hand_profiles import shipped_style
from tests.support.histories import written

DAY = datetime.date(2025, 3, 1)
START = deal(dict.fromkeys(positions(6), 200), 1, 2)


def as_hand(number, table, seat, cards, board, date=DAY):
    board = board[: 5 if len(table.live) > 1 else table.street.board_size]
    pot = table.pot - table.uncalled
    told = "pokerstars", str(number), "", date, "USD", False, False, ""
    return PlayedHand(*told, seat, cards, board, table, pot, 0, won={table.live[0]: pot})


def regulars_play(rng):
    """One hand among six regulars: the last table, each seat's cards, and the board."""
    table, cards, style = START, rng.sample(DECK, 17), shipped_style()
    holes = {seat: tuple(cards[2 * n : 2 * n + 2]) for n, seat in enumerate(table.seats)}
    board = tuple(cards[12:])
    while not table.is_over:
        if (seat := table.to_act) is None:
            table = table.next_street()
            continue
        hand = replace(as_hand(0, table, seat, holes[seat], board), board=board)
        choice = rng.choices(range(3), sound_mix(Turn(hand, table, None)))[0]
        if choice == RAISE:
            size = 0.6 if table.bet else rng.choice((1 / 3, 1 / 2, 3 / 4))
            table = table.raise_to(
                table.sized(size) if table.street else style.preflop.mix(table).raise_to
            )
        else:
            table = table.fold() if choice == FOLD else table.check_or_call()
    return table, holes, board


def sound_hands(deals, seed=0):
    """Each deal as each of its six players had it."""
    rng, hands = random.Random(seed), []
    for _ in range(deals):
        table, holes, board = regulars_play(rng)
        hands += [
            as_hand(len(hands) + n, table, *held, board) for n, held in enumerate(holes.items())
        ]
    return hands


def after(line, start=START):
    """The table after moves such as 'f f r5 c x b6'."""
    table = start
    for move in line.split():
        table = table.next_street() if table.to_act is None else table
        if move[0] in "br":
            table = table.raise_to(float(move[1:]))
        else:
            table = table.fold() if move == "f" else table.check_or_call()
    return table


def big_blind(count, folds, seed=0, deck=DECK, date=DAY):
    """Hands in which the button opens and the big blind acts, and then the button gives up.

    Of the hands that the chart plays, the share `folds` is folded.
    """
    rng, opened, hands = random.Random(seed), after("f f f r5 f"), []
    lines = [after(line, opened) for line in ("f", "c x f", "r20 f")]
    for number in range(count):
        cards = tuple(rng.sample(deck, 2))
        board = tuple(rng.sample([card for card in DECK if card not in cards], 5))
        hand = as_hand(10**6 * (seed + 1) + number, opened, "BB", cards, board, date)
        choice = rng.choices(range(3), sound_mix(Turn(hand, opened, None)))[0]
        table = lines[FOLD if rng.random() < folds else choice]
        hands.append(as_hand(hand.hand_id, table, "BB", cards, board, date))
    return hands


def as_text(hands):
    return "".join(
        written(hand.hand_id, hand.table, {hand.seat: hand.cards}, hand.board, hand.seat).replace(
            "2024/05/06", f"{hand.date:%Y/%m/%d}"
        )
        for hand in hands
    )
