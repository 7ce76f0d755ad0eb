"""The opponents of the tour. See docs/tour.md."""
