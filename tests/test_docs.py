"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from potwise import kinds
from potwise.course.syllabus import all_shortcuts
from potwise.kinds import KINDS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
}
EXAMPLES = [
    pytest.param(example, id=f"{path.stem}-{number}")
    for path, text in sorted(PAGES.items())
    for number, example in enumerate(re.findall(r"```yaml\n(.*?)```", text, re.DOTALL))
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_scenario_example_is_valid(example, potwise, write_spec):
    write_spec(
        f"deck: Example\nscenarios:\n{example}"
        if example.startswith(("- id", "- {id"))
        else example
    )
    run = potwise("check")
    assert (run.code, run.err) == (0, "")
    assert " 0 spots" not in run.out


@pytest.mark.parametrize("path", [path for path in sorted(PAGES) if ">>> " in PAGES[path]])
def test_the_python_examples(path):
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (result.failed, bool(result.attempted)) == (0, True)


@pytest.mark.parametrize("kind", KINDS)
def test_the_reference_has_every_kind_and_field(kind):
    assert f"`{kind}`" in PAGES[ROOT / "docs/kinds.md"]
    (text,) = (text for text in PAGES.values() if f"\n## `{kind}`" in text)
    assert [field for field in KINDS[kind].readers() if f"`{field}`" not in text] == []


def test_the_table_of_shortcuts_is_current():
    text = PAGES[ROOT / "docs/shortcuts.md"]
    for rule in all_shortcuts():
        errors = map(rule.measure.gap_text, (rule.accuracy.mean_error, rule.accuracy.worst_error))
        row = " | ".join((rule.purpose, rule.rule, *errors)).replace("\xa0", " ")
        assert row in text or rule.name.startswith("best-bet")


def test_links_lead_to_files():
    links = [
        path.parent / link
        for path, text in PAGES.items()
        for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_example_kind_needs_only_its_file(potwise, write_spec, tmp_path, monkeypatch):
    (source,) = re.findall(r"```python\n(.*?)```", PAGES[ROOT / "docs/architecture.md"], re.DOTALL)
    (tmp_path / "rake_paid.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(tmp_path)])
    for name, fresh in vars(type(KINDS)()).items():
        monkeypatch.setattr(KINDS, name, fresh)
    write_spec("""
        deck: Rake
        scenarios:
          - {id: table, kind: rake-paid, each: {pot: [40, 100]}}
          - {id: drill, kind: rake-paid, drill: {pot: {from: 20, to: 400, step: 5}}}
    """)
    assert potwise("calc", "rake-paid", "pot=60", "--json").json["values"] == {"rake": 3}
    assert "3 added" in potwise("build", "--no-cache").out
