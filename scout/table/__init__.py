"""A game as a screen meets it: commands go in, and snapshots come out."""
