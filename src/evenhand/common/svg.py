"""Plots as SVG."""

import base64
import io
import threading
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_ONE_AT_A_TIME = threading.Lock()  # Matplotlib's settings and fonts are shared by all threads.


def as_address(figure: "Figure") -> str:
    """For the `src` of an image, in a page that stands alone. The same figure gives the same text.

    Letters are left to the browser's fonts, which have every script.
    """
    from matplotlib import rc_context

    file, settings = io.BytesIO(), rc_context({"svg.hashsalt": "evenhand", "svg.fonttype": "none"})
    with _ONE_AT_A_TIME, settings, warnings.catch_warnings(action="ignore"):  # of letters that it lacks
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(file.getvalue()).decode()}"
