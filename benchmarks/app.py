"""How long a player waits for the app: for its first page, and for a tap in the hand form.

Run `python benchmarks/app.py`. Times are elapsed, and each is until Chromium has drawn the page.
The first page is timed from the start of the process, in an empty folder.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from statistics import median

from measuring import print_table
from playwright.sync_api import Page, sync_playwright

FIRST_PAGE_SECONDS, TAP_SECONDS = 2, 0.1
RUNS = 3
PAUSE_SECONDS = 0.3  # before each tap, as a very quick player takes
TAPS = "BB Kc Jc BTN 5 BB call Kd Td 3s check 7 call 2h check 17 call 7c check 59"
_TAP = """(value) => new Promise((resolve) => {
  const start = performance.now();
  const drawn = () => setTimeout(() => resolve((performance.now() - start) / 1000));
  document.addEventListener("loaded", () => requestAnimationFrame(drawn), { once: true });
  document.querySelector(`button[value="${value}"]`).click();
})"""


def tapped(page: Page, value: str) -> float:
    time.sleep(PAUSE_SECONDS)
    return page.evaluate(_TAP, value)


def session(page: Page, scratch: str) -> tuple[float, list[float]]:
    command = [sys.executable, "-m", "potwise", "app", scratch, "--port", "0", "--no-open"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page.goto(server.stdout.readline().strip())
            first = time.perf_counter() - started
            page.get_by_role("link", name="Enter a hand").click()
            page.wait_for_load_state()
            return first, [tapped(page, tap) for tap in TAPS.split()]
        finally:
            server.send_signal(signal.SIGINT)


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ.update(XDG_CACHE_HOME=scratch, XDG_DATA_HOME=scratch)
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        firsts, taps = zip(*(session(page, scratch) for _ in range(RUNS)), strict=True)
    each = [median(times) for times in zip(*taps, strict=True)]
    cases = [
        ("the first page", median(firsts), FIRST_PAGE_SECONDS),
        ("a tap, the median of a whole hand's", median(each), TAP_SECONDS),
        ("its slowest tap", max(each), TAP_SECONDS),
    ]
    rows = ((name, f"{took:.3f} s", f"{target} s") for name, took, target in cases)
    print_table([("case", "elapsed", "target"), *rows])
    if misses := [name for name, took, target in cases if took > target]:
        sys.exit(f"Short of the target: {'; '.join(misses)}.")


if __name__ == "__main__":
    main()
