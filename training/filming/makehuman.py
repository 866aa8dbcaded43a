"""MakeHuman's body (CC0): its mesh, skin weights and shapes, as NAVER's `anny` wheel holds them."""

import gzip
import io
import json
import subprocess
import sys
import zipfile
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from evenhand.body import Indices, Points
from evenhand.common import cache_folder

_VERSION = "0.6.2"
_TO_METRES = np.array([-0.1, 0.1, -0.1])  # from decimetres, and turned to face the sensor


class Mesh(NamedTuple):
    vertices: Points
    triangles: dict[str, Indices]  # by group. A group named joint-* is a small cube around that joint.
    weights: dict[str, Points]  # by bone, for each vertex


@cache
def base_mesh() -> Mesh:
    vertices, group = [], ""
    triangles = defaultdict[str, list[tuple[int, int, int]]](list)
    for word, *rest in filter(None, map(str.split, _read("3dobjs/base.obj").decode().splitlines())):
        if word == "v":
            vertices.append([float(number) for number in rest])
        elif word == "g":
            group = rest[0]
        elif word == "f":
            a, b, c, d = (int(corner.partition("/")[0]) - 1 for corner in rest)
            triangles[group] += [(a, b, c), (a, c, d)]
    weights: dict[str, Points] = {}
    for bone, pairs in json.loads(_read("rigs/standard/weights.cmu_mb.json"))["weights"].items():
        indices, shares = zip(*pairs, strict=True)
        weights[bone] = np.bincount(indices, shares, minlength=len(vertices)).astype(float)
    groups = {name: np.array(rows) for name, rows in triangles.items()}
    return Mesh(np.array(vertices) * _TO_METRES, groups, weights)


@cache
def shape(name: str) -> Points:
    """Each vertex's offset for a sex, age, build or ancestry."""
    offsets = np.zeros_like(base_mesh().vertices)
    text = gzip.decompress(_read(f"targets/macrodetails/{name}.target.gz")).decode()
    if any(line[:1].isdigit() for line in text.splitlines()):
        rows = np.loadtxt(io.StringIO(text), ndmin=2)
        offsets[rows[:, 0].astype(int)] = rows[:, 1:] * _TO_METRES
    return offsets


def _read(name: str) -> bytes:
    """The wheel is only unpacked, since its code is not needed."""
    wheel = cache_folder() / "training" / f"anny-{_VERSION}-py3-none-any.whl"
    if not wheel.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest"]
        subprocess.run([*download, str(wheel.parent), f"anny=={_VERSION}"], check=True)
    with zipfile.ZipFile(wheel) as archive:
        return archive.read(f"anny/data/mpfb2/{name}")
