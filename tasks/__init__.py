"""How settings become a program, a run and its scores. The only place that wires parts together."""

from .diagnose import DiagnoseTask
from .evaluation import Evaluation, evaluate_runs
from .running import ModelSettings, Run, Task, open_run

__all__ = ["DiagnoseTask", "Evaluation", "ModelSettings", "Run", "Task", "evaluate_runs", "open_run"]
