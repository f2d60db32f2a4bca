"""What each screen has at hand while it answers a request."""

from flask import current_app, request

from potwise.app.background import Tasks
from potwise.app.workspace import Workspace


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found


def tasks() -> Tasks:
    found: Tasks = current_app.extensions["tasks"]
    return found


def typed(name: str, otherwise: str = "") -> str:
    """A value from the address or the form."""
    return request.values.get(name, "").strip() or otherwise
