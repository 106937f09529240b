import subprocess
import sys

import pytest

from medrounds.data import InputError
from medrounds.store import Decisions, StaleDecisionError, subject
from medrounds.store.audit import CompiledOn
from medrounds.store.decisions import Proposal

ABOUT = subject("value", "n1", "side")

DECIDE_MANY = """
import pathlib, sys
from medrounds.store import Decisions, subject
decisions = Decisions(pathlib.Path(sys.argv[1]))
for number in range(20):
    decisions.decide(subject("value", str(number), "side"), None, sys.argv[2], "accept", "left")
"""


def test_reviewers_in_several_processes_lose_no_decision(tmp_path):
    names = "a", "b", "c"
    processes = [subprocess.Popen([sys.executable, "-c", DECIDE_MANY, tmp_path, who]) for who in names]
    assert [process.wait() for process in processes] == [0] * 3
    assert [sorted(ruling.by_reviewer) for ruling in Decisions(tmp_path).rulings("value")] == [
        list(names)
    ] * 20


def test_a_decision_that_was_not_seen_is_not_overruled(tmp_path):
    first, second = Decisions(tmp_path), Decisions(tmp_path)
    first.decide(ABOUT, 0, "a", "edit", "left")
    with pytest.raises(StaleDecisionError, match="a changed this"):
        second.decide(ABOUT, 0, "b", "edit", "right")
    blind = second.decide(ABOUT, None, "b", "edit", "right")
    assert (blind.disputed, blind.standing) == (True, None)
    settled = first.decide(ABOUT, blind.revision, "c", "edit", "right")
    assert (settled.standing.who, [d.content for d in settled.decisions]) == ("c", ["left", "right", "right"])


def test_a_reviewer_undoes_only_their_own_decision(tmp_path):
    decisions = Decisions(tmp_path)
    decisions.decide(ABOUT, 0, "a", "edit", "left")
    decisions.decide(ABOUT, 1, "b", "edit", "right")
    assert list(decisions.undo(ABOUT, 2, "a").by_reviewer) == ["b"]
    with pytest.raises(InputError, match="no decision here"):
        decisions.undo(ABOUT, 3, "a")


def test_a_line_that_a_kill_cut_short_is_dropped(tmp_path):
    Decisions(tmp_path).decide(ABOUT, 0, "a", "edit", "left")
    with (tmp_path / "decisions.jsonl").open("a") as file:
        file.write('{"id": "' + "x" * 10_000)
    Decisions(tmp_path).decide(ABOUT, 1, "b", "edit", "right")
    assert list(Decisions(tmp_path)[ABOUT].by_reviewer) == ["a", "b"]


def test_a_last_line_that_an_editor_saved_without_its_line_break_is_kept(tmp_path):
    Decisions(tmp_path).decide(ABOUT, 0, "a", "edit", "left")
    (path := tmp_path / "decisions.jsonl").write_text(path.read_text().rstrip())
    Decisions(tmp_path).decide(subject("value", "n2", "side"), 0, "b", "edit", "right")
    assert Decisions(tmp_path).reviewers() == ["a", "b"]


def test_half_of_an_emoji_in_a_value_does_not_make_the_file_unreadable(tmp_path):
    Decisions(tmp_path).decide(ABOUT, 0, "a", "accept", "sore \ud83d")
    assert Decisions(tmp_path)[ABOUT].standing.content == "sore \ud83d"


def test_confirming_a_correction_shares_the_credit(tmp_path):
    decisions = Decisions(tmp_path)
    decisions.decide(ABOUT, 0, "a", "edit", "left")
    assert decisions.decide(ABOUT, 1, "b", "edit", "left").credited == "a; b"
    assert decisions.decide(ABOUT, 2, "c", "edit", "right").credited == "c"


def test_a_repeated_decision_takes_one_undo_and_can_be_redone_after_a_restart(tmp_path):
    for _ in range(2):
        Decisions(tmp_path).decide(ABOUT, 0, "a", "edit", "left")
    assert Decisions(tmp_path).undo(ABOUT, 1, "a").standing is None
    decisions = Decisions(tmp_path)
    assert (decisions.count("value"), list(decisions.latest("a"))) == (0, [])
    assert decisions.redo(ABOUT, 2, "a").standing.content == "left"
    assert (decisions.count("value"), decisions.undone(ABOUT, "a")) == (1, None)


def test_of_several_decisions_none_is_recorded_if_one_is_stale(tmp_path):
    decisions, other = Decisions(tmp_path), subject("value", "n1", "size")
    decisions.decide(ABOUT, 0, "a", "edit", "left")
    with pytest.raises(StaleDecisionError):
        decisions.decide_all("b", [Proposal(other, 0, "edit", 3), Proposal(ABOUT, 0, "edit", "right")])
    assert Decisions(tmp_path).reviewers() == ["a"]


def test_the_first_decision_and_audit_of_a_shared_run_leave_it_shared(tmp_path):
    (tmp_path / "run.json").touch()
    (tmp_path / "run.json").chmod(0o660)
    Decisions(tmp_path).decide(ABOUT, 0, "a", "edit", "left")
    CompiledOn().write(tmp_path)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o660}
