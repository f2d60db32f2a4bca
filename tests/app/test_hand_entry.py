"""Taps to a table, and that table to a scenario."""

import random
import re

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from potwise.app.hand_entry import TappedHand, offered_sizes
from potwise.app.hand_fields import told_hand
from potwise.engine.cards import DECK, cards_text
from potwise.engine.errors import InputError


def tapped(taps, **game):
    hand = TappedHand.at({"blinds": "1/2", **game})
    for tap in taps.split():
        hand = hand.after(tap)
    return hand


@pytest.mark.parametrize("seed", range(40))
def test_random_taps_are_legal_in_pokerkit_and_read_back_as_the_same_table(seed):
    rng = random.Random(seed)
    seats = tapped("", table=rng.randint(3, 10)).table.seats
    stacks = {seat: rng.randrange(100, 400) for seat in seats}
    hand = tapped(rng.choice(seats), table=len(seats), stacks=stacks)
    other = NoLimitTexasHoldem.create_state(
        tuple(Automation), True, 0, (1, 2), 2, list(stacks.values()), len(seats)
    )
    cards = (cards_text([card]) for card in rng.sample(DECK, 7))
    while hand.needs != "nothing":
        if hand.needs != "move":
            hand = hand.after(next(cards))
            continue
        table = hand.table
        assert table.to_act == seats[other.actor_index]
        assert table.to_call == other.checking_or_calling_amount
        if hand.is_my_turn:
            read = told_hand(hand.fields(table)).now
            assert (read.players, read.pot, read.street) == (table.players, table.pot, table.street)
        sizes = list(offered_sizes(table)) if table.can_raise else []
        assert all(other.can_complete_bet_or_raise_to(int(size)) for size in sizes)
        if sizes and rng.random() < 0.2:
            other.complete_bet_or_raise_to(size := int(rng.choice(sizes)))
            hand = hand.after(str(size))
        elif table.to_call and rng.random() < 0.3:
            other.fold()
            hand = hand.after("fold")
        else:
            other.check_or_call()
            hand = hand.after("call" if table.to_call else "check")


@pytest.mark.parametrize(
    ("taps", "cause"),
    [
        ("MP", "no MP"),
        ("BB Kc Kc", "Kc"),
        ("BB KcQc", "not one card"),
        ("BB Kc Qc check", "UTG cannot do 'check'"),
        ("BB Kc Qc 3", "smallest raise"),
        ("BB Kc Qc 201", "only 200"),
        ("BB Kc Qc nan", "cannot do"),
        ("HJ Kc Qc BTN", "cannot do 'BTN'"),  # it would fold my hand unasked
        ("UTG Kc Qc fold fold", "the hand is over"),
    ],
)
def test_a_tap_that_is_not_legal_is_refused(taps, cause):
    with pytest.raises(InputError, match=cause):
        tapped(taps)


@pytest.mark.parametrize(("typed", "chips"), [("12", 12), ("$7.50", 7.5), ("6bb", 12), ("3x", 6)])
def test_an_amount_is_read_as_players_type_it(typed, chips):
    assert float(tapped("BB Kc Qc").amount(typed)) == chips


def test_a_straddle_and_an_ante_reach_the_scenario():
    hand = tapped("CO Kc Qc straddle call", ante="1")
    read = told_hand(hand.fields(hand.table)).now
    assert (read.pot, read.to_call) == (6 + 1 + 2 + 4 + 4, 4)


def test_the_form_offers_only_the_legal_moves(client):
    def offered(taps):
        page = client.get(f"/enter?stack-BB=5&taps={taps}").text
        return re.findall(r'name="tap" value="([^"]+)"', page)[2:]  # after Enter's and undo

    assert offered("BB Kc Qc 10 BB") == ["fold", "call"]
    assert offered("SB Kc Qc SB call") == ["check", "4", "5", "amount"]
