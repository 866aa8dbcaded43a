"""Plots as SVG."""

import base64
import io
import threading

from matplotlib import rc_context
from matplotlib.figure import Figure

_ONE_AT_A_TIME = threading.Lock()  # Matplotlib's settings and fonts are shared by all threads.


def as_address(figure: Figure, *, as_text: bool = False) -> str:
    """For the `src` of an image, in a page that stands alone. The same figure gives the same text.

    `as_text` leaves the letters to the browser's fonts, which have every script.
    """
    file = io.BytesIO()
    with (
        _ONE_AT_A_TIME,
        rc_context({"svg.hashsalt": "evenhand", "svg.fonttype": "none" if as_text else "path"}),
    ):
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(file.getvalue()).decode()}"
