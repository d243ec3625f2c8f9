"""Neither the cache nor the number of cores may change a byte."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from fontpkg_fira_sans import ROOT as FIRA
from jinja2.bccache import Bucket
from PIL import ImageFile

from pnp import cache
from tests.publish.art import ADOBE_RGB, GAME, cards_pdf, deck, photo, saved, template
from tests.support import pnp, write

# Their capitals are equally high, so an effect's SVG does not show which of them it is set in.
FONTS = [FIRA / f"files/FiraSans-{style}.ttf" for style in ("Regular", "Italic")]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def picture(random):
    image = photo(random.choice([60, 130]), random.random(), random.choice(["RGB", "RGBA", "P"]))
    profile = random.choice([None, ADOBE_RGB])
    if random.random() < 0.5:
        return saved(image, "PNG", icc_profile=profile)
    return saved(image.convert("RGB"), random.choice(["JPEG", "WEBP"]), icc_profile=profile)


def card(random):
    side = random.choice([9, 20, 60])
    return template(
        f"{{{{ art(item.art, 0, 0, {side}, {side}) }}}}"
        f'<filter id="f"><feDropShadow stdDeviation="{random.choice([0.2, 0.3])}"/></filter>'
        '{% if "1" in item.name %}<g filter="url(#f)"><rect width="22" height="9" fill="tan"/>'
        '{{ art("0.png", 3, 9, 5, 5) }}'
        '{{ text(item.name, 2, 2, 21, 9, font="Own") }}</g>{% endif %}'
        '{{ text(item.name, 2, 15, 21, 9, font="Own") }}'
    )


def edits(random, font):
    rows = (f"Card {random.randrange(20)},{random.randrange(4)}.png,c{n}\n" for n in range(10))
    return {
        "content/art/cards.csv": "name,art,id\n" + "".join(rows),
        "templates/card.svg.j2": card(random),
        "templates/own.ttf": font.read_bytes(),
        **{f"templates/{number}.png": picture(random) for number in range(4)},
    }


def damage(folder, random):
    paths = sorted(folder.iterdir())
    for path in paths:
        data = path.read_bytes()
        at = random.randrange(len(data))
        flipped = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        other = random.choice(paths).read_bytes() or b"?"
        path.write_bytes(random.choice([flipped, data[: at + 1], other, b"\n\n"]))


def test_random_edits_give_the_same_bytes_whatever_the_cache_and_the_jobs(tmp_path, monkeypatch):
    def build(kept, jobs):
        monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / kept))
        run = pnp("pdf", "--paper", "a4", "--dpi", 100, "--jobs", jobs, cwd=root)
        assert run.code == 0, run.err
        return run.err, [path.read_bytes() for path in sorted(root.glob("output/art/*.pdf"))]

    random = Random(1)
    game = {"content/art/game.yaml": GAME + "fonts: {Own: {regular: own.ttf}}\n"}
    root, seen = write(tmp_path / "game", game | edits(random, FONTS[0])), []
    names = ["", "own.ttf", "0.png", "card.svg.j2", "cards.csv", "2.png"]
    for name in [names[0], *random.sample(names[1:], 5)]:
        for path, data in edits(random, FONTS[1]).items():
            if name and path.endswith(name):
                before = (root / path).stat()
                write(root, {path: data})
                if not path.endswith(".ttf"):  # as a copy that keeps its date does
                    os.utime(root / path, ns=(before.st_atime_ns, before.st_mtime_ns))
        warm = build("warm", 1)
        shutil.rmtree(tmp_path / "other", ignore_errors=True)
        assert build("other", random.choice([2, 3])) == warm
        damage(tmp_path / "other", random)
        assert build("other", random.choice([1, 2])) == warm
        seen.append(tuple(warm[1]))
    assert len(set(seen)) == len(names)


def test_a_picture_is_decoded_once_for_each_size_and_never_again(tmp_path, folder, monkeypatch):
    def load(image):
        decoded.extend([image.size] if image.tile else [])
        return real(image)

    real, decoded = ImageFile.ImageFile.load, []
    monkeypatch.setattr(ImageFile.ImageFile, "load", load)
    root = deck(tmp_path, {f"{n}.png": saved(photo(500 + n), "PNG") for n in range(3)})
    for _ in range(2):
        assert pnp("pdf", "--jobs", 1, cwd=root).code == 0
        assert sorted(decoded) == sorted(2 * [(500, 500), (501, 501), (502, 502)])  # card and guide


def test_the_cache_drops_what_was_used_longest_ago_and_nothing_of_the_users(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 50_000)
    write(folder, {"thesis.pnp": bytes(90_000)})
    made = []
    for number in range(30):
        for recipe in "always", str(number):
            cache.remember(recipe, lambda: made.append(recipe) or [bytes(9000)])  # noqa: B023
        for path in folder.iterdir():  # time passes
            os.utime(path, (0, path.stat().st_mtime - 10))
    assert made.count("always") == 1 and (folder / "thesis.pnp").exists()
    assert 20_000 < sum(path.stat().st_size for path in folder.iterdir()) - 90_000 <= 50_000


def test_builds_may_share_the_cache_while_it_is_deleted(folder):
    def use(number):
        if number % 50 == 0:
            shutil.rmtree(folder, ignore_errors=True)
        values = [bytes([number % 5]) * 50_000, b"", b"\n"]
        return list(cache.remember(str(number % 5), lambda: values)) == values

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(use, range(300)))


def test_a_cache_that_cannot_be_written_stops_nothing(tmp_path, monkeypatch):
    root = deck(tmp_path, {"a.png": saved(photo(500), "PNG")})
    usual = cards_pdf(root)
    monkeypatch.setenv("PNP_CACHE_DIR", str(root / "templates/a.png/cache"))
    assert cards_pdf(root) == usual


def test_a_full_disk_is_named_and_not_blamed_on_the_template(tmp_path, folder, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    effect = '<filter id="f"><feOffset/></filter><text y="9" filter="url(#f)">Full</text>'
    root = deck(tmp_path, {"a.png": saved(photo(60), "PNG")})
    write(root, {"templates/card.svg.j2": template(f"{effect}<!-- {tmp_path.name} -->")})
    monkeypatch.setattr(Bucket, "write_bytecode", full)
    monkeypatch.setattr(Path, "write_bytes", full)
    run = pnp("pdf", cwd=root)
    assert run.code == 1 and "No space left on device. [cannot-write]" in run.err
    assert "template-error" not in run.err


@pytest.mark.parametrize(
    "command", [("export", "png"), ("export", "svg"), ("release",), ("check",)]
)
def test_other_commands_do_the_same_on_any_number_of_cores(market, command):
    def outcome(jobs):
        shutil.rmtree(market / "output", ignore_errors=True)
        run = pnp(*command, "--jobs", jobs, *options, cwd=market)
        assert run.code == 0, run.err
        return run, {path: path.read_bytes() for path in market.glob("output/**/*.*")}

    options = ("--dpi", 40) if "png" in command else ()
    assert outcome(1) == outcome(3)
