"""The course that ships, built in full and imported into Anki."""

import re
import shutil
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from potwise.course.notes import notes_of
from potwise.course.syllabus import solve_one
from potwise.engine.cards import HANDS
from potwise.kinds import KINDS
from potwise.outputs.build import build
from potwise.outputs.job import Job
from potwise.spec.scenario import OUTPUTS
from potwise.spec.whole_hand_profiles import shipped_style
from tests.support import paper
from tests.support.browser import PHONE, card_page
from tests.support.learner import all_cards, history, import_package, open_collection, review

RELEASES = {  # each package holds its ledger: its notes, and the fewest that are to stay
    "first-release": (318, 140),
    "second-release": (267, 235),
}
ABOUT_SUBDECKS = re.compile("its copy inside|topics are in a new order|notes? moved|the subdeck")
OUR_OWN_WORDS = re.compile(r"(?i)landmark|fold limit|standard-\d|utg-\dmax|\btiers? \d|is off by")
LARGEST_VARIANT = """() => {
    const variants = [...document.querySelectorAll(".variant")];
    const sizes = variants.map(shown => {
        variants.forEach(variant => { variant.hidden = variant !== shown; });
        return [document.documentElement.scrollWidth, document.body.scrollHeight];
    });
    return [0, 1].map(side => Math.max(...sizes.map(size => size[side])));
}"""
CHARTS = {  # each chart's place at the table: seat, action, players, stacks and any ante
    "open-utg-6max": ("UTG", None, 6, 200),
    "open-utg-9max": ("UTG", None, 9, 200),
    "open-hijack": ("HJ", None, 6, 200),
    "open-cutoff": ("CO", None, 6, 200),
    "open-button": ("BTN", None, 6, 200),
    "button-shove": ("BTN", None, 6, 20),
    "button-after-a-limp": ("BTN", "UTG limps", 6, 200),
    "cutoff-against-utg": ("CO", "UTG raises to 5", 6, 200),
    "button-against-utg": ("BTN", "UTG raises to 5", 6, 200),
    "button-against-cutoff": ("BTN", "CO raises to 5", 6, 200),
    "small-blind-against-utg": ("SB", "UTG raises to 5", 6, 200),
    "small-blind-against-button": ("SB", "BTN raises to 5", 6, 200),
    "big-blind-against-utg": ("BB", "UTG raises to 5", 6, 200),
    "big-blind-against-cutoff": ("BB", "CO raises to 5", 6, 200),
    "big-blind-against-button": ("BB", "BTN raises to 5", 6, 200),
    "big-blind-squeeze": ("BB", "CO raises to 5, BTN calls", 6, 200),
    "utg-against-a-3-bet": ("UTG", "I raise to 5, BTN raises to 15", 6, 200),
    "cutoff-against-a-3-bet": ("CO", "I raise to 5, BTN raises to 15", 6, 200),
    "button-against-a-3-bet": ("BTN", "I raise to 5, BB raises to 20", 6, 200),
    "big-blind-against-a-4-bet": ("BB", "BTN raises to 5, I raise to 20, BTN raises to 45", 6, 200),
    "open-small-blind": ("SB", None, 6, 200),
    "big-blind-against-small-blind": ("BB", "SB raises to 6", 6, 200),
    "small-blind-against-a-3-bet": ("SB", "I raise to 6, BB raises to 18", 6, 200),
    "big-blind-against-a-large-open": ("BB", "BTN raises to 8", 6, 200),
    "open-button-with-an-ante": ("BTN", None, 6, 60, 2),
    "big-blind-with-an-ante": ("BB", "BTN raises to 4", 6, 60, 2),
    "small-blind-reshove": ("SB", "BTN raises to 4", 6, 40, 2),
}
FIRST_SAID = {  # players' words, and the note that explains each
    r"\bposition\b": "position-rule",
    r"\b(limps?|[34]-bets?|shoves?)\b": "raise-words",
    r"\bouts\b": "outs-rule",
    r"\bcombos?\b": "combos-rule",
    r"\bSPR\b": "spr-rule",
    r"\b(nit|station|maniac)s?\b": "player-types-rule",
    r"\bVPIP\b": "vpip-rule",
    r"\b(c-bet|donk bet|barrel)s?\b": "flop-words",
    r"\bMDF\b": "bluff-rule",
    r"\bbubble\b": "bubble-push-rule",
}


@pytest.fixture(scope="module")
def folder(course, tmp_path_factory):
    folder, warnings = tmp_path_factory.mktemp("course"), []
    build(Job(course, warn=warnings.append), folder, OUTPUTS)
    assert [*course.warnings, *(text for text in warnings if "Pango" not in text)] == []
    return folder


@pytest.fixture(scope="module")
def cards(folder, tmp_path_factory):
    collection = open_collection(tmp_path_factory.mktemp("learner"))
    import_package(collection, folder / "poker-maths.apkg")
    yield all_cards(collection)
    collection.close()


@pytest.fixture(scope="module")
def notes(course):
    """Each with its scenario, in teaching order."""
    ordered = course.in_order("anki")
    return [(one.scenario, note) for _, one in ordered for note in one.get(notes_of)]


def named(course, scenario_id):
    (solved,) = (one for one in course.scenarios if one.scenario.id == scenario_id)
    return solved


def values(course, scenario_id):
    return [record["values"] for record in named(course, scenario_id).records()]


def faces_of(pages):
    """The words on each side of each pocket card, in the order 1a, 1b, 2a."""
    words = defaultdict(list)
    for number, page in enumerate(pages):
        for word in page.words:
            words[number, *page.card_of(word)].append(word.text)
    labelled = (texts for texts in words.values() if re.fullmatch(r"\d[ab]", texts[-1]))
    return [" ".join(texts) for texts in sorted(labelled, key=lambda texts: texts[-1])]


def is_whole_decision(scenario, note):
    return scenario.kind in ("hand", "river") and note.identity.ask == "decision"


def test_it_covers_every_kind_in_a_small_package(course, folder, cards):
    assert {solved.scenario.kind for solved in course.scenarios if solved.records()} == set(KINDS)
    assert 250 <= len(cards) <= 300
    assert (folder / "poker-maths.apkg").stat().st_size < 3_000_000


def test_it_teaches_whole_decisions_from_the_start(notes):
    decisions = [scenario for scenario, note in notes if is_whole_decision(scenario, note)]
    assert len(decisions) >= 50
    assert sum(bool(scenario.drill) for scenario in decisions) > len(decisions) / 2
    assert any(is_whole_decision(*pair) for pair in notes[:20])


def test_the_core_stands_alone(notes):
    core = [(scenario, note) for scenario, note in notes if "core" in scenario.tags]
    assert 70 <= len(core) <= 90
    assert sum(is_whole_decision(*pair) for pair in core) >= 12
    rules = {scenario.kind for scenario, note in core if note.identity.ask == "rule"}
    assert {scenario.kind for scenario, _ in core} <= rules


def test_a_method_is_taught_before_it_is_drilled(notes):
    taught = set()
    for scenario, note in notes:
        if note.identity.ask == "rule":
            taught.add(scenario.kind)
        needs = scenario.kind
        if scenario.kind == "hand" and "hand" not in taught:  # before the flop
            needs = "range-chart"
            assert scenario.drill.get("street", "preflop") == "preflop", scenario.id
        assert needs in taught or not scenario.drill, scenario.id


def test_a_word_is_explained_before_it_is_used(cards):
    texts = {card.note()["Name"].split()[0]: "" for card in cards}
    for card in cards:
        shown = card.answer().split("<script")[0].split("</style>")[-1]
        texts[card.note()["Name"].split()[0]] += re.sub("<[^>]*>", " ", shown)
    first = {
        word: next(name for name, text in texts.items() if re.search(word, text))
        for word in FIRST_SAID
    }
    assert first == FIRST_SAID


def test_cash_games_come_before_tournaments_and_theory_last(course):
    topics = course.topics("anki")
    order = list(topics)
    assert order.index("Playing the river") < order.index("All-in") < order.index("Tournaments")
    assert order[-1].startswith("Theory")
    models = {one.topic for one in course.scenarios if one.scenario.kind == "bet-size"}
    assert models == {order[-1]}


def test_subdecks_and_new_cards_come_in_teaching_order(cards, course):
    decks = [card.col.decks.name(card.did) for card in cards]
    assert decks == sorted(decks)
    assert [name.split("::")[1][3:] for name in dict.fromkeys(decks)] == list(course.topics("anki"))


def test_no_two_notes_ask_the_same(notes):
    fronts = Counter(
        repr([(question.scene, question.prompt) for question in note.variants]) for _, note in notes
    )
    assert max(fronts.values()) == 1


def test_cards_use_players_words(cards):
    texts = {card.note()["Name"]: re.sub("<[^>]*>", " ", card.answer()) for card in cards}
    assert [name for name, text in texts.items() if OUR_OWN_WORDS.search(text)] == []


def test_a_fact_has_one_figure_on_its_card_and_by_its_rule(notes):
    facts = ("outs-on-the-", "outs-drill", "price-by-", "bluff-by-bet-size", "defend-by-bet-size")
    asked = [one for at, note in notes if at.id.startswith(facts) for one in note.variants]
    assert len(asked) > 50
    assert [one.steps[-1].result for one in asked] == [one.answer.text for one in asked]


@pytest.mark.parametrize("chart", CHARTS)
def test_a_chart_is_the_one_that_whole_hands_are_graded_by(course, chart):
    names = "seat", "preflop", "table", "stacks", "big_blind_ante"
    fields = dict(zip(names, CHARTS[chart], strict=False))
    hand, _ = solve_one("hand", {"blinds": "1/2", **fields})
    mix = shipped_style().preflop.mix(hand.cases[0].spot.now)
    raising, *calling = named(course, chart).cases[0].spot.ranges.values()
    plays, raises = mix.fold <= 0.5, mix.raise_ > mix.call

    def hands(flags):
        return [hand for hand, flag in zip(HANDS, flags, strict=True) if flag]

    assert hands(raising.hand_weights()) == hands(plays & raises)
    assert [hand for one in calling for hand in hands(one.hand_weights())] == hands(plays & ~raises)


def test_the_worked_hands(course):
    wide, narrow = values(course, "tens-face-a-shove")
    (whole_range,) = values(course, "why-the-shove-works")
    (draw,) = values(course, "turn-flush-draw")
    (overcards,) = values(course, "deuces-against-overcards")
    (ranges,) = values(course, "deuces-against-two-ranges")
    spots = (wide, narrow, whole_range, draw, overcards, ranges)
    assert [(round(100 * spot["equity"], 1), spot["decision"]) for spot in spots] == [
        (59.3, "call"),
        (50.8, "call"),
        (43.7, "fold"),
        (19.3, "fold"),
        (31.9, "call"),
        (21.4, "fold"),
    ]
    assert [round(100 * spot["required_equity"], 1) for spot in (wide, ranges)] == [46.8, 31.4]


def test_cards_fit_a_phone_in_every_variant(cards, phone):
    errors, wide, tall = [], [], {}
    phone.on("pageerror", errors.append)
    for card in cards:
        name = card.note()["Name"]
        for side, shown in ((card.question(), ".prompt"), (card.answer(), ".answer")):
            phone.set_content(card_page(side))
            assert phone.locator(f"{shown}:visible").count() == 1, name
            width, height = phone.evaluate(LARGEST_VARIANT)
            wide += [name] * (width > PHONE["width"])
            tall |= {name: (shown, height)} if height > PHONE["height"] else {}
    assert (errors, wide) == ([], [])
    assert len(tall) <= 0.02 * len(cards), tall


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_printed_course(size, course, folder, tmp_path, printer):
    if size != "a4":
        build(Job(course, size), folder := tmp_path, ("sheet", "pocket", "worksheet"))
    documents = sorted(folder.glob("*.pdf"))
    assert [paper.faults(path) for path in documents] == [[], [], []]
    pocket, sheet, worksheet = map(paper.read, documents)
    assert len(sheet) <= 8
    reference = f"{sheet[0].text} {sheet[1].text}"
    for subject in (
        *("first in: 6-max", "first in: 9-max", "Big blind against UTG", "Facing a 3-bet"),
        *("Flop", "Turn", "River", "Prices", "Name your hand", "Outs", "Calls to win later"),
    ):
        assert subject in reference
    assert "$" not in reference
    whole = " ".join(page.text for page in sheet)
    assert "Rules of thumb" not in whole  # each rule stands once, with its table
    for subject in ("Push or fold", "Facing a 4-bet", "Calling on the bubble", "Stack depth"):
        assert subject in whole
    faces = faces_of(pocket)
    first = ("Preflop", "Preflop", "Flop", "Turn", "River", "Prices")
    assert all(map(str.startswith, faces, first)), faces[: len(first)]
    assert all("Monster" in face and "Facing" in face for face in faces[2:5])
    assert not any(OUR_OWN_WORDS.search(page.text) for page in (*pocket, *sheet))
    labels = [sorted(re.findall(r"maths (\d+[ab])", page.text)) for page in pocket]
    assert labels == [[f"{card}{side}" for card in range(1, 10)] for side in "ab"]
    assert sum(page.text.count("72o") for page in pocket) == 7  # hands are named in each grid
    assert sum(page.text.count("What do you do?") for page in worksheet) >= 15


@pytest.mark.parametrize("release", RELEASES)
def test_a_student_of_a_release_keeps_their_history(release, course, tmp_path, collection):
    package, (released, staying) = Path(__file__).with_name(f"{release}.apkg"), RELEASES[release]
    import_package(collection, package)
    review(collection, "Poker maths", 20)
    collection.db.execute("UPDATE cards SET reps = 1, type = 2, queue = 2, ivl = 9 WHERE reps = 0")
    (decks := tmp_path / "decks").mkdir()
    studied = history(collection)
    note_type = collection.models.by_name("Potwise")
    shutil.copy(package, decks / "poker-maths.apkg")

    warnings = []
    changes = build(Job(course, warn=warnings.append), decks, ["anki"]).changes
    log = import_package(collection, decks / "poker-maths.apkg")
    retired = import_package(collection, decks / "poker-maths-retired.apkg")
    assert [warning for warning in warnings if not ABOUT_SUBDECKS.search(warning)] == []
    assert history(collection) == studied
    assert (len(log.conflicting), len(retired.new)) == (0, 0)
    kept = len(log.updated) + len(log.duplicate)
    assert kept + len(retired.updated) == len(studied) == released
    assert kept >= staying
    assert len(collection.find_notes("tag:potwise::retired")) == changes.retired_in_all
    now = collection.models.by_name("Potwise")
    assert (now["id"], now["flds"]) == (note_type["id"], note_type["flds"])
    assert [card["name"] for card in now["tmpls"]] == ["Card"]
