"""The screens as one Flask application, and the server that listens for this machine alone."""

import logging
import mimetypes
import os
import secrets
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from pathlib import Path

from flask import Flask, render_template
from jinja2 import StrictUndefined
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from potwise.app.background import Tasks, error_text
from potwise.app.gate import HOST, Gate, with_guards
from potwise.app.screens import answer, editor, entering, home, my_hands, profile_form, study
from potwise.app.workspace import Workspace
from potwise.course.cache import user_folder
from potwise.engine.errors import InputError
from potwise.histories import size_limits
from potwise.lesson import numerals
from potwise.outputs import templating
from potwise.spec import limits

USUAL_PORT = 8643  # a browser keeps the quiz's personal bests by address
_THREADS = 12  # a page that waits for long work holds one


def create_app(workspace: Workspace, tasks: Tasks) -> Flask:
    app = Flask(
        __name__,
        template_folder=templating.TEMPLATES,
        static_folder=templating.TEMPLATES / "app" / "static",
    )
    mimetypes.add_type("text/javascript", ".js")  # the registry of Windows may say plain text
    app.extensions.update(workspace=workspace, tasks=tasks)
    app.config.update(MAX_FORM_MEMORY_SIZE=2 * limits.FILE_BYTES, SEND_FILE_MAX_AGE_DEFAULT=3600)
    shared = templating.environment()
    app.jinja_options = {"autoescape": True, "undefined": StrictUndefined, "trim_blocks": True}
    app.jinja_env.globals.update(shared.globals)
    app.jinja_env.filters.update(
        shared.filters, chips=numerals.chips_text, counted=numerals.count_text
    )
    for screen in (home, my_hands, entering, answer, study, profile_form, editor):
        app.register_blueprint(screen.routes)
    for error in (InputError, OSError, HTTPException):
        app.register_error_handler(error, _mistake)
    app.after_request(with_guards)
    return app


@contextmanager
def listening(folder: Path, port: int | None) -> Iterator[tuple[str, Callable[[], None]]]:
    """The address with its key, and a function that serves until it is interrupted."""
    folder.mkdir(parents=True, exist_ok=True)
    logging.getLogger("waitress.queue").disabled = True
    key = secrets.token_urlsafe(18)
    with _bound(port) as listener, closing(Tasks(__name__)) as tasks:
        _keep_scratch_files()
        server = create_server(
            Gate(create_app(Workspace(folder.resolve()), tasks), key),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=size_limits.FILE_BYTES + 1,
        )
        tasks.prepare()
        yield f"http://{HOST}:{listener.getsockname()[1]}/{key}/", server.run


def _bound(port: int | None) -> socket.socket:
    """With no `port`, the usual one or else any that is free."""
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _bound(0)
        cause = f"it cannot be used ({os.strerror(error.errno or 0)}). Try another --port."
        raise OSError(error.errno, cause, f"port {port}") from None


def _keep_scratch_files() -> None:
    """Uploads and drafts pass through temporary files. Those lie in the cache, for workers too."""
    with suppress(OSError):
        (scratch := user_folder() / "scratch").mkdir(mode=0o700, parents=True, exist_ok=True)
        os.environ["TMPDIR"] = tempfile.tempdir = str(scratch)


def _mistake(error: InputError | OSError | HTTPException) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        text, status = error.description, error.code or HTTPStatus.BAD_REQUEST
    elif isinstance(error, InputError):
        text, status = str(error), HTTPStatus.BAD_REQUEST
    else:
        is_missing = isinstance(error, FileNotFoundError)
        text = error_text(error)
        status = HTTPStatus.NOT_FOUND if is_missing else HTTPStatus.INTERNAL_SERVER_ERROR
    return render_template("app/mistake.html", text=text), status
