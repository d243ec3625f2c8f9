"""Pieces as files for other programs: PNG, SVG, print shops and virtual tables."""
