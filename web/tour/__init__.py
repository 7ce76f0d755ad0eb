"""The tour: twelve opponents, each of whom opens the way to the next."""
