"""What the preview and the table share: the server, its guard, and their pages' common files."""
