"""The `medrounds` command: argument parsing and printing.

DSPy and torch take seconds to import, so each command imports `tasks` only when it runs.
"""

from .app import main

__all__ = ["main"]
