"""The entry point, and how each kind of fault ends the process."""

import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import click

from ..data import MedroundsError, describe_error
from .audit import audit
from .compile import compile_group
from .console import reporting, say
from .demo import demo, tutorial
from .diagnose import diagnose
from .evaluate import evaluate
from .export import export
from .extract import extract
from .finetune import finetune, merge
from .forget import forget
from .inspect import inspect
from .kb import kb
from .note import note
from .report import report
from .review import review
from .table import table
from .trace import trace

_BAD_INPUT = 2
_INTERRUPTED = 130


@click.group(
    commands=[
        audit,
        compile_group,
        demo,
        diagnose,
        evaluate,
        export,
        extract,
        finetune,
        forget,
        inspect,
        kb,
        merge,
        note,
        report,
        review,
        table,
        trace,
        tutorial,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="medrounds")
def medrounds() -> None:
    """Fill in a registry's variables from clinical notes, inside the hospital.

    Begin with `medrounds demo`. The usual order is inspect, extract, review, compile, audit and table.
    """


def main() -> NoReturn:
    """Run the command line that started this process, and exit with its status."""
    stdout: Any = sys.stdout
    stdout.reconfigure(errors="backslashreplace")  # for a terminal that cannot show every character
    status = run_command(sys.argv[1:])
    if status in (_BAD_INPUT, _INTERRUPTED):
        # A normal exit would wait for model calls whose answers nobody will read.
        sys.stdout.flush()
        os._exit(status)
    sys.exit(status)


def run_command(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit status. A fault of the user's becomes one line."""
    with reporting():
        try:
            return medrounds.main(arguments, prog_name="medrounds", standalone_mode=False) or 0
        except click.Abort:
            say("Stopped. If you gave an --out folder, repeat the command to go on from here.")
            return _INTERRUPTED
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "medrounds"
            say(f"Error: {error.format_message()} See '{command} --help'.")
        except MedroundsError as error:
            say(f"Error: {describe_error(error)}")
        except OSError as error:
            say(f"Error: {error}. Put that right, then repeat the command.")
    return _BAD_INPUT
