"""What the preview and the table share: a server, its guard, and the ground of their pages."""
