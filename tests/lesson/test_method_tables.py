"""A reader who follows the printed faces makes the moves that are measured."""

import random
import re

import pytest
import yaml

from potwise.engine.cards import COMBOS, DECK, cards_text, combo_index, parse_cards
from potwise.engine.method import METHOD, Seen
from potwise.engine.method.hand_words import outs_on
from potwise.engine.method.playing import Override
from potwise.engine.method.provisos import meets
from potwise.engine.method.seen import Aggressor
from potwise.engine.notation import parse_range
from potwise.engine.streets import Street
from potwise.lesson.method_cards import LESSONS
from potwise.lesson.method_steps import method_steps, word_of
from potwise.lesson.question import MOST_STEPS
from potwise.resources import shipped

STREETS = [Street.FLOP, Street.TURN, Street.RIVER]


def heading(seen):
    if seen.price:
        is_big = seen.price > 24 or (len(seen.board) == 5 and seen.earlier_bets >= 2)
        return None if seen.raises or seen.price > 34 else "≤pot" if is_big else "Raise <½"
    place = "IP" if seen.in_position else "OOP"
    if seen.aggressor is not Aggressor.ME:
        return "Stab\nIP" if seen.in_position else "Probe\nOOP"
    if len(seen.board) > 3:
        return f"Barrel\n{place}"
    ranks, suits = ({divmod(card, 4)[part] for card in seen.board} for part in (0, 1))
    is_high = len(ranks) < 3 or (max(ranks) >= 9 and len(suits) > 1)
    return f"{'High' if is_high else 'Low'}\n{place}"


def sign_counts(seen, hero):
    """By the words that are printed, and from the cards themselves."""
    ranks, suits = ([divmod(card, 4)[part] for card in seen.board] for part in (0, 1))
    flush = max(map(suits.count, suits)) >= 3
    values = {*ranks, *[-1] * (12 in ranks)}
    straight = any(len(values & {*range(low, low + 5)}) >= 3 for low in range(-1, 9))
    all_suits = suits + [card % 4 for card in hero]
    return {
        "per out": outs_on(seen.board)[combo_index(*hero)],
        "with 3+ to a flush": any(all_suits.count(card % 4) >= 3 for card in hero),
        "with an ace": max(hero) // 4 == 12,
        "with an ace and another overcard": max(ranks) < min(hero) // 4 < max(hero) // 4 == 12,
        "if you bet last street": seen.aggressor is Aggressor.ME,
        "per earlier bet": seen.earlier_bets,
        "per raise": seen.raises,
        "to an overbet": seen.price > 34,
        "OOP": not seen.in_position,
        "on a wet board": flush or straight,
        "if a flush is possible": flush,
        "on an ace board": 12 in ranks,
    }


def read_off(face, seen, hero):
    """Each move's chance, from the face's text alone."""
    word = str(word_of(hero, seen.board)).capitalize()
    cells = {
        column: cell
        for block in face.blocks
        for column, cell in zip(block.columns, dict(block.rows)[word], strict=True)
    }
    fits = {name: meets(name, seen)[combo_index(*hero)] for name in ["", *dict(face.key)]}
    bold = 0
    if cell := cells.get(heading(seen)):
        always = cell.text in ("bet", "raise") or fits[cell.proviso]
        share = re.search(r"(\d+)%", cell.text + cell.after)
        bold = 1 if always else int(share[1]) / 100 if share else 0
    if not seen.price:
        return {"bet": bold, "check": 1 - bold}
    cell, counts = cells["Call up to"], sign_counts(seen, hero)
    limit = (
        999 if cell.text == "any" else int(cell.text[:-1]) + fits[cell.proviso] * int(cell.after)
    )
    for term in re.search(r"Calls: (.*?)\.", face.notes)[1].split(", "):
        points, words = term.replace("−", "-").split(" ", 1)
        limit += int(points) * int(counts[words])
    leeway = int(found[1]) if (found := re.search(r"If (\d+) or less short", face.notes)) else 0
    calls = 1 if limit >= seen.price else 0.5 if limit + leeway >= seen.price else 0
    return {"raise": bold, "call": (1 - bold) * calls, "fold": (1 - bold) * (1 - calls)}


@pytest.mark.parametrize("street", STREETS)
def test_the_face_the_steps_and_the_method_agree(street):
    (face,), dice, read = LESSONS[str(street)]().figures, random.Random(street), 0
    for _ in range(400):
        *board, first, second = dice.sample(DECK, street.board_size + 2)
        board, hero, is_last = tuple(board), (first, second), dice.random() < 0.5
        other = Aggressor.NOBODY if is_last or street > Street.FLOP else Aggressor.ME
        price = dice.choice([0, dice.randint(11, 42)])
        seen = Seen(board, is_last, dice.choice([Aggressor.ME, other]), dice.random() < 0.3, price)
        seen = seen._replace(
            raises=price and dice.choice([0, 0, 1]), earlier_bets=dice.randrange(3)
        )
        choices = METHOD.choices(seen, hero)
        for ruling in choices:
            steps = method_steps(METHOD, seen, hero, ruling)
            assert steps[-1].result == ruling.move
            assert len(steps) <= MOST_STEPS
            if price and not ruling.override and (total := re.search(r"(\d+)%", steps[-1].working)):
                limit = max(0, METHOD.limits(seen)[combo_index(*hero)])
                assert ruling.move == "raise" or int(total[1]) == limit
        if overrides := {one.override for one in choices} - {None}:  # those that the face gives
            assert overrides <= {Override.ODDS, Override.NUTS, Override.HUGE_BET}
            continue
        printed = {move: chance for move, chance in read_off(face, seen, hero).items() if chance}
        assert {one.move: one.chance for one in choices} == pytest.approx(printed)
        assert {one.size for one in choices if one.move == "bet"} <= {
            {"Bet ⅓ pot": 1 / 3, "Bet ¾ pot": 3 / 4}[face.blocks[0].title]
        }
        read += 1
    assert read > 340


@pytest.mark.parametrize("street", STREETS[:2])
def test_the_all_in_column_the_steps_and_the_method_agree(street):
    (face,), dice, limited = LESSONS[str(street)]().figures, random.Random(street), 0
    block, note = face.blocks[1], re.search(r"All-in: only (.*?)\.", face.notes)[1]
    per = {what: int(count) for count, what in re.findall(r"−(\d+) per ([a-z ]+)", note)}
    for _ in range(600):
        *board, first, second = dice.sample(DECK, street.board_size + 2)
        board, hero, combo = tuple(board), (first, second), combo_index(first, second)
        seen = Seen(board, True, Aggressor.ME, True, dice.randint(11, 48), dice.randrange(3), True)
        seen = seen._replace(earlier_bets=dice.randrange(4))
        cell = dict(block.rows)[str(word_of(hero, board)).capitalize()][-1]
        most = {"any": 100, "odds": 0}.get(cell.text)
        if most is None:
            most = int(cell.text[:-1]) - per["raise"] * seen.raises
            most -= per.get("earlier bet", 0) * seen.earlier_bets
            limited += 1
        calls = seen.price <= max(most, METHOD.chances_to_hit(seen)[combo])
        (ruling,) = METHOD.choices(seen, hero)
        steps = method_steps(METHOD, seen, hero, ruling)
        assert steps[-1].result == ruling.move == ("call" if calls else "fold")
        assert len(steps) <= MOST_STEPS
    assert block.columns[-1] == "All-in"
    assert limited > 150


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_fits_a_back(lesson):
    card = LESSONS[lesson]()
    assert card.answer.text
    assert len(card.steps) <= MOST_STEPS


def test_the_worked_count_is_that_of_the_courses_chart():
    chart = yaml.safe_load(shipped("scenarios.yaml").read_text("utf-8"))["ranges"]["button open"]
    board, weights = parse_cards("Ks8d3c"), parse_range(chart).weights
    live = [
        one for one, held in zip(COMBOS, weights, strict=True) if held and not {*one} & {*board}
    ]
    hands = ["".join(sorted(cards_text(one).replace(" ", "")[::2])) for one in live]
    better = sum(one in ("KK", "88", "33", "AA", "8K", "3K", "38") for one in hands)
    top = sum("K" in one and one not in ("KK", "8K", "3K") for one in hands)
    first, second, third, whole = LESSONS["counting"]().steps
    assert (first.result, second.result, third.result) == (
        f"about {round(len(live), -1)}",
        str(better),
        str(top),
    )
    assert whole.working.startswith(f"{better + top} of")
