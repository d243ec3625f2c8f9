"""Prints the code in docs/recipes.md, for its pictures. Run it with `make pictures`."""

import re
import shutil
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from pnp.content import Box, Game, Project
from pnp.press.painter import Painter, pixels
from pnp.render import Renderer

HERE = Path(__file__).resolve().parent
PAGE = HERE.with_suffix(".md")
DENSITY = 6  # pixels a millimetre
FONTS = {
    "Rubik.ttf": ("fontpkg_rubik", "Rubik[wght].ttf"),
    "NotoSansArabic.ttf": ("fontpkg_noto_sans_arabic", "NotoSansArabic[wdth,wght].ttf"),
    "NotoSansDevanagari.ttf": ("fontpkg_noto_sans_devanagari", "NotoSansDevanagari[wdth,wght].ttf"),
}


def recipes() -> dict[str, str]:
    """Each template by the name of the picture that follows it."""
    pattern = r"```jinja\n([^`]*)```\s*!\[[^]]*\]\(recipes/([\w-]+)\.png\)"
    return {name: code for code, name in re.findall(pattern, PAGE.read_text(encoding="utf-8"))}


def build(root: Path) -> Game:
    """A game with the page's YAML, and a component for each recipe."""
    game = {"format": 1, "title": "Recipes", "components": {}}
    for block in re.findall(r"```yaml\n([^`]*)```", PAGE.read_text(encoding="utf-8")):
        game |= yaml.safe_load(block)
    items = game.pop("items")
    templates = shutil.copytree(HERE / "templates", root / "templates")
    for name, (package, file) in FONTS.items():
        (templates / name).write_bytes(files(package).joinpath("files", file).read_bytes())
    for name, code in recipes().items():
        whole = code.startswith("<svg")
        svg = code if whole else f'<svg viewBox="0 0 {{{{ width }}}} {{{{ height }}}}">{code}</svg>'
        (templates / f"{name}.svg.j2").write_text(svg, encoding="utf-8")
        size = [63, 88] if whole else [100, 40]
        card = {"kind": "card", "size": size, "front": f"{name}.svg.j2", "items": items}
        game["components"][name] = card
    (folder := root / "content/recipes").mkdir(parents=True)
    (folder / "game.yaml").write_text(yaml.dump(game, Dumper=_Plain), encoding="utf-8")
    return Project.at(root).load("recipes")


class _Plain(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        renderer = Renderer(build(Path(scratch)))
        for name, component in renderer.game.components.items():
            drawing, box = renderer.face(component, component.items[0]), Box(0, 0, *component.size)
            size = (round(2 * DENSITY * side) for side in component.size)
            picture = pixels(Painter(renderer.fonts), drawing, box, *size).reduce(2)
            picture.save(HERE / f"{name}.png", optimize=True)
            print(HERE / f"{name}.png")
