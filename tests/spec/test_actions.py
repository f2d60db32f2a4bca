"""Sizes in a line of action mean what they mean at the table."""

import pytest

# Blinds, the action before the flop, and the pot and the big blind's call.
LINES = [
    ("0.10/0.25", "CO opens 3x", 1.10, 0.50),
    ("0.02/0.05", "CO opens 3x", 0.22, 0.10),
    ("0.10/0.25", "CO raises pot", 1.20, 0.60),
    ("0.05/0.10", "CO opens 3x, BTN calls 0.3", 0.75, 0.20),
    ("0.05/0.10", "CO opens 3bb, SB calls 0.25", 0.70, 0.20),
    ("0.1/0.3", "SB calls 0.2", 0.60, 0),
    ("1/3", "CO opens 2.5x", 12, 5),
    ("1/2", "UTG straddles 2x", 7, 2),
    ("1/2", "CO bets 3x", 9, 4),
    ("1/2", "CO shoves 10x", 23, 18),
]


@pytest.fixture
def track(potwise):
    return lambda *fields: potwise("calc", "pot-tracking", "seat=BB", *fields, "--json")


@pytest.mark.parametrize(("blinds", "line", "pot", "call"), LINES)
def test_sizes_before_the_flop(blinds, line, pot, call, track):
    values = track(f"blinds={blinds}", f"preflop={line}").json["values"]
    assert (values["pot"], values["call"]) == pytest.approx((pot, call))


def test_a_first_bet_after_the_flop_is_in_pots(track):
    run = track("blinds=1/2", "preflop=SB calls, I check", "flop=SB bets 2x")
    assert run.json["values"]["call"] == 8


@pytest.mark.parametrize(
    ("blinds", "line", "cause"),
    [
        ("1/2", "CO raises 50% of stack", "is a share of a stack"),
        ("1/2", "CO raises", "needs an amount"),
        ("1/2", "CO folds 5", "takes no amount"),
        ("50%/2", "CO calls", "is not a small and a big blind"),
    ],
)
def test_sizes_that_cannot_be_used(blinds, line, cause, track):
    run = track(f"blinds={blinds}", f"preflop={line}")
    assert run.code == 2
    assert cause in run.err


@pytest.mark.parametrize(
    ("blinds", "line", "pot", "call"),
    [
        ("1/2", "folds to CO, he opens 6", 9, 4),
        ("1/2", "2 limpers", None, None),
        ("1/2", "CO opened to 6, I 3-bet to 20, he 4-bets to 50", 71, 30),
        ("1/2", "UTG and CO limp, BTN makes it 10, both call", 33, 8),
        ("1/2", "CO raises to 20, BTN calls 12 all-in", 35, 18),
        ("1/2/5", "CO calls", 13, 3),
        ("100/200/200", "CO min-raises", 900, 200),
    ],
)
def test_players_own_words_are_read_or_ask_for_a_seat(blinds, line, pot, call, track):
    run = track(f"blinds={blinds}", f"preflop={line}")
    if pot is None:
        assert "does not say who" in run.err
    else:
        assert (run.json["values"]["pot"], run.json["values"]["call"]) == (pot, call)


def test_big_blinds_in_a_line_need_a_big_blind(potwise):
    river = "board=Kd9s4c2h7d", "pot=20", "stack=50", "hero_range=AA,QQ", "villain=KK,33"
    calc = "calc", "river", *river, "hero=AhAc", "line=villain bets 10bb", "--json"
    assert "no big blind is known" in potwise(*calc).err
    assert potwise(*calc, "unit=bb").json["inputs"]["line"] == "villain bet 10"
