"""Pieces as files for other programs: PNG, SVG and Tabletop Simulator."""
