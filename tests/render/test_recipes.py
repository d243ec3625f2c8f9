import runpy

from tests.support import ROOT, pnp

MAKE = runpy.run_path(str(ROOT / "docs/recipes/make.py"))


def test_every_recipe_passes_the_strict_check(tmp_path):
    game = MAKE["build"](tmp_path)
    assert len(game.components) == MAKE["PAGE"].read_text(encoding="utf-8").count("```jinja")
    result = pnp("-C", tmp_path, "check", "--strict", "--jobs", 1)
    assert result.code == 0, result


def test_a_whole_card_takes_under_twenty_lines():
    assert len(MAKE["recipes"]()["card"].splitlines()) < 20
