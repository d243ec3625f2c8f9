"""The game to look at: scenes, the rulebook's diagrams, template helpers and the report."""
