"""The DSPy programs. Each runs on any `dspy.LM`."""

from .direct import DirectDiagnosis
from .multidx import BANK_SOURCES, OFFLINE_SOURCES, Diagnosis, MultiDx, Opinion

__all__ = ["BANK_SOURCES", "OFFLINE_SOURCES", "Diagnosis", "DirectDiagnosis", "MultiDx", "Opinion"]
