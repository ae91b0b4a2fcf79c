"""Pure statistics."""

from edusynth.stats.acceptance import SamplingPlan, sampling_plan
from edusynth.stats.ratings import Agreement, Rating, agreement

__all__ = ["Agreement", "Rating", "SamplingPlan", "agreement", "sampling_plan"]
