"""Sentences for the data that the engine returns."""
