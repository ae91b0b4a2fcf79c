"""What a file in flows/ can say. Each stage has a section."""

from edusynth.core.recipe.release import ReleaseSettings
from edusynth.core.recipe.review import ReviewSettings
from edusynth.core.recipe.similarity import SimilaritySettings
from edusynth.core.recipe.synthesis import MAX_COUNT, KindEntry, Recipe

__all__ = ["MAX_COUNT", "KindEntry", "Recipe", "ReleaseSettings", "ReviewSettings", "SimilaritySettings"]
