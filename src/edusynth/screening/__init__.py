"""The screening stage: every revision passes it before a person sees it."""

from edusynth.screening.answers import check_answer, repeated_answers
from edusynth.screening.changes import Change, apply_changes, describe_changes, pending_changes
from edusynth.screening.opinions import Opinions, critics_of
from edusynth.screening.rules import check_rules
from edusynth.screening.screen import Screen, screen_pending

__all__ = [
    "Change",
    "Opinions",
    "Screen",
    "apply_changes",
    "check_answer",
    "check_rules",
    "critics_of",
    "describe_changes",
    "pending_changes",
    "repeated_answers",
    "screen_pending",
]
