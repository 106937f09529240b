"""MultiDx, in the paper's two stages: the sources, then their integration."""

from .opinions import Diagnosis, Opinion
from .program import OFFLINE_SOURCES, MultiDx

__all__ = ["OFFLINE_SOURCES", "Diagnosis", "MultiDx", "Opinion"]
