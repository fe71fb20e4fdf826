"""Two more games, played with digits in place of cards: date equations and four fours."""
