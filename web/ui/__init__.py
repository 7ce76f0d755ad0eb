"""What every feature builds on: actions, places, screens and pieces of markup."""
