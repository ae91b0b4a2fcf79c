"""The screen's checks and the blind baselines, on anyone's file and with no workspace."""

from edusynth.screening.audit.defect import Defect
from edusynth.screening.audit.report import Audit, audit_file

__all__ = ["Audit", "Defect", "audit_file"]
