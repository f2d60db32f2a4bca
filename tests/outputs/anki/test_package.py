"""A first import into real Anki."""

import tempfile
import zipfile

import pytest

from tests.support.author import drill, price, sizes
from tests.support.learner import all_cards, deck_names, import_package, notes_by_name, review


def test_new_cards_come_in_teaching_order(author, collection):
    topics = ["Zeta", "Alpha", "Mu", "Kappa", "Beta", "Nu", "Xi", "Pi", "Rho", "Tau", "Chi"]
    late = price("late", topic="zeta")
    author.write(*(price(topic.lower(), topic=topic) for topic in topics), late).deliver(collection)
    numbered = [f"Maths::{place:02} {topic}" for place, topic in enumerate(topics, start=1)]
    assert deck_names(collection) == ["Maths", *numbered]
    studied = [name.split()[0] for name in review(collection, "Maths", 20)]
    assert studied == ["zeta", "late", *map(str.lower, topics[1:])]


def test_a_hundred_topics_still_sort(author, collection):
    author.write(*(price(f"s{n}", topic=f"T{n}") for n in range(101))).deliver(collection)
    assert [name.split()[-1] for name in deck_names(collection)[1:]] == [
        f"T{n}" for n in range(101)
    ]


def test_anki_finds_nothing_to_repair(author, collection):
    author.write(sizes("sizes", 25, 50), drill("drill")).deliver(collection)
    assert collection._backend.check_database() == []
    assert list(collection.get_empty_cards().notes) == []
    assert len(all_cards(collection)) == 3


def test_the_package_is_deflated_and_leaves_no_temporary_file(author, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    author.write(drill("drill")).build()
    assert set(author.files()) == {"maths.apkg", "maths.ledger.json"}
    assert not list(scratch.iterdir())
    with zipfile.ZipFile(author.package) as archive:
        member = archive.getinfo("collection.anki2")
    assert member.compress_size < member.file_size / 5


def test_two_decks_share_scenario_ids_a_folder_and_a_collection(author, collection):
    for deck, bet in (("Maths", 50), ("Other", 100)):
        author.now = 1_750_000_000
        author.write(price("spot", bet=bet), sizes("sizes", 25, 75), deck=deck).build()
        import_package(collection, author.folder / f"{deck.lower()}.apkg")
    assert [len(collection.find_cards(f"deck:{deck}")) for deck in ("Maths", "Other")] == [3, 3]
    assert len([model for model in collection.models.all() if "Potwise" in model["name"]]) == 1
    own_ids = {note["id"] for note in author.recorded()["notes"].values()}
    assert own_ids == set(collection.find_notes("deck:Maths"))
    other_ids = collection.find_notes("deck:Other")
    assert max(other_ids) - min(other_ids) == 2  # Anki had to move none of them
    assert not author.write(price("spot"), sizes("sizes", 25, 75)).diff().notes


def test_a_note_is_dated_by_its_first_build(author, collection):
    author.write(price("spot")).deliver(collection)
    (note_id,) = collection.find_notes("")
    assert author.now - 3600 <= note_id / 1000 <= author.now


@pytest.mark.parametrize("fields", [{"outputs": ["sheet"]}, {"ask": []}])
def test_a_file_without_notes_gives_an_empty_deck_and_says_so(author, collection, fields):
    assert not author.write(price("spot", **fields)).deliver(collection).new
    assert any("no scenario gives an Anki note" in warning for warning in author.warnings)


def test_a_topic_without_notes_gets_no_subdeck(author, collection):
    author.write(price("a", topic="A", outputs=["sheet"]), price("b", topic="B"))
    author.deliver(collection)
    assert deck_names(collection) == ["Maths", "Maths::01 B"]


@pytest.mark.parametrize(
    ("deck", "topic"),
    [
        ("Poker::Maths", "Odds::Outs"),
        (":a:::b:", "ends in:"),
        ('<b>Bold</b> & "co"', "<img src=x>"),
        ("../../Покер", "ポット_*"),
    ],
)
def test_deck_names_and_topics_stay_text(author, collection, deck, topic):
    author.write(price("spot", topic=topic), deck=deck, id="maths").deliver(collection)
    names = [name.replace("\u2060", "") for name in deck_names(collection)]
    assert names == [deck, f"{deck}::01 {topic}"]


def test_tags_stay_whole(author, collection):
    tags = ["live game", "River", "river", "a\u3000b", "odds::river", "::x", "<b>", "bell\x1f"]
    author.write(price("spot", tags=tags)).deliver(collection)
    (note,) = notes_by_name(collection).values()
    found = {tag.replace("\u2060", "") for tag in note.tags}
    assert found == {"live_game", "River", "a_b", "odds::river", "::x", "<b>", "bell\ufffd"}
