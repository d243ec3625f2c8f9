"""Bitmaps on their way to paper: their resolution, their colours, and what is wrong with them."""

import base64
import io
import json
import re
import shutil
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps

from pnp.content import Fault, Source
from pnp.drawing.bitmaps import read_bitmap
from tests.publish.art import (
    ADOBE_RGB,
    LINEAR_GREY,
    PRESS,
    WHOLE,
    cards_pdf,
    deck,
    photo,
    printed,
    saved,
    stored,
)
from tests.support import pnp, write

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def sizes(pdf):
    return [(each["/Width"], each["/Height"], each["/Filter"]) for each in stored(pdf)]


def exported(root):
    assert pnp("export", "png", cwd=root).code == 0
    return [Image.open(path) for path in sorted(root.glob("output/art/png/*.png"))]


def codes(root, *options):
    found = json.loads(pnp("check", "--format", "json", *options, cwd=root).out)["diagnostics"]
    return [(each["code"], each["file"]) for each in found]


@pytest.mark.parametrize(
    ("options", "sides"),
    [((), [450, 300]), (("--dpi", 100), [100, 100]), (("--dpi", 0), [450, 460])],
)
def test_art_above_half_as_much_again_is_reduced(tmp_path, options, sides):
    pictures = {f"{side}.jpg": saved(photo(side), "JPEG") for side in (450, 460)}
    pdf = cards_pdf(deck(tmp_path, pictures), *options)
    assert sizes(pdf) == [(side, side, "/DCTDecode") for side in sides]
    assert (pictures["450.jpg"] in pdf) == (sides[0] == 450)


def test_photographs_become_jpegs_and_line_art_stays_lossless(tmp_path):
    lines = Image.new("RGB", (1200, 1200), "ivory")
    for n in range(12):
        ImageDraw.Draw(lines).circle(
            (600, 600), 50 * n, outline=(20 * n, 90, 250 - 20 * n), width=9
        )
    lines = lines.resize((600, 600))  # smoothed, so it has many colours
    assert lines.getcolors() is None
    cut_out = photo(600)
    cut_out.putalpha(Image.radial_gradient("L").resize((600, 600)).point(lambda v: 255 * (v < 90)))
    pictures = {
        "photo.png": saved(photo(600), "PNG"),
        "cut-out.png": saved(cut_out, "PNG"),
        "photo.webp": saved(photo(600, 1), "WEBP", quality=95),
        "lines.png": saved(lines, "PNG"),
        "dithered.png": saved(photo(600).quantize(16), "PNG"),
    }
    root = deck(tmp_path, pictures)
    assert [each[2] for each in sizes(cards_pdf(root))] == 3 * ["/DCTDecode"] + 2 * ["/FlateDecode"]
    assert {each[2] for each in sizes(cards_pdf(root, "--dpi", 0))} == {"/FlateDecode"}


def test_reduced_art_looks_like_the_full_art_and_is_no_change(tmp_path):
    cut_out = photo(900, 1)
    cut_out.putalpha(Image.radial_gradient("L").resize((900, 900)))
    root = deck(tmp_path, {"a.jpg": saved(photo(1200), "JPEG"), "b.png": saved(cut_out, "PNG")})
    (root / "full.pdf").write_bytes(full := cards_pdf(root, "--dpi", 0))
    difference = abs(printed(cards_pdf(root)) - printed(full))
    assert 0 < difference.max() < 16 and (difference > 6).sum() < 0.002 * 2 * 300 * 300 * 3
    assert "No change" in pnp("pdf", "--since", "full.pdf", cwd=root).out


CORNER = "{{ art(item.art, -50.8, -76.2, 101.6, 101.6) }}"  # the third square of the last row


@pytest.mark.parametrize(
    "body",
    [
        CORNER,
        f'<g clip-path="url(#c)">{CORNER}</g>'
        '<clipPath id="c"><rect width="9" height="9"/></clipPath>',
        f'<svg width="9" height="9">{CORNER}</svg>',
        f'<g transform="rotate(90 12.7 12.7)">{CORNER}</g>',
    ],
)
@pytest.mark.parametrize("orientation", [1, 7])
def test_art_is_cropped_to_what_shows(tmp_path, body, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    squares = photo(8).resize((1603, 1603), Image.Resampling.NEAREST)
    root = deck(tmp_path, {"a.jpg": saved(squares, "JPEG", exif=exif, subsampling=0)}, body)
    pdf = cards_pdf(root, "--dpi", 100)
    ((width, height, _),) = sizes(pdf)
    assert max(width, height) < (60 if '"9"' in body else 135)
    difference = abs(printed(pdf, 100) - printed(cards_pdf(root, "--dpi", 0), 100)).max(axis=2)
    assert (difference > 60).sum() < 250  # a line or two of pixels, where squares meet


def test_a_picture_is_stored_once_for_its_largest_use_and_not_at_all_if_hidden(tmp_path):
    body = "{{ art('a.jpg', 0, 0, 5, 5) }}{{ art('a.jpg', 0, 0, 12.7, 12.7) }}"
    pictures = {
        name: saved(photo(600, seed), "JPEG") for seed, name in enumerate(["a.jpg", "b.jpg"])
    }
    pdf = cards_pdf(deck(tmp_path, pictures, body + "{{ art('b.jpg', 90, 0, 9, 9) }}"))
    assert sizes(pdf) == [(150, 150, "/DCTDecode")]


def test_a_cut_out_has_no_dark_rim(tmp_path):
    pale = Image.blend(photo(900), Image.new("RGB", (900, 900), "white"), 0.85)
    cut_out, disc = Image.new("RGBA", pale.size), Image.new("L", pale.size)
    ImageDraw.Draw(disc).circle((450, 450), 333, 255)
    cut_out.paste(pale, mask=disc)
    (image,) = stored(cards_pdf(deck(tmp_path, {"a.png": saved(cut_out, "PNG")})))
    colours, alpha = np.asarray(Image.open(io.BytesIO(image._data))), image["/SMask"].get_data()
    assert colours[np.frombuffer(alpha, np.uint8).reshape(300, 300) > 64].min() > 205


COLOURS = [
    ("RGB", (90, 160, 60), ADOBE_RGB, "JPEG"),
    ("RGB", (200, 70, 120), ADOBE_RGB, "PNG"),
    ("RGBA", (60, 120, 200, 255), ADOBE_RGB, "PNG"),
    ("P", (90, 160, 60), ADOBE_RGB, "PNG"),
    ("RGB", (90, 160, 60), ADOBE_RGB, "WEBP"),
    ("L", 90, LINEAR_GREY, "JPEG"),
    ("CMYK", (200, 20, 230, 10), PRESS, "JPEG"),
]


@pytest.mark.parametrize("side", [200, 700])
def test_colours_are_converted_as_littlecms_converts_them(tmp_path, side):
    pictures, expected = {}, []
    for number, (mode, colour, profile, kind) in enumerate(COLOURS):
        flat = Image.new(mode, (side, side), colour)
        data = saved(flat, kind, icc_profile=profile, quality=100, lossless=True)
        pictures[f"{number}.{kind.lower()}"] = data
        flat = flat.convert("RGB") if mode in ("P", "RGBA") else flat
        right = ImageCms.profileToProfile(flat, io.BytesIO(profile), SRGB, outputMode="RGB")
        expected.append(right.getpixel((0, 0)))
        assert abs(np.subtract(expected[-1], flat.convert("RGB").getpixel((0, 0)))).max() > 10
    root = deck(tmp_path, pictures)
    page = printed(cards_pdf(root), 50)
    for colour, export in zip(expected, exported(root), strict=True):
        assert (abs(page - colour).max(axis=2) <= 3).sum() > 45 * 45
        assert abs(np.subtract(export.getpixel((99, 99)), colour)).max() <= 3
        assert "srgb" in export.info


def test_a_jpeg_that_says_it_is_srgb_is_copied(tmp_path):
    data = saved(photo(300), "JPEG", icc_profile=SRGB.tobytes())
    assert data in cards_pdf(deck(tmp_path, {"a.jpg": data}))


def test_colours_that_must_be_guessed_get_a_note(tmp_path):
    pictures = {
        "bare.jpg": saved(photo(200, mode="CMYK"), "JPEG"),
        "damaged.jpg": saved(photo(200), "JPEG", icc_profile=ADOBE_RGB[:200]),
        "unfit.png": saved(photo(200), "PNG", icc_profile=PRESS),
    }
    grey = saved(photo(200, mode="L"), "PNG", icc_profile=SRGB.tobytes())
    root = deck(tmp_path, {**pictures, "grey.png": grey})
    assert codes(root) == [("colour-profile", f"templates/{name}") for name in pictures]
    assert len(stored(cards_pdf(root))) == 4


def test_every_kind_of_file_gives_the_same_grey(tmp_path):
    grey = Image.new("L", (500, 500), 100)
    webp = base64.b64encode(saved(grey, "WEBP", lossless=True)).decode()
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{}" width="9" height="9"/></svg>'  # noqa: E501
    pictures = {
        "art/lossy.webp": saved(grey, "WEBP", quality=100),
        "alpha.webp": saved(Image.new("RGBA", grey.size, (0, 0, 0, 155)), "WEBP", lossless=True),
        "animated.webp": saved(grey, "WEBP", append_images=[photo(500)], save_all=True),
        "embeds.svg": svg.format(f"data:image/webp;base64,{webp}"),
        "art/links.svg": svg.format("lossy.webp"),
        "webp-by-another-name.png": saved(grey.resize((300, 300)), "WEBP", lossless=True),
        "sixteen-bits.png": saved(Image.new("I;16", grey.size, 25700), "PNG"),
        "grey-alpha.png": saved(Image.new("LA", grey.size, (0, 155)), "PNG"),
        "keyed.png": saved(grey, "PNG", transparency=7),
        "progressive.jpg": saved(grey, "JPEG", progressive=True),
        "with-a-tail.jpg": saved(grey, "JPEG") + b"a phone's video",
    }
    found = [each.getpixel((150, 150)) for each in exported(deck(tmp_path, pictures))]
    assert len(found) == len(pictures) and abs(np.subtract(found, 100)).max() <= 2


def test_a_deck_with_art_that_the_release_printed_has_not_changed(tmp_path):
    """Its pictures are plain, turned, CMYK, with alpha and with a profile."""
    root = shutil.copytree(Path(__file__).with_name("released_art"), tmp_path / "art")
    since = "pdf", "--since", "art-cards-a4.pdf"
    assert "No change" in pnp(*since, cwd=root).out
    shutil.copy(root / "templates/plain.jpg", root / "templates/turned.jpg")
    assert re.findall(r"1 × .*\((.*)\)", pnp(*since, cwd=root).out) == ["Card 1", "Card 1"]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_picture_fails_the_check(tmp_path, kind):
    data = saved(photo(300), kind)
    pictures = {f"cut.{kind.lower()}": data[: len(data) // 2]}
    if kind != "WEBP":  # it has no checksum and no marks
        pictures[f"scratched.{kind.lower()}"] = data[:3000] + b"\xff\x42" * 9 + data[3018:]
    assert codes(deck(tmp_path, pictures)) == [("bad-picture", f"templates/{n}") for n in pictures]


def test_a_png_may_be_turned_by_what_follows_its_pixels():
    exif = Image.Exif()
    exif[0x0112] = 6
    early = saved(Image.new("RGB", (4, 2)), "PNG", exif=exif)
    start, end = early.index(b"eXIf") - 4, early.index(b"IDAT") - 4
    late = early[:start] + early[end:-12] + early[start:end] + early[-12:]
    assert [read_bitmap(data, Source("a")).width for data in (early, late)] == [2, 2]


def test_a_picture_saved_during_a_build_is_not_mixed_up_with_the_old_one():
    old, new = (saved(photo(9, seed), "PNG") for seed in (1, 2))
    with pytest.raises(Fault, match="changed while"):
        read_bitmap(old, Source("a.png"), lambda: new).read()


def test_running_out_of_memory_names_the_picture_and_keeps_the_old_pdf(tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise MemoryError

    root = deck(tmp_path, {"a.png": saved(photo(500, 71), "PNG")})
    before = cards_pdf(root)
    write(root, {"templates/a.png": saved(photo(500, 72), "PNG")})
    monkeypatch.setattr(ImageOps, "exif_transpose", refuse)
    run = pnp("pdf", "--paper", "a4", cwd=root)
    assert run.code == 1 and "templates/a.png: error: There is not enough memory" in run.err
    assert (root / "output/art/art-cards-a4.pdf").read_bytes() == before
    assert not list(root.rglob("*.part"))


def test_a_build_holds_only_a_few_pictures_at_a_time(tmp_path):
    heavy = saved(photo(300), "JPEG")[:-2] + bytes(300_000)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="data:;base64,{}" width="9" height="9"/></svg>'  # noqa: E501

    def peak(count):
        files = [heavy + b"%d\xff\xd9" % number for number in range(count)]
        pictures = {f"{n}.jpg": data for n, data in enumerate(files[::2])}
        for n, data in enumerate(files[1::2]):
            pictures[f"{n}.svg"] = svg.format(base64.b64encode(data).decode())
        root = deck(tmp_path / str(count), pictures)
        tracemalloc.start()
        assert pnp("pdf", "--paper", "a4", "--jobs", 1, cwd=root).code == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    cards_pdf(deck(tmp_path / "warm", {"a.jpg": saved(photo(300), "JPEG")}))
    assert peak(30) - peak(4) < 4 * len(heavy)


@pytest.mark.parametrize(
    ("body", "noted"),
    [
        (WHOLE, True),
        ('<rect width="30" height="30" fill="#222"/>', True),
        ("{{ text(item.name, 2, 2, 21, 21) }}", False),
        (f'{{% if ink == "colour" %}}{WHOLE}{{% endif %}}', False),
        (f"{{# not ink, but paint #}}{WHOLE}", True),
    ],
)
def test_a_low_ink_edition_in_full_colour_gets_a_note(tmp_path, body, noted):
    root = deck(tmp_path, {"a.jpg": saved(photo(200), "JPEG")}, body)
    run = pnp("pdf", "--paper", "a4", "--ink", "low", cwd=root)
    assert run.code == 0
    assert ("templates/card.svg.j2: note:" in run.err and "[full-colour]" in run.err) == noted
