"""The `review` section of a recipe."""

from pathlib import Path

from edusynth.core.settings import Settings


class ReviewSettings(Settings):
    policy: Path = Path("reviewers/one-reviewer.yaml")
