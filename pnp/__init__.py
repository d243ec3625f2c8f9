"""Print-and-play board games from YAML."""
