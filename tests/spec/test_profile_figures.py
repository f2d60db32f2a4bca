"""A profile's main figures: what is typed is what the profile then plays."""

import pytest

from potwise.app.workspace import names_in
from potwise.spec.profile_figures import traits, with_traits

TOM = "deck: A\nprofiles:\n  tom:\n    like: tight  # at first\n"


def figures(text):
    return traits(text, "tom", names_in(text, "").styles.named("tom"))


def values(text):
    return {one.name: one.value for one in figures(text)}


def test_the_same_values_change_nothing():
    assert with_traits(TOM, "tom", figures(TOM), values(TOM)) == TOM


@pytest.mark.parametrize("name", values(TOM))
def test_a_figure_comes_back_as_typed_and_no_other_moves(name):
    wanted = values(TOM) | {name: values(TOM)[name] + 3}
    assert values(with_traits(TOM, "tom", figures(TOM), wanted)) == pytest.approx(wanted, abs=1.01)


@pytest.mark.parametrize(
    ("stated", "name", "after"),
    [
        ("flop: {bets: 50% of 90 with pair+}", "flop:bets", "flop: {bets: 20% with pair+}"),
        ("flop: {bets: 'pair+, draws'}", "flop:bets", 'flop: {bets: "20% with pair+, draws"}'),
        (
            "turn: {folds: {1/3: 9%, 2/3: 15% of 80, 100%: 50%}}",
            "turn:folds:pot",
            "turn: {folds: {1/3: 9%, 2/3: 15% of 80, 100%: 20%}}",
        ),
        (
            "preflop: {frequencies: {3bet: {button: 9%}}}",
            "preflop:frequencies:3-bet:BTN",
            "preflop: {frequencies: {3bet: {button: 20%}}}",
        ),
        (
            "preflop: {frequencies: {open: 9%}}",
            "preflop:frequencies:open:BTN",
            "preflop: {frequencies: {open: {others: 9%, BTN: 20%}}}",
        ),
    ],
)
def test_what_the_file_says_beside_a_figure_is_kept(stated, name, after):
    text = f"{TOM}    {stated}\n"
    assert with_traits(text, "tom", figures(text), {name: 20}) == f"{TOM}    {after}\n"


@pytest.mark.parametrize("name", names_in("deck: A", "").styles.names())
def test_a_shipped_profile_changes_only_where_it_is_told_to(name):
    def played(text):
        return traits(text, name, names_in(text, "").styles.named(name))

    before = played("deck: A")
    after = played(with_traits("deck: A", name, before, {"river:bluffs": 3}))
    moved = [new.name for old, new in zip(before, after, strict=True) if old.value != new.value]
    assert moved == ["river:bluffs"]
