"""The calibration sheets, which belong to a printer rather than to a game."""

from pathlib import Path

from pnp.output import replacing
from pnp.press.guide.calibration import calibration_pdf
from pnp.press.imposition.backs import Flip
from pnp.press.imposition.layout import Setup
from pnp.press.painter import Painter
from pnp.press.paper import PAPERS, paper_named
from pnp.press.phrases import Phrasebook
from pnp.typesetting.fonts import Fonts


def build_calibration(paper: str | None, flip: Flip, out: Path, language: str = "en") -> list[Path]:
    """Write the calibration sheet for one paper, or for each."""
    fonts = Fonts()
    painter, phrases = Painter(fonts), Phrasebook(fonts, language=language)
    end = ".pdf" if language == "en" else f"-{language}.pdf"
    paths = {name: out / f"calibrate-{name}{end}" for name in ([paper] if paper else PAPERS)}
    with replacing() as write:
        for name, path in paths.items():
            setup = Setup(paper_named(name), flip=flip)
            write(path, calibration_pdf(painter, phrases, setup, language))
    return list(paths.values())
