"""`potwise app` as a process. Set POTWISE to the path of the command, to try an installed one."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

RIVER = "BB Kc Jc BTN 5 BB call Kd Td 3s check check 2h check check 7c check 8"
OWN_DECK = """\
# Friday's game
deck: Friday
unit: $
scenarios:
  - id: price
    kind: pot-odds
    pot: 100
    bet: 50  # half pot
  - id: draw
    kind: pot-odds
    topic: Calls
    pot: 100
    bet: 50
    equity: 10%
"""


@dataclass
class RunningApp:
    address: str
    folder: Path
    home: Path
    process: subprocess.Popen


@contextmanager
def running_app(folder, home):
    installed = os.environ.get("POTWISE")
    command = [installed] if installed else [sys.executable, "-m", "potwise"]
    command += ["app", folder, "--port", "0", "--no-open"]
    own = {f"XDG_{name}_HOME": str(home / name.lower()) for name in ("CACHE", "DATA")}
    environment = os.environ | own | {"WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home)}
    with subprocess.Popen(
        command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield RunningApp(process.stdout.readline().strip(), folder, home, process)
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(60)
            finally:
                process.kill()


def folded_aces(count):
    """Hand histories in which the hero folds aces on the button."""
    names = ("a", "b", "c", "d", "e", "me")
    seats = "".join(f"Seat {n}: {name} ($200 in chips)\n" for n, name in enumerate(names, 1))
    return "".join(
        f"PokerStars Hand #{70 + n}:  Hold'em No Limit ($1/$2 USD) - 2024/05/07 20:00:00 ET\n"
        f"Table 'T' 6-max Seat #6 is the button\n{seats}"
        "a: posts small blind $1\nb: posts big blind $2\n*** HOLE CARDS ***\nDealt to me [As Ah]\n"
        "c: folds\nd: folds\ne: folds\nme: folds\na: folds\nUncalled bet ($1) returned to b\n"
        "b collected $2 from pot\n*** SUMMARY ***\nTotal pot $2 | Rake $0\n\n\n"
        for n in range(count)
    )
