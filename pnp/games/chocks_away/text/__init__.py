"""The game in words: on its cards, and at the terminal."""
