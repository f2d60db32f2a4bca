"""Drills on one theme. Spots are drawn and not priced, so nothing is solved."""

from contextlib import suppress
from itertools import islice

import pytest

from potwise.course.random_fields import Drill
from potwise.engine.cards import hand_of
from potwise.engine.dice import Dice
from potwise.engine.errors import InputError
from potwise.engine.hand_classes import class_of
from potwise.engine.table import Move
from potwise.kinds import KINDS
from potwise.spec.deck import read_deck
from potwise.spec.problems import Problems


@pytest.fixture
def drill_of(write_spec):
    def read(fields):
        path = write_spec(f"deck: A\nscenarios:\n- {{id: a, kind: hand, blinds: 1/2, {fields}}}\n")
        deck = read_deck(path, KINDS, problems := Problems())
        drill = Drill(deck.scenarios[0], KINDS["hand"], deck.names)
        problems.check()
        return drill

    return read


def draws(drill, count):
    def spots(dice):
        for _ in range(30 * count):
            with suppress(InputError):
                yield drill.draw(dice)

    found = list(islice(spots(Dice("seed")), count))
    assert len(found) == count
    return found


def raisers(spot):
    return [play.seat for play in spot.now.history if play.move is Move.RAISE and not play.street]


@pytest.mark.parametrize(
    ("theme", "raised"),
    [
        ("seat: BB, against: BTN, pot_type: single-raised, aggressor: villain", ["BTN"]),
        ("seat: BB, against: button, pot_type: 3bet", ["BTN", "BB"]),
        ("seat: CO, against: SB, pot_type: 3-bet, aggressor: villain", ["CO", "SB"]),
        ("seat: UTG, against: HJ, pot_type: 4-bet, aggressor: Hero", ["UTG", "HJ", "UTG"]),
        ("seat: BB, against: SB, pot_type: limped", []),
        ("seat: BTN, against: BB, pot_type: SRP, aggressor: me", ["BTN"]),
    ],
)
def test_every_hand_is_of_the_theme(theme, raised, drill_of):
    for spot in draws(drill_of(f"drill: {{street: flop, {theme}}}"), 4):
        assert raisers(spot) == raised
        assert len(spot.now.live) == 2
        assert {*raised, spot.me} <= {*spot.now.live}
        assert len(spot.board) == 3


def test_against_alone_names_the_one_villain(drill_of):
    spots = draws(
        drill_of("drill: {street: preflop, facing: open, seat: BB, against: [CO, BTN]}"), 12
    )
    assert {spot.now.live for spot in spots} == {("BB", "CO"), ("BB", "BTN")}


def test_a_pot_type_alone_deals_any_seats(drill_of):
    spots = draws(drill_of("drill: {street: flop, pot_type: 3-bet, aggressor: me}"), 5)
    assert {(len(raisers(spot)), raisers(spot)[-1] == spot.me) for spot in spots} == {(2, True)}
    assert len({spot.me for spot in spots}) > 1


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("seat: BB, against: BB", "your own seat"),
        ("seat: BB, against: UTG+2", "has no UTG\\+2"),
        ("pot_type: limped, aggressor: me", "nobody raised"),
        ("street: preflop, facing: open, seat: UTG, against: BTN", "hardly ever"),
    ],
)
def test_a_theme_that_cannot_be_is_refused(theme, cause, drill_of):
    with pytest.raises(InputError, match=cause):
        drill_of(f"drill: {{{theme}}}").draw(Dice("seed"))


def test_a_theme_outside_a_drill_is_refused(potwise):
    run = potwise("calc", "hand", "blinds=1/2", "seat=BB", "preflop=BTN raises to 5", "against=BTN")
    assert run.code == 2
    assert "Put it under 'drill'" in run.err


DEFENDED = "seat: BB, preflop: 'BTN raises to 5, I call', "


def test_a_fixed_line_deals_only_hands_that_would_have_played_it(drill_of):
    line = DEFENDED + "flop: 'I check, BTN bets 1/3', "
    spots = draws(drill_of(line + "drill: {hero: {deal: 'AA, 72o, 55, K7s'}, board: flop}"), 15)
    assert {hand_of(*spot.cards) for spot in spots} == {"55", "K7s"}


def test_a_hand_that_called_a_large_bet_has_something(drill_of):
    line = DEFENDED + "flop: 'I check, BTN bets pot, I call', turn: 'I check, BTN bets 1/2', "
    spots = draws(drill_of(line + "drill: {hero: {deal: 'T7s, 96s, 85s'}, board: turn}"), 12)
    held = [class_of(spot.cards, spot.board[:3]) for spot in spots]
    empty = [one for one in held if not (one.made or one.flush_draw or one.straight_draw)]
    assert len(empty) <= 1  # of all flops, such hands miss about half


@pytest.mark.parametrize("hero", ["hero: 7c2d, drill: {", "drill: {hero: {deal: 72o}, "])
def test_hands_that_the_author_insists_on_are_kept(hero, drill_of):
    spots = draws(drill_of(f"{DEFENDED}{hero}board: flop}}"), 3)
    assert {hand_of(*spot.cards) for spot in spots} == {"72o"}
