"""A game and its problems, in the shape that the page reads."""

from typing import Any
from urllib.parse import quote

from pnp.check import safe_margin
from pnp.content import Component, Diagnostic, Game, Item, Source
from pnp.press.imposition.blanks import Face, faces
from pnp.preview.proofs import PAGE
from pnp.publish.pdf import BLEED
from pnp.render.templates.sandbox import as_text

Json = dict[str, Any]

RULEBOOK = "rulebook"  # a piece's id has a slash, so none can be this


def piece_id(component: Component, item: Item) -> str:
    return f"{quote(component.id, safe='')}/{quote(item.id, safe='')}"


def face_id(face: Face) -> str:
    return f"{piece_id(face.component, face.item)}/{_label(face)}"


def _label(face: Face) -> str:
    return face.side if face.number is None else f"face {face.number + 1}"


def catalogue(game: Game) -> Json:
    return {
        "title": game.title,
        "bleed": BLEED,
        "components": [_component(each) for each in game.components.values()],
        "rulebook": game.rulebook
        and {"source": f"content/{game.id}/{game.rulebook}", "size": [PAGE.width, PAGE.height]},
    }


def _component(component: Component) -> Json:
    return {
        "id": component.id,
        "kind": component.kind,
        "size": component.size,
        "margin": safe_margin(component.size),
        "total": component.total,
        "pieces": [_piece(component, item) for item in component.items],
    }


def _piece(component: Component, item: Item) -> Json:
    fields = {name: str(as_text(value)) for name, value in item.fields.items()}
    return {
        "id": piece_id(component, item),
        "name": fields.get("name") or (item.id if "items" in component.spec else component.id),
        "copies": item.copies,
        "source": str(item.source),
        "fields": [(name, text) for name, text in fields.items() if text],
        "faces": [
            {"id": face_id(face), "side": face.side, "label": _label(face)}
            for face in faces(component, item)
        ],
    }


def problem(diagnostic: Diagnostic, piece: str | None = None) -> Json:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "source": str(diagnostic.source),
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "piece": piece,
    }


def piece_at(game: Game, source: Source) -> str | None:
    """The piece that is written on that line, or was when its file could last be read."""
    line = source.line or 0
    for component in game.components.values():
        above = [
            item
            for item in component.items
            if item.source.file == source.file and (item.source.line or 0) <= line
        ]
        if above and "items" in component.spec:
            item = max(above, key=lambda item: item.source.line or 0)
            last = max(item.fields.source_of(name).line or 0 for name in item.fields)
            # In game.yaml, other things follow the last item.
            if source.file != game.spec.source.file or line <= last:
                return piece_id(component, item)
    return None
