"""Serving the game."""

import uvicorn

from evenhand.web._app import create_app
from evenhand.web._messages import MAX_MESSAGE_BYTES
from evenhand.web._venue import Venue


def create_server(venue: Venue) -> uvicorn.Server:
    """Run it with `server.run([listen(port)])`."""
    config = uvicorn.Config(
        create_app(venue),
        lifespan="off",
        log_level="warning",
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # Packing a picture would take longer than reading the body in it.
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
