"""What keeps other web pages and other machines out.

The key is the first part of every address, and not a cookie: a browser sends a host's cookies to
all of its ports, and so to any other program that listens here.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response

HOST = "127.0.0.1"
_REFUSAL = "Potwise does not know this address. Open the one that 'potwise app' printed last.\n"
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
OWN_POLICY = {"Content-Security-Policy": "frame-ancestors 'self'"}
"""The header for a page that states its own policy, as the quiz does."""


@dataclass(frozen=True)
class Gate:
    app: WSGIApplication
    key: str

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        key, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        host, port = environ.get("HTTP_HOST", ""), environ["SERVER_PORT"]
        if (
            host in (f"{HOST}:{port}", f"localhost:{port}")
            and environ.get("HTTP_ORIGIN") in (None, f"http://{host}")
            and hmac.compare_digest(key.encode(), self.key.encode())
        ):
            return self.app(environ | {"SCRIPT_NAME": f"/{key}", "PATH_INFO": slash + rest}, start)
        return Response(_REFUSAL, HTTPStatus.FORBIDDEN, mimetype="text/plain")(environ, start)


def with_guards(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
