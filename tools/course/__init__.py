"""Makes the figures and the exercises of the course, and measures its rules."""
