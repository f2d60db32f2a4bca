"""A reader who follows the printed faces makes the moves that are measured."""

import random

import pytest
import yaml

from potwise.engine.cards import COMBOS, DECK, cards_text, combo_index, parse_cards
from potwise.engine.method import METHOD, Seen
from potwise.engine.method.plans import Unopened, columns_of
from potwise.engine.method.provisos import PROVISOS
from potwise.engine.method.seen import Aggressor
from potwise.engine.notation import parse_range
from potwise.engine.streets import Street
from potwise.lesson.method_cards import LESSONS
from potwise.lesson.method_steps import method_steps, word_of
from potwise.lesson.question import MOST_STEPS
from potwise.resources import shipped

FACED = {20: "< ½ pot", 30: "To pot", 45: "More"}


def heading(seen):
    if seen.price:
        return FACED[seen.price]
    place = "IP" if seen.in_position else "OOP"
    if seen.aggressor is not Aggressor.ME:
        return "Stab\nIP" if seen.in_position else "Probe\nOOP"
    if len(seen.board) > 3:
        return f"Barrel\n{place}"
    ranks, suits = ({divmod(card, 4)[part] for card in seen.board} for part in (0, 1))
    is_high = len(ranks) < 3 or (max(ranks) >= 9 and len(suits) > 1)
    return f"{'High' if is_high else 'Low'}\n{place}"


@pytest.mark.parametrize("street", [Street.FLOP, Street.TURN, Street.RIVER])
def test_the_face_the_steps_and_the_method_agree(street):
    (face,), dice = LESSONS[str(street)]().figures, random.Random(street)
    cells = {
        (hand.lower(), column.rstrip(" ⅓¾")): cell
        for block in face.blocks
        for hand, row in block.rows
        for column, cell in zip(block.columns, row, strict=True)
    }
    assert {cell.proviso for cell in cells.values()} - {""} == dict(face.key).keys()
    read = 0
    for _ in range(250):
        *board, first, second = dice.sample(DECK, street.board_size + 2)
        board, hero, is_last = tuple(board), (first, second), dice.random() < 0.5
        other = Aggressor.NOBODY if is_last or street > Street.FLOP else Aggressor.ME
        seen = Seen(board, is_last, dice.choice([Aggressor.ME, other]), False)
        seen = seen._replace(price=dice.choice([0, 0, *FACED]))
        cell, ruling = cells[str(word_of(hero, board)), heading(seen)], METHOD.ruling(seen, hero)
        is_met = PROVISOS[cell.proviso].test(seen) if cell.proviso else True
        is_met = is_met if isinstance(is_met, bool) else is_met[combo_index(*hero)]
        printed = cell.move if is_met else {"bet": "check", "raise": "call"}.get(cell.move, "fold")
        steps = method_steps(METHOD, seen, hero)
        assert steps[-1].result == ruling.move
        assert len(steps) <= MOST_STEPS
        if printed != ruling.move:  # by one of the two exceptions that the face gives
            assert steps[-1].action in ("You have the odds", "On the river the nuts raise")
        read += printed == ruling.move
    assert read > 235


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_fits_a_back(lesson):
    card = LESSONS[lesson]()
    assert card.answer.text
    assert len(card.steps) <= MOST_STEPS


@pytest.mark.parametrize("street", [Street.FLOP, Street.TURN, Street.RIVER])
def test_every_bet_has_the_size_that_is_printed_over_its_column(street):
    (face,), plan = LESSONS[str(street)]().figures, METHOD.plans[street]
    bets = face.blocks[0]
    for heading, column in zip(bets.columns, columns_of(plan, Unopened), strict=True):
        printed = 0.75 if "¾" in bets.title + heading else 1 / 3
        assert {entry.size for (at, _), entry in plan.items() if at is column} <= {0, printed}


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
