"""Fitting one predictor's weights to the labels, and choosing among them by cross-validation.

It starts at `selection.fit_weights`. No model is asked. Its replies are part of the rows.
"""

from .rows import Allowed, Row

__all__ = ["Allowed", "Row"]
