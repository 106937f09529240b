"""The tasks, and what can be done with any of them: run, compile, score and teach."""

from ..store import FinishedRun
from .cases.diagnose import DiagnoseTask
from .cases.note import NoteTask, as_markdown
from .compiling.compilation import Compilation, open_compilation
from .compiling.provenance import PartResult
from .compiling.settings import CompileSettings
from .extract.auditing.audit import audit_run
from .extract.auditing.outcome import VariableAudit
from .extract.final_table import write_table
from .extract.frames import extract_frame, table_frame
from .extract.task import ExtractTask
from .model_settings import ModelSettings
from .running.forgetting import forget
from .running.run import Run, open_run
from .running.tracing import Trace, trace_run
from .scoring.evaluation import Evaluation, evaluate_runs, flattened
from .scoring.scorecards import Scoring
from .task import Task
from .teaching.choice import ExportSettings
from .teaching.export import Export, export_runs
from .teaching.finetune import Finetuning, is_first_process, merge_adapter

__all__ = [
    "Compilation",
    "CompileSettings",
    "DiagnoseTask",
    "Evaluation",
    "Export",
    "ExportSettings",
    "ExtractTask",
    "Finetuning",
    "FinishedRun",
    "ModelSettings",
    "NoteTask",
    "PartResult",
    "Run",
    "Scoring",
    "Task",
    "Trace",
    "VariableAudit",
    "as_markdown",
    "audit_run",
    "evaluate_runs",
    "export_runs",
    "extract_frame",
    "flattened",
    "forget",
    "is_first_process",
    "merge_adapter",
    "open_compilation",
    "open_run",
    "table_frame",
    "trace_run",
    "write_table",
]
