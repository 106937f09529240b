"""The entry point, and how each kind of fault ends the process."""

import logging
import os
import sys
from typing import NoReturn

import click

from ..data import MedroundsError, describe_error
from .console import Notices, say
from .demo import demo
from .diagnose import diagnose
from .evaluate import evaluate
from .inspect import inspect

_BAD_INPUT = 2
_INTERRUPTED = 130


@click.group(
    commands=[demo, diagnose, evaluate, inspect], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="medrounds")
def medrounds() -> None:
    """DSPy programs for clinical text that run inside the hospital."""


def main() -> NoReturn:
    logging.getLogger("medrounds").addHandler(Notices())
    try:
        sys.exit(medrounds.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(_BAD_INPUT)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "medrounds"
        _stop(f"Error: {error.format_message()} See '{command} --help'.", _BAD_INPUT)
    except MedroundsError as error:
        _stop(f"Error: {describe_error(error)}", _BAD_INPUT)
    except OSError as error:
        _stop(f"Error: {error}. Mend that, then repeat the command.", _BAD_INPUT)
    except click.Abort:
        _stop("Interrupted. With --out, the same command resumes the run.", _INTERRUPTED)


def _stop(message: str, status: int) -> NoReturn:
    """End at once. A normal exit would wait for model calls whose answers nobody will read."""
    say(message)
    sys.stdout.flush()
    os._exit(status)
