"""Packages that Python's `zipfile` cannot open."""

import zipfile

import pytest

from potwise.engine.errors import InputError
from potwise.practice.collection import anki_reviews, held_notes

FLAGS, METHOD, VERSION_NEEDED = 8, 10, 6  # places in an entry of a zip's directory


@pytest.mark.parametrize("read", [anki_reviews, held_notes])
@pytest.mark.parametrize(
    ("place", "value"),
    [(FLAGS, 1), (METHOD, 9), (VERSION_NEEDED, 99)],
    ids=["encrypted", "deflate64", "a later zip"],
)
def test_a_package_that_was_packed_another_way_says_so(read, place, value, tmp_path):
    path = tmp_path / "mine.colpkg"
    with zipfile.ZipFile(path, "w") as package:
        package.writestr("collection.anki2", "cards")
    data = bytearray(path.read_bytes())
    data[data.index(b"PK\x01\x02") + place] = value
    path.write_bytes(data)
    with pytest.raises(InputError, match=r"mine\.colpkg has a password, or is packed"):
        read(path)
