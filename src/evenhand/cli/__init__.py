"""The command line, one module per command."""

from evenhand.cli.app import main

__all__ = ["main"]
