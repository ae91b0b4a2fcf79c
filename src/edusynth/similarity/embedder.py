"""Texts to vectors."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from edusynth.core.recipe.similarity import SimilaritySettings


class Embedder:
    def __init__(self, settings: SimilaritySettings, cache: Path | None = None) -> None:
        self._name = settings.embedder
        self._model: Any = None
        self._known: dict[str, np.ndarray] = {}

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        if missing := [text for text in texts if text not in self._known]:
            from sentence_transformers import SentenceTransformer

            self._model = self._model or SentenceTransformer(self._name)
            self._known.update(zip(missing, self._model.encode(missing, normalize_embeddings=True), strict=True))
        return np.array([self._known[text] for text in texts])
