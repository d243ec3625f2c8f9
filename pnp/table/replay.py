"""A recorded game as one HTML file: the table's own view, with every hand shown."""

import json
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from jinja2 import Template

from pnp.content import Diagnostic, Diagnostics, Fault, Game, Project, Source, snapshot
from pnp.engine import Step
from pnp.engine.replay import Replay, play_again
from pnp.table.art import Art
from pnp.table.frames import Framer
from pnp.table.knowledge import narration
from pnp.table.routes import PAGE
from pnp.table.screen import ending
from pnp.web.messages import Json, page_files


class ReplayPage(NamedTuple):
    html: bytes
    warnings: list[Diagnostic]


def replay_page(replay: Replay, project: Project) -> ReplayPage:
    faults, hint = Diagnostics(), ""
    with faults.gather():
        game = _game(replay, Art(replay.engine))
    if faults:  # the templates have changed since it was recorded
        try:
            again = _redesigned(replay, project.load(replay.record.game))
            game = _game(again, Art(again.engine))
            hint = "The page shows the record's cards and rules in today's design instead."
        except Fault:
            game, hint = _game(replay, None), "The page shows the positions as text instead."
    warnings = [replace(each, severity="warning", hint=hint) for each in faults[:3]]

    files = page_files(PAGE)

    def text(name: str) -> str:
        return files[name].read_text(encoding="utf-8")

    # A module in a data: address has no folder for "./" to mean, so the import map names them.
    modules = (name for name in sorted(files) if name.endswith(".js"))
    scripts = {name: text(name).replace('from "./', 'from "').encode() for name in modules}
    template = (PAGE / "replay.html.j2").read_text(encoding="utf-8")
    html = Template(template, autoescape=True).render(
        title=replay.engine.game.as_shown.title,
        style=text("base.css") + text("style.css"),
        imports={
            name: f"data:text/javascript;base64,{b64encode(script).decode()}"
            for name, script in scripts.items()
        },
        game=game,
    )
    return ReplayPage(html.encode(errors="replace"), warnings)


def _redesigned(replay: Replay, today: Game) -> Replay:
    """The same play, with the record's rules and items, and today's sizes, places and data."""
    record = replay.record
    old, new = record.content, snapshot(today)
    for name, component in new["components"].items():
        if name in old["components"]:
            twins = {item["id"]: item for item in component["items"]}
            items = old["components"][name]["items"]
            component["items"] = [twins.get(item["id"], {}) | item for item in items]
            component.pop("expect", None)
    new |= {key: old.get(key) for key in ("engine", "rules_file", "with")}
    new["rules"] = new.get("rules", {}) | old.get("rules", {})
    return play_again(
        record.model_copy(update={"content": new}), today.root, Source(today.id), replay.engine.game
    )


def _told(replay: Replay) -> Iterator[Step]:
    """The replay's steps, with the stills that lead up to each."""
    yield replay.steps[0]
    choices = iter(replay.record.actions)
    for (_, before), step in pairwise(replay.steps):
        actions = {action.name: action for action in before.actions()}
        action = actions[next(choices if len(actions) > 1 else iter(actions))]
        between = replay.engine.stills(before, action)
        for still in between:
            yield Step(tuple(narration(replay.engine, still, None)), still.state)
        if not between:
            yield step


def _game(replay: Replay, art: Art | None) -> Json:
    record, engine, _, outcome = replay
    framer, steps = Framer(engine, art, record.bots), list(_told(replay))
    told: list[Json] = [
        {"lines": step.narration, "frame": framer.frame(step.state, None)}
        for step in steps
        if step.narration or step is steps[0] or step is steps[-1]
    ]
    return {
        "steps": told,
        "parts": _take_parts([step["frame"] for step in told]),
        "over": ending(engine, outcome.state, outcome.violations),
        "pictures": {key: art.svg(key) for key in sorted(framer.shown)} if art else {},
    }


def _take_parts(frames: list[Json]) -> list[Json]:
    """Put each different thing or pile in one list, and leave its index there in the frames.

    Little changes from step to step, so the file becomes several times smaller.
    """
    indexes: dict[str, int] = {}
    for scene in (frame["scene"] for frame in frames if "scene" in frame):
        for name in "things", "marks", "hand", "piles":
            texts = map(json.dumps, scene[name])
            scene[name] = [indexes.setdefault(text, len(indexes)) for text in texts]
    return list(map(json.loads, indexes))
