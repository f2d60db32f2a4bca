"""Where `hand`'s answers come from, and what must hold of any of them."""

import random
import re

import pytest
from treys import Card, Evaluator

import potwise
from potwise import solve
from potwise.engine.cards import COMBOS, HANDS, cards_text, parse_cards
from potwise.engine.choices.advice import advise
from potwise.engine.choices.before_flop import profits_by_hand
from potwise.engine.choices.situation import Situation
from potwise.engine.notation import parse_range
from potwise.engine.postflop import solving
from potwise.engine.table import Rake, deal, positions
from potwise.spec.whole_hand_profiles import shipped_style
from tests.support.spots import question

JUDGE = Evaluator()
RIVER = {"blinds": "1/2", "pot": 40, "board": "Kd9s4c2hQs", "seat": "BB", "river": "BTN bets 30"}
CHECKED = RIVER | {"seat": "BTN", "river": "BB checks"}
FOUR_BET = {"blinds": "1/2", "seat": "BTN", "board": "Kh Jd 7d 2c"} | {
    "preflop": "CO raises to 5, I raise to 15, CO raises to 40, I call",
    "flop": "CO bets 28, I call",
}
LIMP_RAISE = {"blinds": "1/3", "table": 9, "seat": "CO", "villains": {"UTG": "nit"}} | {
    "preflop": "UTG limps, I raise to 18, UTG raises to 75"
}


def hand(**fields):
    return solve("hand", **fields)


def card(**fields):
    return question("hand", "decision", **fields)


def river_equity(hero, board, weights):
    def cards(text):
        return [Card.new(card) for card in re.findall("..", text)]

    ranks = {combo: JUDGE.evaluate(cards(board), cards(combo)) for combo in (hero, *weights)}
    shares = {
        combo: (rank > ranks[hero]) + (rank == ranks[hero]) / 2 for combo, rank in ranks.items()
    }
    return sum(weight * shares[combo] for combo, weight in weights.items()) / sum(weights.values())


def preflop_tables(seed, count, scale=1):
    """Any stacks, antes, rake and sizes, played at random up to some decision."""
    dice = random.Random(seed)
    while count:
        seats = positions(dice.choice((2, 3, 6)))
        stacks = {seat: scale * dice.choice((17, 44, 120, 200, 600)) for seat in seats}
        rake = Rake(dice.choice((0, 0.05)), 6 * scale)
        table = deal(stacks, scale, 2 * scale, ante=scale * dice.choice((0, 0, 1)), rake=rake)
        for _ in range(dice.randrange(len(seats) + 1)):
            lot, times = dice.random(), dice.choice((2, 3, 4, 9))
            if table.can_raise and lot < 0.3:
                table = table.raise_to(table.legal(times * table.bet))
            elif table.to_act:
                table = table.fold() if lot > 0.55 and table.to_call else table.check_or_call()
        if table.to_act:
            count -= 1
            yield table, dice.choice((None, "tight", "station", "aggressive"))


def situation(table, pool, hero=(), **more):
    return Situation.at(table, hero, (), shipped_style(), pool and shipped_style(pool), **more)


@pytest.mark.parametrize("hero", ["Kh7h", "9h8h", "4h4d", "6h5h"])
def test_a_river_call_is_priced_against_the_range_that_is_shown(hero):
    values, (theirs,) = hand(**RIVER, hero=hero), potwise.ranges(**RIVER, hero=hero).values()
    equity = river_equity(hero, RIVER["board"], theirs)
    assert values["equity"] == pytest.approx(equity)
    assert values["options"]["call"] == pytest.approx(100 * equity - 30)
    assert values["balanced"] == values["options"]


def test_other_cards_in_the_same_spot_solve_nothing_again(monkeypatch):
    spot = FOUR_BET | {"turn": "CO checks"}
    hand(**spot, hero="AcKs")
    monkeypatch.setattr(solving, "keep", lambda *_: pytest.fail("it was solved again"))
    for hero in ("JsJh", "8s3c"):
        assert hand(**spot, hero=hero)["options"]["check"] >= 0


def test_what_is_right_at_equilibrium():
    for combo in random.Random(2).sample(COMBOS, 12):
        if not set(combo) & set(parse_cards(CHECKED["board"])):
            values = hand(**CHECKED, hero=cards_text(combo))
            best = max(values["options"].values())
            near = {name for name, made in values["options"].items() if made > best - 0.02 * 40}
            assert near <= set(values["right"])


def test_a_read_gives_the_balanced_move_and_the_figure_that_beats_it():
    """A bluff of 30 into 40 has to make what a check does, which wins as often as ace high."""
    fields = CHECKED | {"hero": "Ah8h", "options": "3/4"}
    values, asked = hand(**fields, villains="nit"), card(**fields, villains="nit")
    assert values["balanced"] == hand(**fields)["options"]
    assert (values["decision"], values["sure"]) == ("bet", True)
    assert max(values["balanced"], key=values["balanced"].get) == "check"
    assert "check" in values["right"]
    said = re.search(r"check\. Villain folds (\d+)%; from (\d+)% the bluff pays", asked.caution)
    assert int(said[2]) == pytest.approx(100 * (30 + 40 * values["equity"]) / 70, abs=1)
    assert values["options"]["bet 30"] == pytest.approx(0.7 * int(said[1]) - 30, abs=0.6)


def test_a_reply_that_needs_a_fine_read_is_close(potwise, write_spec):
    """A bluff of 30 into 40 needs 43% folds, and the player who folds most is the surest mark."""
    found = []
    for calls in ("any", "top pair+, 45%(no pair)", "set+"):
        write_spec(f"""
            deck: A
            profiles: {{tom: {{river: {{calls: "{calls}", raises: none}}}}}}
            scenarios:
              - {{id: a, kind: hand, blinds: 1/2, pot: 40, board: Kd9s4c2hQs, seat: BTN, hero: 6h5h,
                 options: 3/4, villains: {{BB: {{profile: tom, preflop: "KJ, A8, T8s"}}}}}}
        """)
        found.append(potwise("answers", "--json").json[0]["values"]["sure"])
    assert found == [True, False, True]


def test_a_thin_range_is_close():
    fields = RIVER | {
        "hero": "KhJh",
        "river": "I bet 2, BTN raises to 9, I raise to 30, BTN all-in",
    }
    fields |= {"villains": {"BTN": {"profile": "tight", "preflop": "TT+"}}}
    assert not hand(**fields)["sure"]
    assert "close" in card(**fields).remark


def test_only_heads_up_after_the_flop_is_solved():
    crowd = {"blinds": "1/2", "seat": "BB", "hero": "KhJh", "board": "Kd9s4c"}
    crowd |= {"preflop": "CO raises to 5, SB calls, I call", "flop": "SB bets 8"}
    values, ranges = hand(**crowd), potwise.ranges(**crowd)
    assert "balanced" not in values | hand(blinds="1/2", seat="BTN", hero="AA")
    assert "multiway" in card(**crowd).assumption
    assert list(ranges) == ["SB", "CO"]
    texts = [",".join(f"{c}:{w:.7f}" for c, w in one.items()) for one in ranges.values()]
    all_three = potwise.equity(["KhJh", *texts], "Kd9s4c").equities[0]
    assert values["equity"] == pytest.approx(all_three, abs=0.005)


def test_a_street_that_began_with_three_is_solved_from_where_two_are_left():
    fields = RIVER | {"hero": "KhQh", "river": "I check, CO bets 30, BTN folds"}
    values = hand(**fields)
    assert values["balanced"] == values["options"]
    assert values["options"]["call"] == pytest.approx(100 * values["equity"] - 30)
    assert "fold" not in values["right"]


def test_a_price_alone_solves_nothing(monkeypatch):
    monkeypatch.setattr(solving, "recall", lambda *_: pytest.fail("it asked the solver"))
    assert question("hand", "required_equity", **RIVER).answer.exact == pytest.approx(0.3)


def test_calc_prints_ranges_that_read_back(potwise):
    out = potwise("calc", "hand", "blinds=1/2", "seat=BB", "preflop=BTN raises to 5").out
    pasted = parse_range(re.search(r"BTN, to paste into a solver:\n(.*)", out)[1])
    assert 0.4 < pasted.share < 0.5


def test_ranges_are_as_stated_less_the_cards_that_i_see():
    fields = RIVER | {"hero": "AsAh", "villains": {"BTN": "AA:0.5, KK"}}
    kings = dict.fromkeys(("KsKh", "KsKc", "KhKc"), 1.0)
    found = {frozenset(parse_cards(c)): w for c, w in potwise.ranges(**fields)["BTN"].items()}
    assert found == {frozenset(parse_cards(c)): w for c, w in (kings | {"AdAc": 0.5}).items()}


def test_a_call_never_loses_more_than_it_costs_and_aces_never_lose():
    for table, pool in preflop_tables("profits", 20):
        for to, made in profits_by_hand(situation(table, pool)).items():
            cost = to - table.player(table.to_act).bet if to else table.to_call
            assert made.min() >= -cost - 1e-9
            assert made[HANDS.index("AA")] >= 0


@pytest.mark.parametrize("scale", [0.05, 50])
def test_the_stakes_change_nothing(scale):
    hero = parse_cards("KcTc")
    for (table, pool), (scaled, _) in zip(
        preflop_tables("scale", 8), preflop_tables("scale", 8, scale), strict=True
    ):
        size = table.sized(1) if table.can_raise else 0
        one = advise(situation(table, pool, hero, sizes=(size,))).priced
        other = advise(situation(scaled, pool, hero, sizes=(round(size * scale, 9),))).priced
        assert [o.profit * scale for o in one.options] == pytest.approx(
            [o.profit for o in other.options], abs=1e-3 * scale
        )
        assert one.best.move is other.best.move


@pytest.mark.parametrize("hero", ["QhQc", "JhJc", "Ah5h"])
def test_no_shove_over_a_nit_s_limp_raise(hero):
    values = hand(**LIMP_RAISE, hero=hero)
    assert values["options"]["raise 300"] < 0
    assert "raise 300" not in values["right"]


def test_an_all_in_makes_its_folds_and_its_equity_when_called():
    for table, pool in preflop_tables("shoves", 60):
        if len(table.live) == 2 and table.can_raise and not table.rake.rate:
            spot = situation(table, pool, parse_cards("QhQc"), sizes=(table.max_raise,))
            shove, risked = advise(spot).priced.options[-1], table.effective_stack(spot.seat)
            final = table.raise_to(shove.to).call().pots[0].amount
            called = (shove.equity or 0) * final - risked
            assert shove.profit == pytest.approx(
                shove.folds * table.pot + (1 - shove.folds) * called, abs=0.01 * table.pot
            )


def test_where_a_chart_decides_the_card_has_the_chart_and_no_amount():
    asked = card(blinds="60/120", seat="UTG", hero="AA", played="call")
    assert asked.answer.text.startswith("Raise")
    assert not asked.answer.costs
    assert not re.search(r"\d", asked.remark)
    assert asked.figures[0].marked == {"AA"}


@pytest.mark.parametrize("hero", ["55", "33", "AJo", "JTs"])
@pytest.mark.parametrize("line", ["UTG limps", "UTG limps, HJ limps, CO limps"])
def test_good_hands_play_behind_stations_who_limp(hero, line):
    values = hand(blinds="1/2", seat="BTN", hero=hero, preflop=line, pool="station")
    assert values["decision"] != "fold"
    assert values["ev"] > -0.5


def test_a_raise_of_a_token_bet_is_not_only_monsters():
    fields = {"blinds": "1/2", "pot": 40, "board": "9dAcAh4d", "seat": "BB", "pool": "regular"}

    def trips_or_better(turn):
        theirs = potwise.ranges(**fields, turn=turn)["BTN"]
        return sum(w for combo, w in theirs.items() if "A" in combo) / sum(theirs.values())

    assert (
        trips_or_better("I bet 2, BTN raises to 24")
        < 0.5
        < trips_or_better("I bet 30, BTN raises to 90")
    )


def test_a_deep_4_bet_for_half_the_stack_is_a_strong_range():
    line = "UTG limps, HJ raises to 6, I raise to 23, BB calls, HJ raises to 94"
    values = hand(blinds="1/2", seat="CO", hero="JJ", preflop=line)
    assert "fold" in values["right"] or not values["sure"]


def test_a_hand_from_outside_my_range_does_not_pass_for_the_nuts():
    fields = {"blinds": "1/2", "seat": "CO", "hero": "AsAd", "board": "Kh7d2c"}
    fields["preflop"] = "UTG raises to 6, I call, BTN calls, BB calls"
    fields["flop"] = "BB bets 10, UTG calls, I raise to 40, BTN raises to 100, BB folds, UTG folds"
    values = hand(**fields)
    assert values["equity"] < 0.2
    assert "fold" in values["right"]
    assert not values["sure"]


def test_a_good_hand_at_the_edge_of_a_chart_is_no_fold():
    assert (
        "fold"
        not in hand(blinds="1/2", table=9, seat="SB", hero="AQo", preflop="BTN straddles 5")[
            "right"
        ]
    )
