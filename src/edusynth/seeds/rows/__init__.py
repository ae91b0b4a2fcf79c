"""Files of rows, in the formats that people keep them in."""

from edusynth.seeds.rows.formats import SUFFIXES, files_in, read_rows, scan_rows
from edusynth.seeds.rows.row import Row, as_text

__all__ = ["SUFFIXES", "Row", "as_text", "files_in", "read_rows", "scan_rows"]
