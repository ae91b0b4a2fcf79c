"""How people's files become seeds and items."""

from edusynth.seeds.entries import Entry, EntryReader, known_attributes
from edusynth.seeds.marking import mark_workbook
from edusynth.seeds.sampling import even_order
from edusynth.seeds.seed_files import SeedSet, load_seeds, write_seeds
from edusynth.seeds.template import make_template

__all__ = [
    "Entry",
    "EntryReader",
    "SeedSet",
    "even_order",
    "known_attributes",
    "load_seeds",
    "make_template",
    "mark_workbook",
    "write_seeds",
]
