"""ELBench: safety, cultivation and general capability. Its fourth module, Basic Education, is the ELMES suite."""

from edusynth.suites.elbench.requests import Request, RiskyRequest

KINDS = {"refusal": RiskyRequest, "guidance": RiskyRequest, "benign": Request}

__all__ = ["KINDS"]
