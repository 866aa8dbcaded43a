"""Getting the pose model in the background, so that the page and the keyboard never wait for it."""

import threading

from evenhand.common import ModelError, message_of
from evenhand.web.play.messages import ModelView


class ModelDownload:
    def __init__(self) -> None:
        self.status = ModelView(state="failed", progress=0, message="")
        self.start()

    def start(self) -> None:
        """Try again, if the last try has failed."""
        if self.status["state"] == "failed":
            self.status = ModelView(state="looking", progress=0, message="")
            threading.Thread(target=self._find, name="model", daemon=True).start()

    def _find(self) -> None:
        from evenhand.body.pose import find_models  # It is slow to load.

        try:
            find_models(self._progress)
            self.status = ModelView(state="ready", progress=0, message="")
        except ModelError as error:
            self.status = ModelView(state="failed", progress=0, message=message_of(error))

    def _progress(self, done: float) -> None:
        self.status = ModelView(state="downloading", progress=round(done, 2), message="")
