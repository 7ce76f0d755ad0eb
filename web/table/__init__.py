"""The one screen on which any table is played."""
