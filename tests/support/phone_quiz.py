"""Playing the phone quiz."""

import re

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
NO_PAUSES = "Element.prototype.animate = () => {}"  # the page ignores taps for a moment after each


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=re.compile(f"^{name}")).click()


def type_in(page, *answers):
    """Send answers by keyboard, and go on past any miss."""
    for answer in answers:
        page.keyboard.type(f"{answer}\n")
        if page.is_visible("#next"):
            page.keyboard.press("Enter")


def texts(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def import_history(page, path):
    """From the progress screen. Gives what the page says of it."""
    page.evaluate("byId('imported').textContent = ''")
    with page.expect_file_chooser() as chooser:
        tap(page, "Import")
    chooser.value.set_files(path)
    return page.locator("#imported:not(:empty)").inner_text()


def export_history(page, folder):
    with page.expect_download() as download:
        tap(page, "Export")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path
