"""One value changes, and no other character."""

import random

import pytest
import yaml

from potwise.engine.errors import InputError
from potwise.spec.amending import amended

PATH = ("profiles", "tom", "bluffs")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "Profiles:\n Tom:\n  Bluffs:  '9%'  # a guess\n",
            "Profiles:\n Tom:\n  Bluffs:  5%  # a guess\n",
        ),
        ("profiles: {tom: {}}", "profiles: {tom: {bluffs: 5%}}"),
        ("profiles: {ann: {a: 1,},}", "profiles: {ann: {a: 1,}, tom: {bluffs: 5%},}"),
        ("profiles:  # none\nb: 1\n", "profiles:  # none\n  tom:\n    bluffs: 5%\nb: 1\n"),
        ("profiles:\n tom:\n  bluffs:\n  a: 1\n", "profiles:\n tom:\n  bluffs: 5%\n  a: 1\n"),
        (
            "profiles:\n  tom:\n    a: >\n      b\n\n  # Ann\n  ann: {}\n",
            "profiles:\n  tom:\n    a: >\n      b\n    bluffs: 5%\n\n  # Ann\n  ann: {}\n",
        ),
        (
            "x-a: &a 1\nprofiles:\n  tom:\n    b: *a  # same",
            "x-a: &a 1\nprofiles:\n  tom:\n    b: *a  # same\n    bluffs: 5%\n",
        ),
        (
            "deck: A\n\n# Mine\nscenarios:\n",
            "deck: A\n\nprofiles:\n  tom:\n    bluffs: 5%\n\n# Mine\nscenarios:\n",
        ),
    ],
)
def test_the_rest_stays_as_typed(before, after):
    assert amended(before, PATH, "5%") == after


@pytest.mark.parametrize(
    "text",
    [
        "profiles:\n  ann: &a {bluffs: 9%}\n  tom: *a\n",
        "profiles:\n  tom: {bluffs: &b 9%}\n  ann: {bluffs: *b}\n",
    ],
)
def test_a_value_that_others_share_is_refused(text):
    with pytest.raises(InputError, match="cannot be changed alone"):
        amended(text, PATH, "5%")


@pytest.mark.parametrize("seed", range(60))
def test_random_trees_read_back_in_pyyaml(seed):
    rng = random.Random(seed)

    def tree(depth):
        return {name: tree(depth - 1) if depth else "x" for name in rng.sample("abcd", 2)}

    wanted, path = tree(2), rng.choices("abcd", k=3)
    style = rng.choice((True, False, None))
    text = f"# top\n{yaml.safe_dump(wanted, default_flow_style=style, indent=rng.choice((2, 4)))}"
    value = rng.choice(("5%", "1/3", "a: b", "pair+, draws", "# no", "€"))
    wanted.setdefault(path[0], {}).setdefault(path[1], {})[path[2]] = value
    assert yaml.safe_load(changed := amended(text, path, value)) == wanted
    assert changed.startswith("# top\n")
