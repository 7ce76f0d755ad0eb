"""Build the static site: `python -m tools.site [--out DIR]`."""
