"""A program written against a released engine finds its names and arguments."""

import inspect
import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

RELEASED = [
    pytest.param(module, names, id=f"{path.stem}-{module}")
    for path in sorted(Path(__file__).parent.glob("*-release-names.json"))
    for module, names in json.loads(path.read_bytes()).items()
]


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_each_name_is_there_and_takes_the_same_arguments_first(module, names):
    for released in names:
        name, is_called, arguments = released.removesuffix(")").partition("(")
        found = attrgetter(name)(import_module(module))
        if is_called:
            wanted = arguments.replace(",", "").split()
            taken = [one for one in inspect.signature(found).parameters if one != "self"]
            assert taken[: len(wanted)] == wanted, name
