"""`potwise simulate`."""

import pytest


def test_simulate_with_no_arguments(potwise):
    run = potwise("simulate")
    assert (run.code, run.err) == (0, "")
    for words in ("200,000 hands", "6. ", "tight", "loose", "95% interval", "VPIP", "checked down"):
        assert words in run.out


def test_simulate_is_seeded(potwise):
    arguments = ("simulate", "tight", "loose", "--seats", 5, "--hands", 20_000, "--json")
    first, again, other = (potwise(*arguments, "--seed", seed).json for seed in (1, 1, 2))
    assert first == again
    assert first["players"] != other["players"]
    assert [player["profile"] for player in first["players"]] == ["tight", "loose"] * 2 + ["tight"]
    assert "checked down" in first["assumption"]


def test_simulate_takes_a_file_of_profiles_alone(potwise, write_spec):
    """The raiser takes the big blind and an ante in one hand, and the small blind's in the next."""
    path = write_spec(
        "profiles: {raiser: {tiers: {2/2: random}}, folder: {tiers: {}}}", "mine.yaml"
    )
    options = ("--spec", path, "--ante", "0.25bb", "--stack", 20, "--raises", "2.5, 8, 20")
    report = potwise("simulate", "raiser,folder", *options, "--json").json
    raiser, folder = report["players"]
    assert (raiser["bb_per_100"], folder["bb_per_100"]) == (100, -100)
    assert (raiser["vpip"], folder["vpip"], report["raises"]) == (0.5, 0, [2.5, 8])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("tight", "nobody to play"),
        ("tight lose", "Did you mean 'loose'?"),
        ("tight " * 11, "11 players"),
        ("tight tight tight --seats 2", "do not fit"),
        ("--seats 11", "--seats"),
        ("--hands 0", "--hands"),
        ("--seed -1", "--seed"),
        ("--ante -1", "--ante: '-1' is negative"),
        ("--ante 10%", "not in big blinds"),
        ("--stack nan", "--stack"),
        ("--stack 1", "--stack"),
        ("--raises 3,9", "expected 3 sizes"),
        ("--raises 1.5,9,24", "Raise to 2 or more"),
        ("--raises 3,9,14", "Raise to 15 or more"),
        ("--spec missing.yaml", "cannot read the file"),
    ],
)
def test_simulate_refuses_bad_options(potwise, arguments, words):
    run = potwise("simulate", *arguments.split())
    assert (run.code, run.out) == (2, "")
    assert words in run.err
