"""A game's Markdown rulebook, typeset with the same text, pictures and painter as its cards."""

from pnp.press.rulebook.pages import Page, rulebook_pages, rulebook_pdf

__all__ = ["Page", "rulebook_pages", "rulebook_pdf"]
