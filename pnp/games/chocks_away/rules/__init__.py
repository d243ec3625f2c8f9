"""The game itself: what is in the box, a position, and what each step of a turn does to it."""
