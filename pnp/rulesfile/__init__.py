"""Games that a designer writes as a rules file, played through the engine protocol.

`language` compiles the file. Its top lines build a `world` of `pieces`; its functions call `verbs`
to change a `position`, whose `cards` know who has seen them. `engine` is where to start.
"""
