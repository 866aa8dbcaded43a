"""A room behind the person: a wall, a floor and clutter."""

import cv2
import numpy as np

from evenhand.body.pose import Picture
from training.filming.appearance import any_colour, noise


def paint_room(rng: np.random.Generator, size: tuple[int, int], floor: int, *, bare: bool) -> Picture:
    """`size` is the width and height, and `floor` the row at which the floor begins."""
    width, height = size
    room = np.empty((height, width, 3), np.uint8)
    room[:] = np.minimum(any_colour(rng) / 2 + rng.uniform(40, 150), 255)
    room[max(floor, 0) :] = any_colour(rng) / 2 + rng.uniform(20, 120)
    if bare:
        return room
    for _ in range(rng.integers(2, 45)):
        corner = rng.uniform(-0.1, 1, 2) * size
        far = corner + rng.uniform(0.1, 0.6, 2) ** 2 * size
        start, end, colour = corner.astype(int).tolist(), far.astype(int).tolist(), any_colour(rng).tolist()
        kind = rng.random()
        if kind < 0.6:
            cv2.rectangle(room, start, end, colour, int(rng.choice([-1, -1, 3])))
        elif kind < 0.8:
            cv2.line(room, start, end, colour, int(rng.integers(1, 7)), cv2.LINE_AA)
        else:
            cv2.circle(room, start, int(rng.integers(4, 45)), colour, -1, cv2.LINE_AA)
    light = 1 + 0.12 * noise(rng, (4, 3), size) + rng.uniform(0, 0.06) * noise(rng, (120, 90), size)
    return np.asarray(np.clip(room * light[..., None], 0, 255), np.uint8)
