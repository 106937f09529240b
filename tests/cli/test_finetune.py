"""Real training: on the 135M model where the answers matter, and on a random speck of one elsewhere."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import dspy
import pytest
import torch
import transformers
from registry import EXTRACT, read_lines, rows, write_notes
from safetensors.torch import load_file

from medrounds.models import load_model
from medrounds.models.embedded import decoding, engine
from medrounds.models.embedded.chat import ChatFormat
from medrounds.store import read_examples
from medrounds.tasks import Finetuning
from medrounds.training.lora import tokenise

FINETUNE = "finetune", "train.jsonl", "--json", "--out", "student"


@pytest.fixture
def examples(medrounds, registry):
    medrounds(*EXTRACT, "--out", "run")
    medrounds("export", "run", "--out", "train.jsonl")


def weights(folder):
    return load_file(f"{folder}/adapter_model.safetensors")


def test_a_student_learns_what_its_base_would_never_answer(medrounds, registry, small_model_name):
    Path("codebook.yaml").write_text("variables:\n  anesthesia:\n    values: [Local, General]\n")
    swapped = {"Local": "General", "General": "Local"}
    write_notes([{**row, "anesthesia": swapped[row["anesthesia"]]} for row in rows(12)])
    medrounds(*EXTRACT, "--out", "run")
    medrounds("export", "run", "--gold", "notes.csv", "--use-gold", "--out", "train.jsonl")
    flags = "--batch-size", 4, "--epochs", 6, "--learning-rate", 1e-3, "--held-out", 0.25
    (student,) = medrounds(*FINETUNE, *flags).json
    first, *_, last = student["validation_loss"].values()
    assert last < first / 4

    def values(*model):
        return [
            result["values"]["anesthesia"]["value"] for result in medrounds(*EXTRACT, *model, "--json").json
        ]

    taught = values("--adapter", "student")
    assert taught == ["Local", "General", "General"] * 4 != values("--model", f"hf:{small_model_name}")
    card = Path("student/README.md").read_text()
    assert all(fact in card for fact in (small_model_name, student["data_digest"], "memorise patient text"))
    assert not Path("student/checkpoints").exists()


def test_training_and_inference_see_the_same_tokens(medrounds, examples, speck):
    tokenizer = transformers.AutoTokenizer.from_pretrained(speck[3:])
    taught, *_ = tokenise(read_examples(Path("train.jsonl")), ChatFormat(tokenizer), 4096)
    with patch.object(engine, "score", wraps=decoding.score) as score:
        medrounds(*EXTRACT, "--model", speck, "--limit", 1)
    prompt, options, _ = score.call_args.args
    assert prompt == taught.prompt
    assert taught.answer[:-1] in options
    assert tokenizer.decode(taught.answer[-1]) == "<|im_end|>"


def test_a_training_that_is_stopped_resumes_to_the_same_weights(medrounds, examples, speck):
    def stop(progress):
        if progress.step == 6:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Finetuning(Path("train.jsonl"), Path("student"), speck).run(stop)
    Path("student/checkpoints/checkpoint-5").mkdir()  # cut short by the kill
    assert "different training: rank was 16" in medrounds(*FINETUNE, "--model", speck, "--rank", 4).err
    resumed = medrounds(*FINETUNE, "--model", speck)
    assert "Resuming from checkpoint-4" in resumed.err
    assert resumed.json == medrounds(*FINETUNE[:-1], "unbroken", "--model", speck).json
    torch.testing.assert_close(weights("student"), weights("unbroken"))


def test_two_processes_share_the_training(examples, speck):
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = [*launch, "--nproc-per-node", "2", "-m", "medrounds.cli", *FINETUNE, "--model", speck]
    ran = subprocess.run(
        command, stdout=subprocess.PIPE, check=True, env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    )
    assert len(json.loads(ran.stdout)["training_loss"]) == 8  # half of one process's steps
    assert any(matrix.any() for name, matrix in weights("student").items() if "lora_B" in name)


def test_an_example_that_is_too_long_is_named_and_not_cut(medrounds, examples, speck):
    messages = [{"role": "user", "content": "word " * 300}, {"role": "assistant", "content": "Yes."}]
    with Path("train.jsonl").open("a") as file:
        print(json.dumps({"id": "long", "messages": messages}), file=file)
    ran = medrounds(*FINETUNE, "--model", speck, "--context", 200, "--preset", "paper")
    assert (ran.json[0]["too_long"], "long (3" in ran.err) == (1, True)
    assert {"epochs": 3, "learning_rate": 5e-5}.items() <= ran.json[0]["settings"].items()


def test_a_student_is_never_taken_for_its_base(medrounds, examples, speck):
    medrounds(*FINETUNE, "--model", speck)
    question = [{"role": "user", "content": "Which?"}]
    keys = {
        dspy.cache.cache_key({"model": lm.model, "messages": question})
        for lm in (load_model(speck), load_model(adapter="student"))
    }
    assert len(keys) == 2
    medrounds(*EXTRACT, "--model", speck, "--limit", 1, "--out", "base")
    assert "adapter was None" in medrounds(*EXTRACT, "--adapter", "student", "--out", "base").err
    assert "medrounds merge" in medrounds(*EXTRACT, "--adapter", "student", "--model", "openai/x").err


def test_an_audit_leaves_out_the_notes_that_a_student_learned_from(medrounds, registry, speck):
    medrounds(*EXTRACT, "--limit", 3, "--out", "run")
    medrounds("export", "run", "--out", "train.jsonl")
    medrounds(*FINETUNE, "--model", speck, "--epochs", 1, "--held-out", 0)
    medrounds("merge", "student", "--out", "merged")
    medrounds(*EXTRACT, "--adapter", "merged", "--limit", 5, "--out", "later")
    ran = medrounds("audit", "later", "--gold", "notes.csv", "--json")
    assert (ran.json[0]["n"], ran.json[0]["left_out"]) == (2, {"compiled on": 3})
    assert "--compiled-on" not in ran.err


def test_a_per_case_student_answers_in_one_call_merged_or_not(medrounds, registry, speck):
    Path("codebook.yaml").write_text(
        "variables:\n  anesthesia:\n    values: [Local, General]\n  stent:\n    type: boolean\n"
    )
    registry.fields["stent"] = "No"
    medrounds(*EXTRACT, "--out", "run")
    medrounds("export", "run", "--per", "case", "--out", "train.jsonl")
    medrounds(*FINETUNE, "--model", speck)
    medrounds("merge", "student", "--out", "merged")
    adapted, merged = (
        medrounds(*EXTRACT, *model, "--limit", 1, "--json").json[0]
        for model in (("--adapter", "student"), ("--model", "hf:merged"))
    )
    assert (adapted["usage"]["calls"], adapted["values"]) == (1, merged["values"])
    assert all(0 < finding["confidence"] < 1 for finding in adapted["values"].values())
    medrounds(*EXTRACT, "--adapter", "merged", "--model", "openai/served", "--limit", 1)
    assert registry.requests[-1].body["messages"] == read_lines("train.jsonl")[0]["messages"][:-1]


def test_trl_trains_on_the_export_as_it_is(examples, speck):
    import datasets
    import trl

    dataset = datasets.Dataset.from_json("train.jsonl", cache_dir="cache")
    settings = trl.SFTConfig(
        "trl", max_steps=1, use_cpu=True, bf16=False, report_to="none", save_strategy="no"
    )
    with patch("trl.trainer.base_trainer.send_telemetry"):
        assert trl.SFTTrainer(speck[3:], settings, train_dataset=dataset).train().training_loss > 0


@pytest.mark.parametrize(
    ("content", "message"),
    [("", "no examples"), ('{"text": "A note."}', "line 1 is not a chat example")],
)
def test_a_file_of_something_else_is_refused(medrounds, content, message):
    Path("train.jsonl").write_text(content)
    ran = medrounds(*FINETUNE)
    assert (ran.status, message in ran.err) == (2, True)
