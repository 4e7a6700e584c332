"""Scenes on the scale of a game's level, as scene files. Each is made at size 1 and at size 10."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Scene = dict[str, Any]
X, Y, Z = np.eye(3)
FLOOR = {"shape": "plane", "point": [0, 0, 0], "normal": [0, 1, 0], "friction": 0.5}


def scene(seconds: float, cables: Sequence[Scene], **things: Sequence[Scene]) -> Scene:
    return {"bight_scene": 1, "frames": round(60 * seconds), "cables": cables, **things}


def cable(points: np.ndarray, **fields: float) -> Scene:
    usual = {"radius": 0.01, "mass_per_metre": 0.1, "friction": 0.3, "damping": 0.1}
    return {"points": points, **usual, **fields}


def evenly(points: np.ndarray, spacing: float) -> np.ndarray:
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    stops = np.linspace(0, along[-1], round(along[-1] / spacing) + 1)
    return np.column_stack([np.interp(stops, along, axis) for axis in points.T])


def pins(cables: Sequence[int], points: Sequence[int]) -> list[Scene]:
    return [{"cable": index, "point": point} for index in cables for point in points]


def moving_box(half_size: Sequence[float], *stops: tuple[float, np.ndarray]) -> Scene:
    return {"shape": "box", "center": stops[0][1], "half_size": half_size, "friction": 0.5,
            "path": [[time, *place] for time, place in stops]}


def heap(size: int) -> Scene:
    """100 cables of 3 m fall on one spot"""
    share = np.linspace(0, 1, 200)[:, None]
    cables = []
    for layer in range(10 * size):
        angle = 2.4 * layer + 2.5 * np.pi * share
        spiral = (0.25 + 0.3 * share) * (np.cos(angle) * X + np.sin(angle) * Z)
        offset = (0.02 + 0.024 * layer) * Y + 0.3 * np.cos(1.7 * layer) * X
        cables.append(cable(evenly(spiral + offset, 0.04), friction=0.5, damping=0.3))
    return scene(2, cables, colliders=[FLOOR])


def knotted(count: int, load: float, **fields: float) -> Scene:
    stops = 0.1 * np.arange(2 * count - 1)[:, None]
    ropes = [cable(stops * along + 0.2 * row * across, radius=0.005, mass_per_metre=0.05, **fields)
             for along, across in ((X, Z), (Z, X)) for row in range(count)]
    knots = [{"cable": i, "point": 2 * j, "other_cable": count + j, "other_point": 2 * i}
             for i in range(count) for j in range(count)]
    return scene(1, ropes, joints=knots, pins=pins((0, count - 1), (0, len(stops) - 1)),
                 weights=[{"cable": count // 2, "point": count - 1, "mass": load}])


def net(size: int) -> Scene:
    """a knotted net of 41 by 41 takes 100 kg"""
    return knotted(round(13 * size**0.5), 100)


def torn_net(size: int) -> Scene:
    """a net of 30 by 30 tears under a tonne"""
    return knotted(round(9.5 * size**0.5), 1000, break_tension=2000)


def movers(size: int) -> Scene:
    """2,000 ropes, each pushed by its own box"""
    places = [3 * (index % 50) * X + 3 * (index // 50) * Z for index in range(200 * size)]
    boxes = [moving_box([0.2] * 3, (0, at - 0.7 * Y - 0.25 * X), (1, at - 0.7 * Y + 0.2 * X))
             for at in places]
    return scene(1, [cable(np.linspace(at, at - Y, 11)) for at in places], colliders=boxes,
                 pins=pins(range(len(places)), (0,)))


def wires(size: int) -> Scene:
    """300 power lines of 301 points sway"""
    x = np.linspace(-15, 15, 301)[:, None]
    span = x * X + (x**2 / 225 - 1) * (0.9 * Y + 0.4 * Z)
    spans = [cable(span + 3 * index * Z, mass_per_metre=0.5) for index in range(30 * size)]
    return scene(1, spans, pins=pins(range(len(spans)), (0, 300)))


def tassels(size: int) -> Scene:
    """2,000 ropes of 8 points swing"""
    rope = np.linspace(0 * X, 0.7 * (0.6 * X - 0.8 * Y), 8)
    ropes = [cable(rope + index * Z) for index in range(200 * size)]
    return scene(2, ropes, pins=pins(range(len(ropes)), (0,)))


def terrain(size: int) -> Scene:
    """30 m are dragged over 5 cm triangles"""
    length = 3 * size
    x, z = np.meshgrid(np.arange(-1, length + 4, 0.05), np.arange(-1, 1, 0.05), indexing="ij")
    index = np.arange(x.size).reshape(x.shape)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    triangles = [np.stack(corners, axis=-1).reshape(-1, 3) for corners in ((a, b, c), (a, c, d))]
    vertices = np.stack([x, 0.05 * np.sin(3 * x) * np.cos(4 * z), z], axis=-1).reshape(-1, 3)
    ground = {"shape": "mesh", "vertices": vertices, "triangles": np.vstack(triangles),
              "friction": 0.5}
    points = np.linspace(0.08 * Y, 0.08 * Y + length * X, 10 * length + 1)
    pull = {"cable": 0, "point": len(points) - 1, "max_force": 2000,
            "path": [[0.5, *points[-1]], [2.5, *(points[-1] + 2.5 * X)]]}
    return scene(2.5, [cable(points, mass_per_metre=0.3, friction=0.5)], colliders=[ground],
                 hands=[pull])


def bollard(size: int) -> Scene:
    """ten cables slip round a cylinder"""
    turn = np.linspace(0, 5 * np.pi, 300)[:, None]
    coil = 0.212 * (np.cos(turn) * -X + np.sin(turn) * Y) + turn / (2 * np.pi) * 0.03 * Z
    points = evenly(np.array([coil[0] - 3 * Y, *coil, coil[-1] - Y]), 0.04)
    post = {"shape": "cylinder", "center": [0, 0, 0], "radius": 0.2, "half_height": 6,
            "rotation": [0.5**0.5, 0, 0, 0.5**0.5], "friction": 0.1}
    loads = [{"cable": index, "point": end, "mass": mass}
             for index in range(size) for end, mass in ((0, 2), (len(points) - 1, 25))]
    return scene(0.8, [cable(points + 0.5 * index * Z, friction=0.1) for index in range(size)],
                 colliders=[post], weights=loads)


def press(size: int) -> Scene:
    """a slab comes down on 30 crossed cables"""
    ropes = []
    for index in range(3 * size):
        way = np.cos(0.7 * index) * X + np.sin(0.7 * index) * Z
        offset = (0.012 + 0.022 * index) * Y + 0.3 * np.cos(2.0 * index) * np.cross(way, Y)
        ropes.append(cable(np.linspace(-way, way, 51) + offset, friction=0.5))
    slab = moving_box([0.6, 0.1, 0.6], (0.4, Y), (0.9, 0.1 * Y))
    return scene(1.2, ropes, colliders=[FLOOR, slab])


# Each docstring describes size 10, and is printed in the tables.
SCENES: list[Callable[[int], Scene]] = [heap, net, torn_net, movers, wires, tassels, terrain,
                                        bollard, press]
