"""Scores, their intervals, and tests between runs."""

from .diagnosis import hit_at_k
from .statistics import Comparison, Estimate, compare_paired, estimate_mean

__all__ = ["Comparison", "Estimate", "compare_paired", "estimate_mean", "hit_at_k"]
