"""Dealing hands, and playing them for points."""
