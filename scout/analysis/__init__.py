"""A position as one player would describe it, with no log, and advice on it: docs/analysis.md."""
