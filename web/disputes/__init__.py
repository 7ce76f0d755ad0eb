"""Settling a dispute: a ruling on two sets, and the questions that tables argue about."""
