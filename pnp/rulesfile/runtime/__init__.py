"""Plays a rules file. Nothing here narrates, draws or measures: it only emits `events`.

The top of the `compiled` file builds a `setup` of `pieces` and `grids`. Its functions call `verbs`
to change a `position`, whose `cards` know who has seen them.
"""
