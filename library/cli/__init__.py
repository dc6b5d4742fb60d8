"""The command line: each command parses its words, calls the Python API, and prints."""

from library.cli.group import main

__all__ = ["main"]
