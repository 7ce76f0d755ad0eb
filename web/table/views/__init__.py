"""The table's markup, for each phase and each part of it."""
