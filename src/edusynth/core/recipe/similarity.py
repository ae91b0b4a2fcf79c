"""The `similarity` section of a recipe."""

from edusynth.core.values import Frozen


class SimilaritySettings(Frozen):
    embedder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
