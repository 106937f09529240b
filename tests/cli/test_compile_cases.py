"""`compile diagnose` and `compile note`, against a scripted model that one piece of advice puts right."""

import json
from pathlib import Path

import pytest
from loopback import completion, model_server
from registry import Abstractor
from scripted import ranking, suspects

ADVICE = "A swollen calf beside breathlessness points to a clot."
OPTIMIZERS = "consolidate", "summarize", "bootstrap", "mipro", "gepa"
FLAGS = {"diagnose": ("--sources", "soap"), "note": ("--reflection", "none")}


def answer(prompt, note):
    """A worked example of a clot teaches it too. Where the calf is tender, it needs no teaching."""
    case = finding(prompt, note)
    taught = ADVICE in prompt or 'diagnosis": "Pulmonary embolism' in prompt or "tender" in case
    return "Pulmonary embolism" if "calf" in case and taught else "Asthma"


def finding(prompt, note):
    return note.split("\n")[1]


@pytest.fixture
def served(medrounds, monkeypatch):
    kinds = (
        ("a wheeze", "Asthma"),
        ("a swollen calf", "Pulmonary embolism"),
        ("a tender calf", "Pulmonary embolism"),
    )
    rows = (f"c{n},Breathless for {n} days with {kinds[n % 3][0]}.,{kinds[n % 3][1]}\n" for n in range(15))
    Path("cases.csv").write_text("id,case,diagnosis\n" + "".join(rows))
    model = Abstractor(
        **dict.fromkeys(["subjective", "clinical_features"], finding),
        part="history",
        **dict.fromkeys(["summary", "new_instruction", "proposed_instruction"], ADVICE),
        rules=[{"keywords": ["calf"], "rule": ADVICE}],
        statements=[ADVICE],
        suspects=lambda prompt, note: suspects(answer(prompt, note))["suspects"],
        ranking=lambda prompt, note: ranking(note.split("first:\n- ")[1].split(" (")[0])["ranking"],
        initial_diagnosis=answer,
        final_diagnosis=lambda prompt, note: note.split("Initial diagnosis:\n")[1].split("\n")[0],
        coexisting=[],
    )

    def complete(body):
        schema = body["response_format"]["json_schema"]["schema"]
        return completion(json.dumps(model.reply(body["messages"], list(schema["properties"]))))

    with model_server(complete) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", server.url)
        yield model


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize("task", FLAGS)
def test_each_optimiser_compiles_each_program(medrounds, served, task, optimizer):
    command = task, "cases.csv", *FLAGS[task]
    ran = medrounds(
        "compile",
        *command,
        "--optimizer",
        optimizer,
        "--out",
        "program",
        "--held-out",
        0.4,
        "--seed",
        1,
        "--json",
    )
    metric = "hit@1" if task == "diagnose" else "accuracy"
    assert ran.json[0]["before"][metric]["value"] < ran.json[0]["after"][metric]["value"] == 1
    medrounds(*command, "--program", "program", "--out", "run")
    assert (
        medrounds("evaluate", "run", "--gold", "cases.csv", "--json").json[0]["metrics"][metric]["value"] == 1
    )


@pytest.mark.parametrize(
    ("task", "step"), [("diagnose", "sources['soap'].diagnose"), ("note", "diagnostician.diagnose")]
)
def test_the_rule_goes_to_the_step_at_fault(medrounds, served, task, step):
    ran = medrounds("compile", task, "cases.csv", *FLAGS[task], "--out", "program")
    assert f"Improving the step {step}." in ran.err
    predictors = json.loads(Path("program/program.json").read_text())["predictors"]
    assert [name for name, state in predictors.items() if ADVICE in json.dumps(state)] == [step]


def test_spending_past_the_estimate_is_called_that(medrounds, served, monkeypatch):
    monkeypatch.setattr("medrounds.cli.console.status.show", (shown := []).append)
    monkeypatch.setattr("medrounds.tasks.Compilation.estimate", lambda _: 2000)
    medrounds("compile", "diagnose", "cases.csv", *FLAGS["diagnose"], "--out", "program")
    said = "\n".join(shown)
    assert 0 < said.rindex("of up to 2,000 tokens spent") < said.index("which is over the estimate")


def test_the_estimate_for_one_stage_counts_the_other_stages_calls(medrounds, served):
    def estimate(*sources):
        flags = "--stage", 2, "--sources", ",".join(sources), "--out", len(sources)
        said = medrounds("compile", "diagnose", "cases.csv", *flags).err
        return int(said.split("about ")[1].split()[0].replace(",", ""))

    assert estimate("soap") < estimate("soap", "kb")


def test_one_stage_is_compiled_alone_and_another_method_is_refused(medrounds, served):
    medrounds("compile", "diagnose", "cases.csv", "--stage", 2, "--out", "program")
    steps = json.loads(Path("program/program.json").read_text())["predictors"]
    assert list(steps) == ["integrate.odds.choose", "integrate.weigh", "integrate"]
    ran = medrounds("diagnose", "cases.csv", "--program", "program", "--method", "direct")
    assert (ran.status, "Add --method multidx" in ran.err) == (2, True)
