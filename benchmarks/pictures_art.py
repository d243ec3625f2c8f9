"""Stand-ins for paintings, each different: soft colour, hard edges, brushwork and grain.

`python -m benchmarks.pictures_art KIND FOLDER COUNT` fills a folder with them.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

SHAPE = 63 / 88
AT_1200_DPI = 63 * 88 * (1200 / 25.4) ** 2 / 1e6  # megapixels


def painting(seed: int, megapixels: float, alpha: bool = False) -> Image.Image:
    random = Random(seed)
    height = round((megapixels * 1e6 / SHAPE) ** 0.5)
    size = width, height = round(height * SHAPE), height

    def noise(across: int, mode: str, depth: int) -> Image.Image:
        cells = across, round(across / SHAPE)
        data = random.randbytes(cells[0] * cells[1] * len(mode))
        return Image.frombytes(mode, cells, data.translate(bytes(n % depth for n in range(256))))

    picture = noise(6, "RGB", 192).resize((700, 978), Image.Resampling.BICUBIC)
    pen = ImageDraw.Draw(picture, "RGBA")
    for _ in range(60):
        centre = random.randrange(700), random.randrange(978)
        pen.circle(centre, random.randrange(8, 120), (*random.randbytes(3), 110))
    for across, mode, depth in (60, "RGB", 24), (350, "L", 32):
        strokes = noise(across, mode, depth).resize(picture.size, Image.Resampling.BICUBIC)
        picture = ImageChops.add(picture, strokes.convert("RGB"))
    picture = picture.resize(size, Image.Resampling.BILINEAR)
    grain = Image.frombytes("RGB", size, random.randbytes(3 * width * height))
    picture = Image.blend(picture, grain, 0.03)
    if alpha:
        mask = Image.new("L", (126, 176))
        ImageDraw.Draw(mask).rounded_rectangle((4, 4, 122, 172), random.randrange(10, 60), 255)
        picture.putalpha(mask.filter(ImageFilter.BLUR).resize(size, Image.Resampling.BILINEAR))
    return picture


def save(kind: str, folder: Path, number: int) -> None:
    megapixels = AT_1200_DPI if kind == "large" else 1 + 3 * (number * 0.618 % 1)
    path = folder / f"{number}.{'png' if kind in ('png', 'alpha') else 'jpg'}"
    if not path.exists():
        draft = path.with_stem(f"draft-{number}")
        painting(number, megapixels, kind == "alpha").save(draft, quality=92, compress_level=3)
        draft.replace(path)


if __name__ == "__main__":
    kind, folder, count = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda number: save(kind, folder, number), range(count)))
