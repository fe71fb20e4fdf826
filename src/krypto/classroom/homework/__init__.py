"""Homework with no server: a link carries the hands out, and a code carries the work back.

A pupil's page imports this package, so it must need no spreadsheet or printing library.
"""
