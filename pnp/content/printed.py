"""A value of any shape as the text that a card prints for it."""

from collections.abc import Mapping
from typing import Any

from pnp.content.scalars import as_typed
from pnp.content.typed import Styled

_TITLES, _TEXTS = ("name", "title"), ("text", "effect", "description")


def printed(value: Any, marked: bool = False) -> str:
    """A group of fields has a line for each. With `marked`, bold and italics are kept as tags."""
    if isinstance(value, Mapping):
        return _group(value, marked)
    if isinstance(value, tuple):
        parts = [printed(each, marked) for each in value]
        has_groups = any(isinstance(each, Mapping) for each in value)
        has_sentences = any(" " in part and part.endswith((".", "!", "?")) for part in parts)
        return ("\n" if has_groups or has_sentences else ", ").join(parts)
    return value.markup if marked and isinstance(value, Styled) else as_typed(value)


def _group(fields: Mapping[str, Any], marked: bool) -> str:
    texts = {str(key): text for key in fields if (text := printed(fields[key], marked))}
    title = next((key for key in texts if key.lower() in _TITLES), None)
    if title and len(texts) > 1:  # {name: Howl, cost: 1, text: Draw a card.} is one line
        name = texts.pop(title)
        words = [texts.pop(key) for key in list(texts) if key.lower() in _TEXTS]
        details = ", ".join(f"{key} {text}" for key, text in texts.items())
        texts = {f"{name} ({details})" if words and details else name: " ".join(words) or details}
    lead = "<b>{}:</b> {}" if marked else "{}: {}"
    return "\n".join(lead.format(*pair) for pair in texts.items())
