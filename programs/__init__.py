"""The DSPy programs. Each runs on any `dspy.LM`."""

from .direct import DirectDiagnosis
from .multidx import OFFLINE_SOURCES, Diagnosis, MultiDx, Opinion

__all__ = ["OFFLINE_SOURCES", "Diagnosis", "DirectDiagnosis", "MultiDx", "Opinion"]
