"""A game's Markdown rulebook, typeset with the same text, pictures and painter as its cards."""

from pnp.press.rulebook.binding import bound, rulebook_pdf
from pnp.press.rulebook.pages import Rulebook, RulebookPage, rulebook_pages

__all__ = ["Rulebook", "RulebookPage", "bound", "rulebook_pages", "rulebook_pdf"]
