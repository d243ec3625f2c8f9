"""Draws the pictures in the docs from the real PDFs. Run it with `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from pnp.build.calibrate import build_calibration
from pnp.build.pdf import PrintOptions, build_pdfs
from pnp.content import Project

HERE = Path(__file__).resolve().parent
DESK = "#d9dce1"
GAP = 14


def printed(folder: Path, game: str, **options) -> dict[str, Path]:
    """A game's A4 files, by part."""
    content = Project.at(HERE.parent.parent).load(game)
    built = build_pdfs(content, PrintOptions(papers=("a4",), **options), folder)
    return {path.name.removeprefix(game).split("-")[1]: path for path, *_ in built.files}


def pages(file: Path, numbers, width: int) -> list[Image.Image]:
    """Drawn large and then reduced, or hairlines would come out heavy."""
    with pypdfium2.PdfDocument(file) as pdf:
        chosen = (pdf[number % len(pdf)] for number in numbers)
        large = [page.render(scale=4 * width / page.get_width()).to_pil() for page in chosen]
        return [page.convert("RGB").reduce(4) for page in large]


def save(name: str, sheets: list[Image.Image]) -> None:
    """Side by side, in few enough colours to keep the file small."""
    size = sum(sheet.width + GAP for sheet in sheets) - GAP, max(sheet.height for sheet in sheets)
    desk, x = Image.new("RGB", size, DESK), 0
    for sheet in sheets:
        desk.paste(sheet, (x, 0))
        x += sheet.width + GAP
    framed = ImageOps.expand(desk, GAP, DESK)
    framed.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3).save(HERE / name, optimize=True)
    print(HERE / name)


def printing(folder: Path) -> None:
    chocks, post = printed(folder, "chocks-away"), printed(folder, "drop-off")
    fold = printed(folder, "chocks-away", layout="fold", only=("drop-zones",))
    duplex = printed(folder, "chocks-away", only=("drop-zones",))
    low = printed(folder, "drop-off", ink="low", only=("board",))
    [calibration] = build_calibration("a4", "long", folder)

    save("guide.png", pages(post["guide"], [0], 560))
    save("layouts.png", pages(duplex["cards"], [2, 3], 280) + pages(fold["cards"], [0], 280))
    save("boards.png", pages(chocks["boards"], [0, 1, -1], 280))
    colour = printed(folder, "drop-off", only=("board",))
    save("low-ink.png", pages(colour["boards"], [0], 340) + pages(low["boards"], [0], 340))
    save("calibration.png", pages(calibration, [0, 1], 400))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        printing(Path(scratch))
