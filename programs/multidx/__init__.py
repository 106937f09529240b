"""MultiDx, in the paper's two stages: the sources, then their integration."""

from .opinions import Diagnosis, Opinion
from .program import BANK_SOURCES, OFFLINE_SOURCES, MultiDx

__all__ = ["BANK_SOURCES", "OFFLINE_SOURCES", "Diagnosis", "MultiDx", "Opinion"]
