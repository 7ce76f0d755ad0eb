"""Measuring the coach. These need the `train` extra, for its compiled evaluator."""
