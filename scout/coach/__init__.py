"""Judging and explaining a decision. `scout.review` is the way in."""
