"""EduBench: nine teaching scenarios over a grid of subjects, levels and question types."""

from edusynth.suites.edubench.learners import EmotionalSupport, LearningSupport, PersonalizedContent, TeachingMaterial
from edusynth.suites.edubench.marking import ErrorCorrection, Grading
from edusynth.suites.edubench.questions import IdeaProvision, QuestionAnswering, QuestionGeneration

KINDS = {
    "qa": QuestionAnswering,
    "ec": ErrorCorrection,
    "ip": IdeaProvision,
    "pls": LearningSupport,
    "es": EmotionalSupport,
    "qg": QuestionGeneration,
    "ag": Grading,
    "tmg": TeachingMaterial,
    "pcc": PersonalizedContent,
}

__all__ = ["KINDS"]
