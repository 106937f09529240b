"""What must hold under every optimiser, DSPy's own included."""

import asyncio
import errno
import json

import dspy
import pytest
from dspy.utils.exceptions import LMServerError
from registry import ADVICE, CODEBOOK, Abstractor, examples

from medrounds.data import ModelError
from medrounds.metrics import extraction_metric
from medrounds.models import CompactAdapter
from medrounds.optimizers import Bootstrap, Consolidate, Gepa, Ledger, Mipro, SummarizeReflections
from medrounds.programs import AdvisedPredict, Extractor, Rule
from medrounds.store import Journal

OPTIMIZERS = [Consolidate, SummarizeReflections, Bootstrap, Mipro, Gepa]


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(Mipro, "TRIALS", 3)
    monkeypatch.setattr(Gepa, "FULL_EVALUATIONS", 2)


def compile_with(kind, codebook=CODEBOOK, rows=None):
    rows = rows or examples(12)
    student = Extractor(codebook, evidence=False).only("anesthesia")
    return kind(extraction_metric, num_threads=1).compile(student, trainset=rows[:8], valset=rows[8:])


@pytest.mark.parametrize("kind", OPTIMIZERS)
def test_a_disk_that_is_full_for_a_moment_stops_it_at_once(kind, abstractor, tmp_path, monkeypatch):
    append = Journal.append

    def append_but_once(journal, entry):
        if len(abstractor.calls) == 3:
            raise OSError(errno.ENOSPC, "No space left on device")
        append(journal, entry)

    monkeypatch.setattr(Journal, "append", append_but_once)
    lm = Ledger(path=tmp_path / "replies.jsonl").meter(dspy.settings.lm)
    with dspy.context(lm=lm), pytest.raises(OSError, match="No space"):
        compile_with(kind)
    assert (len(abstractor.calls), len(list(Journal(tmp_path / "replies.jsonl")))) == (3, 2)


@pytest.mark.parametrize("kind", OPTIMIZERS)
def test_a_failing_server_stops_it_at_once(kind, abstractor):
    def failing(prompt, note):
        if len(abstractor.calls) > 2:
            raise LMServerError("500")
        return "General"

    abstractor.fields["anesthesia"] = failing
    with pytest.raises(ModelError, match="nothing was scored"):
        compile_with(kind)
    assert len(abstractor.calls) == 3


TYPES = {
    "categorical": ({"values": ["Local", "General"]}, "Local", "General"),
    "boolean": ({}, "Yes", "No"),
    "multiple": ({"values": ["Local", "General"]}, ["Local", "General"], ["Local"]),
    "integer": ({}, 2, None),
    "decimal": ({}, None, 2.5),
    "time": ({}, "14:30", None),
    "text": ({}, "propofol", None),
    "date": ({}, "2024-03-05", None),
}


@pytest.mark.parametrize("kind", OPTIMIZERS)
@pytest.mark.parametrize("name", TYPES)
def test_every_type_compiles_when_the_model_errs_and_the_result_loads(kind, name, abstractor):
    keys, label, answer = TYPES[name]
    codebook = {"variables": {"anesthesia": {"type": name, **keys}}}
    abstractor.fields["anesthesia"] = answer
    abstractor.fields["evidence"] = ["propofol"]
    text = "Anesthesia: 2 doses of propofol, 2.5 each, local and general, on 2024-03-05 at 14:30. Case {}."
    rows = [dspy.Example(text=text.format(n), anesthesia=label).with_inputs("text") for n in range(10)]
    program = compile_with(kind, codebook, rows)
    fresh = Extractor(codebook, evidence=False).only("anesthesia")
    fresh.load_state(json.loads(json.dumps(program.dump_state())))
    assert fresh(text=text.format(99)).anesthesia == program(text=text.format(99)).anesthesia


@pytest.mark.parametrize("kind", [Mipro, Gepa])
def test_new_instructions_add_to_the_codebooks_words(kind, abstractor):
    values = {"Local": "awake or sedated", "General": "asleep"}
    compile_with(kind, {"variables": {"anesthesia": {"description": "Type used.", "values": values}}})
    prompts = abstractor.prompts("anesthesia")
    assert any(ADVICE in prompt for prompt in prompts)
    assert all("Type used." in prompt and "awake or sedated" in prompt for prompt in prompts)


def test_stock_bootstrapping_keeps_no_partly_wrong_example(abstractor):
    codebook = {"variables": CODEBOOK["variables"] | {"side": {"values": ["left", "right"]}}}
    abstractor.fields["side"] = "left"
    rows = [row.copy(text=f"{row.text} Left side.", side="left").with_inputs("text") for row in examples(3)]
    optimizer = dspy.BootstrapFewShot(extraction_metric, max_labeled_demos=0)
    demos = optimizer.compile(Extractor(codebook, evidence=False), trainset=rows).readers["anesthesia"].demos
    assert len(demos) == 2
    assert not any("propofol" in demo.text for demo in demos)


def test_stock_labelled_examples_are_shown_as_legal_values(abstractor):
    abstractor.fields["dose"] = 5
    rows = [
        dspy.Example(text=f"Dose {cell}.", dose=cell).with_inputs("text") for cell in ("N/A", "7", "", "x")
    ]
    student = Extractor({"variables": {"dose": {"type": "integer"}}}, evidence=False)
    dspy.LabeledFewShot().compile(student, trainset=rows, sample=False)(text="Dose 5.")
    shown = [line for line in abstractor.prompts("dose")[-1].splitlines() if line.startswith('{"dose"')]
    assert shown == ['{"dose": null}', '{"dose": 7}']


def test_a_small_model_is_shown_the_passages_of_long_examples(abstractor):
    filler = "The drapes were placed and all went well. " * 100
    rows = [row.copy(text=f"{filler}Anesthesia: {row.text}").with_inputs("text") for row in examples(12)]
    abstractor.fields["cues"] = []
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        compile_with(Bootstrap, rows=rows)(text="Intubated.")
    prompt = abstractor.prompts("anesthesia")[-1]
    assert prompt.count("Anesthesia: Case") == 12
    assert filler[:1000] not in prompt


def test_acall_applies_what_was_learned():
    predictor = AdvisedPredict("text -> anesthesia: Literal['Local', 'General']")
    predictor.rules = [Rule(kind="means", when=("propofol",), value="Local", weight=3)]
    with dspy.context(lm=Abstractor(0.6).as_lm(), adapter=CompactAdapter()):
        assert asyncio.run(predictor.acall(text="Given propofol.")).anesthesia == "Local"
