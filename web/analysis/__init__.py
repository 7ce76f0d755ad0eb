"""The analysis board: entering a position, advice on it, and playing it out."""
