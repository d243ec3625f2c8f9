"""`pnp tune`: the fewest changes to a game's numbers that meet its targets."""
