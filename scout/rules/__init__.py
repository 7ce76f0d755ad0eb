"""The rules: cards, sets, moves, rounds and games, and what one seat may see of them."""
