"""Calls that reach a closed browser, through an ntfy server: see docs/notifications.md."""
