"""Your games: the player's rank and results, and the stored games."""
