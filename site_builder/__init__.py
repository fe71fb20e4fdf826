"""Writes the static site: the same pages, with the engine beside them in place of a server."""
