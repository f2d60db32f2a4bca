"""A program written against the first release's engine finds its names and arguments."""

import inspect
import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

RELEASED = json.loads(Path(__file__).with_name("first-release-names.json").read_bytes())


@pytest.mark.parametrize("module", RELEASED)
def test_each_name_is_there_and_takes_the_same_arguments_first(module):
    for released in RELEASED[module]:
        name, is_called, arguments = released.removesuffix(")").partition("(")
        found = attrgetter(name)(import_module(module))
        if is_called:
            wanted = arguments.replace(",", "").split()
            taken = [one for one in inspect.signature(found).parameters if one != "self"]
            assert taken[: len(wanted)] == wanted, name
