"""One player on several devices: pairing them, and keeping them alike."""
