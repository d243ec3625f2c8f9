"""A recorded game as a page to step through, on the game's own board and cards."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from pnp.content import Diagnostic, Fault
from pnp.engine.replay import Replay
from pnp.playtest.page import fill, inline, shared_art
from pnp.render import Renderer
from pnp.render.scenes import staging


class Viewer(NamedTuple):
    html: bytes
    warnings: list[Diagnostic]


def viewer(replay: Replay) -> Viewer:
    steps = [step for step in replay.steps if step.narration] or list(replay.steps)
    warnings = []
    try:
        renderer = Renderer(replay.engine.game, replay.engine)
        with staging(renderer.game):
            scenes = [step.state.scene() for step in steps]
        drawings = [renderer.scene(scene) for scene in scenes if scene]
        art = shared_art(drawings, renderer.fonts)
        frames = [inline(drawing, renderer.fonts) for drawing in drawings]
    except Fault as fault:  # a record outlives its templates
        hint = "The page shows the positions as text instead."
        warnings = [replace(each, severity="warning", hint=hint) for each in fault.diagnostics[:3]]
        art, frames = Markup(), []
    if len(frames) < len(steps):
        frames = [Markup("<pre>{}</pre>").format(step.state.draw(None)) for step in steps]
    html = fill(
        "replay.html.j2",
        game=replay.engine.game,
        record=replay.record,
        shared_art=art,
        steps=list(zip(steps, frames, strict=True)),
    )
    return Viewer(html, warnings)
