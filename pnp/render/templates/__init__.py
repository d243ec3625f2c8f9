"""Jinja as templates get it: the loader, the sandbox, and what they see and call."""
