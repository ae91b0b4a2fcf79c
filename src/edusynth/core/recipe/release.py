"""The `release` section of a recipe."""

from edusynth.core.settings import Settings


class ReleaseSettings(Settings):
    licence: str = "other"
