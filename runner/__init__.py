"""Running any program over records, and the run folder that keeps the results."""

from .attempt import Job, Result
from .folder import RUN_FORMAT, Manifest, RunFolder, read_results
from .run import run_records

__all__ = ["RUN_FORMAT", "Job", "Manifest", "Result", "RunFolder", "read_results", "run_records"]
