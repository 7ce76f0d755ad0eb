"""Mines puzzles from self-play, and checks them. See docs/puzzles.md."""
