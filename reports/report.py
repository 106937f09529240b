"""One HTML file from any number of runs, compiled programs and students."""

import base64
import hashlib
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from markupsafe import Markup

from ..data import ReadOptions, Records
from ..store import PROGRAM_FILE, FinishedRun, Student, refuse_to_replace, replacing, run_files
from ..tasks.compiling.rulebook import Rulebook
from ..tasks.registry import task_of
from ..tasks.scoring.evaluation import score_runs
from . import plots
from .markup import environment
from .next_steps import next_steps
from .runs import WHOLE_UP_TO, RunView, packed

_SCRIPT = Path(__file__).parent / "templates" / "report.js"


def write_report(
    folders: Sequence[Path], out: Path, gold: Path | None = None, options: ReadOptions | None = None
) -> None:
    """Write a report of the folders to `out`. `gold` adds scores to the runs, which must be of one task."""
    refuse_to_replace(
        out, _is_report, [gold, *folders, *(file for each in folders for file in run_files(each))]
    )
    students = {str(folder): student for folder in folders if (student := Student.read(folder))}
    programs = {str(folder): Rulebook(folder) for folder in folders if (folder / PROGRAM_FILE).is_file()}
    runs = _views([f for f in dict.fromkeys(folders) if str(f) not in students | programs], gold, options)
    templates, script = environment(), _SCRIPT.read_text(encoding="utf-8")
    page = templates.get_template("report.html").generate(
        runs=runs,
        programs=programs.values(),
        students=students,
        today=date.today(),
        next_steps=next_steps,
        script=Markup(script),
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        templates=templates,
        plots=plots,
        packed=packed,
        whole_up_to=WHOLE_UP_TO,
    )
    with replacing(out) as file:
        file.writelines(piece.encode(errors="replace") for piece in page)


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return b"<title>medrounds report</title>" in file.read(2000)


def _views(folders: list[Path], gold: Path | None, options: ReadOptions | None) -> list[RunView]:
    runs = {str(folder): FinishedRun.read(folder) for folder in folders}
    if not (gold and runs):
        return [RunView(name, run) for name, run in runs.items()]
    labels = Records(gold, options, task_of(*runs.values()).gold_columns)
    scored = score_runs(list(runs.items()), labels)
    return [RunView(scores.run, runs[scores.run], labels, scores, card) for scores, card in scored]
