"""A game's Markdown rulebook, typeset with the same text, pictures and painter as its cards."""

from pnp.press.rulebook.binding import rulebook_pdf
from pnp.press.rulebook.pages import RulebookPage, rulebook_pages

__all__ = ["RulebookPage", "rulebook_pages", "rulebook_pdf"]
