"""The phone quiz as a folder for a static host. It installs to a home screen and works offline.

The deck and the PDFs lie beside it, and the quiz's menu links to them.
"""

import io
import json
from collections.abc import Mapping
from urllib.parse import quote

from potwise.course.syllabus import Course
from potwise.outputs import templating
from potwise.outputs.anki.ledger import PACKAGE_SUFFIX
from potwise.outputs.job import File
from potwise.outputs.quiz.page import page

_PRINTED = {"sheet": "Cheat sheet", "pocket": "Pocket cards", "worksheet": "Worksheet"}
DOWNLOADS = {PACKAGE_SUFFIX: "Anki deck"} | {
    f"-{name}.{form}": label for name, label in _PRINTED.items() for form in ("pdf", "html")
}
"""The files that a learner takes away, by what follows the deck's stem in their names."""
_ICON_SIZES = (192, 512)
_GREEN, _PAPER = "#0f6848", "#fbfaf7"


def site(course: Course, downloads: Mapping[str, bytes]) -> list[File]:
    names = {end: course.deck.stem + end for end in DOWNLOADS if end in downloads}
    links = [(DOWNLOADS[end], quote(name)) for end, name in names.items()]
    icons = {f"icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": course.deck.name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _GREEN,
        "background_color": _PAPER,
        "icons": [
            {"src": name, "sizes": f"{size}x{size}", "type": "image/png"}
            for name, size in icons.items()
        ],
    }
    files = {
        "index.html": page(course, installable=True, links=links).encode(),
        "manifest.webmanifest": json.dumps(manifest, indent=2).encode(),
        "worker.js": templating.render("quiz/worker.js").encode(),
        **{name: _icon(size) for name, size in icons.items()},
        **{name: downloads[end] for end, name in names.items()},
    }
    return [File(f"-site/{name}", content) for name, content in files.items()]


def _icon(size: int) -> bytes:
    """A spade on felt."""
    from PIL import Image, ImageDraw, ImageFont

    font = ImageFont.truetype(templating.TEMPLATES / "fonts/DejaVuSansCondensed.ttf", 0.8 * size)
    icon, content = Image.new("RGB", (size, size), _GREEN), io.BytesIO()
    ImageDraw.Draw(icon).text((size / 2, size / 2), "♠", _PAPER, font, anchor="mm")
    icon.save(content, "png")
    return content.getvalue()
