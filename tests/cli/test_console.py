"""What a user sees while a command works, and once it has ended."""

import io
import logging
import re
import shlex
import threading
from pathlib import Path

import click
import pytest
import yaml
from registry import EXTRACT
from rich.console import Console

from medrounds.cli import console
from medrounds.cli.app import medrounds as commands
from medrounds.data import announce_download, tracked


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


def test_a_run_shows_the_models_answers_before_any_note_is_done(medrounds, registry, monkeypatch):
    variables = {name: {"values": ["Local", "General"]} for name in ("anesthesia", "block")}
    Path("codebook.yaml").write_text(yaml.safe_dump({"variables": variables}))
    shown, seen = [], []
    monkeypatch.setattr(console.status, "show", shown.append)
    registry.fields["block"] = lambda *_: seen.append(shown[-1]()) or "Local"
    medrounds(*EXTRACT, "--limit", 2, "--concurrency", 1)
    assert seen[0] == "0 of 2 done, 1 answer from the model so far"
    assert re.fullmatch("1 of 2 done, 3 answers from the model so far, .* left", seen[1])


def test_a_long_step_is_counted_in_the_status_and_prints_no_line(capsys, monkeypatch):
    monkeypatch.setattr(console.status, "show", (shown := []).append)
    with console.reporting():
        assert list(tracked("ab", 2, "Indexing")) == ["a", "b"]
    assert (shown, capsys.readouterr().err) == (["Indexing: 1 of 2", "Indexing: 2 of 2"], "")


def test_a_log_tells_how_much_of_a_download_has_come(tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", tmp_path)
    monkeypatch.setattr(console.status, "show", (shown := []).append)
    with console.reporting():
        announce_download("maker/model", has_own_bar=True)
    (blobs := tmp_path / "models--maker--model" / "blobs").mkdir(parents=True)
    (blobs / "weights.incomplete").write_bytes(bytes(2_000_000))
    assert shown[0]() == "Downloading maker/model: 2 MB so far"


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
