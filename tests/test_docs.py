"""The manual's examples, against a server that gives any legal reply. They prove that they run, no more."""

import json
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import click
import dspy
import openpyxl
import pytest
import yaml
from loopback import completion, model_server
from registry import CODEBOOK, EXTRACT, read_lines, rows, write_notes
from reviewing import reviewing

import benchmarks.page
from benchmarks.tutorial import Registrar
from medrounds.cli.app import medrounds as commands
from medrounds.data import EXAMPLES, Codebook, Records
from medrounds.knowledge import KnowledgeBase
from medrounds.store import write_workbook

ROOT = Path(__file__).parents[1]
PAGES = {page.name: page for page in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]}
RELEASED = {f"0.1.0 {page.name}": page for page in sorted(ROOT.glob("tests/store/release-0.1.0/manual/*"))}
TEXTS = {name: page.read_text(encoding="utf-8") for name, page in (PAGES | RELEASED).items()}
TUTORIALS = "tutorial.md", "python.md"
# These wait for a person, or need another server or a cluster. Their flags are still checked.
ONLY_PARSED = re.compile(r"medrounds review|--api-base|--search-url|--backend ray|--model openai/")


def blocks(page, language):
    return re.findall(rf"^```({language})\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def legal(node, schema):
    node = schema["$defs"][node["$ref"].split("/")[-1]] if "$ref" in node else node
    match node:
        case {"enum": [value, *_]} | {"const": value}:
            return value
        case {"anyOf": [option, *_]}:
            return legal(option, schema)
        case {"format": "date"}:
            return "2025-03-04"
        case {"properties": fields}:
            return {name: legal(field, schema) for name, field in fields.items()}
        case {"items": item}:
            return [legal(item, schema)]
    return {"boolean": True, "string": "Pulmonary embolism"}.get(node["type"], 1)


@pytest.fixture
def server(medrounds, monkeypatch):
    def complete(body):
        schema = body["response_format"]["json_schema"]["schema"]
        return completion(json.dumps(legal(schema, schema)))

    with model_server(complete) as server:
        monkeypatch.setenv("MEDROUNDS_API_BASE", server.url)
        yield
    dspy.configure(lm=None, adapter=None)


@pytest.fixture
def workplace(server, case):
    """The files that the pages speak of."""
    notes = [note | {"passes": 1} for note in rows(12)]
    for name, some in {"notes.xlsx": notes, "new.xlsx": notes[:2]}.items():
        write_workbook(Path(name), [list(notes[0]), *(list(note.values()) for note in some)])
    write_notes(notes)
    write_notes([{"id": "1", "text": case, "diagnosis": "Pulmonary embolism"}], "cases.csv")
    write_notes(list(map(json.loads, (EXAMPLES / "bank.jsonl").read_text().splitlines())), "solved.csv")
    Path("labelled.csv").write_bytes(Path("solved.csv").read_bytes())
    Path("DATA/medqa").mkdir(parents=True)
    Path("DATA/medqa/train.jsonl").write_bytes((EXAMPLES / "bank.jsonl").read_bytes())
    passes = {"description": "The number of attempts made to retrieve the clot.", "type": "integer"}
    Path("codebook.yaml").write_text(json.dumps({"variables": CODEBOOK["variables"] | {"passes": passes}}))


@pytest.fixture
def follow(medrounds, monkeypatch, request):
    """Runs a page's commands and code in order. `review` is given each folder that the page reviews."""

    def run(line, review):
        program, *arguments = shlex.split(line, comments=True)
        if program == "cd":
            monkeypatch.chdir(*arguments)
        elif arguments[0] == "review" and review:
            review(*arguments[1:])
        elif ONLY_PARSED.search(line):
            commands.commands[arguments[0]].make_context(arguments[0], arguments[1:])
        else:
            if arguments[0] == "finetune":
                base = request.getfixturevalue("speck")
                monkeypatch.setattr("medrounds.tasks.teaching.finetune.DEFAULT_BASE", base)
            ran = medrounds(*arguments)
            assert ran.status == 0, f"{line}\n{ran.err}"

    def follow(page, review=None):
        scope = {}
        for language, code in blocks(page, "sh|python"):
            if language == "python":
                exec(code, scope)
            else:
                for line in re.findall(r"(?:^|&& )((?:medrounds|cd) .*)", code, re.MULTILINE):
                    run(line, review)
        return scope

    return follow


@pytest.mark.parametrize("name", [n for n in TEXTS if n not in TUTORIALS and blocks(TEXTS[n], "sh|python")])
def test_every_example_runs(name, medrounds, workplace, follow):
    if name == "privacy.md":
        assert medrounds(*EXTRACT, "--out", "run").status == 0
    follow(TEXTS[name])


def test_the_tutorial_ends_in_a_table_with_the_reviewers_answers(server, follow, tab, monkeypatch):
    monkeypatch.setenv("MEDROUNDS_MODEL", "served-1B")  # so that it is shown passages, as the embedded one is
    registrar = Registrar(tab, EXAMPLES / "tutorial" / "answers.csv")
    steps = registrar.steps()

    def review(folder):
        with reviewing(folder) as url:
            tab.goto(url)
            next(steps)()

    follow(TEXTS["tutorial.md"], review)
    header, *table = openpyxl.load_workbook("final.xlsx").active.values
    table = [dict(zip(header, row, strict=True)) for row in table]
    reviewed = [row for row in table if row["anesthesia_reviewer"]]
    assert (len(table), Counter(row["id"][:3] for row in reviewed)) == (70, {"jan": 30, "feb": 20})
    for name in ("anesthesia", "blood_loss", "drain"):
        expected = [registrar.answers[row["id"]][name] for row in reviewed]
        assert [str(row[name] or "not stated") for row in reviewed] == expected
    assert "corrected" in {row["anesthesia_review"] for row in reviewed}
    assert {row["anesthesia_review"] for row in table if row not in reviewed} <= {"accepted", "must be read"}


def test_the_tutorial_can_be_followed_without_reviewing(server, follow, monkeypatch):
    monkeypatch.setenv("MEDROUNDS_MODEL", "served-1B")
    page = TEXTS["tutorial.md"]
    (labels, reviewed), (flag,) = (
        re.search(words, page).groups() for words in ("write `(.+)` in place of `(.+)`", "review, add `(.+)`")
    )
    follow(re.sub("medrounds audit .*", rf"\g<0> {flag}", page.replace(reviewed, labels)))
    assert len(list(Records("final.xlsx", needs=()))) == 70


def test_the_tutorial_shows_the_codebook_that_it_writes_and_replaces_nothing(medrounds):
    assert medrounds("tutorial").status == 0
    codebook = Path("tutorial/codebook.yaml")
    assert codebook.read_text().endswith(blocks(TEXTS["tutorial.md"], "yaml")[0][1])
    codebook.write_text("edited")
    assert (medrounds("tutorial").status, codebook.read_text()) == (2, "edited")


def test_the_python_tutorial_saves_what_it_learned_and_exports_the_gold_answers(server, follow):
    scope = follow(TEXTS["python.md"])
    assert scope["loaded"].dump_state() == scope["better"].dump_state() != scope["extractor"].dump_state()
    assert any("Spinal" in line["messages"][-1]["content"] for line in read_lines("train.jsonl"))


@pytest.mark.parametrize("page", benchmarks.page.PAGES, ids=lambda page: page.name)
def test_the_tables_are_those_of_the_results(page):
    text = page.read_text(encoding="utf-8")
    assert "<!-- table: " in text
    assert benchmarks.page.filled_in(text) == text, "Run: python -m benchmarks.page"


def test_a_figure_that_was_not_measured_is_left_out(tmp_path, monkeypatch):
    scores = {"means": {"uncompiled": {"medcalc": {"value": 0.9, "low": 0.8, "high": 0.95}}}}
    (tmp_path / "consolidation.json").write_text(json.dumps({"scores": scores}))
    monkeypatch.setattr("benchmarks.page.cells.RESULTS", tmp_path)
    lines = benchmarks.page.filled_in(TEXTS["benchmarks.md"]).splitlines()
    assert [line for line in lines if re.match(r"\|.*\d\.\d", line)] == [
        "| Uncompiled | – | 90.0 (80.0 to 95.0) | – |"
    ]


def test_the_readme_quotes_the_demos_own_codebook_and_note():
    page = TEXTS["README.md"]
    shown = yaml.safe_load(blocks(page, "yaml")[0][1])["variables"]
    bundled = yaml.safe_load((EXAMPLES / "operations.yaml").read_text())["variables"]
    assert shown == {name: bundled[name] for name in ("side", "weight", "blood_loss")}
    quotations = " ".join(re.findall(r"^> (.*)", page, re.MULTILINE)).split(" ... ")
    note = " ".join((EXAMPLES / "operation.txt").read_text().split())
    assert len(quotations) > 1
    assert [words for words in quotations if words not in note] == []


def test_the_example_of_a_codebook_can_be_read():
    assert "blood_loss" in Codebook.from_dict(yaml.safe_load(blocks(TEXTS["codebook.md"], "yaml")[0][1]))


def test_the_example_of_a_knowledge_base_passes_its_check(tmp_path):
    (path := tmp_path / "kb.yaml").write_text(blocks(TEXTS["note.md"], "yaml")[0][1])
    base = KnowledgeBase.read(path)
    assert (base.find("omental torsion").name, list(base.problems())) == ("Omental infarction", [])


def test_the_reference_has_every_command_and_flag():
    def names(command):
        yield from (
            flag for option in command.params if isinstance(option, click.Option) for flag in option.opts
        )
        for name, inner in getattr(command, "commands", {}).items():
            yield from (name, *names(inner))

    assert set(names(commands)) <= set(re.findall(r"[\w-]+", PAGES["reference.md"].read_text()))


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[name].read_text()):
        target = PAGES[name].parent / file if file else PAGES[name]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], anchor


def test_no_task_imports_torch_for_a_server(workplace):
    lines = [
        "compile extract notes.csv --codebook codebook.yaml --out program",
        "extract notes.csv --codebook codebook.yaml --program program",
        "note cases.csv --bank solved.csv",
    ]
    code = (
        "import sys; from medrounds.cli.app import run_command\n"
        f"sys.exit(any(run_command(line.split()) for line in {lines}) or 3 * ('torch' in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
