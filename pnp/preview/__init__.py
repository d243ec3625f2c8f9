"""The live preview: a local page that redraws a game whenever one of its files is saved."""
