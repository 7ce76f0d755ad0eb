"""Clubs: a permanent link for a group, with its tables and its standings."""
