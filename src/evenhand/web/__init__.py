"""The local server: routes, the play socket, the 60 Hz clock and the page."""
