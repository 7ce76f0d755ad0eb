"""Playing with friends elsewhere. It is loaded only once a table is opened or joined."""
