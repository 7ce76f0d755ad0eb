"""A game between devices, with no referee. See docs/online.md.

Each device collects the signed statements of all, and works out the same game from them.
"""
