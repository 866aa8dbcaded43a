"""Taking a port on the loopback address, which no other machine can reach."""

import errno
import socket

from evenhand._errors import InputError

HOST = "127.0.0.1"
USUAL_PORT = 8642
_SPARE_PORTS = 20


def listen(port: int | None) -> socket.socket:
    """Without a port: the usual one, or the next that is free. With 0: any."""
    wanted = range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if port is None else [port]
    for number in wanted:
        try:
            return socket.create_server((HOST, number))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened ({error.strerror})"
    raise InputError(
        f"Port {wanted[0]} {cause}. If Evenhand is already running, open http://{HOST}:{wanted[0]}/ instead. "
        "Otherwise choose another port with --port, or any free one with --port 0."
    )
