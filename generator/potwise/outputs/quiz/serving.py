"""Offering one page to a phone on the local network. No file is ever read to answer a request."""

import gzip
import io
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_NOWHERE = ("192.0.2.1", 9)  # reserved for examples; it is only looked up in the routing table


def server_for(page: bytes, host: str, port: int) -> ThreadingHTTPServer:
    small = gzip.compress(page, 3)

    class Handler(BaseHTTPRequestHandler):
        timeout = 30

        def handle(self) -> None:
            with suppress(OSError):  # the phone has gone
                super().handle()

        def do_GET(self) -> None:
            if self.path.partition("?")[0] != "/":
                return self.send_error(HTTPStatus.NOT_FOUND)
            is_small = "gzip" in self.headers.get("Accept-Encoding", "")
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(small if is_small else page)))
            self.send_header("Cache-Control", "no-cache")
            if is_small:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(small if is_small else page)
            return None

        def log_message(self, format: str, *args: object) -> None:
            pass

    return ThreadingHTTPServer((host, port), Handler)


def local_address() -> str | None:
    """This machine's address on its network. Connecting a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def qr_code(address: str, is_plain: bool) -> str:
    """For a terminal: in block characters or, if it `is_plain` and has none, in colours."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, border=2, compact=not is_plain)
    return drawn.getvalue()
