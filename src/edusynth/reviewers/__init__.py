"""Expert review in Label Studio.

`studio`, `projects`, `delivery` and `intake` move tasks and annotations, and know nothing of items. `decisions` and
`lots` are pure. `docket` joins the two, and `settlement` and `orders` act on it. `calibration` has experts score
models' replies.
"""

from edusynth.reviewers.calibration import Calibrated, sync_calibration
from edusynth.reviewers.gold import load_gold
from edusynth.reviewers.policy import Policy, load_policy
from edusynth.reviewers.quality import Report, report
from edusynth.reviewers.studio import Studio, StudioError
from edusynth.reviewers.sync import Pulled, Pushed, pull, push
from edusynth.reviewers.workload import Progress, progress

__all__ = [
    "Calibrated",
    "Policy",
    "Progress",
    "Pulled",
    "Pushed",
    "Report",
    "Studio",
    "StudioError",
    "load_gold",
    "load_policy",
    "progress",
    "pull",
    "push",
    "report",
    "sync_calibration",
]
