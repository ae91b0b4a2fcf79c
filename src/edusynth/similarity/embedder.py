"""Texts to unit vectors, each computed once."""

import logging
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edusynth.core.recipe.similarity import SimilaritySettings
from edusynth.similarity.encoders import Encoder, load_encoder, model_key
from edusynth.similarity.vector_cache import VectorCache, key_of

log = logging.getLogger(__name__)

TEXTS_PER_WRITE = 256
SECONDS_BETWEEN_REPORTS = 15


class Embedder:
    """Loads the model at the first text that `cache` lacks. `computed` counts the texts that went through it."""

    def __init__(self, settings: SimilaritySettings, cache: Path | None = None) -> None:
        self.computed = 0
        self._model = settings.embedder
        self._cache = VectorCache(cache / model_key(self._model) if cache else None)
        self._encoder: Encoder | None = None
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """One unit row per text. A text longer than the model's window counts whole."""
        if not texts:
            return np.empty((0, 0), np.float32)
        keys = [key_of(text) for text in texts]
        if self._cache.missing(keys):
            with self._lock:
                missing = self._cache.missing(keys)
                self._compute({key: text for key, text in zip(keys, texts, strict=True) if key in missing})
        return self._cache.get(keys)

    def _compute(self, texts: dict[bytes, str]) -> None:
        keys, reported = list(texts), time.monotonic()
        for start in range(0, len(keys), TEXTS_PER_WRITE):
            self._encoder = self._encoder or load_encoder(self._model)
            batch = keys[start : start + TEXTS_PER_WRITE]
            # The tokenizer refuses half of a surrogate pair, which JSON can carry.
            vectors = self._encoder.encode([texts[key].encode(errors="replace").decode() for key in batch])
            self._cache.put(batch, vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
            self.computed += len(batch)
            if start and time.monotonic() - reported > SECONDS_BETWEEN_REPORTS:
                log.info(f"Embedded {start + len(batch):,} of {len(keys):,} texts")
                reported = time.monotonic()
