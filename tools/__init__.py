"""What builds, tests, measures and trains the game. None of it is installed."""
