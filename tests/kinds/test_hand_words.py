"""`hand` in players' own words. Each pot and call is added up by hand."""

import pytest

from potwise import InputError, solve
from potwise.engine.cards import cards_text
from potwise.kinds.hand import Hand
from potwise.spec.names import Names
from potwise.spec.nodes import as_entries, to_node
from potwise.spec.problems import Problems
from tests.support.spots import question

LIVE = {"blinds": "1/3", "table": 9, "stacks": 300}
BOARDS = ["", "Kd 9s 4c", "Kd 9s 4c 2h", "Kd 9s 4c 2h 7d"]


def spot(**fields):
    """A hand that is read and followed, but not priced."""
    problems = Problems()
    values = Hand.parse(as_entries(to_node(fields)), Names(problems))
    problems.check()
    return Hand(**values)


def told(seat, streets, **fields):
    lines = dict(zip(("preflop", "flop", "turn", "river"), streets.split("|"), strict=False))
    return spot(**LIVE | {"seat": seat, "board": BOARDS[len(lines) - 1]} | lines | fields)


# My seat, the streets, and then the pot, my call and the others who are in and have acted.
HANDS = [
    ("BTN", "HJ opens 12, I 3bet to 40, he calls|he checks", 84, 0, "HJ"),
    ("BTN", "CO opened to 10 and I flatted|He c-bet 15", 39, 15, "CO"),
    ("BB", "Villain in the CO makes it $12. Hero defends.|Hero checks, V fires $20", 45, 20, "CO"),
    (
        "CO",
        "I raised to 15, BB called|BB donked 20, I snap called|he led out for 50",
        121,
        50,
        "BB",
    ),
    ("BB", "BTN r 10, hero c|x/b 15/c|x/x|x/b 40", 91, 40, "BTN"),
    ("BB", "BTN r10, I c|x b15 c|xx|b 30, r 90", 171, 60, "BTN"),
    ("BB", "BTN raises to 10, I call|I x/c 15|I check-call 30|I check, he jams", 356, 245, "BTN"),
    ("BB", "BTN raises to 10, I call|x/c 15|check check|check, bet 2/3", 85, 34, "BTN"),
    ("BTN", "I open 10, BB calls|BB x, I b 10, BB x/r to 35", 66, 25, "BB"),
    ("BTN", "I open 10, BB calls|I bet 10, he check-raised to 35. Hero?", 66, 25, "BB"),
    ("HJ", "folds to me", 4, 3, ""),
    ("BB", "folded around to the button who min-raises, SB mucks", 10, 3, "BTN"),
    ("SB", "It folds to CO, CO opens 3x, action is on me", 13, 8, "CO"),
    ("BTN", "2 limpers", 10, 3, "UTG UTG+1"),
    ("BTN", "three limpers to me", 13, 3, "UTG UTG+1 MP"),
    ("BB", "4 limpers, SB completes, I check my option|checks to LJ, LJ bets 10", 28, 10, "LJ"),
    ("BTN", "2 limpers, I raise to 20, both call|checks to me", 64, 0, "UTG UTG+1"),
    ("BTN", "2 limps, I iso to 20, both call|checked to me, I bet 30, CO calls|", 124, 0, "CO"),
    ("BTN", "one limper, I bump it up to 18, the limper calls|he checks to me", 40, 0, "UTG"),
    ("BTN", "I raise to 12, both blinds call|checks around|SB bets 20, BB folds", 56, 20, "SB"),
    ("BTN", "I raise to 12, both call|it checks through|", 36, 0, "SB BB"),
    ("CO", "UTG limps, MP overlimps, I make it 20, blinds fold, all call|", 64, 0, "UTG MP"),
    ("UTG", "I open to 15, HJ, CO and BB call|BB checks", 61, 0, "BB"),
    ("UTG", "I open to 15 and get called by the BB|BB leads 1/2 pot", 47, 16, "BB"),
    ("BB", "UTG raises to 12, 2 callers", 40, 9, "UTG CO BTN"),
    ("SB", "BTN raises to 10, we all call|", 30, 0, "BB BTN"),
    ("SB", "BTN raises to 10, everyone calls|", 30, 0, "BB BTN"),
    ("CO", "I open 12, BTN three-bets to 40, everyone else folds", 56, 28, "BTN"),
    ("CO", "UTG limps, I raise to 18, UTG limp-reraises to 75", 97, 57, "UTG"),
    ("CO", "Hero (CO) opens to 12, BB tanks and calls|BB tanks, then shoves", 313, 288, "BB"),
    ("CO", "I raise to 12 from the cutoff, SB cold calls|SB bets 20 into 27", 47, 20, "SB"),
    ("BB", "UTG straddles, BTN calls, I raise to 30, the straddler calls|", 67, 0, "UTG"),
    ("BTN", "EP opens to 15, I call|the raiser bets half the pot", 51, 17, "UTG"),
    ("BTN", "UTG +1 raises 9 to 12, I call|UTG+1 pots it", 56, 28, "UTG+1"),
    ("BTN", "MP opens 12, I call|MP bets two thirds pot", 47, 19, "MP"),
    ("BTN", "MP opens 12, I call|MP bets 10, I raise to 30, he clicks it back", 108, 20, "MP"),
    ("BB", "CO open-shoves for his last 45", 49, 42, "CO"),
    ("BB", "CO opens 10, BTN 3-bet jams for about 80", 94, 77, "CO BTN"),
    ("BB", "CO moved all in, SB called the all-in", 603, 297, "SB CO"),
    ("BB", "CO raises to 20, BTN calls 12 all-in", 36, 17, "CO BTN"),
    ("BB", "CO raises to 20, BTN calls all-in for 12", 36, 17, "CO BTN"),
    ("BB", "CO raises to 20, BTN calls all-in", 44, 17, "CO BTN"),
    ("BB", "CO raises to 20, BTN calls 20 and is all-in", 44, 17, "CO BTN"),
    ("BB", "CO all-in for 50, BTN calls all-in", 104, 47, "CO BTN"),
    ("BB", "CO raises to 20, SB calls 19 all-in", 43, 17, "SB CO"),
    ("BB", "Folds to BTN, he raises to 10, I'm next to act", 14, 7, "BTN"),
    ("BTN", "Villain opens to 10 UTG, I call|he leads for $12 (half pot)", 36, 12, "UTG"),
    ("BTN", "V MP opens 12, I 3! to 40, he 4b to 100", 144, 60, "MP"),
    ("BTN", "3 limpers, I raise to 20, all three call|UTG puts me all in!", 364, 280, "UTG"),
    ("BTN", "fold, fold, raise to 10, fold, call", 24, 10, "MP HJ"),
    ("BTN", "UTG calls; 3 folds; HJ raises to 15; 1 caller", 37, 15, "UTG HJ CO"),
    ("BB", "MP raises to 15 and gets 2 callers", 49, 12, "MP CO BTN"),
    ("BB", "MP makes it 12 to go with a couple of callers", 40, 9, "MP CO BTN"),
    ("BB", "CO RFI 10 and got called by the button", 24, 7, "CO BTN"),
    ("BB", "CO raises to 15 over 2 limpers", 25, 12, "UTG UTG+1 CO"),
    ("BTN", "I raise to 20 over one limper, he 3bets to 60", 84, 40, "UTG"),
    ("BTN", "I open 10 pre, BB calls|he blocks 5 on the flop", 26, 5, "BB"),
    ("BTN", "I open 10, BB calls|he bets 1/2 pot ($10)", 31, 10, "BB"),
    ("BTN", "I open 10, BB calls|he overbet jams", 311, 290, "BB"),
    ("BTN", "I open 10, BB calls|he sticks it in", 311, 290, "BB"),
    ("BB", "BTN opens 10, I call|OOP checks, IP bets 7", 28, 7, "BTN"),
]


@pytest.mark.parametrize(("seat", "streets", "pot", "call", "others"), HANDS)
def test_a_live_hand(seat, streets, pot, call, others):
    hand = told(seat, streets)
    table = hand.now
    acted = {play.seat for play in table.history if play.added or table.street}
    assert (table.pot, table.to_call) == (pot, call)
    assert set(others.split()) <= acted & set(table.live)
    assert table.street or acted - {seat} == set(others.split())
    assert spot(**hand.inputs()).now == table


@pytest.mark.parametrize(
    ("seat", "streets", "said"),
    [
        ("BB", "CO yeets 10", "'yeets 10' is not a known move. Choose from: folds, checks"),
        ("BB", "Bob raises to 10", r"Start with a seat \(SB"),
        ("BB", "CO raises", "needs an amount"),
        ("BB", "CO raises 10 more", "total for the street"),
        ("BB", "CO raises to 10, BTN calls for less", "total for the street"),
        ("BB", "CO raises to 10, BTN calls 30 all-in", "For a raise, write 'all-in for'"),
        ("BB", "CO raises to 10, BTN calls, all-in", "does not say who"),
        ("BB", "a player raises to 10", "does not say who"),
        ("BB", "raise to 10", "does not say who"),
        ("BB", "CO (fish) limps", "Put a read under 'villains'"),
        ("BB", "CO", "has no action"),
        ("MP", "3 limpers", "only 2 can act there"),
        ("BB", "CO and BTN limp, I raise to 15, he calls", "more than one villain"),
        ("BTN", "3 limpers, I raise to 20, both call|", "Name the seats"),
        ("BTN", "I raise to 10 from the CO", "your seat is BTN"),
        ("BB", "checks to me", "there is a bet to call"),
        ("BTN", "I open 10, BB calls|folds to me", "no bet to fold to"),
        ("BTN", "I open 10, BB calls|BB bets 20 into 60", "makes a pot of 21"),
        ("BTN", "I open 10, BB calls|BB x/r to 30", "Add who bet and how much"),
        ("BTN", "I open 10, BB calls|BB check-raises to 30, I call|", "leaves out the bet"),
        ("BB", "UTG limp-raises to 30", "leaves out the raise"),
        ("BTN", "limps to me", "does not say how many"),
        ("BTN", "I open 10, both call|OOP bets 10", "only heads-up"),
        ("BTN", "I open 10, BB calls|BB b50", "may be chips or percent"),
        ("BTN", "I open 10, BB calls|x/b/c|", "needs an amount"),
        ("BTN", "I open 10, both call|SB x/c 10|", "Name the seats"),
    ],
)
def test_words_that_cannot_be_read_say_what_to_add(seat, streets, said):
    with pytest.raises(InputError, match=said):
        told(seat, streets)


def test_a_call_is_all_in_only_where_the_stack_allows():
    line = "CO raises to 20, BTN calls all-in"
    assert told("BB", line, stacks={"BTN": 12}).now.pot == 36
    with pytest.raises(InputError, match="Write 'calls' alone, or change the stack"):
        told("BB", line, stacks={"BTN": 80})


def test_a_seat_with_a_read_is_among_the_unnamed():
    assert "HJ" in told("BTN", "2 limpers", villains={"HJ": "fish"}).now.live
    assert told("BB", "villain opens to 9", villains={"CO": "nit"}).now.aggressor() == "CO"


def test_open_seats_are_doubted_only_where_they_matter():
    assert not list(told("BTN", "2 limpers, I raise to 20, both call|").doubts())
    (doubt,) = told("CO", "I raise to 15, 1 caller|").doubts()
    assert "'1 caller' is read as BTN, and other seats would change your position" in str(doubt)


@pytest.mark.parametrize(
    ("fields", "pot", "call"),
    [
        ({"blinds": "500/1000/1000"}, 2500, 1000),
        ({"blinds": "1k/2k (2k)"}, 5000, 2000),
        ({"blinds": "100/200/25", "table": "9-handed"}, 300 + 9 * 25, 200),
        ({"blinds": "100/200/25", "table": "6-max"}, 300 + 6 * 25, 200),
        ({"blinds": "100/200/25", "table": "Heads up"}, 300 + 2 * 25, 100),
        ({"blinds": "$2/$5/$10 NL", "table": "full ring"}, 17, 10),
        ({"blinds": "500/1000", "big_blind_ante": "1bb"}, 2500, 1000),
        ({"blinds": "$500/$1000", "ante": "0.1bb", "stacks": "20bb effective"}, 2100, 1000),
        ({"blinds": "1/2", "pot": "20bb", "board": "KdTd3s", "flop": "BB bets 10bb"}, 60, 20),
    ],
)
def test_stakes(fields, pot, call):
    hand = spot(seat="BTN", **fields)
    assert (hand.now.pot, hand.now.to_call, hand.unit) == (pot, call, "$")


def test_a_cap_in_big_blinds():
    fields = {"blinds": "5/10", "seat": "BB", "board": "KdTd3s", "rake": "10%", "rake_cap": "3bb"}
    values = solve("hand", **fields, preflop="BTN raises to 100, I call", flop="BTN bets 100")
    assert values["required_equity"] == pytest.approx(100 / (405 - 30))


@pytest.mark.parametrize(
    ("hero", "board", "shape"),
    [
        ("K7o", "K 9 4 rainbow", (1, 1, 1)),
        ("K7o", "K94r", (1, 1, 1)),
        ("7s7d", "K-9-7", (1, 1, 1)),
        ("AKs", "Q 9 4 r, 2", (1, 1, 1, 1)),
        ("AhKh", "Qh 9h 4x 2x", (2, 1, 1)),
        ("AhKd", "Q94 two-tone", (2, 1)),
        ("AKo", "Q94ss", (2, 1)),
        ("QQ", "J 10 4 with two hearts", (2, 1)),
        ("AhKd", "Q94hhh 2", (3, 1)),
        ("AKs", "Qh 9h 4c 2d 3s", (2, 1, 1, 1)),
        ("99", "9c 9d 4h", (1, 1, 1)),
    ],
)
def test_suits_that_are_not_said(hero, board, shape):
    hand = told("BB", "BTN limps, I check", hero=hero, board=board)
    suits = cards_text(hand.board)[1::2]
    assert tuple(sorted(map(suits.count, set(suits)), reverse=True)) == shape
    assert len({*hand.cards, *hand.board}) == 2 + len(hand.board)
    assert "The suits are read as" in " ".join(hand.readings())


@pytest.mark.parametrize(
    ("hero", "board"),
    [
        ("AKs", "Qh 9h 4c"),
        ("AKo", "Qh 9h 4h"),
        ("AhKh", "Q 9 4 two-tone"),
        ("AhKd", "Q94 monotone"),
        ("AKs", "Qh 9h 4c 2d 3h"),
        ("AKo", "Qh 9h 4 rainbow"),
    ],
)
def test_suits_that_decide_a_flush_are_asked_for(hero, board):
    with pytest.raises(InputError, match=r"Give (them|the suits)"):
        told("BB", "BTN limps, I check", hero=hero, board=board)


def test_the_field_is_the_average_stack_less_this_table():
    fields = {"blinds": "50/100", "table": 3, "seat": "BB", "preflop": "BTN jams"}
    fields |= {"stacks": {"BTN": 3000, "others": 1000}, "payouts": [50, 30, 15, 5]}
    stated = solve("hand", **fields, other_stacks=["25bb", 2500])
    assert solve("hand", **fields, players_left=5, average_stack="20bb") == stated
    for more, said in (
        ({"players_left": 2}, "this table has 3"),
        ({"average_stack": 2000}, "Add 'players_left'"),
        ({"players_left": 5, "average_stack": 500}, "Correct the average"),
        ({"players_left": 5, "other_stacks": 500}, "both given"),
    ):
        with pytest.raises(InputError, match=said):
            solve("hand", **fields, **more)


@pytest.mark.parametrize(
    ("field", "typed", "amounts"),
    [
        ("payouts", "500,300,200", (500, 300, 200)),
        ("payouts", "500 300 200", (500, 300, 200)),
        ("payouts", "65,35", (65, 35)),
        ("payouts", "$50,$30,$20", (50, 30, 20)),
        ("payouts", "50%,30%,20%", (50, 30, 20)),
        ("payouts", "1000,600,400", (1000, 600, 400)),
        ("payouts", "1,500 900", (1500, 900)),
        ("payouts", "1,500, 900", (1500, 900)),
        ("payouts", "1,500", (1500,)),
        ("payouts", "1,000,000", (1_000_000,)),
        ("payouts", "1,000,600,400", None),
        ("payouts", "1,500,900", None),
        ("payouts", "20bb, 10bb", None),
        ("other_stacks", "125,500", (125_500,)),
        ("other_stacks", "900,800,700", (900, 800, 700)),
        ("other_stacks", "4500,3000", (4500, 3000)),
        ("other_stacks", "45,30", (45, 30)),
        ("other_stacks", "12bb,30bb", (1200, 3000)),
        ("other_stacks", "12,5bb", (1250,)),
        ("other_stacks", "2,500,1,500", None),
        ("other_stacks", "10,20bb", None),
        ("other_stacks", "10, 20, 30 bb", None),
    ],
)
def test_lists_of_amounts(field, typed, amounts):
    fields = {"blinds": "50/100", "seat": "BTN", "payouts": 1, field: typed}
    if amounts:
        assert getattr(spot(**fields), field) == amounts
    else:
        with pytest.raises(InputError):
            spot(**fields)


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"villains": {"CO": "AA"}}, "villains: CO is not in the hand"),
        ({"played": "check"}, "played: 'I check' is left out.*fold, call, raise"),
        ({"played": "raise to 90", "villains": "QQ+"}, "reply is not known"),
        ({"played": "call", "hero": None}, "played: this has no effect without your cards"),
    ],
)
def test_what_has_no_effect_is_told(fields, said):
    hand = {"blinds": "1/2", "seat": "BB", "hero": "AsKs", "preflop": "BTN raises to 5"}
    with pytest.warns(UserWarning, match=said):
        solve("hand", **hand | fields)


def test_check_and_the_card_show_how_open_words_are_read(potwise, write_spec):
    write_spec("""
        deck: A
        scenarios:
          - id: a
            kind: hand
            blinds: 1/2
            seat: BB
            villains: {CO: fish}
            each: {preflop: [2 limpers, BTN limps]}
    """)
    run = potwise("check")
    assert "a: '2 limpers' is read as UTG and CO." in run.out
    assert not run.err  # one of the spots has a use for the read
    asked = question("hand", "pot", blinds="1/2", seat="BB", preflop="2 limpers")
    assert "read as UTG and HJ" in asked.assumption


def test_a_profile_s_other_names_are_the_file_s_own():
    problems = Problems()
    profiles = {"regular": {"like": "reg", "turn": {"bluffs": "0%"}}, "tom": {"like": "default"}}
    styles = Names(problems, as_entries(to_node({"profiles": profiles}))).styles
    assert styles.named("reg") is styles.named("Default") is styles.named("regular")
    assert styles.named("tom").postflop == styles.named("regular").postflop
    assert [styles.named(name).name for name in ("fish", "OMC")] == ["station", "tight"]
    assert not problems.errors


def lines(asked):
    return dict(asked.scene.figures[0].lines)


def test_the_front_has_other_stacks_side_pots_and_my_straddle():
    fields = {"blinds": "1/2", "seat": "UTG", "stacks": {"HJ": 20}, "payouts": [5, 3]}
    fields |= {"other_stacks": [70, 70, 15], "preflop": "I straddle, HJ all-in, CO raises to 50"}
    shown = lines(question("hand", "call", **fields))
    assert shown["Others"] == "$15, 2\xa0×\xa0$70 at other tables"
    assert shown["Pots"] == "With your call, main $63, side $60"
    assert shown["Preflop"].startswith("You straddle $4,")


@pytest.mark.parametrize("ask", ["pot", "call", "ev"])
@pytest.mark.parametrize(
    "fields",
    [
        {"preflop": "CO raises to 6, BTN calls", "ante": 1},
        {"preflop": "CO all-in 30, BTN all-in", "stacks": {"BB": 90}, "rake": "5%"},
        {"preflop": "BTN all-in", "table": 3, "stacks": 20, "payouts": [65, 35]},
        {"pot": 30, "board": "Kd9s4c2h7d", "river": "I bet 10, CO raises to 45"},
    ],
)
def test_steps_end_in_the_answer(ask, fields):
    hand = {"blinds": "1/2", "seat": "BB", "hero": "AsKs", "villains": "99+, AQ+"}
    asked = question("hand", ask, **hand, **fields)
    assert asked.steps[-1].result == asked.answer.text
    assert len(asked.steps) <= 4


@pytest.mark.parametrize("options", ["2500,4000", "2,500, 4,000", "2,500,4000", "2500,4,000"])
def test_options_with_bare_commas(options):
    hand = spot(blinds="500/1000", seat="BB", hero="AsAh", preflop="SB calls", options=options)
    assert [one.amount for one in hand.options] == [2500, 4000]
