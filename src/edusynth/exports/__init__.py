"""Releases: writing them, checking them and comparing them."""

from edusynth.exports.comparison import Change, Diff, diff
from edusynth.exports.manifest import Gate, Manifest, read_manifest
from edusynth.exports.releasing import Outcome, release, report
from edusynth.exports.retirement import retire
from edusynth.exports.verification import Fault, Verification, verify

__all__ = [
    "Change",
    "Diff",
    "Fault",
    "Gate",
    "Manifest",
    "Outcome",
    "Verification",
    "diff",
    "read_manifest",
    "release",
    "report",
    "retire",
    "verify",
]
