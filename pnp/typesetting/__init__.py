"""All type. Nothing else measures text.

`text.py` is the way in. A text is read by `markup` and `styles`, given its `fonts`, measured by
`shaping` as a `paragraph`, divided by `line_breaking`, shrunk by `fitting` and drawn by `writing`.
"""
