"""How people's files become seeds and items."""

from edusynth.seeds.seed_files import SeedSet, load_seeds, write_seeds

__all__ = ["SeedSet", "load_seeds", "write_seeds"]
