"""What sites write that the rules alone would not: names of games, skins, refunds and folds."""

import zipfile

import pytest

from potwise.engine.cards import cards_text
from potwise.histories.database import read_hands, read_text
from potwise.histories.record import Skip
from tests.histories.samples import (
    COINPOKER,
    GGPOKER,
    IGNITION,
    IPOKER,
    OLD_PARTYPOKER,
    OLD_WPN,
    PARTYPOKER,
    PHH,
    POKER888,
    POKERSTARS,
    SAMPLES,
    UNIBET,
    WINAMAX,
    WPN,
)

STARS_GAME = " Hold'em No Limit ($1/$2 USD)"


def edited(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def hand(text, *pairs):
    (read,) = read_text(edited(text, *pairs))
    assert not isinstance(read, Skip), read.reason
    return read


def reason(text, *pairs):
    (read,) = read_text(edited(text, *pairs))
    return read.reason


def up_to(text, line):
    return text[: text.index(line)]


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (WPN, "Holdem(No Limit)", "Holdem (No Limit)"),
        (WPN, "Holdem(No Limit) - $1.00/$2.00", "Hold'em (No-Limit) - $1.00/$2.00, Ante $0"),
        (POKERSTARS, "Hold'em No Limit", "No Limit Texas Hold'em"),
        (POKERSTARS, "Hold'em No Limit", "{Omaha Club} NL Holdem"),
        (POKERSTARS, STARS_GAME, "8-Game (Hold'em No Limit, $1/$2 USD)"),
        (GGPOKER, "Hold'em", "Tournament #5, Student Hold'em Night Hold'em"),
        (IPOKER, "Holdem NL", "Holdem SL"),
    ],
    ids=range(7),
)
def test_other_spellings_of_no_limit_holdem(text, old, new):
    text = text.replace("$28 ", "$29 ") if "Tournament" in new else text
    assert hand(text, old, new).total_pot == 29


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (POKERSTARS, "Hold'em", "Split Hold'em"),
        (POKERSTARS, STARS_GAME, "Tournament #5, $1+$1 USD Split Hold'em No Limit - Level I (1/2)"),
        (POKERSTARS, "Hold'em", "6+ Hold'em"),
        (POKERSTARS, "No Limit", "Limit"),
        (WPN, "(No Limit)", " (Fixed Limit)"),
        (OLD_WPN, "1/2 Vega", "2/4 Vega"),
        (PARTYPOKER, "(NL)", "(PL)"),
        (OLD_PARTYPOKER, "Texas", "Double"),
        (IPOKER, "Holdem NL", "Holdem L"),
        (COINPOKER, "NLH", "PLO 5"),
        (UNIBET, "No Limit Hold'Em", "Pot Limit Omaha"),
        (PHH, '"NT"', '"FT"'),
    ],
    ids=range(12),
)
def test_other_games_are_named_so(text, old, new):
    assert reason(text, old, new).startswith("another game than no-limit hold'em")


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (POKERSTARS, "Hold'em", "Mirror Hold'em"),
        (POKERSTARS, STARS_GAME, "Tournament #5, $1+$1 USD Mirror Hold'em No Limit - Level I"),
        (POKERSTARS, "Hold'em No Limit", "Poker Sin Tope"),
        (WPN, "No Limit", "Sem Limite"),
        (WINAMAX, "Holdem", "Zigzag"),
        (POKER888, "Holdem", "Zigzag"),
        (IGNITION, "HOLDEM", "ZIGZAG"),
        (IPOKER, "Holdem", "Zigzag"),
        (PHH, '"NT"', '"ZZ"'),
    ],
    ids=range(9),
)
def test_an_unknown_name_is_not_called_another_game(text, old, new):
    assert reason(text, old, new).startswith("the game's name is not recognised")


def test_betting_on_two_boards_is_not_priced_but_running_it_twice_is():
    second = "*** SECOND FLOP *** [Qh Jh 3h]\n"
    assert hand(POKERSTARS, "bea: bets", f"{second}bea: bets").house_rule == "two boards"
    assert not hand(POKERSTARS, "Hero collected", f"{second}Hero collected").house_rule


@pytest.mark.parametrize(
    ("site", "brand"),
    [
        ("pokerstars", "PokerStars"),
        ("ggpoker", "Poker"),
        ("ignition", "Ignition"),
        ("888", "888poker"),
        ("coinpoker", "CoinPoker"),
        ("unibet", "Unibet"),
    ],
)
def test_a_skin_is_told_by_its_shape(site, brand):
    read = hand(SAMPLES[site], f"{brand} Hand", "Blue Fox.net Hand")
    assert (read.site, read.total_pot) == (site, 29)


def test_all_the_sites_that_write_lines_may_be_pasted_into_one_file():
    sites = [site for site in SAMPLES if site not in ("ipoker", "pokernow", "phh", "ohh")]
    read = list(read_text("\n".join(SAMPLES[site] for site in sites)))
    assert [(one.site, one.total_pot) for one in read] == [(s.split()[-1], 29) for s in sites]


def test_chat_does_not_start_a_hand():
    chat = 'sam said, "Fox Hand #7: look"\nsam: Fox Hand #7: look\n'
    assert hand(POKERSTARS, "bea: bets", f"{chat}bea: bets").total_pot == 29


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_inside_a_character_keeps_its_whole_hands(encoding, tmp_path):
    whole = COINPOKER.replace("bea", "béa")
    data = f"{whole}\nsam said, ₮😀".encode(encoding)
    for lost in range(1, 7):
        (tmp_path / "h").write_bytes(data[:-lost])
        (read,) = read_hands([tmp_path / "h"]).hands
        assert (read.total_pot, read.currency) == (29, "₮")


def test_an_archive_with_nothing_to_read_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(".hidden", "")
    assert read_hands([tmp_path]).other_files == (str(tmp_path / "a.zip"),)


def test_a_flop_repeated_in_another_order():
    turn = "bea: calls $16\n*** TURN *** [2d Ks 7c] [4h]\nbea: folds\n"
    read = hand(
        GGPOKER,
        *("bea: folds\nUncalled bet ($16) returned to Hero\n", turn),
        *("$28 ", "$60 ", "Total pot $29", "Board [7c 2d Ks 4h]\nTotal pot $61"),
    )
    assert (cards_text(read.board), read.total_pot) == ("Ks7c2d4h", 1 + 2 * 30)


def test_an_absent_player_who_is_all_in_from_a_blind_is_folded():
    read = hand(
        POKERSTARS,
        *("sam ($200 in chips)", "sam ($1 in chips) is sitting out"),
        *("blind $1", "blind $1 and is all-in"),
    )
    assert (read.total_pot, read.table.live) == (29, ("BTN",))
    assert read.house_rule


def test_a_bet_that_is_mucked_when_called():
    streets = "*** TURN *** [4h]\nbea: checks\nHero: checks\n*** RIVER *** [Js]\n"
    river = "bea: Bet & Muck $2\nHero: calls $2\nbea: Bet & Muck folds\n"
    read = hand(
        GGPOKER,
        *("bea: folds\nUncalled bet ($16) returned to Hero\n", f"bea: calls $16\n{streets}{river}"),
        *("$28 ", "$64 ", "$29 ", "$65 "),
    )
    assert (read.total_pot, read.won) == (1 + 2 * 32, {"BTN": 64})


def test_streets_that_are_not_marked_follow_from_the_betting():
    read = hand(IGNITION + "Board [Ks 7c 2d  ]", "*** FLOP *** [Ks 7c 2d]\n", "")
    assert [(str(play.street), play.pot) for play in read.decisions] == [
        ("preflop", 3),
        ("flop", 21),
    ]


def test_half_a_chip_is_paid_as_a_whole_one():
    text = up_to(WINAMAX, "Hero raises").replace("€", "").replace("CashGame", "Tournament x")
    text += """Hero raises 198 to 200 and is all-in\nsam folds\nbea calls 48.50 and is all-in
        *** FLOP *** [Ks 7c 2d]\n*** TURN *** [4h]\n*** RIVER *** [Js]
        Hero collected 150 from side pot 1\nbea collected 102 from main pot
        *** SUMMARY ***\nTotal pot 0.25k | No rake"""
    read = hand(text, "bea (200)", "bea (50.50)")
    assert (read.total_pot, read.won) == (1 + 2 * 50.5, {"BB": 102})


RUN_OUT_888 = """** Dealing flop ** [ Ks, 7c, 2d ]\n** Dealing turn ** [ 4h ]
    ** Dealing river ** [ Js ]\n** Summary **\n"""


def test_what_is_called_past_a_short_blind_comes_back_as_winnings():
    text = up_to(POKER888, "Hero raises") + f"Hero calls [2 $]\nsam folds\n{RUN_OUT_888}"
    text += "bea collected [ 4 $ ]\nHero collected [ 0,50 $ ]"
    read = hand(text, "bea ( 200", "bea ( 1,50", "big blind [2", "big blind [1,50")
    assert (read.total_pot, read.won) == (1 + 2 * 1.5, {"BB": 4})


def test_an_ante_that_nobody_can_match_goes_back():
    text = up_to(POKER888, "Seat 2: sam") + "Seat 3: bea ( 350 $ )\n"
    text += "Hero posts ante [200 $]\nbea posts ante [350 $]\nDealt to Hero [ Ah, Kd ]\n"
    assert hand(f"{text}{RUN_OUT_888}Hero collected [ 400 $ ]").total_pot == 400


def test_a_straddle_told_as_a_second_big_blind():
    read = hand(
        POKERSTARS,
        *("*** HOLE", "Hero: posts big blind $4\n*** HOLE"),
        "Hero: raises $4 to $6\nsam: folds\nbea: calls $4",
        "sam: folds\nbea: calls $2\nHero: raises $4 to $8\nbea: calls $4",
        *("$28 ", "$32 ", "$29 ", "$33 "),
    )
    assert (read.table.straddles, read.total_pot) == ((("BTN", 4),), 33)


def test_a_tournament_that_tells_no_blinds():
    text = OLD_PARTYPOKER.replace("$200 USD NL Texas Hold'em", "NL Texas Hold'em $5 USD Buy-in")
    posts = "sam posts small blind [$1 USD].\nbea posts big blind [$2 USD]."
    read = hand(text, posts, "Trny: 9 Level: 1\nBlinds(1/2)", "wins $44 USD", "wins 45 chips")
    assert (read.tournament, read.seat, read.won) == (True, "BTN", {"BTN": 29})


def test_an_uncalled_bet_smaller_than_the_rake_is_not_taken_for_winnings():
    read = hand(
        OLD_PARTYPOKER,
        *("bea bets [$8 USD]\nHero raises [$24 USD]", "bea checks\nHero bets [$0.50 USD]"),
        *("wins $44", "wins $12.50"),
    )
    assert (read.total_pot, read.fees, read.won) == (13, 1, {"BTN": 12})


def test_a_splash_is_in_the_pot_but_is_paid_beside_it():
    read = hand(COINPOKER, "sam: posts", "SPLASH dropped ₮10\nsam: posts", "pot ₮29", "pot ₮39")
    assert (next(read.decisions).pot, read.won) == (13, {"BTN": 38})


def test_after_a_cash_out_the_cards_say_who_won():
    text = up_to(COINPOKER, "bea: folds").replace("raises ₮16 to ₮24", "ALLIN ₮194")
    text += """bea: ALLIN ₮186\n*** TURN *** [4h]\n*** RIVER *** [Js]
        bea: shows [7h 7d]\nHero: shows [Ah Kd]\nHero collected ₮15 from pot
        *** SUMMARY ***\nTotal pot ₮401 | Rake ₮3"""
    assert hand(text).won == {"BB": 398}


def test_a_showdown_does_not_make_an_observer_the_hero():
    assert "--hero" in reason(IPOKER, "<nickname>Hero", "<nickname>N/A", '"Hero"', '"ann"')


def test_exported_hands_with_one_number_are_told_apart():
    exported = OLD_PARTYPOKER.replace("101 *****", "1111111111 ***** (Fox)")
    assert hand(exported).game != hand(exported, "20:00:00", "20:00:45").game
