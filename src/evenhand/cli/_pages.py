"""A page beside a command that runs."""

import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import FastAPI

from evenhand.web._listening import HOST
from evenhand.web._server import serving_beside


@contextmanager
def showing(what: str, site: FastAPI, listener: socket.socket, *, browser: bool) -> Iterator[None]:
    with serving_beside(site, listener):
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        print(f"{what} is at {address}", file=sys.stderr, flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield
