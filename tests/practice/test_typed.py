import contextlib
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from potwise.engine.errors import InputError
from potwise.lesson.measures import NUMBER, ODDS, PERCENT, POTS, chips
from potwise.lesson.question import Choice, Number
from potwise.practice.typed_answers import keys, read_choice, read_number

NEEDED = Number("Equity needed", PERCENT, 0.3)
ACES = Number("Dealt aces", PERCENT, 1 / 221)
BET = Number("Bet", POTS, 0.75)
PRICE = Number("Pot odds", ODDS, 3)
PROFIT = Number("Profit", chips("$"), 10)
OUTS = Number("Outs", NUMBER, 9)
STREETS = ("check", "check-raise", "call", "all-in")


@pytest.mark.parametrize(
    ("answer", "value", "texts"),
    [
        (NEEDED, 0.25, ["25", " 25 % ", ".25", "0,25", "1/4", "¼", "1 in 4", "3:1", "3 to 1"]),
        (NEEDED, 0.25, ["~25", "about 25 percent", "3-1", "6:2"]),
        (NEEDED, 0.285, ["28.5", "28,5%"]),
        (NEEDED, 0.5, ["0.5"]),
        (NEEDED, 0.005, ["0.5%"]),
        (NEEDED, 0.01, ["1", "1%"]),
        (NEEDED, 1.2, ["120"]),
        (ACES, 0.005, ["0.5", "0.005", "1/200", "199:1"]),
        (ACES, 0.00005, ["0.005%"]),
        (BET, 0.5, ["50", "50%", "0.5", "1/2", "half pot", "50% pot"]),
        (BET, 1.5, ["150", "1.5", "1.5x"]),
        (BET, 1, ["pot", "1", "100"]),
        (PRICE, 3, ["3", "3:1", "3 to 1", "150:50", "25%", "1 in 4"]),
        (PRICE, 2.5, ["2,5", "5 to 2"]),
        (PROFIT, 92, ["92", "$92", "92$", "+92"]),
        (PROFIT, -3, ["-3", "−3", "-$3", "$-3", "- 3"]),
        (PROFIT, 1500, ["1,500", "1.5k"]),
        (PROFIT, 0.5, ["0,5", "1/2", "$.50"]),
        (OUTS, 9, ["9", "9 outs", "9x", "9:1"]),
    ],
)
def test_numbers_are_read_as_people_type_them(answer, value, texts):
    assert {text: read_number(text, answer) for text in texts} == pytest.approx(
        dict.fromkeys(texts, value)
    )


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        *((NEEDED, text) for text in ("call", "$25", "1/0", "3:0", "nan", "--3", "25-30", "pot")),
        *((PROFIT, text) for text in ("50%", "5bb", "3:1", "-", "1e999")),
        (PRICE, "0%"),
        (OUTS, "9 or 10"),
    ],
)
def test_what_cannot_be_read_is_refused_with_an_example(answer, text):
    with pytest.raises(InputError, match=r"cannot read .* such as"):
        read_number(text, answer)


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        *((Number("Pot", chips("€"), 2233), text) for text in ("2.233", "€2.233", "-2.233 €")),
        (Number("Pot", chips("$"), 50), "2.233"),
        (Number("Pot", chips("€"), 2.23), "2,233"),
        (Number("Combos", NUMBER, 2233), "2.233"),
        (Number("Equity", PERCENT, 0.0223), "2,233%"),
    ],
)
def test_a_separator_that_can_be_read_two_ways_is_asked_about(answer, text):
    with pytest.raises(InputError, match=r"thousands or decimals. Type 2233 or 2\.23"):
        read_number(text, answer)


def test_a_separator_with_one_likely_reading_is_read():
    pot = Number("Pot", chips("€"), 2233)
    assert {read_number(text, pot) for text in ("2,233", "2.233,00", "2 233", "2.233k")} == {2233}
    assert read_number("33.333", NEEDED) == pytest.approx(0.33333)


@given(
    st.sampled_from([NEEDED, BET, PRICE, PROFIT, OUTS]),
    st.text("0123456789.,:/%$-− xtoinpe½", max_size=8) | st.text(max_size=5),
)
def test_any_text_is_a_finite_number_or_is_refused(answer, text):
    with contextlib.suppress(InputError):
        assert math.isfinite(read_number(text, answer))


@pytest.mark.parametrize(
    ("options", "text", "meant"),
    [
        (("call", "fold"), "F", "fold"),
        (("call", "fold"), " Call. ", "call"),
        (STREETS, "check", "check"),
        (STREETS, "raise", "check-raise"),
        (STREETS, "ca", "call"),
        (STREETS, "allin", "all-in"),
        (STREETS, "2", "check-raise"),
        (("10%", "20%"), "20", "20%"),
        (("AK", "AK+"), "ak+", "AK+"),
    ],
)
def test_choices(options, text, meant):
    assert read_choice(text, Choice(options[0], options)) == meant


@pytest.mark.parametrize("text", ["c", "ch", "x", "5", "?", ""])
def test_a_choice_is_never_guessed_at(text):
    with pytest.raises(InputError, match="1 for check, 2 for check-raise"):
        read_choice(text, Choice("call", STREETS))


@given(st.lists(st.text("abc12 -", min_size=1), min_size=2, max_size=8, unique_by=str.strip))
def test_each_key_picks_its_own_option(options):
    choice = Choice(options[0], tuple(options))
    assert [read_choice(key, choice) for key in keys(options)] == options
