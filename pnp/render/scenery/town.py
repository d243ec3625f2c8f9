"""A town as a pictorial map shows it: fronts square on, depth running up and to the right.

Everything stands on its (x, y) and covers what was drawn before, so draw from the back forward.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple, TypeVar

from markupsafe import Markup

from pnp.drawing.elements import draw, markup
from pnp.render.scenery.limits import check_count

__all__ = ["building", "car", "grove", "housing", "tree"]

Point = tuple[float, float]
T = TypeVar("T")

RIGHT, UP = 0.45, 0.55  # where one unit of depth leads
INK, GLASS, WHITE = "#1c2b4d", "#44608f", "#ffffff"
WALLS = ("#fdf8ec", "#f6d27a", "#f0b3a4", "#a9d8d0", "#b9cdea", "#ffffff")
PAINTS = ("#c5352b", "#4a5f86", "#3d9a94", "#e0803c", "#f4c244")
BRICKS = ("#c4674a", "#a9553f", "#dc9468", "#e6c697")
ROOFS = PAINTS[:4]

# A roof seen from its end: (across, up), each from 0 to 1. Ridge and hip roofs run the other way.
PROFILES: dict[str, Sequence[Point]] = {
    "gable": ((0, 0), (0.5, 1), (1, 0)),
    "gambrel": ((0, 0), (0.16, 0.65), (0.5, 1), (0.84, 0.65), (1, 0)),
    "barrel": [(0.5 - math.cos(n * math.pi / 8) / 2, math.sin(n * math.pi / 8)) for n in range(9)],
    "shed": ((0, 1), (1, 0)),
    "sawtooth": [((n + edge) / 4, 1 - edge) for n in range(4) for edge in (0, 1)],
    "flat": ((0, 0), (1, 0)),
    "ridge": ((0, 0), (1, 0)),
    "hip": ((0, 0), (1, 0)),
}
FOLIAGE = {
    "round": ("#3f8560", "#56996a", "#2f7559"),
    "fruit": ("#4c9160", "#5a9e62"),
    "autumn": ("#e0803c", "#d1572f", "#eaa83c"),
    "blossom": ("#f3b5b8", "#ee9fa8"),
    "poplar": ("#2f7559", "#3f8560"),
    "pine": ("#25654b", "#2f7559", "#1f5a4c"),
}


class HouseStyle(NamedTuple):
    roofs: Sequence[str]
    height: float
    rise: float
    frontage: float  # the share of its plot that a house takes
    storeys: int = 1
    walls: Sequence[str] = WALLS


STYLES = {
    "bungalow": HouseStyle(("hip", "gable"), 5.5, 3.4, 0.7),
    "cottage": HouseStyle(("gable", "gambrel"), 5, 5.5, 0.58),
    "ranch": HouseStyle(("hip", "ridge"), 5, 2.6, 0.78),
    "saltbox": HouseStyle(("ridge",), 7.5, 2.8, 0.64, storeys=2),
    "modern": HouseStyle(("shed",), 5, 2.6, 0.72),
    "cabin": HouseStyle(("gable",), 4.5, 4, 0.58, walls=("#a9713c", "#96653b")),
    "terrace": HouseStyle(("flat",), 11.5, 0, 1, storeys=3, walls=BRICKS),
}


def building(
    seed: object,
    x: float,
    y: float,
    width: float,
    height: float,
    depth: float = 6,
    roof: str = "gable",
    rise: float | None = None,
    wall: str | None = None,
    top: str | None = None,
    storeys: int = 1,
    bays: int = 3,
    door: bool = True,
    chimney: bool = False,
) -> Markup:
    """A building whose front wall stands right of (x, y), with `bays` windows to a storey.

    `roof` is gable, gambrel, barrel, shed, sawtooth, flat, ridge or hip, and `rise` its height.
    `wall` and `top` are `#rrggbb`, or else chosen by the seed. No bays leave the walls blank.
    """
    check_count(storeys * bays)
    chance = Random(str(seed))
    wall = wall or chance.choice(WALLS)
    top = top or ("#9aa6b8" if roof == "flat" else chance.choice(ROOFS))
    if rise is None:
        rise = 0.4 * (depth if roof in ("ridge", "hip") else width)
    profile = [(u * width, -height - v * rise) for u, v in _named(PROFILES, roof, "roof")]
    foot, eaves = (width, 0), (width, -height)
    group = draw.g(transform=f"translate({x:.4g} {y:.4g})")
    cast = (width + min(height * 0.3, 3), 0.7)
    group.add(_shadow(_path([[(0.6, 0.7), cast, _back(cast, depth), _back((0, 0), depth)]])))
    group.add(_shape(_shade(wall, 0.27), [foot, _back(foot, depth), _back(eaves, depth), eaves]))
    front = _shape(wall, [(0, 0), *profile, foot])
    if roof in ("ridge", "hip"):
        parts = [front, *_long_roof(width, height, depth, rise, roof == "hip", wall, top)]
    else:
        verge = _path([profile], closed=False)
        edge = _shade(wall if roof == "flat" else top, 0.15)
        line = draw.path(verge, fill="none", stroke=edge, stroke_width=0.6, stroke_linejoin="round")
        parts = [*_slopes(profile, depth, top), front, line]
    if chimney:
        left, base = _back((width * 0.58, -height - rise * 0.7), depth * 0.45)
        parts.append(_shape(BRICKS[1], _box(left, base, 1.3, rise * 0.3 + 1.2)))
    if bays:
        parts += _openings(width, height, depth, storeys, bays, door, chance.choice(PAINTS[:3]))
        if roof in ("gable", "gambrel") and rise > 3:
            parts.append(draw.circle((width / 2, round(-height - rise * 0.3, 2)), 0.7, fill=GLASS))
    group.elements += parts
    return markup(group)


def housing(
    seed: object, x: float, y: float, width: float, count: int, style: str = "bungalow"
) -> Markup:
    """`count` houses, no two neighbours alike, along `width` of street. A storey is about 5 high.

    `style` is bungalow, cottage, ranch, saltbox, modern, cabin or terrace.
    """
    check_count(count * 10)  # each has its windows
    chance, look = Random(str(seed)), _named(STYLES, style, "style")
    walls, tops = chance.sample(look.walls, len(look.walls)), chance.sample(ROOFS, len(ROOFS))
    row = []
    for n in range(count):
        left, front = x + n * width / count, look.frontage * width / count
        roof, bays = look.roofs[n % len(look.roofs)], 5 if front > 14 else 3
        house = building(
            chance.random(),
            left,
            y,
            front,
            look.height * chance.uniform(0.9, 1.15),
            depth=7,
            roof=roof,
            rise=look.rise,
            wall=walls[n % len(walls)],
            top=None if roof == "flat" else tops[n % len(tops)],
            storeys=look.storeys,
            bays=bays,
            chimney=chance.random() < 0.7,
        )
        if look.frontage == 1:
            row.append(house)
            continue
        middle = left + front / 2
        walk = [(middle - 1, y), (middle + 1, y), (middle - 0.2, y + 3), (middle - 2.6, y + 3)]
        bush = draw.path(
            f"M{left + chance.choice((-1, front - 2.4)):.1f} {y + 0.7:.1f}"
            "a1 1 0 0 1 .6 -1.7a1.2 1.2 0 0 1 2.2 0a1 1 0 0 1 .6 1.7z",
            fill=chance.choice(FOLIAGE["round"]),
            class_="wash",
        )
        row += [markup(_shape("#f3e8c8", walk, class_="wash")), house, markup(bush)]
    return Markup().join(row)


def tree(seed: object, x: float, y: float, height: float = 9, kind: str = "round") -> Markup:
    """A tree whose `kind` is round, fruit, autumn, blossom, poplar or pine."""
    chance = Random(str(seed))
    colour = chance.choice(_named(FOLIAGE, kind, "kind"))
    if kind == "pine":
        side = "M0 -10l1.7 3h-.8l1.7 2.8h-.9l1.7 2.8H0"
        crown = side + "h-3.4l1.7 -2.8h-.9l1.7 -2.8h-.8z"
    elif kind == "poplar":
        side = "M0 -10C2 -8 3.2 -1.3 0 -1.3"
        crown = side + "C-3.2 -1.3 -2 -8 0 -10z"
    else:
        lobes = chance.choice((6, 7, 8))
        angles = [(n + chance.uniform(-0.15, 0.15)) * math.tau / lobes for n in range(1, lobes)]
        rim = [f"{3.3 * math.sin(a):.1f} {3.3 * math.cos(a) - 6:.1f}" for a in (0, *angles, 0)]
        arcs = [f"A1.9 1.9 0 0 0 {point}" for point in rim[1:]]
        crown = f"M{rim[0]}{''.join(arcs)}z"
        side = f"M{rim[0]}{''.join(arcs[:2])}Q2 -3.8 {rim[0]}"
    group = draw.g(transform=f"translate({x:.4g} {y:.4g}) scale({height / 10:.3g})")
    group.add(_shadow("M-1.6 0a3 .9 0 1 0 0 -.01z"))
    group.add(draw.path("M-.5 0V-3h1V0z", fill="#6f4a2a"))
    group.add(draw.path(crown, fill=colour))
    group.add(draw.path(side + "z", fill=_shade(colour, 0.22), class_="wash"))
    if kind == "fruit":
        spots = [(2.2 * math.sin(a + 1), 2.2 * math.cos(a + 1) - 6.3) for a in angles]
        fruit = "".join(f"M{u:.1f} {v:.1f}a.5 .5 0 1 0 .01 0z" for u, v in spots)
        group.add(draw.path(fruit, fill="#e2452f"))
    return markup(group)


def grove(
    seed: object,
    x: float,
    y: float,
    width: float,
    depth: float,
    count: int = 5,
    kind: str = "round",
) -> Markup:
    """`count` trees about 9 high, their feet scattered over a box whose top left is (x, y)."""
    check_count(count)
    chance = Random(str(seed))
    feet = sorted(
        (y + chance.random() * depth, x + (n + chance.uniform(0.2, 0.8)) * width / count)
        for n in range(count)
    )
    return Markup().join(tree(chance.random(), u, v, chance.uniform(7, 9.5), kind) for v, u in feet)


def car(seed: object, x: float, y: float, colour: str | None = None) -> Markup:
    """A finned sedan 9 long, standing right of (x, y) and facing right."""
    paint = colour or Random(str(seed)).choice(PAINTS + WALLS[2:4])
    group = draw.g(transform=f"translate({x:.4g} {y:.4g})")
    group.add(_shadow("M0 0a4.8 .6 0 1 0 0 -.01z"))
    body = "M.3 -.7L0 -2.8l1.8 .4Q2.4 -4 3.4 -4h2q.7 0 1.3 1.6Q9 -2.4 9 -1.5v.8z"
    group.add(draw.path(body, fill=paint))
    group.add(draw.path("M2.6 -2.4l.7 -1.1h.8v1.1zM4.5 -3.5h.9l.6 1.1H4.5z", fill="#e4f4f5"))
    wheels = "M2.2 0a.85 .85 0 1 0 -.01 0zM7 0a.85 .85 0 1 0 -.01 0z"
    group.add(draw.path(wheels, fill=INK))
    return markup(group)


def _slopes(profile: Sequence[Point], depth: float, colour: str) -> Iterable[Any]:
    """The faces of a roof that runs back from `profile`, lit from the left."""
    for start, end in pairwise(profile):
        across, down = end[0] - start[0], end[1] - start[1]
        if across * UP + down * RIGHT > 0:  # else it faces away
            tilt = math.atan2(down, across)
            face = [start, end, _back(end, depth), _back(start, depth)]
            yield _shape(_shade(colour, 0.2 * tilt), face)


def _long_roof(
    width: float, height: float, depth: float, rise: float, hipped: bool, wall: str, top: str
) -> list[Any]:
    inset = min(depth * 0.55, width * 0.4) if hipped else 0
    left, right = (-0.6, 0.3 - height), (width + 0.3, 0.3 - height)
    ridge = [_back((u, -height - rise), depth / 2) for u in (width + 0.3 - inset, inset - 0.6)]
    end = _shade(top if hipped else wall, 0.27)
    return [_shape(end, [right, _back(right, depth), ridge[0]]), _shape(top, [left, right, *ridge])]


def _openings(
    width: float, height: float, depth: float, storeys: int, bays: int, door: bool, paint: str
) -> list[Any]:
    bay, storey = width / bays, height / storeys
    wide, tall = min(bay * 0.5, 2.2), min(storey * 0.45, 2.8)
    sills = [-(level + 0.3) * storey for level in range(storeys)]
    front = [
        _box((n + 0.5) * bay - wide / 2, sill, wide, tall)
        for sill in sills
        for n in range(bays)
        if not (door and sill == sills[0] and n == bays // 2)
    ]
    side = [
        [_back((width, v), depth * share + u) for u, v in _box(-0.8, sill, 1.6, tall)]
        for sill in sills
        for share in (0.3, 0.7)
    ]
    parts = [
        _shape(GLASS, *front, stroke=WHITE, stroke_width=0.25),
        _shape(GLASS, *side, class_="wash"),
    ]
    if door:
        doorway = _box((bays // 2 + 0.5) * bay - wide * 0.55, 0, wide * 1.1, storey * 0.72)
        parts.append(_shape(paint, doorway))
    return parts


def _named(choices: Mapping[str, T], name: str, what: str) -> T:
    if name not in choices:
        raise ValueError(f"{what} is {name!r}, but must be one of {', '.join(choices)}")
    return choices[name]


def _back(point: Point, depth: float) -> Point:
    return point[0] + RIGHT * depth, point[1] - UP * depth


def _box(left: float, base: float, width: float, height: float) -> list[Point]:
    right, top = left + width, base - height
    return [(left, base), (right, base), (right, top), (left, top)]


def _path(outlines: Iterable[Sequence[Point]], closed: bool = True) -> str:
    end = "z" if closed else ""
    return "".join(f"M{' '.join(f'{u:.2f} {v:.2f}' for u, v in line)}{end}" for line in outlines)


def _shape(fill: str, *outlines: Sequence[Point], **attributes: object) -> Any:
    return draw.path(_path(outlines), fill=fill, **attributes)


def _shadow(path: str) -> Any:
    return draw.path(path, fill=INK, fill_opacity=0.18, class_="wash")


def _shade(colour: str, amount: float) -> str:
    """`colour` in shadow, or in the sun if `amount` is negative."""
    colour, towards = WHITE if colour == "white" else colour, INK if amount > 0 else WHITE
    if len(colour) != 7 or not colour.startswith("#"):
        raise ValueError(f"the colour {colour!r} must be written as #rrggbb")
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(towards[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * abs(amount)) for a, b in pairs).hex()
