"""Picture files into drawings, and drawings into SVG that stands alone."""
