"""The system's Chromium at the size of a small phone."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"width": 360, "height": 640}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_SMALL_TEXT = """() => [...new Set([...document.querySelectorAll(".potwise :not(.playing i)")]
    .filter(one => one.checkVisibility() && [...one.childNodes].some(node => node.data?.trim()))
    .map(one => [one, parseFloat(getComputedStyle(one).fontSize) * (one.getScreenCTM?.().a ?? 1)])
    .filter(([, size]) => size < 10.995)
    .map(([one, size]) => `${one.localName} in .${one.closest("[class]").classList}: ${size}`))]"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        yield browser
        browser.close()


def small_text(page):
    """What shows at under 11px, counting the scale of a drawing."""
    return page.evaluate(_SMALL_TEXT)


def card_page(side, night=False):
    """One side of a card in a page like Anki's."""
    classes = "card nightMode night_mode" if night else "card"
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f'<body class="{classes}"><div id="qa">{side}</div>'
    )
