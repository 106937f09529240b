"""What a user sees while a command works, and once it has ended."""

import io
import logging
import shlex
import threading

import click
import pytest
from registry import EXTRACT
from rich.console import Console

from medrounds.cli import console
from medrounds.cli.app import medrounds as commands


class Screen(io.StringIO):
    """Lets a test wait for words to be written."""

    def __init__(self, words):
        super().__init__()
        self.words, self.has_shown = words, threading.Event()

    def write(self, text):
        if self.words in text:
            self.has_shown.set()
        return super().write(text)


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_command_that_is_busy_says_what_it_is_doing(monkeypatch, is_terminal):
    screen = Screen("Loading [the] model (0:")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(console, "err", Console(file=screen, force_terminal=is_terminal, markup=False))
    monkeypatch.setattr(console, "_LOG_EVERY_SECONDS", 1000 if is_terminal else 0)
    status = console.Status()
    with status.running():
        status.show("Loading [the] model.")
        assert screen.has_shown.wait(60)


def test_a_step_is_told_at_once_while_warnings_are_held(capsys):
    logger = logging.getLogger("medrounds.models")
    with console.reporting(), console.notices.held():
        logger.warning("A remark.")
        logger.info("Downloading the model.")
    assert capsys.readouterr().err == "Downloading the model.\nA remark.\n"


def test_each_command_names_a_next_one_that_can_be_run(medrounds, registry):
    gold = "--gold", "notes.csv"
    for command, following in {
        ("inspect", "notes.csv"): "extract",
        (*EXTRACT, "--out", "my run"): "review",
        ("evaluate", "my run", *gold): "report",
        ("audit", "my run", *gold): "review",
        ("table", "my run", "--out", "final.csv"): "review",
        ("export", "my run", "--held-out", 0.3, "--out", "train.jsonl"): "finetune",
    }.items():
        name, *arguments = shlex.split(medrounds(*command).err.splitlines()[-1].split(": medrounds ")[1])
        assert name == following
        commands.commands[name].make_context(name, arguments)


def test_every_flag_is_explained_in_whole_sentences():
    def flags(command):
        yield from (each for each in command.params if isinstance(each, click.Option))
        for inner in getattr(command, "commands", {}).values():
            yield from flags(inner)

    assert [flag.opts for flag in flags(commands) if not (flag.help or "").endswith(".")] == []
