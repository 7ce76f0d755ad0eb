"""Your games: the stored games, statistics and backups."""
