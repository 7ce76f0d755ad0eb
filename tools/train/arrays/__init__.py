"""A fast copy of the rules and of `master`, on NumPy records, compiled by Numba.

Each module mirrors its namesake in `scout.bots`, which has the explanations. tests/train holds
the copy to the original, so a change to either fails there until the other follows.
"""
