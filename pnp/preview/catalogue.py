"""A game's pieces as JSON for the page."""

import re
from collections.abc import Sequence
from html import unescape
from urllib.parse import quote

from pnp.check import safe_margin
from pnp.content import Component, Game, Item, Size, Source
from pnp.content.expansions import title_of
from pnp.content.faces import Face, faces
from pnp.content.outline import Outline
from pnp.drawing.parts import Drawing, Part
from pnp.preview.proofs import PAGE
from pnp.publish.pdf import BLEED
from pnp.render.templates.sandbox import as_text
from pnp.web.messages import Json

RULEBOOK = "rulebook"  # a piece's id has a slash, so none can be this
_TEXT, _TAG = re.compile(r"<text\b[^>]*>(.*?)</text>", re.DOTALL), re.compile(r"<[^>]*>")


def piece_id(component: Component, item: Item) -> str:
    return f"{quote(component.id, safe='')}/{quote(item.id, safe='')}"


def face_id(face: Face) -> str:
    return f"{piece_id(face.component, face.item)}/{_label(face)}"


def _label(face: Face) -> str:
    return face.name.replace("-", " ")


def own_items(game: Game, component: Component) -> Sequence[Item]:
    """The items that this set prints: of an expansion, only its own."""
    return [item for item in component.items if item.expansion or not game.edition.alone]


def catalogue(game: Game) -> Json:
    whole = game.whole or game
    listed = ((each, own_items(game, each)) for each in game.components.values())
    return {
        "title": game.title,
        "languages": [whole.language, *whole.translations],
        "language": game.edition.language or whole.language,
        "expansions": [(id, title_of(game.expansions, id)) for id in game.expansions],
        "expansion": "".join(game.edition.expansions),
        "components": [
            _component(each, items) for each, items in listed if items or not game.edition.alone
        ],
        "rulebook": (game.rulebook or None)
        and {
            "source": f"content/{game.id}/{game.rulebook}",
            "outline": _outline(Outline("rect", PAGE.width, PAGE.height), 0),
        },
    }


def _component(component: Component, items: Sequence[Item]) -> Json:
    first = items[:1]
    return {
        "id": component.id,
        "kind": component.kind,
        "size": component.size,
        "outlines": [
            _outline(face.outline, BLEED) for item in first for face in faces(component, item)
        ],
        "total": sum(item.copies for item in items),
        "pieces": [_piece(component, item) for item in items],
    }


def _outline(outline: Outline, bleed: float) -> Json:
    size = Size(outline.width, outline.height)
    cut, safe = (
        [(round(x, 2), round(y, 2)) for x, y in outline.points(-inset)]
        for inset in (0, safe_margin(size))
    )
    return {"shape": outline.shape, "size": size, "bleed": bleed, "cut": cut, "safe": safe}


def printed_words(part: Part) -> str:
    """A drawing's text, for the search: a template may print words that are in no field."""
    if not isinstance(part, Drawing):
        return ""
    own = (unescape(_TAG.sub("", text)) for text in _TEXT.findall(part.svg))
    return " ".join(filter(None, (*own, *map(printed_words, part.parts.values()))))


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


def piece_at(game: Game, source: Source) -> str | None:
    """The id of the piece that is written on that line of the content, if any."""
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
