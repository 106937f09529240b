"""The DSPy programs. Each runs on any `dspy.LM`."""

from .advised import AdvisedPredict
from .baselines import DirectDiagnosis, MedAgents, SelfRefinement
from .extraction import Extraction, Extractor, roll_up
from .learned import Calibration
from .multidx import BANK_SOURCES, OFFLINE_SOURCES, Diagnosis, MultiDx, Opinion
from .note import ClinicalNoteWriter
from .rules import Rule
from .students import DiagnosisStudent, ExtractionStudent, NoteStudent

__all__ = [
    "BANK_SOURCES",
    "OFFLINE_SOURCES",
    "AdvisedPredict",
    "Calibration",
    "ClinicalNoteWriter",
    "Diagnosis",
    "DiagnosisStudent",
    "DirectDiagnosis",
    "Extraction",
    "ExtractionStudent",
    "Extractor",
    "MedAgents",
    "MultiDx",
    "NoteStudent",
    "Opinion",
    "Rule",
    "SelfRefinement",
    "roll_up",
]
