"""Sets all text, on pieces and on pages. No other package measures text.

`text.py` is the entry point. A text is read by `markup` and `styles`, given its `fonts`, measured
by `shaping` as a `paragraph`, divided by `line_breaking`, shrunk by `fitting` and drawn by
`writing`.
"""
