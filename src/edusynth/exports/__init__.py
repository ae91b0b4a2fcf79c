"""Releases: writing them, checking them and comparing them."""

from edusynth.exports.comparison import Change, Diff, diff
from edusynth.exports.manifest import CheckedRelease, Gate, Manifest, TrainingManifest, read_manifest
from edusynth.exports.releasing import Outcome, release, report
from edusynth.exports.retirement import retire
from edusynth.exports.training.staleness import stale_training_sets
from edusynth.exports.verification import Fault, Verification, require_intact, verify

__all__ = [
    "Change",
    "CheckedRelease",
    "Diff",
    "Fault",
    "Gate",
    "Manifest",
    "Outcome",
    "TrainingManifest",
    "Verification",
    "diff",
    "read_manifest",
    "release",
    "report",
    "require_intact",
    "retire",
    "stale_training_sets",
    "verify",
]
