"""The MAP that runs, as against its files, which the editor or another program may change."""

import threading
from collections.abc import Callable

from evenhand.common import DeviceError, InputError, message_of, tr
from evenhand.controller.maps import ExpandedMap, Map, MapError, MapFile, Taught, expand_map, rescue


class MapDraft:
    """Any thread may use it."""

    def __init__(self, file: MapFile, tap: float | None, notify: Callable[[str], None]) -> None:
        self.file = file
        self.revision = 0
        self.on_change: Callable[[ExpandedMap], None] = lambda _: None  # It may refuse the plan.
        self._tap, self._notify = tap, notify
        self._lock = threading.RLock()
        self._stamp = file.stamp()
        self.plan = self._load()
        self._saved = self.plan.map

    @property
    def is_saved(self) -> bool:
        return self.plan.map == self._saved

    def change(self, map_: Map) -> None:
        with self._lock:
            self._run(expand_map(map_))

    def add_taught(self, name: str, motion: Taught) -> None:
        """To the Motion database. It replaces a motion of that name."""
        with self._lock:
            document = self.plan.map.model_dump()
            document["motions"].pop(name, None)
            document["shared"]["motions"][name] = motion
            self.change(Map.of(document))

    def save(self) -> None:
        with self._lock:
            self.file.save(self.plan.map, before=self._saved)
            self._saved, self._stamp = self.plan.map, self.file.stamp()

    def follow_files(self) -> None:
        """The editor's unsaved changes come first."""
        with self._lock:
            if not self.is_saved or (stamp := self.file.stamp()) == self._stamp:
                return
            self._stamp = stamp
            try:
                self._run(self._load())
            except (InputError, DeviceError) as error:
                self._notify(tr("{problem} The MAP runs as it was.", problem=message_of(error)))
            else:
                self._saved = self.plan.map
                self._notify(tr("{name} has changed, and runs as it is now.", name=self.file.path.name))

    def close(self) -> None:
        if not self.is_saved:
            self._notify(f"Your unsaved changes are in {rescue(self.plan.map, self.file.path.stem)}.")

    def _run(self, plan: ExpandedMap) -> None:
        self.on_change(plan)
        self.plan = plan
        self.revision += 1

    def _load(self) -> ExpandedMap:
        plan, notices = self.file.load()
        for notice in notices:
            self._notify(notice)
        try:
            return plan if self._tap is None else expand_map(Map.of(dict(plan.map) | {"tap": self._tap}))
        except MapError as error:
            raise InputError(f"--{error}") from None
