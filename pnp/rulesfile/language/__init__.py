"""A subset of Python, compiled to functions that can pause, be copied, and do no harm.

`syntax` refuses what is not listed, `guards` puts every costly step on the `meter`, and `pauses`
cuts functions at each choice. Nothing here knows what a card is.
"""
