"""Teaching: the strategies, hints from where a player stands, and how hard a hand is."""
