"""The running MAP, which may have unsaved changes from the editor, or be reloaded when its files change."""

import threading
from collections.abc import Callable

from evenhand.common import DeviceError, InputError, message_of, tr
from evenhand.controller.maps import ExpandedMap, Map, MapError, MapFile, Taught, expand_map, save_copy


class MapDraft:
    """Any thread may use it."""

    def __init__(self, file: MapFile, tap: float | None, notify: Callable[[str], None]) -> None:
        self.file = file
        self.revision = 0
        self.on_change: Callable[[ExpandedMap], None] = lambda _: None  # It may raise, to refuse the change.
        self._tap, self._notify = tap, notify
        self._lock = threading.RLock()
        self._stamp = file.stamp()
        self.expanded = self._load()
        self._saved = self.expanded.map

    @property
    def is_saved(self) -> bool:
        return self.expanded.map == self._saved

    def change(self, map_: Map) -> None:
        with self._lock:
            self._apply(expand_map(map_))

    def add_taught(self, name: str, motion: Taught) -> None:
        """Add it to the Motion database, replacing any motion of that name."""
        with self._lock:
            document = self.expanded.map.model_dump()
            document["motions"].pop(name, None)
            document["shared"]["motions"][name] = motion
            self.change(Map.of(document))

    def save(self) -> None:
        with self._lock:
            self.file.save(self.expanded.map, before=self._saved)
            self._saved, self._stamp = self.expanded.map, self.file.stamp()

    def reload_if_changed(self) -> None:
        """It does nothing while the editor has unsaved changes."""
        with self._lock:
            if not self.is_saved or (stamp := self.file.stamp()) == self._stamp:
                return
            self._stamp = stamp
            try:
                self._apply(self._load())
            except (InputError, DeviceError) as error:
                self._notify(tr("{problem} The MAP runs as it was.", problem=message_of(error)))
            else:
                self._saved = self.expanded.map
                self._notify(tr("{name} has changed, and runs as it is now.", name=self.file.path.name))

    def close(self) -> None:
        if not self.is_saved:
            path = save_copy(self.expanded.map, self.file.path.stem)
            self._notify(f"Your unsaved changes are in {path}.")

    def _apply(self, expanded: ExpandedMap) -> None:
        self.on_change(expanded)
        self.expanded = expanded
        self.revision += 1

    def _load(self) -> ExpandedMap:
        expanded, notices = self.file.load()
        for notice in notices:
            self._notify(notice)
        try:
            return (
                expanded if self._tap is None else expand_map(Map.of(dict(expanded.map) | {"tap": self._tap}))
            )
        except MapError as error:
            raise InputError(f"--{error}") from None
