"""Positions in which one move is clearly best. See docs/puzzles.md."""
