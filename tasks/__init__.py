"""How settings become a program, a run and its scores. The only place that wires parts together."""

from .compilation import Compilation, open_compilation
from .compile_settings import CompileSettings
from .compiled import CompiledProgram
from .diagnose import DiagnoseTask
from .evaluation import Evaluation, Scoring, evaluate_runs, flattened
from .export import Export, ExportSettings, export_runs
from .extract import ExtractTask
from .extract_tables import write_tables
from .finetune import Finetuning, is_first_process, merge_adapter
from .finished import FinishedRun
from .model_settings import ModelSettings
from .note import NoteTask, as_markdown, write_markdown
from .provenance import PartResult
from .running import Run, Task, open_run

__all__ = [
    "Compilation",
    "CompileSettings",
    "CompiledProgram",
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
    "as_markdown",
    "evaluate_runs",
    "export_runs",
    "flattened",
    "is_first_process",
    "merge_adapter",
    "open_compilation",
    "open_run",
    "write_markdown",
    "write_tables",
]
