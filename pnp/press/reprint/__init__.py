"""`--since`: what a printed PDF remembers of its pieces, and what has changed."""
