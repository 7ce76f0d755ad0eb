"""The course: its contents, its chapters, and their positions at the table screen."""
