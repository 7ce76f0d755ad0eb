"""Pure functions from what a screen may show to HTML."""
