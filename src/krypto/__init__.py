"""Krypto, the arithmetic card game."""
