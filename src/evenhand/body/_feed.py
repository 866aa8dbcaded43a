"""The samples of whatever `--source` names: a camera, a socket or a file."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from evenhand._errors import InputError
from evenhand.body._fit import Fit
from evenhand.body._model_files import ModelFiles
from evenhand.body._recording import read_recording
from evenhand.body._skeleton import Sample
from evenhand.body._skeleton_socket import read_socket
from evenhand.body._source import Source

CAMERA = re.compile(r"[0-9]{1,3}|/dev/(video[0-9]+|v4l/.+)")
_BETWEEN_REPEATS = 1  # second, which is long enough for the person to count as lost


@dataclass(frozen=True)
class Feed:
    samples: Iterator[Sample]
    recorded: bool


def open_feed(
    source: str,
    models: Callable[[], ModelFiles],
    tell: Callable[[str], None],
    *,
    mirrored: bool = False,
    fit: Fit | None = None,
    repeats: bool = False,
) -> Feed:
    """A source that cannot be used is refused here. A file that `repeats` plays round and round.

    `fit` is the player's calibration, which knows whether their camera mirrors.
    """
    if CAMERA.fullmatch(source):
        from evenhand.body._camera import read_camera  # OpenCV is slow to load.

        mirrored |= bool(fit and fit.mirrored)
        return Feed(read_camera(source, models, mirrored=mirrored), False)
    if source.lower().startswith("udp:"):
        if not (port := re.fullmatch(r"udp:([0-9]{1,5})", source.lower())) or int(port[1]) > 65_535:
            raise InputError(f"{source}: give the socket as udp:PORT, with a port up to 65535.")
        return Feed(read_socket(int(port[1]), tell, mirrored=mirrored), False)
    file = Source(Path(source), mirrored)
    samples = _round_and_round(file, models) if repeats else read_recording(file, models)
    first = next(samples)
    for caveat in file.caveats:
        tell(caveat.replace(" (--rate)", "").replace(" (--aspect)", ""))
    return Feed(chain([first], samples), True)


def _round_and_round(file: Source, models: Callable[[], ModelFiles]) -> Iterator[Sample]:
    t = 0.0
    while True:
        shift = None
        for sample in read_recording(file, models):
            shift = t - sample.t if shift is None else shift
            t = sample.t + shift
            yield replace(sample, t=t, skeleton=sample.skeleton and replace(sample.skeleton, t=t))
        t += _BETWEEN_REPEATS
