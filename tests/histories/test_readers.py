"""Each site's reader gives the same hand, and a damaged history a right hand or a reason."""

import io
import random
import re
import zipfile
from functools import reduce

import pytest

from potwise.engine.cards import cards_text
from potwise.histories import database, size_limits
from potwise.histories.database import read_hands, read_text
from potwise.histories.record import Skip
from tests.histories.samples import (
    GGPOKER,
    IGNITION,
    OLD_WPN,
    PHH,
    POKER888,
    POKERSTARS,
    SAMPLES,
    WINAMAX,
)
from tests.support.histories import session

DECISIONS = [("preflop", 3, 2, 200, "raise"), ("flop", 21, 8, 194, "raise")]


def summary(hand):
    plays = [(str(one.street), one.pot, one.to_call, one.stack, one.move) for one in hand.decisions]
    return hand.total_pot, plays


def only(text, hero=None):
    (hand,) = read_text(text, hero)
    assert not isinstance(hand, Skip), hand.reason
    return hand


@pytest.mark.parametrize("site", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_site_tells_the_same_hand(site, encoding, potwise, tmp_path):
    (tmp_path / "h").write_bytes(SAMPLES[site].replace("\n", "\r\n").encode(encoding))
    found = potwise("import", "h", "--json").json
    (hand,) = found["hands"]
    assert (hand["site"], hand["hero_cards"], hand["total_pot"]) == (
        site.split()[-1],
        ["Ah", "Kd"],
        29,
    )
    assert [tuple(one.values()) for one in hand["decisions"]] == DECISIONS
    assert [path.name for path in tmp_path.iterdir()] == ["h"]


def test_a_second_small_blind_is_dead():
    text = POKERSTARS.replace("*** HOLE", "Hero: posts small blind $1\n*** HOLE")
    pot, plays = summary(only(text.replace("$29 ", "$30 ").replace("$28 ", "$29 ")))
    assert (pot, plays[0]) == (30, ("preflop", 4, 2, 199, "raise"))


def test_a_cash_drop_adds_chips_and_posted_blinds_beat_the_heading():
    text = GGPOKER.replace("sam: posts", "Cash Drop to Pot : total $10\nsam: posts").replace(
        "$1/$2", "$2/$5"
    )
    hand = only(text.replace("$29 ", "$39 ").replace("$28 ", "$38 "))
    assert (hand.total_pot, hand.table.big_blind) == (39, 2)


def test_a_total_in_thousands():
    text = (
        WINAMAX.replace("€", "000").replace("pot 44000", "pot 45k").replace("Rake 1000", "No rake")
    )
    assert only(text.replace("collected 44000", "collected 45000")).total_pot == 29_000


def test_a_fast_fold_hand_has_no_summary():
    text = IGNITION.replace("TBL#5 HOLDEM", "Zone Poker ID#5 HOLDEMZonePoker").partition(
        "*** SUMMARY"
    )[0]
    assert summary(only(text)) == (29, DECISIONS)


@pytest.mark.parametrize(
    ("mine", "flop"),
    [
        ("Eh, Kd", "Ks, 7c, 2d"),
        ("Ac, Kd", "Kp, 7t, 2d"),
        ("Herz A, Karo K", "Pik K, Kreuz 7, Karo 2"),
    ],
    ids=["Swedish", "Spanish", "German"],
)
def test_cards_in_the_players_language(mine, flop):
    text = POKER888.replace("Ah, Kd", re.sub(r"(?<=\w) ", "", mine))
    hand = only(text.replace("Ks, 7c, 2d", re.sub(r"(?<=\w) ", "", flop)))
    assert cards_text(hand.cards + hand.board) == "AhKdKs7c2d"


def test_cards_that_two_languages_read_differently_are_not_guessed():
    """D is a queen in Swedish and a ten in Spanish."""
    (skip,) = read_text(POKER888.replace("Ah, Kd", "Dc, Kd").replace("Ks,", "Kc,"))
    assert "language" in skip.reason


def test_a_bomb_pot_starts_on_the_flop():
    seats, _, rest = POKERSTARS.partition("sam: posts")
    antes = "".join(f"{name}: posts the ante $5\n" for name in ("Hero", "sam", "bea"))
    flop = rest[rest.index("*** FLOP") :].replace("bea: bets", "sam: checks\nbea: bets")
    flop = flop.replace("bea: folds", "sam: folds\nbea: folds")
    text = f"{seats}{antes}*** HOLE CARDS ***\nDealt to Hero [Ah Kd]\n{flop}"
    hand = only(text.replace("$29 ", "$31 ").replace("$28 ", "$30 "))
    assert summary(hand) == (3 * 5 + 2 * 8, [("flop", 23, 8, 195, "raise")])


def test_a_blind_that_takes_the_whole_stack_is_written_as_an_all_in():
    text = IGNITION.replace("Small Blind ($200", "Small Blind ($1")
    text = text.replace(": Small Blind $1", ": All-in $1").replace("Small Blind : Folds\n", "")
    board = "*** TURN *** [Ks 7c 2d] [4s]\n*** RIVER *** [Ks 7c 2d 4s] [Jh]\n"
    hand = only(text.replace("Dealer  [ME] : Hand result", f"{board}Dealer  [ME] : Hand result"))
    assert summary(hand) == (29, DECISIONS)


def test_a_history_with_every_hand_open_asks_for_the_hero():
    text = PHH.replace("p2 ????", "p2 9h9s") + 'players = ["sam", "bea", "me"]\n'
    assert "--hero" in next(read_text(text)).reason
    assert only(text, "Bea").seat == "BB"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("Total pot $29", "Total pot $31", "does not add up"),
        ("Hold'em No Limit", "Omaha Pot Limit", "another game"),
        ("bea: calls $4\n", "", "betting is over|missing|cut off"),
        ("[Ks 7c 2d]", "[Ah 7c 2d]", "dealt twice"),
        ("sam: folds", "sam: folds\n" + "x" * (size_limits.LINE_LENGTH + 1), "limit"),
    ],
    ids=range(5),
)
def test_a_bad_hand_is_skipped_and_the_next_is_read(old, new, reason):
    bad, good = read_text(POKERSTARS.replace(old, new) + "\n" + POKERSTARS.replace("#101", "#102"))
    assert (bad.hand_id, good.hand_id) == ("101", "102")
    assert any(words in bad.reason for words in reason.split("|"))


def test_folders_and_archives_count_a_hand_once(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep/a.txt").write_text(POKERSTARS)
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("again.txt", POKERSTARS)
        archive.writestr("other.txt", OLD_WPN)
    found = read_hands([tmp_path])
    assert (len(found.hands), found.repeats, found.skipped) == (2, 1, ())


def zipped(name, content):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (zipped("a.txt", POKERSTARS)[:200], "damaged or cut off"),
        (zipped("a.txt", POKERSTARS).replace(b"Vega", b"Vaga"), "damaged at this file"),
        (reduce(lambda inner, _: zipped("a.zip", inner), range(9), POKERSTARS), "archives deep"),
        (b"Dear diary", "no hand history"),
    ],
    ids=range(4),
)
def test_a_file_that_gives_no_hand_says_why(content, reason, tmp_path):
    (tmp_path / "hands").write_bytes(content)
    found = read_hands([tmp_path / "hands"])
    assert [reason in skip.reason for skip in found.skipped] == [True]
    assert not found.hands


def test_other_files_in_a_folder_are_counted_and_not_skipped(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped("b.zip", zipped("c.txt", POKERSTARS)))
    (tmp_path / "notes.txt").write_text("Dear diary")
    found = read_hands([tmp_path])
    assert (len(found.hands), len(found.other_files), found.skipped) == (1, 1, ())


def test_an_archive_past_the_limit_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(size_limits, "FILE_BYTES", 100)
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("big.txt", POKERSTARS)
    assert "limit" in read_hands([tmp_path / "b.zip"]).skipped[0].reason


def test_hands_played_at_random_all_read():
    assert [one for one in read_text(session(200)) if isinstance(one, Skip)] == []


@pytest.mark.parametrize("site", SAMPLES)
def test_cut_and_repeated_lines_give_the_right_hand_or_a_reason(site):
    rng, lines = random.Random(site), SAMPLES[site].splitlines()
    for _ in range(150):
        changed, place = list(lines), rng.randrange(len(lines))
        cut = changed[place][: rng.randrange(len(changed[place]))]
        garbled = cut + rng.choice(["\0", "§§", '"', "[["])
        changed[place:] = rng.choice(
            [
                [],
                [cut],
                changed[place + 1 :],
                [lines[place], *changed[place:]],
                [garbled, *changed[place + 1 :]],
            ]
        )
        for read in read_text("\n".join(changed)):
            assert read.reason if isinstance(read, Skip) else summary(read) == (29, DECISIONS), (
                changed
            )


@pytest.mark.parametrize("site", SAMPLES)
def test_every_site_tells_when_it_was_and_who_won(site):
    hand = only(SAMPLES[site])
    assert (str(hand.date), str(hand.time)) == ("2024-05-06", "20:00:00")
    assert hand.won == {"BTN": 29 if site in ("pokernow", "phh") else 28}


def test_with_no_winner_named_each_pot_goes_to_the_best_hand_in_it():
    text = PHH.replace("[200, 200, 200]", "[10, 50, 200]").partition("actions")[0]
    text += """actions = ["d dh p3 AhKd", "p3 cbr 200", "p1 cc", "p2 cc", "d db Ks7c2d", "d db 3h",
        "d db 9c", "p1 sm 7h7d", "p2 sm QhQd"]"""
    assert only(text).won == {"SB": 3 * 10, "BTN": 2 * 40}


@pytest.mark.parametrize("workers", [1, 2])
def test_a_file_read_in_parts_gives_the_same_hands(workers, tmp_path, monkeypatch):
    text = session(20) + "".join(OLD_WPN.replace("101", str(number)) for number in range(20))
    (tmp_path / "a.txt").write_bytes(text.replace("\n", "\r\n").encode())
    (tmp_path / "notes.txt").write_text("Dear diary")
    for name, length in {"_PIECE_LENGTH": 5, "_WORTH_A_CORE": 5, "_BATCH_LENGTH": 20_000}.items():
        monkeypatch.setattr(database, name, length)
    shares = []
    found = read_hands([tmp_path], progress=shares.append, workers=workers)
    assert found.hands == tuple(read_text(text))
    assert (len(found.hands), len(found.other_files), found.skipped) == (40, 1, ())
    assert shares[-1] == pytest.approx(1)
