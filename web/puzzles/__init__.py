"""Puzzles, at the table screen."""
