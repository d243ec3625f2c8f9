"""Pictures, colour profiles, and a deck that shows them."""

import io
import struct
from itertools import product
from random import Random

import numpy as np
import pypdfium2
from PIL import Image
from pypdf import PdfReader

from tests.support import pnp, write

WHOLE = "{{ art(item.art, 0, 0, width, height) }}"
GAME = """format: 1
title: Art
components:
  cards: {kind: card, size: [25.4, 25.4], front: card.svg.j2, items: cards.csv}
"""


def photo(side, seed=0, mode="RGB"):
    """Soft colour with a grain."""
    random = Random(seed)
    soft = Image.frombytes("RGB", (5, 5), random.randbytes(75)).resize((side, side))
    grain = Image.frombytes("RGB", (side, side), random.randbytes(3 * side * side))
    return Image.blend(soft, grain, 0.04).convert(mode)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def template(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 25.4 25.4">\n{body}\n</svg>'


def deck(root, pictures, body=WHOLE):
    """A card of one square inch for each picture, so that its pixels are its dpi."""
    rows = "".join(f"Card {n},{name}\n" for n, name in enumerate(pictures))
    files = {f"templates/{name}": data for name, data in pictures.items()}
    files["content/art/game.yaml"] = GAME
    files["content/art/cards.csv"] = f"name,art\n{rows}"
    files["templates/card.svg.j2"] = template(body)
    return write(root, files)


def cards_pdf(root, *options):
    run = pnp("pdf", "--paper", "a4", *options, cwd=root)
    assert run.code == 0, run.err
    (name,) = (word for word in run.out.split() if "-cards-" in word)
    return (root / name).read_bytes()


def stored(pdf):
    """The images in a PDF, less their masks."""
    reader = PdfReader(io.BytesIO(pdf), strict=True)
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    images = [each for each in objects if isinstance(each, dict) and "/Width" in each]
    masks = [id(each["/SMask"]) for each in images if "/SMask" in each]
    return [each for each in images if id(each) not in masks]


def printed(pdf, dpi=300):
    """The first page's pictures as an array, cut to the box that holds them all."""
    page = pypdfium2.PdfDocument(pdf)[0]
    return np.asarray(page.render(scale=dpi / 72).to_pil().convert("RGB"), int)


def _profile(kind, space, connection, tags):
    tags = {b"wtpt": _xyz(0.9642, 1, 0.8249), **tags}
    at, table = 132 + 12 * len(tags), b""
    for name, data in tags.items():
        table += struct.pack(">4sII", name, at, len(data))
        at += len(data)
    header = struct.pack(">I4xI4s4s4s12x4s28x", at, 0x02100000, kind, space, connection, b"acsp")
    header = (header + tags[b"wtpt"][8:]).ljust(128, b"\0")
    return header + struct.pack(">I", len(tags)) + table + b"".join(tags.values())


def _xyz(*values):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(each * 65536) for each in values))


def _gamma(power):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(power * 256))


def _press():
    """Four inks, as a table of the Lab colour of each mixture of none and all."""
    inks = (0.6, -37, -50), (0.5, 74, -3), (0.92, -5, 93), (0.15, 0, 0)
    table = b""
    for used in product((0, 1), repeat=4):
        mixed = [ink for ink, on in zip(inks, used, strict=True) if on]
        light = np.prod([ink[0] for ink in mixed])
        a, b = (sum(ink[axis] for ink in mixed) * (0.2 if used[3] else 0.9) for axis in (1, 2))
        table += bytes([round(255 * light), round(128 + a), round(128 + b)])
    matrix = struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    ramp = bytes(range(256))
    return b"mft1\0\0\0\0\4\3\2\0" + matrix + 4 * ramp + table + 3 * ramp


ADOBE_RGB = _profile(
    b"mntr",
    b"RGB ",
    b"XYZ ",
    {
        b"rXYZ": _xyz(0.60974, 0.31111, 0.01947),
        b"gXYZ": _xyz(0.20528, 0.62567, 0.06087),
        b"bXYZ": _xyz(0.14919, 0.06322, 0.74457),
        **dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], _gamma(2.2)),
    },
)
LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})
PRESS = _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": _press()})
