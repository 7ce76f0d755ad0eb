"""The scores of a game that is played with real cards."""
