"""Pieces onto sheets: where each falls, and the marks that say how to cut it."""
