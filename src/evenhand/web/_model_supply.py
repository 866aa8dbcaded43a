"""Getting the pose model in the background, so that the page and the keyboard never wait for it."""

import threading
from typing import Literal, NamedTuple

from evenhand._errors import ModelError
from evenhand.body._model_files import ModelFiles, find_models


class ModelStatus(NamedTuple):
    state: Literal["looking", "downloading", "ready", "failed"]
    progress: float = 0
    message: str = ""


class ModelSupply:
    def __init__(self) -> None:
        self.files: ModelFiles | None = None
        self.status = ModelStatus("failed")
        self.fetch()

    def fetch(self) -> None:
        """Try again, if the last try has failed."""
        if self.status.state == "failed":
            self.status = ModelStatus("looking")
            threading.Thread(target=self._find, name="model", daemon=True).start()

    def _find(self) -> None:
        try:
            self.files = find_models(self._progress)
            self.status = ModelStatus("ready")
        except ModelError as error:
            self.status = ModelStatus("failed", message=str(error))

    def _progress(self, done: float) -> None:
        self.status = ModelStatus("downloading", round(done, 2))
