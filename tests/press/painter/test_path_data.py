"""Path data, against the reader in fontTools."""

from random import Random

import pytest
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from pnp.press.painter.path_data import trace

TAKES = dict(zip("MLHVCSQTAZ", (2, 2, 1, 1, 6, 4, 4, 2, 7, 0), strict=True))


def strokes(read, data):
    """Less any line that only closes a path, which fontTools draws and a pen need not be told."""
    read(data, pen := RecordingPen())
    kept = []
    for name, points in pen.value:
        if name == "moveTo":
            start = points
        if name == "closePath" and kept[-1] == ("lineTo", start):
            kept.pop()
        kept.append((name, points))
    return [name for name, _ in kept], [n for _, points in kept for each in points for n in each]


def step(random, command):
    numbers = []
    for _ in range(random.randint(1, 3)):
        more = [round(random.uniform(-40, 40), 2) for _ in range(TAKES[command])]
        if command == "A":
            more[3:5] = random.randint(0, 1), random.randint(0, 1)
            more[:2] = map(abs, more[:2])
        numbers += more
    return random.choice([command, command.lower()]) + random.choice(" ,").join(map(str, numbers))


def test_any_path_is_read_as_fonttools_reads_it():
    random = Random(1)
    for _ in range(1000):
        data = "".join(step(random, each) for each in ["M", *random.sample(list(TAKES), 6)])
        (names, numbers), (wanted, near) = strokes(trace, data), strokes(parse_path, data)
        assert (names, numbers) == (wanted, pytest.approx(near, abs=1e-4)), data


@pytest.mark.parametrize(
    ("terse", "plain"),
    [
        ("M05 5.e1L.5.5-1-1", "M 5 50 L 0.5 0.5 L -1 -1"),
        ("M0 0a5 5 0 0110 0", "M 0 0 a 5 5 0 0 1 10 0"),
        ("M0 0a-5 5 0 0 1 10 0", "M 0 0 a 5 5 0 0 1 10 0"),
        ("M0 0a0 5 0 0 1 10 0a5 5 0 1 1 0 0", "M 0 0 L 10 0"),
        (",M0 0h1,", "M 0 0 L 1 0"),
        ("\n M1,1\th2zzv3 ", "M 1 1 L 3 1 Z M 1 1 L 1 4"),
    ],
)
def test_terse_and_odd_spellings(terse, plain):
    assert strokes(trace, terse) == strokes(trace, plain)


@pytest.mark.parametrize(
    "data", ["L1 1", "1 1", "M1", "M", "M0 0L1 1 2", "M0 0z1", "M0 0x", "M0 0a5 5 0 2 1 9 0"]
)
def test_what_is_not_path_data_is_refused(data):
    with pytest.raises(ValueError, match=r"."):
        trace(data, RecordingPen())
