"""The jobs that need no library: the regions of a file, and a folder as a table."""
