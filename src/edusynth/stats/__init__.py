"""Pure statistics."""

from edusynth.stats.acceptance import SamplingPlan, sampling_plan
from edusynth.stats.baselines import Baseline, Baselines, blind_baselines
from edusynth.stats.ratings import Agreement, Rating, agreement

__all__ = [
    "Agreement",
    "Baseline",
    "Baselines",
    "Rating",
    "SamplingPlan",
    "agreement",
    "blind_baselines",
    "sampling_plan",
]
