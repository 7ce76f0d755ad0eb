"""What each screen remembers, and what its actions do."""
