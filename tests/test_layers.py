"""The shape of the source."""

import ast
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import potwise
from potwise.kinds import KINDS

PACKAGE = Path(potwise.__file__).parent
LAYERS = [
    *("engine", "spec", "lesson", "kinds", "course"),
    *("histories", "practice", "outputs", "app", "cli"),
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): (
        ast.parse(path.read_text(encoding="utf-8"))
    )
    for path in PACKAGE.rglob("*.py")
}


def modules(layer):
    return [name for name in MODULES if name.split(".")[1:2] == [layer]]


@cache
def imports(module):
    """The project's modules that one imports, at its top or inside a function."""
    found = set()
    for node in ast.walk(MODULES[module]):
        if isinstance(node, ast.Import):
            found.update(name.name for name in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            whole = (f"{node.module}.{name.name}" for name in node.names)
            found.update(name if name in MODULES else node.module for name in whole)
    return found & MODULES.keys()


def strings(layer):
    for module in modules(layer):
        for node in ast.walk(MODULES[module]):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield module, node.value


def test_every_package_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    later = {module for name in LAYERS[LAYERS.index(layer) + 1 :] for module in modules(name)}
    assert [(one, other) for one in modules(layer) for other in imports(one) & later] == []


def test_no_modules_form_a_cycle():
    order = TopologicalSorter({module: imports(module) for module in MODULES}).static_order()
    assert sorted(order) == sorted(MODULES)


def test_a_teaching_idea_that_one_kind_uses_lives_with_that_kind():
    def users(idea):
        for module in MODULES:
            if idea in imports(module):
                yield from users(module) if module in ideas else [".".join(module.split(".")[:3])]

    ideas = set(modules("lesson")) - {"potwise.lesson"}
    kinds = set(modules("kinds"))
    homes = {idea: set(users(idea)) for idea in ideas}
    assert {idea: found for idea, found in homes.items() if len(found) < 2 and found <= kinds} == {}


def test_a_name_means_one_module():
    """Kinds and commands are named as they are typed, and so may share the name of their idea."""
    typed = ("potwise.kinds", "potwise.cli.commands")
    homes = (module.rpartition(".") for module in MODULES)
    names = Counter(name for package, _, name in homes if package not in typed)
    assert [name for name, count in names.items() if count > 1] == ["__main__"]


def test_outputs_know_no_kind_by_name():
    named = {kind for kind in KINDS if "-" in kind}
    assert [(module, text) for module, text in strings("outputs") if text in named] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_no_html_in_python(layer):
    tag = re.compile(r"</?(div|span|p|b|br|td|tr|table|svg|style|script)\b[^<>]*>")
    found = {module for module, text in strings(layer) if tag.search(text)}
    assert found <= {"potwise.spec.poker_master"}  # it reads another tool's HTML, and writes none
