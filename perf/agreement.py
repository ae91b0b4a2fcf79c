"""Every coefficient with its interval for 100,000 items, beside SciPy's bootstrap of Spearman's rho alone."""

import time

import numpy as np
from scipy import stats

from edusynth.stats import Rating, agreement

ITEMS = 100_000

if __name__ == "__main__":
    random = np.random.default_rng(0)
    continuous = random.normal(5, 2, (ITEMS, 1)) + random.normal(0, 1, (ITEMS, 2))
    scale = continuous.round().clip(1, 10)
    for name, scores in {"ten-point scale": scale, "continuous scores": continuous}.items():
        ratings = [
            Rating(item, rater, score) for item, row in enumerate(scores.tolist()) for rater, score in enumerate(row)
        ]
        start = time.perf_counter()
        found = agreement(ratings, intervals=True)
        print(f"edusynth, {name}: {time.perf_counter() - start:.1f} s, rho in {found.intervals['spearman']}")
    start = time.perf_counter()
    peer = stats.bootstrap(
        tuple(scale.T), lambda a, b: stats.spearmanr(a, b)[0], paired=True, n_resamples=200, method="percentile", rng=0
    )
    print(f"SciPy, ten-point scale, 200 resamples: {time.perf_counter() - start:.1f} s, {peer.confidence_interval}")
