"""Dressing a body: skin, face, hair, clothes and gloves, as colours and textures on its mesh."""

from typing import NamedTuple

import cv2
import numpy as np

from evenhand.body import SIDES, Indices, Mask, Points, X, Y, Z, length
from training.filming.body import BONES, Body
from training.filming.makehuman import base_mesh
from training.geometry import unit

TEXTURE_SIDE, TEXELS_A_METRE = 256, 200
_BONES_A_VERTEX = 3
_SKIN, _SHIRT, _TROUSERS = range(3)  # textures
_FAIR, _DARK = np.array([175, 195, 240]), np.array([40, 55, 85])  # blue, green, red


class Figure(NamedTuple):
    """What the renderer draws, in its rest pose."""

    vertices: Points
    normals: Points
    triangles: Indices
    bones: Indices  # (vertices, 3): those that move each vertex
    weights: Points  # (vertices, 3)
    rest: Points  # (bones, 3): where each bone begins
    colours: Points  # (vertices, 3)
    texture_of: Indices  # (vertices,)
    textures: Points  # (3, side, side, 3): added to the colours


def dress(body: Body, rng: np.random.Generator, *, plain: bool = False) -> Figure:
    """A `plain` figure has tight clothes of one colour each."""
    mesh = base_mesh()
    groups = ["body", "helper-l-eye", "helper-r-eye"] + ["helper-hair"] * (rng.random() < 0.2)
    triangles = np.concatenate([mesh.triangles[group] for group in groups])
    triangles = triangles[~_is_stray_hair(triangles)]
    nothing = np.zeros_like(mesh.weights["Head"])
    shares = {name: sum((mesh.weights[part] for part in bone.skin), nothing) for name, bone in BONES.items()}
    vertices = _with_fists(body) if rng.random() < 0.7 else body.vertices.copy()
    colours, texture_of, padding = _paint(shares, rng)
    vertices += _normals(vertices, triangles) * (padding * (0.3 if plain else 1))[:, None]
    textures = np.stack(
        [_texture(rng, strength * (not plain), cloth=strength > 0.3) for strength in (0.2, 1, 0.6)]
    )
    used, triangles = np.unique(triangles, return_inverse=True)
    table = np.column_stack(list(shares.values()))[used] + 1e-6 * (np.array(list(BONES)) == "head")
    bones = np.argsort(-table, axis=1)[:, :_BONES_A_VERTEX].copy()
    weights = np.take_along_axis(table, bones, axis=1)
    return Figure(
        *(vertices[used], _normals(vertices[used], triangles), triangles),
        *(bones, weights / weights.sum(axis=1, keepdims=True), np.array(list(body.rest.values()))),
        *(colours[used], texture_of[used], textures.astype(np.float32)),
    )


def any_colour(rng: np.random.Generator) -> Points:
    """Black, white and grey are as common as they are in clothes and rooms."""
    grey = rng.choice([rng.uniform(10, 45), rng.uniform(40, 200), rng.uniform(200, 250)], p=(0.3, 0.5, 0.2))
    return np.asarray(grey + (rng.uniform(0, 255, 3) - grey) * rng.choice([0.05, 0.3, 0.9]))


def noise(rng: np.random.Generator, cells: tuple[int, int], size: tuple[int, int]) -> Points:
    """Smooth, with a standard deviation near 1. Both pairs are width and height."""
    return np.asarray(cv2.resize(rng.normal(0, 1, cells[::-1]), size, interpolation=cv2.INTER_CUBIC))


def _is_stray_hair(triangles: Indices) -> Mask:
    """Long hair must not cover the face, or pass through the clothes below the shoulders."""
    mesh = base_mesh()
    hair = np.isin(triangles[:, 0], mesh.triangles["helper-hair"])
    lowest, foremost = (mesh.vertices[triangles, axis].min(axis=1) for axis in (Y, Z))
    return np.asarray(hair & ((lowest < 0.53) | ((lowest < 0.78) & (foremost < -0.09))))


def _with_fists(body: Body) -> Points:
    vertices, weights = body.vertices.copy(), base_mesh().weights
    for side in SIDES:
        wrist, knuckles = body.rest[f"{side} hand"], body.rest[f"{side} knuckles"]
        centre = wrist + 0.85 * (knuckles - wrist)
        fingers = weights[f"{side.title()}HandFinger1"] + weights[f"{side[0].upper()}Thumb"] > 0.2
        offsets = vertices[fingers] - centre
        radius = np.minimum(length(offsets), 0.45 * length(knuckles - wrist))
        vertices[fingers] = centre + unit(offsets) * radius[:, None]
    return vertices


def _paint(shares: dict[str, Points], rng: np.random.Generator) -> tuple[Points, Indices, Points]:
    """Each vertex's colour, texture, and metres of cloth. Places are those of the base mesh."""
    places = base_mesh().vertices
    across, height = np.abs(places[:, X]), places[:, Y]
    skin = (_DARK + (_FAIR - _DARK) * rng.random() ** 0.6) * rng.uniform(0.92, 1.05, 3)
    colours, texture_of = np.tile(skin, (len(places), 1)), np.full(len(places), _SKIN)
    padding = np.zeros(len(places))

    def part(*names: str) -> Mask:
        return np.asarray(sum(share for name, share in shares.items() if name.endswith(names)) > 0.5)

    def cover(where: Mask, colour: Points, texture: int, metres: float) -> None:
        colours[where], texture_of[where], padding[where] = colour, texture, metres

    arms, hands, feet = part("arm", "hand"), part("hand"), part("foot")
    waist, sleeve = rng.uniform(0.02, 0.16), rng.choice([0.17, 0.25, 0.28, 0.42])
    shirt = any_colour(rng)
    trousers = shirt if rng.random() < 0.15 else any_colour(rng)
    hem = rng.choice([-0.72, -0.72, -0.4, -0.28, -0.15])
    cover((height < waist) & (height > hem) & ~arms, trousers, _TROUSERS, rng.uniform(0, 0.03))
    lowest = rng.choice([waist, 0.3, 1], p=(0.88, 0.07, 0.05))
    torso = (height >= lowest) & (height < 0.575) & ~arms
    cover(torso | (arms & ~hands & (across < sleeve) & (lowest < 1)), shirt, _SHIRT, rng.uniform(0, 0.028))
    if rng.random() < 0.85:
        cover(feet, any_colour(rng), _TROUSERS, 0.008)
    if rng.random() < 0.22:  # wraps or gloves
        cover(hands, any_colour(rng), _TROUSERS, rng.choice([0.003, 0.012, 0.03]))
    _paint_head(places, colours, padding, part("head"), rng)
    return colours, texture_of, padding


def _paint_head(
    places: Points, colours: Points, padding: Points, head: Mask, rng: np.random.Generator
) -> None:
    across, height, ahead = np.abs(places[:, X]), places[:, Y], -places[:, Z]
    hair = np.array([25, 35, 50]) * rng.choice([0.5, 1, 2, 3.5]) + rng.choice([0, 0, 0, 60])
    groups, face = base_mesh().triangles, head & (ahead > 0.12)
    if rng.random() < 0.9:
        scalp = (
            head & (height > 0.675 + np.clip(ahead + 0.01, 0, 0.105)) & ((across < 0.072) | (height > 0.745))
        )
        colours[scalp], padding[scalp] = hair, rng.uniform(0.002, 0.02)
    if rng.random() < 0.15:
        colours[head & (height < 0.675) & (ahead > 0.05)] = hair
    colours[face & (np.abs(height - 0.749) < 0.005) & (across > 0.012) & (across < 0.055)] = hair * 0.7
    colours[face & (np.abs(height - 0.728) < 0.008) & (np.abs(across - 0.031) < 0.016)] *= 0.6
    colours[face & (np.abs(height - 0.66) < 0.008) & (across < 0.024)] *= (0.6, 0.55, 0.8)
    eyes = np.unique([groups["helper-l-eye"], groups["helper-r-eye"]])
    iris = np.hypot(across[eyes] - 0.031, height[eyes] - 0.728) < 0.008
    colours[eyes], padding[eyes] = np.where(iris[:, None], 30, 210), 0
    long_hair = np.unique(groups["helper-hair"])
    colours[long_hair], padding[long_hair] = hair, 0


def _texture(rng: np.random.Generator, strength: float, *, cloth: bool) -> Points:
    """Creases, and on some clothes stripes, checks or a print."""
    size = TEXTURE_SIDE, TEXTURE_SIDE
    creases = noise(rng, (40, 14), size) + noise(rng, (14, 30), size) + 0.5 * noise(rng, (90, 90), size)
    texture = creases[..., None] * np.ones(3) * rng.uniform(1, 9)
    stripes = np.sin(np.arange(TEXTURE_SIDE) * rng.uniform(0.15, 0.8)) > 0
    patterns = stripes[:, None], stripes[:, None] ^ stripes, noise(rng, (28, 28), size) > 0.7
    if cloth and rng.random() < 0.35:
        texture += patterns[rng.choice(3, p=(0.25, 0.15, 0.6))][..., None] * (any_colour(rng) - 100)
    return np.asarray(texture * strength)


def _normals(vertices: Points, triangles: Indices) -> Points:
    a, b, c = vertices[triangles.T]
    normals = np.zeros_like(vertices)
    np.add.at(normals, triangles, np.cross(b - a, c - a)[:, None])
    return unit(normals)
