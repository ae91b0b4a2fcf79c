"""Near-duplicates within a collection, and its overlap with other benchmarks and with training corpora."""

from edusynth.similarity.contamination import ContaminationCheck
from edusynth.similarity.duplicates import DuplicateIndex, Pair, pairs, pairs_around
from edusynth.similarity.embedder import Embedder
from edusynth.similarity.entries import Entry, Hit, Match, Verdict
from edusynth.similarity.records import strings
from edusynth.similarity.references import Reference, find_references

__all__ = [
    "ContaminationCheck",
    "DuplicateIndex",
    "Embedder",
    "Entry",
    "Hit",
    "Match",
    "Pair",
    "Reference",
    "Verdict",
    "find_references",
    "pairs",
    "pairs_around",
    "strings",
]
