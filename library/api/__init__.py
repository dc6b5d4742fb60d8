"""The Python API. The command line and the web app call nothing else."""

from library.api.library import Library

__all__ = ["Library"]
