"""A game to its set of files: PDFs, exports, a release, a new project."""
