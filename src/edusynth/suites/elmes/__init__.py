"""ELMES: teaching scenarios that a judge scores by a rubric. These four are ELBench's Basic Education."""

from edusynth.suites.elmes.kinds import Explanation, LessonPlan, QuestionWriting, Tutoring

KINDS = {"explanation": Explanation, "question": QuestionWriting, "lesson_plan": LessonPlan, "tutoring": Tutoring}

__all__ = ["KINDS"]
