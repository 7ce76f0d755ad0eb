"""Games going out and coming in: links, records and files."""
