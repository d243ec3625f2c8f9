"""Puts the events and positions of a rules file into words and scenes, for one viewer."""
