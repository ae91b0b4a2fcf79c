"""ELBench: safety, cultivation and general capability. Its fourth module, Basic Education, is the ELMES suite."""

from edusynth.suites.elbench.adversarial import Adversarial
from edusynth.suites.elbench.general import General
from edusynth.suites.elbench.generation import Generation
from edusynth.suites.elbench.judgment import Judgment
from edusynth.suites.elbench.requests import Request, RiskyRequest
from edusynth.suites.elbench.teaching_safety import TeachingSafety

KINDS = {
    "refusal": RiskyRequest,
    "guidance": RiskyRequest,
    "benign": Request,
    "teaching_safety": TeachingSafety,
    "adversarial": Adversarial,
    "judgment": Judgment,
    "generation": Generation,
    "general": General,
}

__all__ = ["KINDS"]
