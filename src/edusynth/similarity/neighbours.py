"""Finding the vectors within a cosine of a query, without reading all of them."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from edusynth.similarity.encoders import cores

BITS = 256
DEVIATIONS = 4.2
"""How far the search reaches past the threshold. About one pair in 40,000 right at the default threshold is missed."""
QUERIES_PER_SEARCH = 256


class Neighbours:
    """Each vector's signs along fixed random directions go in a FAISS binary index, and what it finds is scored
    exactly. Unlike a graph or a clustering, this needs no training and does not depend on the order of additions.
    """

    def __init__(self, least: float) -> None:
        import faiss

        self._least = least
        self._signs: Any = faiss.IndexBinaryFlat(BITS)
        self._vectors = np.empty((0, 0), np.float32)
        flipped = math.acos(max(least, -1)) / math.pi
        self._radius = math.ceil(BITS * flipped + DEVIATIONS * math.sqrt(BITS * flipped * (1 - flipped))) + 1

    def add(self, vectors: np.ndarray) -> None:
        start, end = self._signs.ntotal, self._signs.ntotal + len(vectors)
        if end > len(self._vectors):
            grown = np.empty((2 * end, vectors.shape[1]), np.float32)
            if start:
                grown[:start] = self._vectors[:start]
            self._vectors = grown
        self._vectors[start:end] = vectors
        self._signs.add(_signs(vectors))

    def near(self, queries: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """For each query, the rows within reach and their cosines: nearest first, and then earliest."""
        import faiss

        # On a busy machine, waking a second thread takes longer than a small search.
        faiss.omp_set_num_threads(cores() if len(queries) * self._signs.ntotal > 10**7 else 1)
        signs = _signs(queries)
        for start in range(0, len(queries), QUERIES_PER_SEARCH):
            batch = slice(start, start + QUERIES_PER_SEARCH)
            limits, _, found = self._signs.range_search(signs[batch], self._radius)
            for query, begin, end in zip(queries[batch], limits, limits[1:], strict=False):
                rows = found[begin:end]
                cosines = np.einsum("ij,j->i", self._vectors[rows], query) if len(rows) else np.empty(0)
                rows, cosines = rows[cosines >= self._least], cosines[cosines >= self._least]
                order = np.lexsort((rows, -cosines))
                yield rows[order], np.minimum(cosines[order], 1)


def _signs(vectors: np.ndarray) -> np.ndarray:
    return np.packbits(vectors @ _directions(vectors.shape[1]) > 0, axis=1)


@cache
def _directions(width: int) -> np.ndarray:
    return np.random.RandomState(0).standard_normal((width, BITS)).astype(np.float32)
