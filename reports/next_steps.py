"""What the reader of a run's report should do next."""

import shlex
from collections.abc import Iterator
from typing import NamedTuple

from ..tasks import VariableAudit
from .markup import counted
from .runs import RunView


class Step(NamedTuple):
    """One thing to do, and the command that does it, if there is one."""

    words: str
    command: str = ""


def next_steps(view: RunView) -> Iterator[Step]:
    """Yield the steps, the most pressing first."""
    run = shlex.quote(view.name)
    review = f"medrounds review {run}" if view.run.manifest else ""
    if count := view.failures["machine"]:
        yield Step(
            f"Repeat the command that made this run. {counted(count, 'record')} failed by a fault of the "
            "machine, such as a server's error. Those are not wrong answers, and only they are asked again."
        )
    if count := view.failures["answer"]:
        yield Step(
            f"Look at {counted(count, 'record')} that failed, and fill in the answer or correct the input.",
            review,
        )
    if not view.variables:
        yield from _for_whole_answers(view, run, review)
        return
    audits = [each.audit for each in view.variables.values() if each.audit and each.audit.values]
    if not any(each.rows for each in view.variables.values()):
        yield Step(
            "Review a random sample of about 200 notes, to learn how accurate each variable is.", review
        )
        yield Step("Then find out which values may be accepted unread.", f"medrounds audit {run}")
    else:
        yield from _from_audits(view, audits, run, review)
    if view.run.manifest:
        if any(not each.audit or each.audit.to_read for each in view.variables.values()):
            yield Step("Read the values that are not accepted, the least confident first.", review)
        yield Step("Write the final table, with the corrections.", f"medrounds table {run} --out final.xlsx")


def _from_audits(view: RunView, audits: list[VariableAudit], run: str, review: str) -> Iterator[Step]:
    if waiting := {note for each in audits for note in each.labels.waiting}:
        yield Step(f"Finish the random sample, which has {counted(len(waiting), 'note')} to go.", review)
    kept = view.kept_audit.promises if view.kept_audit else {}
    if view.run.manifest and (new := [a for a in audits if a.accepted and kept.get(a.variable) != a.promise]):
        gold = "" if view.gold is None else f" --gold {shlex.quote(view.gold.source)}"
        opening = "If the labels are a random sample of the run, mark" if gold else "Mark"
        yield Step(
            f"{opening} what may be accepted of {_names(new)}.",
            f"medrounds audit {run} --target {view.target:g}{gold}",
        )
    if short := [each for each in audits if each.more_labels and not each.is_too_small]:
        needs = ", ".join(f"{each.more_labels:,} for {each.variable}" for each in short)
        yield Step(
            f"Label more notes at random, so that values can be accepted unread: about {needs}.", review
        )
    if weak := [each for each in audits if each.accuracy and each.accuracy.value < each.target]:
        if any(setup.program for setup in view.setups):
            yield Step(
                f"Read the errors of {_names(weak)} below. Correct a wrong label, reword the variable, or "
                "add a rule in the program's review. Then compile again."
            )
        else:
            yield Step(
                f"Improve {_names(weak)}: read the errors below, and then let the program learn from about a "
                "hundred labelled notes. Those notes can no longer count in an audit.",
                "medrounds compile extract LABELS --codebook CODEBOOK --out program" if review else "",
            )


def _for_whole_answers(view: RunView, run: str, review: str) -> Iterator[Step]:
    if not view.evaluation:
        command = f"medrounds report {run} --gold FILE --out report.html"
        yield Step("Give a file with the right answers, to learn how accurate this run is.", command)
    elif view.wrong:
        yield Step(
            f"Read {counted(len(view.wrong), 'record')} whose first answer does not match the label. A "
            "synonym that is not known counts as wrong, so some may be right."
        )
    if view.task.review_step:
        yield Step(f"{view.task.review_step.capitalize()}.", review)


def _names(audits: list[VariableAudit]) -> str:
    *others, last = (each.variable for each in audits)
    return f"{', '.join(others)} and {last}" if others else last
