"""A subset of Python, compiled to functions that can pause, be copied, and do no harm.

`syntax` refuses what is not listed. `statements` and `expressions` rewrite the rest so that every
costly step is charged to the `meter`, and `pauses` cuts functions at each choice. `tracking` gives
each a second form, in which `flow` follows what every value rests on. `program` runs the result.
Nothing here knows what a card is.
"""
