"""The page that opens a release, and says which of its files to print."""

from collections.abc import Mapping, Sequence

from fontTools.misc.transform import Offset

from pnp.content import Game
from pnp.drawing.parts import Drawing
from pnp.press.guide.leaflet import BANNER, TOP, WIDTH, Theme
from pnp.press.imposition.layout import Setup
from pnp.press.imposition.legends import PALE
from pnp.press.paper import PAPERS
from pnp.press.pen import Pen
from pnp.press.phrases import Marked, Phrasebook, literal

SIZE = 11


def contents_page(
    game: Game,
    phrases: Phrasebook,
    guides: Mapping[str, str],
    calibration: str | None,
    languages: Sequence[str] = (),
) -> Drawing:
    """`guides` has a file name for each way of making the cards: long, short, fold, fronts."""
    # As narrow as A4 and as short as Letter, so that it prints on both.
    pen, theme = Pen(PAPERS["a4"].width, PAPERS["letter"].height, phrases), Theme.of(game)

    def write(text: str, y: float) -> float:
        return y + pen.paragraph(text, 0, y, WIDTH, SIZE) + 2.5

    with pen.moved(Offset((pen.width - WIDTH) / 2, TOP)):
        theme.banner(pen, game.title, phrases("start"), [phrases.version], WIDTH - 7)
        y = write(phrases("start_intro"), BANNER + 7)
        if languages:
            y = write(phrases("start_languages", folders=", ".join(languages)), y)
        y = theme.heading(pen, phrases("start_folder_heading"), y + 4, WIDTH, 1)
        y = write(phrases("start_paper", a4="a4", letter="letter"), y)
        y = write(phrases("start_ink", colour="colour", low="low-ink"), y)
        y = theme.heading(pen, phrases("start_guide_heading"), y + 4, WIDTH, 2)
        y = write(phrases("start_names", folder="a4/colour"), y)
        for way, file in guides.items():
            pen.lines([((0, y), (WIDTH, y))], PALE)
            note = phrases(f"start_{way}") if len(guides) > 1 else ""
            y = write(Marked(f"**{literal(phrases.legible(file))}**\n{note}"), y + 3)
        pen.lines([((0, y), (WIDTH, y))], PALE)
        if calibration:
            write(phrases("start_calibrate", file=calibration, bleed=f"{Setup.bleed:g}"), y + 5)
    return pen.drawing()
