"""Drawing a posed figure: linear blend skinning, Gouraud shading and a depth buffer, on the CPU."""

from typing import NamedTuple, TypeVar, cast

import numpy as np
from numba import njit

from evenhand.body import Points
from evenhand.body.pose import Picture
from training.filming.appearance import TEXELS_A_METRE, TEXTURE_SIDE, Figure

_Function = TypeVar("_Function")
_NEAREST, _FARTHEST = 0.15, 1000  # metres from the lens


def _compiled(function: _Function) -> _Function:
    return cast(_Function, njit(cache=True, fastmath=True, error_model="numpy")(function))


class View(NamedTuple):
    """A pinhole camera, and the light."""

    rotation: Points  # from the room to the picture's right, down and away
    place: Points
    focal: float  # pixels
    centre: Points  # pixels
    lamps: Points  # (2, 3): toward each lamp, as long as it is bright
    ambient: float

    def project(self, points: Points) -> Points:
        """Pixels across and down, and metres away."""
        seen = (points - self.place) @ self.rotation.T
        return np.concatenate([seen[..., :2] / seen[..., 2:] * self.focal + self.centre, seen[..., 2:]], -1)


def draw(figure: Figure, rotations: Points, places: Points, view: View, picture: Picture) -> Points:
    """Draws onto `picture`. Returns each pixel's distance."""
    in_camera = view.rotation @ rotations
    shifts = (places - view.place) @ view.rotation.T - (in_camera @ figure.rest[..., None])[..., 0]
    screen = _skin(figure, in_camera, shifts, view.lamps @ view.rotation.T, view)
    distances = np.full(picture.shape[:2], _FARTHEST, np.float32)
    _rasterise(figure, screen, picture, distances)
    return np.asarray(distances)


@_compiled
def _skin(figure: Figure, rotations: Points, shifts: Points, lamps: Points, view: View) -> Points:
    """For each vertex: pixels across and down, metres away, and the light on it."""
    screen = np.empty((len(figure.vertices), 4))
    place, normal = np.empty(3), np.empty(3)
    # Numba counts references at each use of a tuple's array, so they are taken out first.
    rest, normals, bones, weights = figure.vertices, figure.normals, figure.bones, figure.weights
    centre_x, centre_y = view.centre[0], view.centre[1]
    for vertex in range(len(screen)):
        for row in range(3):
            place[row] = normal[row] = 0
        for slot in range(bones.shape[1]):
            bone, weight = bones[vertex, slot], weights[vertex, slot]
            if weight > 0:
                for row in range(3):
                    place[row] += weight * shifts[bone, row]
                    for column in range(3):
                        place[row] += weight * rotations[bone, row, column] * rest[vertex, column]
                        normal[row] += weight * rotations[bone, row, column] * normals[vertex, column]
        light = view.ambient
        for lamp in range(len(lamps)):
            light += max(
                normal[0] * lamps[lamp, 0] + normal[1] * lamps[lamp, 1] + normal[2] * lamps[lamp, 2], 0
            )
        away = max(place[2], _NEAREST)
        screen[vertex, 0] = place[0] / away * view.focal + centre_x
        screen[vertex, 1] = place[1] / away * view.focal + centre_y
        screen[vertex, 2], screen[vertex, 3] = away, light
    return screen


@_compiled
def _rasterise(figure: Figure, screen: Points, picture: Picture, distances: Points) -> None:
    height, width = distances.shape
    rest, colours, triangles = figure.vertices, figure.colours, figure.triangles
    textures, texture_of = figure.textures, figure.texture_of
    for triangle in range(len(triangles)):
        a, b, c = triangles[triangle, 0], triangles[triangle, 1], triangles[triangle, 2]
        ax, ay, bx, by, cx, cy = (
            screen[a, 0],
            screen[a, 1],
            screen[b, 0],
            screen[b, 1],
            screen[c, 0],
            screen[c, 1],
        )
        area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay)
        if area > -1e-9:  # It faces away.
            continue
        texture, per_area = texture_of[a], 1 / area
        for y in range(max(int(min(ay, by, cy) + 0.5), 0), min(int(max(ay, by, cy) + 0.5), height)):
            for x in range(max(int(min(ax, bx, cx) + 0.5), 0), min(int(max(ax, bx, cx) + 0.5), width)):
                to_b = ((x + 0.5 - ax) * (cy - ay) - (cx - ax) * (y + 0.5 - ay)) * per_area
                to_c = ((bx - ax) * (y + 0.5 - ay) - (x + 0.5 - ax) * (by - ay)) * per_area
                to_a = 1 - to_b - to_c
                away = to_a * screen[a, 2] + to_b * screen[b, 2] + to_c * screen[c, 2]
                if min(to_a, to_b, to_c) < 0 or away >= distances[y, x]:
                    continue
                distances[y, x] = away
                light = to_a * screen[a, 3] + to_b * screen[b, 3] + to_c * screen[c, 3]
                # The texture is laid on the rest pose at a slant, so that the body's sides get some too.
                across = to_a * rest[a, 0] + to_b * rest[b, 0] + to_c * rest[c, 0]
                across += 0.7 * (to_a * rest[a, 2] + to_b * rest[b, 2] + to_c * rest[c, 2])
                up = to_a * rest[a, 1] + to_b * rest[b, 1] + to_c * rest[c, 1]
                column = int((across + 4) * TEXELS_A_METRE) % TEXTURE_SIDE
                row = int((up + 4) * TEXELS_A_METRE) % TEXTURE_SIDE
                for channel in range(3):
                    colour = (
                        to_a * colours[a, channel] + to_b * colours[b, channel] + to_c * colours[c, channel]
                    )
                    colour += textures[texture, row, column, channel]
                    picture[y, x, channel] = min(max(colour * light, 0), 255)
