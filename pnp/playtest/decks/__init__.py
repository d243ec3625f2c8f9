"""What can be said of a deck with no rules at all."""
