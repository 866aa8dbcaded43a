"""Taking a port: on the loopback address, unless a study is to serve other machines."""

import errno
import re
import socket
import ssl
import sys
from pathlib import Path
from typing import NamedTuple

from evenhand.common import InputError

HOST = "127.0.0.1"
USUAL_PORT = 8642
STUDY_PORT = 8700  # It never gives way to another, because participants keep their links for days.
_SPARE_PORTS = 20
_SEGMENT_BYTES = 16_384


class Remote(NamedTuple):
    host: str
    cert: Path
    key: Path | None  # unless it is in the certificate's file
    bind: str


def remote_of(host: str | None, cert: Path | None, key: Path | None, bind: str | None) -> Remote | None:
    if host is None:
        if cert or key or bind:
            raise InputError("--cert, --key and --bind are for serving other machines. Add --serve HOST.")
        return None
    if not re.fullmatch(r"[a-z0-9.-]+", host.lower()) or host == "0.0.0.0":
        raise InputError(
            f"--serve takes the name or IPv4 address by which others reach this machine, not {host!r}."
        )
    if cert is None:
        raise InputError(
            "--serve needs --cert and --key. Without TLS, answers travel in the open and no camera works."
        )
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError as error:
        cause = (
            "they must be PEM, belong together, and have no password"
            if isinstance(error, ssl.SSLError)
            else error.strerror
        )
        raise InputError(f"{cert} and {key or 'its key'} cannot be used: {cause}.") from None
    return Remote(host.lower(), cert, key, bind or "0.0.0.0")


def listen(port: int | None, remote: Remote | None = None) -> socket.socket:
    """Without a port: the usual one, or the next that is free. With 0: any."""
    wanted = range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if port is None else [port]
    for number in wanted:
        try:
            listener = socket.create_server((remote.bind if remote else HOST, number))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
        else:
            _keep_flowing(listener)
            return listener
    raise InputError(
        f"Port {wanted[0]} {cause}. If Evenhand is already running, open http://{HOST}:{wanted[0]}/ instead. "
        "Otherwise choose another port with --port, or any free one with --port 0."
    )


def _keep_flowing(listener: socket.socket) -> None:
    """Its connections inherit these options."""
    # Otherwise the frames after each key press wait up to 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Loopback's 64 kB segments can exceed the browser's window. Linux then waits for a timer that each
        # incoming picture sets back, so that a long message freezes the page for good.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, _SEGMENT_BYTES)


def address_of(listener: socket.socket, remote: Remote | None = None) -> str:
    """Without a path."""
    return f"{f'https://{remote.host}' if remote else f'http://{HOST}'}:{listener.getsockname()[1]}"
