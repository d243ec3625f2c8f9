"""Games that a designer writes as a rules file, played through the engine protocol.

`language` compiles the file and `runtime` plays it. `presentation` puts a game into words and
pictures, and `analysis` learns and measures it. `engine` joins them, and is where to start.
"""
