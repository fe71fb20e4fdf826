"""A room's rules: a match, with seats, the host's controls, breaks and a log."""
