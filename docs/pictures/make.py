"""Draws the pictures in the README and the docs, as they print. Run it with `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from pnp.content import Box, Project
from pnp.content.scene import Piece, Spot
from pnp.drawing.parts import place
from pnp.engine import load_engine
from pnp.press.painter import Painter, pixels
from pnp.publish.calibrate import build_calibration
from pnp.publish.pdf import PrintOptions, build_pdfs
from pnp.render import Renderer
from pnp.render.templates.views import find_piece

HERE = Path(__file__).resolve().parent
DESK = "#d9dce1"
GAP = 14


def printed(
    folder: Path, game: str, project: Path = HERE.parent.parent, **options
) -> dict[str, Path]:
    """A game's A4 files, by part."""
    content = Project.at(project).load(game)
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
    save("boards.png", pages(chocks["boards"], [0, 1], 280) + pages(post["boards"], [-1], 280))
    isles = printed(folder, "isles", HERE / "pieces")
    save("pieces.png", pages(isles["boards"], [0, 1], 280) + pages(post["box"], [0], 280))
    colour = printed(folder, "drop-off", only=("board",))
    save("low-ink.png", pages(colour["boards"], [0], 340) + pages(low["boards"], [0], 340))
    save("calibration.png", pages(calibration, [0, 1], 400))


def tabletop(name: str, cover: str, ground: str, pieces: list[Piece]) -> Image.Image:
    """A game's cover, with some of its pieces strewn beside it on a 400 × 290 mm table."""
    game = Project.at(HERE.parent.parent).load(name)
    renderer = Renderer(game, load_engine(game))
    laid = []
    for piece in pieces:
        component, item = find_piece(game.components, piece.component, piece.item)
        face = renderer.face(component, item, "back" if piece.back else "front", piece.face)
        laid.append((face, piece.at, piece.turn, piece.scale))
    laid.insert(
        1,
        (
            renderer.library.picture(f"{name}/{cover}", game.spec.source),
            Spot(dx=108, dy=145),
            -2,
            1,
        ),
    )
    svg = f'<rect width="400" height="290" fill="{ground}"/>'
    for part, at, turn, scale in laid:
        width, height = part.width * scale, part.height * scale
        box = Box(-width / 2, -height / 2, width, height)
        shadow = '<rect x="{}" y="{}" width="{}" height="{}" fill-opacity=".35"/>'.format(*box)
        for dx, dy, shown in (1, 1.6, shadow), (0, 0, place(part, box)):
            svg += f'<g transform="translate({at.dx + dx} {at.dy + dy}) rotate({turn})">{shown}</g>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 290">{svg}</svg>'
    table = renderer.library.drawing(svg, 400, 290, game.spec.source)
    return pixels(Painter(renderer.fonts), table, Box(0, 0, 400, 290), 3000, 2175).reduce(3)


def games() -> None:
    def at(x, y, turn, component, item=None, scale=1.25, **more):
        return Piece(component, item, Spot(dx=x, dy=y), turn=turn, scale=scale, **more)

    chocks = [
        at(350, 165, 4, "airspace", scale=1),
        at(250, 78, -5, "flight-paths", "jaguar-gorge"),
        at(345, 80, 6, "drop-zones", "lost-temple"),
        at(238, 216, -11, "tactical", "lucky-parrot"),
        at(296, 208, -1, "tactical", "grand-piano"),
        at(350, 218, 10, "tactical", "supercharger"),
    ]
    post = [
        at(340, 130, 5, "board", scale=0.8),
        at(248, 212, -9, "mail", "delivered"),
        at(334, 216, 7, "mail", "misdelivered"),
        at(262, 96, -8, "logos", "honeybee", 0.9),
        at(352, 58, 10, "logos", "comet", 0.9),
    ]
    both = Image.new("RGB", (2000, 725))
    both.paste(tabletop("chocks-away", "cover.svg.j2", "#5a3d2b", chocks), (0, 0))
    both.paste(tabletop("drop-off", "pictures/cover.svg.j2", "#c9a877", post), (1000, 0))
    both.save(HERE / "games.jpg", quality=86, optimize=True)
    print(HERE / "games.jpg")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        printing(Path(scratch))
    games()
