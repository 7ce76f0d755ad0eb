"""What is kept in the browser: games, settings and backups."""
