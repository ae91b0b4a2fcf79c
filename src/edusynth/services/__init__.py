"""The servers beside a workspace: a team's own, those that `edusynth up` runs, or temporary ones."""

from edusynth.services.orchestrator import prefect_server
from edusynth.services.studio import StudioAccess, label_studio, sign_in_help

__all__ = ["StudioAccess", "label_studio", "prefect_server", "sign_in_help"]
