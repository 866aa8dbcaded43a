"""What all pages share: listening, guards, sockets, the language and the 60 Hz clock."""

from evenhand.web.server.frame_clock import FRAME_SECONDS, FrameClock
from evenhand.web.server.guard import OwnPagesOnly
from evenhand.web.server.language import browser_language
from evenhand.web.server.listening import HOST, STUDY_PORT, USUAL_PORT, Remote, address_of, listen, remote_of
from evenhand.web.server.messages import (
    BalanceView,
    BalView,
    PairView,
    ProblemView,
    SkeletonPanelView,
    as_json,
    parse_request,
    request_parser,
)
from evenhand.web.server.outbox import REFUSED, RELOAD, WAIT, Outbox
from evenhand.web.server.serving import create_server, serving_beside
from evenhand.web.server.site import (
    SEE_OTHER,
    Connection,
    add_page,
    carry_messages,
    download,
    new_site,
    show_page,
    standing_alone,
)
from evenhand.web.server.views import bal_view, balance_view, skeleton_panel_view

__all__ = [
    "FRAME_SECONDS", "HOST", "REFUSED", "RELOAD", "SEE_OTHER", "STUDY_PORT", "USUAL_PORT", "WAIT", "BalView",
    "BalanceView", "Connection", "FrameClock", "Outbox", "OwnPagesOnly", "PairView", "ProblemView", "Remote",
    "SkeletonPanelView", "add_page", "address_of", "as_json", "bal_view", "balance_view", "browser_language",
    "carry_messages", "create_server", "download", "listen", "new_site", "parse_request", "remote_of",
    "request_parser", "serving_beside", "show_page", "skeleton_panel_view", "standing_alone",
]  # fmt: skip
