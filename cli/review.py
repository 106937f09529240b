"""`medrounds review`."""

import getpass
from pathlib import Path
from typing import Any

import click

from . import options
from .console import print_text, say, status
from .running import model_settings


@click.command()
@click.argument("folder", metavar="DIR", type=options.PATH)
@options.text(
    "--reviewer reviewers",
    "NAME",
    "Who makes the decisions. By default, your login name. Repeat it to get an address for each person.",
    multiple=True,
)
@options.path("--kb", "PATH", "The knowledge base to review, or 'bundled'.")
@options.text("--port", "N", "The port to listen on. 0 takes any.", type=click.IntRange(0, 65535), default=0)
@options.naming_a_model
def review(folder: Path, reviewers: tuple[str, ...], kb: Path | None, port: int, **flags: Any) -> None:
    """Confirm or correct a run's answers, in a browser.

    DIR may also be a compiled program, to read and change what it learned, or a knowledge base.
    """
    status.show(f"Opening {folder}")
    from ..review import open_review

    with open_review(folder, reviewers or [getpass.getuser()], model_settings(flags), kb, port) as server:
        for name, url in server.urls.items():
            print_text(url if len(server.urls) == 1 else f"{url}  {name}")
        say("Open that address in a browser on this machine. Each decision is saved at once. Ctrl-C stops.")
        server.run()
        status.show("Closing")
    say(f"Every decision is saved. {server.next_step}")
