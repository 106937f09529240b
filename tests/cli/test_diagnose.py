import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from loopback import Reply, completion, model_server
from scripted import Script, ranking

from medrounds.data import EXAMPLES

BANK = "--bank", EXAMPLES / "bank.jsonl"
CASES = "id,text,diagnosis,explanation\n1,Fever and chest pain.,SECRET,SECRET\n2,Fever and cough.,SECRET,\n"


@pytest.fixture
def served(monkeypatch, tmp_path):
    """A scripted model behind the default address, and `cases.csv`."""
    (tmp_path / "cases.csv").write_text(CASES)
    script = Script()
    with model_server(lambda body: completion(script.answer(body["messages"]))) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", f"{server.url}/v1")
        yield script


def test_a_run_follows_the_file_contract(medrounds, served):
    ran = medrounds("diagnose", "cases.csv", *BANK, "--out", "run", "--json")
    assert ran.status == 0
    assert ran.json == [json.loads(line) for line in Path("run/results.jsonl").read_text().splitlines()]
    first = ran.json[0]
    assert (first["id"], first["status"], first["error"]) == ("1", "ok", None)
    assert first["usage"].keys() == {"calls", "prompt_tokens", "completion_tokens", "seconds"}
    line = first["differential"][0]
    assert line.keys() == {"diagnosis", "justification", "sources", "probability", "findings"}
    assert (line["diagnosis"], line["sources"]) == ("Pulmonary embolism", ["soap", "cases", "traces", "kb"])
    manifest = json.loads(Path("run/run.json").read_text())
    assert (manifest["format"], manifest["task"], manifest["model"]) == (2, "diagnose", "served")
    assert Path("run/index/index.json").exists()
    assert "770 tokens" in ran.err


def test_the_model_sees_no_gold_column(medrounds, served):
    medrounds("diagnose", "cases.csv", *BANK)
    assert len(served.prompts) == 14
    assert not any("SECRET" in prompt for _, prompt in served.prompts)


def test_nothing_is_written_without_out(medrounds, served):
    assert medrounds("diagnose", "cases.csv", *BANK).status == 0
    assert [path.name for path in Path().iterdir()] == ["cases.csv"]


def test_the_demo_prints_a_table_from_every_offline_source(medrounds, served):
    ran = medrounds("demo", "diagnose")
    row = next(line for line in ran.out.splitlines() if line.startswith("1 "))
    assert re.match(r"1 +Pulmonary embolism +\d+% +Present: .* soap, cases", row)
    assert "Skipping" not in ran.err


def test_a_reply_is_printed_as_text(medrounds, served):
    served.replies["weigh"] = ranking("Pneumonia") | {"reasoning": "[/bold] :smile: \x1b[2J"}
    assert "[/bold] :smile: �[2J" in medrounds("demo", "diagnose").out


def test_a_larger_limit_runs_only_the_new_records(medrounds, served):
    command = "diagnose", "cases.csv", "--method", "direct", "--out", "run", "--json"
    medrounds(*command, "--limit", 1)
    assert [result["id"] for result in medrounds(*command).json] == ["1", "2"]
    assert served.steps == ["direct", "direct"]


def test_a_changed_setting_is_refused_and_a_changed_case_runs_again(medrounds, served):
    command = "diagnose", "cases.csv", *BANK, "--out", "run"
    medrounds(*command)
    assert "k was 10, not 3" in medrounds(*command, "--k", 3).err
    Path("cases.csv").write_text(CASES.replace("Fever and cough", "No fever"))
    served.prompts.clear()
    assert "Records to run: 1 changed." in medrounds(*command).err
    assert served.prompts and not any("Fever and chest pain" in prompt for _, prompt in served.prompts)


def test_a_method_without_a_bank_ignores_it(medrounds, served):
    assert medrounds("diagnose", "cases.csv", "--method", "direct", "--bank", "absent.csv").status == 0


@pytest.mark.parametrize("bank", ["stories.csv", EXAMPLES / "bank.jsonl"])
def test_a_bank_may_share_the_inputs_column_names_or_use_the_usual_ones(medrounds, served, bank):
    Path("stories.csv").write_text("MRN,Story,diagnosis\n1,Chest pain.,Angina\n2,Chest wound.,Burn\n")
    flags = "--text-column", "story", "--id-column", "MRN", "--sources", "cases"
    assert medrounds("diagnose", "stories.csv", "--bank", bank, *flags).status == 0


def test_voting_makes_no_weighing_call(medrounds, served):
    medrounds("diagnose", "cases.csv", *BANK, "--method", "vote", "--sources", "Cases, traces", "--limit", 1)
    assert served.steps == ["cases", "traces"]


def test_a_failed_source_is_told_and_the_record_is_ok(medrounds, served):
    served.replies["soap"] = "No."
    ran = medrounds("diagnose", "cases.csv", *BANK, "--limit", 1, "--json")
    assert (ran.status, ran.json[0]["status"]) == (0, "ok")
    assert "Record 1: The soap source failed." in ran.err


def test_a_failed_record_gives_status_1(medrounds, served):
    Path("cases.csv").write_text("id,text\n1,\n2,Cough.\n")
    ran = medrounds("diagnose", "cases.csv", "--json")
    assert (ran.status, [result["status"] for result in ran.json]) == (1, ["failed", "ok"])
    assert "cases.csv, row 2 has no text" in ran.err
    assert ran.err.count("Skipping cases and traces") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.csv"], "absent.csv does not exist"),
        (["cases.csv", "--text-column", "body"], "no column 'body'"),
        (["cases.csv", "--bank", "absent.csv"], "absent.csv does not exist"),
        (["cases.csv", "--sources", "soup"], "Unknown source 'soup'"),
        (["cases.csv", "--model", "hf:x", "--api-base", "y"], "Drop --api-base"),
        (["cases.csv", "--model", "hf:."], "Cannot load the model hf:."),
        ([os.devnull], "holds no text"),
        (["cases.csv", "--k", "0"], "--k"),
        (["cases.csv", "--out", "cases.csv"], "Cannot write to cases.csv"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(medrounds, served, arguments, message, monkeypatch):
    monkeypatch.setattr("medrounds.cli.console._LOG_EVERY_SECONDS", 1000)
    ran = medrounds("diagnose", *arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert message in ran.err


def test_an_unknown_model_stops_the_run(medrounds):
    refusal = Reply(
        {"error": {"message": "The model `typo` does not exist.", "code": "model_not_found"}}, 404
    )
    with model_server(lambda _: refusal) as server:
        ran = medrounds("demo", "--model", "typo", "--api-base", f"{server.url}/v1")
    assert ran.status == 2
    assert "Check --model" in ran.err.splitlines()[-1]


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_ends_the_process_at_once_and_the_run_resumes(medrounds, served):
    reply, stalled, release = served.replies["direct"], threading.Event(), threading.Event()

    def stall_on_the_second(prompt):
        if "cough" in prompt:
            stalled.set()
            release.wait(120)
        return reply

    served.replies["direct"] = stall_on_the_second
    command = "diagnose", "cases.csv", "--method", "direct", "--out", "run", "--concurrency", "1"
    with subprocess.Popen(
        [sys.executable, "-m", "medrounds.cli", *command],
        stderr=subprocess.PIPE,
        # A shell starts a background job with this signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert stalled.wait(120)
        process.send_signal(signal.SIGINT)
        _, messages = process.communicate(timeout=60)
    release.set()
    assert process.returncode == 130
    assert b"Traceback" not in messages
    assert "Resuming: 1 of 2" in medrounds(*command).err


def test_runs_that_differ_in_their_seed_are_averaged_and_each_stage_is_costed(medrounds, served):
    Path("gold.csv").write_text("id,diagnosis\n1,Pulmonary embolism\n2,Pulmonary embolism\n")
    for seed, first in enumerate(["Pulmonary embolism", "Pneumonia"]):
        served.replies["weigh"] = ranking(first)
        medrounds("diagnose", "cases.csv", "--seed", seed, "--out", f"run{seed}")
    medrounds("diagnose", "cases.csv", "--method", "direct", "--out", "direct")
    first, _, direct = medrounds("evaluate", "run0", "run1", "direct", "--gold", "gold.csv", "--json").json
    assert first["repeats"]["hit@1"] == pytest.approx({"mean": 0.5, "sd": 0.5**0.5, "runs": 2})
    assert direct["repeats"] == {}
    tokens = {stage: cost["prompt_tokens"] for stage, cost in first["stages"].items()}
    assert tokens == {"soap": 200, "kb": 100, "integrate": 200}
