"""Open country in flat shapes. The same seed always draws the same thing."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, hypot, pi, sin, tau
from random import Random

from markupsafe import Markup

from pnp.drawing.elements import draw, markup
from pnp.render.scenery.limits import check_count

__all__ = ["canopy", "cloud", "contours", "forest", "palm", "ridge", "river", "route"]

Point = tuple[float, float]
Seed = str | int


def _path(d: str, **style: str | float) -> Markup:
    return markup(draw.path(d, **style))


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def _spline(points: Sequence[Point], closed: bool = False) -> str:
    """Catmull-Rom curves from the first point through the rest."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    curves = []
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(
        ring, ring[1:], ring[2:], ring[3:], strict=False
    ):
        leaving = bx + (cx - ax) / 6, by + (cy - ay) / 6
        arriving = cx - (dx - bx) / 6, cy - (dy - by) / 6
        curves.append("C" + _points([leaving, arriving, (cx, cy)]))
    return _points(points[:1]) + "".join(curves)


def _meander(random: Random, points: Sequence[Point], wander: float) -> list[Point]:
    """The points, with one more between each pair, pushed left and right by turns."""
    bent, side = [points[0]], random.choice((-1, 1))
    for (ax, ay), (bx, by) in pairwise(points):
        side = -side
        aside = random.uniform(wander / 3, wander) * side
        bent += [((ax + bx) / 2 - (by - ay) * aside, (ay + by) / 2 + (bx - ax) * aside), (bx, by)]
    return bent


def ridge(
    seed: Seed,
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    relief: float = 10,
    peaks: int = 3,
    shade: str | None = None,
) -> Markup:
    """A box whose top `relief` is cut into hills, or with a `shade` into sharp, sunlit peaks."""
    check_count(peaks)
    random = Random(seed)
    step = width / (2 * peaks)
    skyline = [
        (
            x + step * (index + (random.uniform(-0.3, 0.3) if 0 < index < 2 * peaks else 0)),
            y + relief * (random.uniform(0, 0.45) if index % 2 else random.uniform(0.7, 1)),
        )
        for index in range(2 * peaks + 1)
    ]
    base = f"V{y + height:g}H{x:g}z"
    if shade is None:
        return _path(f"M{_spline(skyline)}{base}", fill=fill)
    flanks = ""
    for (px, py), (vx, vy) in zip(skyline[1::2], skyline[2::2], strict=True):
        foot = min(vy + relief * 0.7, y + height)
        crag = [(px - step * 0.12, (py + vy) / 2), (px, py), (vx, vy), (px + step * 0.5, foot)]
        flanks += f"M{_points([*crag, (px + step * 0.2, py * 0.4 + vy * 0.6)])}z"
    return _path(f"M{_points(skyline)}{base}", fill=fill) + _path(flanks, fill=shade, class_="wash")


def canopy(
    seed: Seed,
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    crown: float = 5,
    light: str | None = None,
) -> Markup:
    """A box whose top is a rolling line of treetops, each about `crown` wide, some in `light`."""
    random = Random(seed)
    phase = random.uniform(0, tau)
    count = max(1, round(width / crown))
    check_count(count)
    edge = []
    for index in range(count + 1):
        along = index + (random.uniform(-0.28, 0.28) if 0 < index < count else 0)
        dip = 0.9 + 0.35 * sin(phase + index * 0.6) + random.uniform(-0.2, 0.2)
        edge.append((x + width * along / count, y + crown * dip))
    trees = _path(f"M{_scallops(edge)}V{y + height:g}H{x:g}z", fill=fill)
    if light is None:
        return trees
    lit = [(ex, ey + crown * random.uniform(0.5, 1.5)) for ex, ey in edge[:-1:2]]
    return trees + _path(_crowns(lit, crown * 1.1), fill=light, class_="wash")


def _crowns(lefts: Iterable[Point], width: float) -> str:
    """The sunlit tops of trees: three puffs over a shallow arch."""
    puffs = (-0.04, -0.36, 0.26, -0.32), (0.24, -0.44, 0.48, 0), (0.3, -0.04, 0.26, 0.32)
    curves = [[(a * width, b * width), (c * width, d * width)] for a, b, c, d in puffs]
    shape = "".join(f"q{_points(curve)}" for curve in curves)
    arch = _points([(-width / 2, -width / 6), (-width, 0)])
    return "".join(f"M{_points([left])}{shape}q{arch}z" for left in lefts)


def forest(seed: Seed, x: float, y: float, radius: float, fill: str, crown: float = 5) -> Markup:
    """Woodland as a map shows it: treetops about `crown` wide, scattered round x, y."""
    random, rows = Random(seed), int(radius / crown)
    check_count(2 * rows**2)
    trees = [
        (x + (column * 1.5 + row % 2 * 0.75 + random.uniform(-0.7, -0.3)) * crown, y + row * crown)
        for row in range(-rows, rows + 1)
        for column in range(-rows, rows + 1)
        if hypot(column * 1.5, row) < rows * random.uniform(0.5, 1.1)
    ]
    return _path(_crowns(trees, crown), fill=fill)


def _scallops(edge: Sequence[Point]) -> str:
    arcs = ""
    for (ax, ay), (bx, by) in pairwise(edge):
        radius = hypot(bx - ax, by - ay) * 0.56
        arcs += f"A{radius:.1f} {radius:.1f} 0 0 1 {_points([(bx, by)])}"
    return _points(edge[:1]) + arcs


def cloud(seed: Seed, x: float, y: float, width: float, fill: str) -> Markup:
    """A heaped cloud, about a quarter as high as wide, whose flat base runs right from x, y."""
    random = Random(seed)
    count = random.randint(4, 5)
    edge = [(x + width * 0.1, y)]
    for index in range(1, count):
        along = (index + random.uniform(-0.25, 0.25)) / count
        rise = sin(pi * along) ** 2 * random.uniform(0.1, 0.19)
        edge.append((x + width * (0.1 + 0.8 * along), y - width * rise))
    edge.append((x + width * 0.9, y))
    wisps = _points([(x + width, y + width * 0.02), (x, y + width * 0.02)])
    return _path(f"M{_scallops(edge)}L{wisps}z", fill=fill)


def palm(seed: Seed, x: float, y: float, height: float, fill: str) -> Markup:
    """A leaning palm tree that stands on x, y."""
    random = Random(seed)
    top_x, top_y = x + height * random.uniform(-0.25, 0.25), y - height * 0.8
    girth, waist = height * 0.035, y - height * 0.45
    up = _points([(x - girth, waist), (top_x, top_y)])
    down = _points([(x + girth * 1.6, waist), (x + girth, y)])
    d = f"M{_points([(x - girth, y)])}Q{up} {down}z"
    for index in range(7):
        angle = -0.55 + index * (pi + 1.1) / 6 + random.uniform(-0.12, 0.12)
        reach = height * random.uniform(0.3, 0.4)
        dx, dy = cos(angle) * reach, -sin(angle) * reach * 0.7
        bow = reach * 0.42 * (1 if dx > 0 else -1)
        back = top_x + dx * 0.6 - bow * sin(angle), top_y + dy * 0.6 - bow * cos(angle)
        belly, tip = (top_x + dx * 0.5, top_y + dy * 0.5), (top_x + dx, top_y + dy + reach * 0.1)
        d += f"M{_points([(top_x, top_y)])}Q{_points([back, tip, belly, (top_x, top_y)])}z"
    return _path(d, fill=fill, class_="solid")


def river(seed: Seed, points: Sequence[Point], source: float, mouth: float, fill: str) -> Markup:
    """Water that winds through `points`, widening from `source` to `mouth`."""
    course = _meander(Random(seed), points, 0.4)
    left, right = [], []
    for index, (x, y) in enumerate(course):
        (ax, ay), (bx, by) = course[max(0, index - 1)], course[min(index + 1, len(course) - 1)]
        breadth = source + (mouth - source) * index / (len(course) - 1)
        scale = breadth / 2 / (hypot(bx - ax, by - ay) or 1)
        left.append((x - (by - ay) * scale, y + (bx - ax) * scale))
        right.append((x + (by - ay) * scale, y - (bx - ax) * scale))
    return _path(f"M{_spline(left)}L{_spline(right[::-1])}z", fill=fill)


def route(
    seed: Seed,
    points: Sequence[Point],
    stroke: str,
    width: float = 1,
    dashes: str = "none",
    wander: float = 0.2,
) -> Markup:
    """A line through `points` that strays between them, by up to `wander` of each leg."""
    d = "M" + _spline(_meander(Random(seed), points, wander))
    return _path(d, fill="none", stroke=stroke, stroke_width=width, stroke_dasharray=dashes)


def contours(
    seed: Seed, x: float, y: float, radius: float, fills: Sequence[str], stroke: str = "none"
) -> Markup:
    """A hill as a map shows it: one ring round x, y for each of `fills`, from the foot up."""
    random = Random(seed)
    shape = [random.uniform(0.6, 1) for _ in range(11)]
    rings = []
    for level, fill in enumerate(fills):
        size = radius * (1 - level / len(fills))
        shape = [reach * random.uniform(0.93, 1.05) for reach in shape]
        ring = [
            (x + size * reach * cos(tau * i / 11), y + size * reach * sin(tau * i / 11))
            for i, reach in enumerate(shape)
        ]
        d = f"M{_spline(ring, closed=True)}z"
        rings.append(_path(d, fill=fill, stroke=stroke, stroke_width=0.2))
    return Markup().join(rings)
