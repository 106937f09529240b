import json
from dataclasses import dataclass
from pathlib import Path

import dspy
import hypothesis
import pytest
import yaml
from loopback import Reply, completion, model_server
from registry import CODEBOOK, Abstractor, rows, write_notes
from scripted import Script
from ward import CASE, Ward

from medrounds.cli.app import run_command
from medrounds.data import EXAMPLES
from medrounds.knowledge import CaseBank, Lexicon, ranking_defaults
from medrounds.models import CompactAdapter, load_model

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_model_from_the_environment(monkeypatch):
    for name in ("MEDROUNDS_MODEL", "MEDROUNDS_API_BASE", "MEDROUNDS_API_KEY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("MEDROUNDS_ENCODER", "none")


@pytest.fixture(scope="session")
def public_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon.default()


@pytest.fixture(scope="session")
def bank():
    return CaseBank.read(EXAMPLES / "bank.jsonl")


@pytest.fixture(scope="session")
def case():
    return (EXAMPLES / "case.txt").read_text().strip()


@pytest.fixture(scope="session")
def small_model_name():
    return "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="session")
def small_model(small_model_name):
    return load_model(f"hf:{small_model_name}")


@pytest.fixture(scope="session")
def speck(small_model_name, tmp_path_factory):
    """The name of a tiny random model, with a real tokenizer."""
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("speck")
    tokenizer = transformers.AutoTokenizer.from_pretrained(small_model_name)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = transformers.LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.3, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return f"hf:{folder}"


@pytest.fixture
def script():
    """A scripted model, made DSPy's default."""
    script = Script()
    with dspy.context(
        lm=dspy.LM("scripted", engine=script, cache=False, num_retries=0), adapter=CompactAdapter()
    ):
        yield script


@pytest.fixture
def abstractor():
    """A scripted model for extraction, made DSPy's default."""
    abstractor = Abstractor()
    with dspy.context(lm=abstractor.as_lm(), adapter=CompactAdapter()):
        yield abstractor


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def medrounds(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = run_command([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def registry(medrounds, monkeypatch):
    """The scripted abstractor behind a server, with its notes and codebook in the working folder."""
    abstractor = Abstractor()
    abstractor.dies_after = None

    def complete(body):
        if abstractor.dies_after is not None and len(abstractor.calls) >= abstractor.dies_after:
            return Reply({"error": {"message": "Bad key."}}, 401)
        names = list(body["response_format"]["json_schema"]["schema"]["properties"])
        return completion(json.dumps(abstractor.reply(body["messages"], names)))

    write_notes(rows(30))
    Path("codebook.yaml").write_text(yaml.safe_dump(CODEBOOK))
    with model_server(complete) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", server.url)
        abstractor.requests = server.requests
        yield abstractor


@pytest.fixture
def served_ward(medrounds, monkeypatch):
    """The scripted agents behind a server, with one case and one empty row in the working folder."""
    ward = Ward()
    # The case is too short to be sure of.
    monkeypatch.setitem(ranking_defaults(), "least_probability_to_verify", {"narrow": 0, "broad": 0})
    Path("cases.csv").write_text(f"id,text,diagnosis\n1,{CASE},SECRET\n2,,Gout\n")

    def complete(body):
        return completion(ward.answer(body["messages"], body["response_format"]["json_schema"]["schema"]))

    with model_server(complete) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", server.url)
        yield ward


@pytest.fixture
def served_script(medrounds, monkeypatch, case):
    """The scripted diagnostician behind a server, with one case in the working folder."""
    script = Script()
    write_notes([{"id": "1", "text": case, "diagnosis": "Pulmonary embolism"}], "cases.csv")
    with model_server(lambda body: completion(script.answer(body["messages"]))) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", server.url)
        yield script


@pytest.fixture(scope="module")
def browser():
    from reviewing import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture
def tab(browser):
    """It fails the test if a page has an error, or asks for anything from elsewhere."""
    context, faults = browser.new_context(), []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("request", lambda r: r.url.startswith(("http://127.0.0.1:", "file:")) or faults.append(r.url))
    yield context.new_page()
    context.close()
    assert not faults
