"""The command line: parses, calls, prints."""

from edusynth.cli.app import main

__all__ = ["main"]
