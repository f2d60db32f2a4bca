"""The sheet, the pocket cards and the worksheet, read back from the files."""

import os
import re
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from pypdf import PdfReader

from potwise.course.syllabus import load_course
from potwise.outputs.job import Job
from potwise.outputs.paper import pango, pocket, selection, sheet, worksheet
from tests.support import paper

pytestmark = pytest.mark.usefixtures("printer")

OUTPUTS = {"sheet": sheet, "pocket": pocket, "worksheet": worksheet}
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}

COURSE = """
deck: Small course
unit: $
scenarios:
  - {id: odds, kind: pot-odds, title: By odds, each: {odds: ["2:1", "3:1", "4:1"]}}
  - {id: price, kind: pot-odds, drill: {pot: {from: 20, to: 400, step: 5}, bet: [1/2, 2/3, pot]}}
  - id: outs
    kind: outs
    title: Outs to percent
    essential: true
    street: flop
    each: {outs: [2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 15]}
  - id: matchups
    kind: equity
    title: Common matchups
    essential: true
    each: {players: [[AA, KK], [A9o, 88], [AKs, QQ], [A9o, T5o], [AKo, AQo], [76s, AA]]}
  - id: draw
    kind: implied-odds
    title: A flush draw
    essential: true
    hero: Jd7d
    villain: AA, KK, TT, AK, KQ
    board: Kd Td 3s 2h
    pot: 67
    bet: 50
    behind: 117
  - {id: loose, kind: vpip, title: A loose range, essential: true, vpip: 40%, table: 6}
"""
MARKUP = '</style><img src="nothing.png">"; } \\ &amp; {{ 1 }}'
LONG_RANGE = ", ".join(f"A{a}{rank}{b}" for rank in "2468T" for a, b in ("sh", "hd", "dc", "cs"))
AWKWARD = f"""
deck: '{MARKUP} {"Покер " * 20}'
scenarios:
  - id: long
    kind: pot-odds
    title: '{MARKUP}'
    topic: '{MARKUP} {"and more " * 20}'
    essential: true
    bet: 1000
    each: {{pot: {list(range(1001, 1201))}}}
  - id: wide
    kind: pot-odds
    title: "{"W" * 90} Ελληνικά שלום 扑克 \\a ♠\\ufe0f"
    essential: true
    each: {{bet: [50, 75], pot: {list(range(2001, 2031))}}}
  - {{id: range, kind: combos, essential: true, each: {{range: ["{LONG_RANGE}", AA]}}}}
  - {{id: essay, kind: outs, title: Essay{" word" * 1100}, essential: true, outs: 9, street: flop}}
"""
PLOT = """
deck: Plot
scenarios:
  - {id: bet, kind: bet-size, model: linear, pot: 100, stack: 500, equity: 20%, max_fold: 60%}
"""
DRILL = """
deck: Drill
scenarios:
  - {id: price, kind: pot-odds, drill: {pot: {from: 20, to: 400, step: 4}, bet: [1/4, 1/2, pot]}}
"""


@dataclass
class Printed:
    path: Path
    warnings: list[str]

    @property
    def pages(self):
        return paper.read(self.path)

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)


@pytest.fixture(scope="module")
def course_of(tmp_path_factory):
    @cache
    def load(text):
        path = tmp_path_factory.mktemp("course") / "scenarios.yaml"
        path.write_text(text, encoding="utf-8")
        return load_course(path)

    return load


@pytest.fixture(scope="module")
def printed(tmp_path_factory, course_of):
    @cache
    def render(text, output, size):
        warnings = []
        [file] = OUTPUTS[output].render(Job(course_of(text), size, warn=warnings.append))
        path = tmp_path_factory.mktemp("printed") / f"deck{file.suffix}"
        path.write_bytes(file.content)
        return Printed(path, warnings)

    return lambda text, output, size="a4": render(text, output, size)


def bookmarks(outline):
    for item in outline:
        yield from bookmarks(item) if isinstance(item, list) else [item]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("output", OUTPUTS)
@pytest.mark.parametrize("text", [COURSE, AWKWARD], ids=["course", "awkward"])
def test_nothing_overflows(printed, text, output, size):
    file = printed(text, output, size)
    assert paper.faults(file.path) == []
    for page in file.pages:
        assert page.words
        assert (page.width, page.height) == pytest.approx(SIZES[size], abs=0.1)


def test_the_check_finds_faults(tmp_path):
    from weasyprint import HTML

    path = tmp_path / "bad-pocket.pdf"
    HTML(
        string="""<style>@page {size: a4; margin: 0} p {position: absolute; left: 60mm}</style>
        <p style="top: 40mm">across the cut</p><p style="top: 40.5mm">over</p>
        <p style="top: 60mm; font-size: 8pt; transform: scale(0.8)">shrunk</p>"""
    ).write_pdf(path)
    found = "\n".join(paper.faults(path))
    assert "edge of the card" in found
    assert "'over' runs into 'across'" in found
    assert "'shrunk' is in 6.4 pt" in found


def test_the_sheet_opens_with_the_essentials(printed):
    file = printed(COURSE, "sheet")
    first = file.pages[0].text
    for title in ("Outs to percent", "Common matchups", "A flush draw", "A loose range"):
        assert title in first
    assert file.text.index("A loose range") < file.text.index("By odds")
    assert file.warnings == []


def test_the_sheet_has_page_numbers_and_bookmarks_that_lead_to_their_tables(printed):
    file = printed(COURSE, "sheet")
    pages, reader = file.pages, PdfReader(file.path)
    for number, page in enumerate(pages, start=1):
        assert f"{number} of {len(pages)}" in page.text
    marks = {
        one.title: reader.get_destination_page_number(one) for one in bookmarks(reader.outline)
    }
    assert marks.pop("Essentials") == 0
    assert {"Pot odds", "By odds", "Common matchups", "Rules of thumb"} <= marks.keys()
    for title, number in marks.items():
        assert title in pages[number].text


def test_the_sheet_gives_each_rule_once(printed, course_of):
    text = printed(COURSE, "sheet").text.replace(" ", "")
    shortcuts = {rule for solved in course_of(COURSE).scenarios for rule in solved.kind.shortcuts}
    assert len(shortcuts) > 4
    for shortcut in shortcuts:
        assert text.count("".join(shortcut.rule.split())) == 1, shortcut.name


def test_a_table_that_names_its_outputs_brings_no_other_rules(printed):
    table = "{id: odds, kind: pot-odds, title: By odds, each: {odds: ['2:1', '3:1']}"
    plain, named = (
        printed(f"deck: One\nscenarios:\n  - {table}{more}}}", "sheet").text
        for more in ("", ", outputs: [sheet]")
    )
    assert "By odds" in named
    assert ("Rules of thumb" in plain, "Rules of thumb" in named) == (True, False)


def test_numbers_in_a_grid_have_their_cells_to_themselves(printed):
    chart = "{id: calls, kind: call-shove, each: {villain: [top 20%], shove: [5, 10, 20]}}"
    file = printed(f"deck: Calls\nscenarios:\n  - {chart}", "sheet")
    assert min(size for size, _ in paper.type_sizes(file.path)) >= paper.SMALLEST_ON_A_CARD


@pytest.mark.parametrize(
    ("text", "output"),
    [*((COURSE, output) for output in OUTPUTS), (PLOT, "sheet")],
    ids=[*OUTPUTS, "plot"],
)
def test_only_the_shipped_font_is_used(printed, text, output):
    pages = PdfReader(printed(text, output).path).pages
    names = {font["/BaseFont"] for page in pages for font in page["/Resources"]["/Font"].values()}
    assert names
    assert all("Potwise-DejaVu" in name for name in names), names


@pytest.mark.parametrize("output", ["sheet", "pocket"])
def test_big_tables_are_cut_and_lose_nothing(printed, output):
    text = printed(AWKWARD, output).text
    for pot in range(1001, 1201):
        assert re.search(rf"{pot:,} {int(100 * 1000 / (pot + 2000) + 0.5)}% ", text), pot
    assert all(f"{pot:,}" in text for pot in range(2001, 2031))
    assert text.count("Equity needed, by pot") > 1


def test_text_stays_text(printed):
    file = printed(AWKWARD, "sheet")
    assert MARKUP.replace(" ", "") in file.text.replace(" ", "")
    assert "Ελληνικά" in file.text
    reader = PdfReader(file.path)
    assert reader.metadata.title.startswith(MARKUP)
    assert any(mark.title.startswith(MARKUP) for mark in bookmarks(reader.outline))


def test_what_no_card_holds_is_left_off_with_a_warning(printed):
    file = printed(AWKWARD, "pocket")
    assert "Essay" not in file.text
    assert [warning for warning in file.warnings if "left off 'Essay word" in warning]


@pytest.mark.parametrize("size", SIZES)
def test_each_back_lies_behind_its_front(printed, size):
    places = {}
    for number, page in enumerate(printed(AWKWARD, "pocket", size).pages):
        for word in page.words:
            if re.fullmatch(r"\d+[ab]", word.text):
                places[word.text] = (number, *page.card_of(word))
    backs = [label for label in places if label.endswith("b")]
    assert len(backs) > 3
    for label in backs:
        number, column, row = places[label.replace("b", "a")]
        assert number % 2 == 0
        assert places[label] == (number + 1, 2 - column, row)


def test_cards_hold_the_essentials_only(printed):
    file = printed(COURSE, "pocket")
    assert file.warnings == []
    assert "A loose range" in file.text
    assert "By odds" not in file.text


def test_a_grid_with_a_long_title_is_printed_whole(printed):
    text = f"""
deck: Chart
scenarios:
  - {{id: loose, kind: vpip, title: {"A very loose range " * 6}, vpip: 40%, table: 6}}
"""
    file = printed(text, "pocket")
    assert paper.faults(file.path) == []
    assert file.text.count("72o") == 1
    assert file.warnings == []


def test_letters_that_no_font_has_are_reported(printed):
    [warning] = printed(DRILL.replace("Drill", "Drill \U0010fff0"), "pocket").warnings
    assert "no font has '\U0010fff0'" in warning


def test_a_file_that_marks_no_essentials_still_gets_cards(printed):
    assert "By odds" in printed(COURSE.replace("essential: true", "tags: x"), "pocket").text


@pytest.mark.parametrize("output", ["sheet", "pocket"])
def test_a_file_of_drills_prints_its_rules(printed, output):
    assert "Equity needed to call" in printed(DRILL, output).text


@pytest.mark.parametrize("output", OUTPUTS)
def test_an_output_with_nothing_to_print_says_so(printed, output):
    file = printed(DRILL.replace("kind:", "outputs: [anki], kind:"), output)
    assert [warning.split(":")[0] for warning in file.warnings] == [output]
    assert len(file.pages) == 1


def test_a_huge_table_is_left_off_with_a_warning(printed):
    amounts = list(range(1, 51))
    file = printed(
        f"{DRILL}  - {{id: huge, kind: pot-odds, each: {{pot: {amounts}, bet: {amounts}}}}}",
        "sheet",
    )
    [warning] = file.warnings
    assert "left off 'huge': it has 2,500 spots" in warning
    assert len(file.pages) == 1


def test_a_file_of_too_many_tables_is_cut_short_with_a_warning(course_of, monkeypatch):
    monkeypatch.setattr(selection, "MOST_CELLS", 160)
    warnings = []
    found = selection.entries(Job(course_of(COURSE), warn=warnings.append), "sheet")
    assert [entry.solved.scenario.id for entry in found] == ["odds", "outs"]
    assert "left off 'matchups' and 2 more" in warnings[0]


def test_the_key_starts_a_page_and_answers_the_questions(printed):
    pages = [page.text for page in printed(DRILL, "worksheet").pages]
    start = next(number for number, text in enumerate(pages) if "Drill: key" in text)
    assert pages[start].startswith("Drill: key")
    questions, key = " ".join(pages[:start]), " ".join(pages[start:])
    spots = re.findall(r"The pot is \D?(\d+) and villain bets \D?(\d+)", questions)
    assert len(set(spots)) == len(spots) == 16
    assert "exactly" not in questions
    for number, (pot, bet) in enumerate(spots, start=1):
        needed = int(bet) / (int(pot) + 2 * int(bet))
        assert f" {number} {needed:.0%} Accept" in key
    assert key.count("Size the bet") == 16


def test_a_seed_gives_its_own_questions_from_every_topic(course_of):
    def chosen(seed):
        topics = worksheet.choose(course_of(COURSE), seed)
        return {topic: [question for _, question in asked] for topic, asked in topics.items()}

    assert chosen(1) == chosen(1) != chosen(2)
    assert list(chosen(1)) == list(course_of(COURSE).topics("worksheet"))
    assert all(1 <= len(questions) <= 4 for questions in chosen(1).values())


def test_a_worksheet_stays_short_however_many_topics(course_of):
    lines = (
        f"  - {{id: s{n}, topic: T{n}, kind: pot-odds, pot: {n}, each: {{bet: [1, 2, 3, 4, 5]}}}}\n"
        for n in range(1, 81)
    )
    topics = worksheet.choose(course_of(f"deck: Many\nscenarios:\n{''.join(lines)}"), 0)
    assert sum(map(len, topics.values())) == worksheet.MOST_QUESTIONS


def build_apart(folder, text, prelude="", **environment):
    """Build the three files in another process, and return it."""
    (folder / "scenarios.yaml").write_text(text, encoding="utf-8")
    script = textwrap.dedent(prelude) + "\nfrom potwise.cli import main; main()"
    command = [sys.executable, "-c", script, "build", "-o", ".", "--only", ",".join(OUTPUTS)]
    options = {"cwd": folder, "env": os.environ | environment, "encoding": "utf-8"}
    return subprocess.run(command, check=True, capture_output=True, **options)


def test_another_process_without_system_fonts_gives_the_same_bytes(printed, tmp_path):
    here = {output: printed(COURSE, output).path.read_bytes() for output in OUTPUTS}
    fonts = tmp_path / "fonts.conf"
    fonts.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    build_apart(tmp_path, COURSE, PYTHONHASHSEED="7", FONTCONFIG_FILE=str(fonts))
    for output, content in here.items():
        assert (tmp_path / f"small-course-{output}.pdf").read_bytes() == content, output


def test_without_pango_a_browser_prints_the_pages(tmp_path, browser):
    hide_pango = """
        import cffi
        def refuse(self, name, flags=0):
            raise OSError(f"cannot load library {name}")
        cffi.FFI.dlopen = refuse
    """
    (tmp_path / "small-course-sheet.pdf").write_text("an earlier build's answers")
    run = build_apart(tmp_path, COURSE, hide_pango)
    assert "WeasyPrint" not in run.stdout + run.stderr
    assert run.stderr.count("Pango is missing") == 1
    assert not list(tmp_path.glob("*.pdf"))
    page = browser.new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    for output in OUTPUTS:
        source = tmp_path / f"small-course-{output}.html"
        page.goto(source.as_uri())
        page.pdf(path=(path := source.with_suffix(".pdf")), prefer_css_page_size=True)
        assert paper.faults(path) == []
        pages = paper.read(path)
        assert all(one.words for one in pages)
        assert any("Common matchups" in one.text for one in pages)
    page.close()
    assert len([url for url in requests if not url.startswith("data:")]) == len(OUTPUTS)


@pytest.mark.parametrize(
    ("system", "release", "words"),
    [
        ("Linux", {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libpango-1.0-0"),
        ("Linux", {"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "dnf install pango"),
        ("Linux", {"ID": "arch"}, "pacman -S pango"),
        ("Linux", {"ID": "gentoo"}, "the package 'pango'"),
        ("Darwin", {}, "brew install pango"),
        ("Windows", {}, "mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_the_install_command_suits_the_system(monkeypatch, system, release, words):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    assert words in pango.advice()
