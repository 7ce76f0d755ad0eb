"""Playing out, at the table screen, a typical way for a mistake to be punished."""
