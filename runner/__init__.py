"""The one way to run a program over records, on threads or on Ray."""

from .cluster import RayBackend
from .job import Job, Outcome, Work
from .plan import Plan
from .run import Backend, run_plan

__all__ = ["Backend", "Job", "Outcome", "Plan", "RayBackend", "Work", "run_plan"]
