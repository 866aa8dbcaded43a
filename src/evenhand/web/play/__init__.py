"""The game's page: its menu, the camera's pictures, and the session's state."""

from evenhand.web.play.fight_connection import FightConnection
from evenhand.web.play.fight_views import fight_view, game_view
from evenhand.web.play.latency import PICTURE_RATE, Latency, measure_latency
from evenhand.web.play.messages import FightView, GameView
from evenhand.web.play.model_download import ModelDownload
from evenhand.web.play.play_connection import PLAY_PAGE, PLAY_PAGE_VALUES, PlayConnection
from evenhand.web.play.play_server import PlayServer

__all__ = [
    "PICTURE_RATE", "PLAY_PAGE", "PLAY_PAGE_VALUES", "FightConnection", "FightView", "GameView", "Latency",
    "ModelDownload", "PlayConnection", "PlayServer", "fight_view", "game_view", "measure_latency",
]  # fmt: skip
