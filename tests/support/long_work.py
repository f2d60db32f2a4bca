"""Work for the app's worker processes, which must be able to import it."""

import os
import threading

from potwise.engine.errors import InputError


def counting(meter):
    assert list(meter.track("abcd", "Counting")) == list("abcd")
    return os.getpid()


def endless(meter):
    threading.Event().wait()


def refusing(meter):
    raise InputError("no good", "Try again.")


def dying(meter):
    os._exit(1)
