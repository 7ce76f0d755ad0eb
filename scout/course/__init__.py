"""A short course in playing well. See docs/course.md."""
