"""Serving a command's pages, and opening them in the browser."""

import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import FastAPI

from evenhand.common import report_launch
from evenhand.web.server import Remote, address_of, create_server, serving_beside


@contextmanager
def showing(what: str, site: FastAPI, listener: socket.socket, *, browser: bool) -> Iterator[None]:
    with serving_beside(site, listener):
        address = f"{address_of(listener)}/"
        print(f"{what} is at {address}", file=sys.stderr, flush=True)
        report_launch(address=address)
        if browser:
            _open(address)
        yield


def serve_until_stopped(
    site: FastAPI,
    listener: socket.socket,
    opening: str | None,
    *,
    pings: bool = True,
    remote: Remote | None = None,
) -> None:
    """`opening` is an address for the browser."""
    if opening:
        _open(opening)
    # uvicorn raises a signal again once it has stopped. As an exception, it lets the command clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        create_server(site, pings=pings, remote=remote).run([listener])


def _open(address: str) -> None:
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
