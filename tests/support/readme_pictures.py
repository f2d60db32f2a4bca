"""Makes the README's pictures from the course: `make pictures`."""

import io
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from potwise.course.syllabus import load_course
from potwise.outputs.build import build
from potwise.outputs.job import Job
from potwise.resources import shipped
from tests.support.browser import PHONE, card_page, chromium
from tests.support.learner import all_cards, import_package, open_collection
from tests.support.pictures import side_by_side
from tests.support.running_app import RIVER, running_app

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
SHOWN = (
    ("turn-in-the-big-blind-drill", "question", False),
    ("turn-in-the-big-blind-drill", "answer", False),
    ("river-bet-last-drill", "answer", True),
)


def main(scratch):
    build(Job(load_course(shipped("scenarios.yaml"))), scratch, ("anki", "sheet"))
    PICTURES.mkdir(exist_ok=True)
    first_page = ["-singlefile", "-r", "100", "-png", scratch / "poker-maths-sheet.pdf"]
    subprocess.run(["pdftoppm", *first_page, PICTURES / "sheet"], check=True)

    collection = open_collection(scratch)
    import_package(collection, scratch / "poker-maths.apkg")
    cards, columns = all_cards(collection), []
    with chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=1.5)
        for name, side, night in SHOWN:
            card = next(card for card in cards if card.note()["Name"].startswith(name))
            page.set_content(card_page(getattr(card, side)(), night))
            columns.append([Image.open(io.BytesIO(page.screenshot()))])
    collection.close()
    side_by_side(columns).save(PICTURES / "cards.png", optimize=True)


def app_picture(scratch):
    """The hand form by day and by night, and its answer."""
    columns = []
    with running_app(scratch / "app", scratch) as app, chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=1.5, base_url=app.address)
        for taps, scheme in (("BB Kc Jc BTN 5 BB call Kd", "light"), (RIVER, "dark")):
            page.emulate_media(color_scheme=scheme)
            page.goto(f"enter?taps={taps}")
            columns.append([Image.open(io.BytesIO(page.screenshot()))])
        page.emulate_media(color_scheme="light")
        page.get_by_role("link", name="What should I do?").click()
        page.locator(".answer").wait_for(timeout=300_000)
        page.locator("#verdict").evaluate("(verdict) => scrollBy(0, verdict.offsetTop - 12)")
        columns.append([Image.open(io.BytesIO(page.screenshot()))])
    side_by_side(columns).save(PICTURES / "app.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
        app_picture(Path(folder))
