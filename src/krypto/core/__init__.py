"""The nouns of the game: rules, decks, puzzles and expressions."""
