"""Scripts that the build runs in Pyodide, whose Python is not the one that runs the build."""
