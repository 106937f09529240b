import json
import threading
from dataclasses import dataclass
from typing import Any, ClassVar

import dspy
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from registry import read_lines as lines
from registry import write_notes

from medrounds.data import InputError, ModelError, Records
from medrounds.runner import Job
from medrounds.store import FinishedRun, Manifest, RunWriter
from medrounds.tasks import ModelSettings, Task, open_run

NOTES = {name: f"text {name}" for name in "abcd"}


class Shout(dspy.Module):
    def __init__(self, before=lambda text: None):
        super().__init__()
        self.before, self.seen = before, []

    def forward(self, text):
        self.seen.append(text[-1])
        self.before(text)
        return dspy.Prediction(loud=text.upper())


@dataclass(frozen=True)
class Shouting(Task):
    name: ClassVar[str] = "shout"
    module: Any
    k: int = 1
    program: None = None

    def prepare(self, out):
        return Job(self.module, "text", {"loud": None}, {"k": self.k})


@dataclass(frozen=True)
class Given(ModelSettings):
    lm: Any = None

    def load(self):
        return self.lm


def run(program, path, notes=NOTES, k=1, model="hf:m", redo=False, **options):
    """`notes` has each text by its id, or is a list of rows."""
    rows = notes if isinstance(notes, list) else [{"id": name, "text": text} for name, text in notes.items()]
    write_notes(rows, path / "notes.csv")
    given = Records(path / "notes.csv"), Given(model, lm=dspy.settings.lm), path
    with open_run(Shouting(program, k), *given, redo=redo) as opened:
        return list(opened.results(**options))


def read_results(path):
    return FinishedRun.read(path).results


def fail_on(name, error):
    def before(text):
        if text.endswith(name):
            raise error

    return before


def test_results_are_in_input_order_whichever_finishes_first(tmp_path):
    last_is_done = threading.Event()
    finished = []

    def note(result):
        finished.append(result["id"])
        if len(finished) == 3:
            last_is_done.set()

    program = Shout(lambda text: text.endswith("a") and last_is_done.wait(30))
    results = run(program, tmp_path, concurrency=2, on_finished=note)
    assert finished == ["b", "c", "d", "a"]
    assert [result["loud"] for result in results] == ["TEXT A", "TEXT B", "TEXT C", "TEXT D"]
    assert lines(tmp_path / "results.jsonl") == results
    assert {line["id"]: line["text"] for line in lines(tmp_path / "records.jsonl")} == NOTES


def test_a_failed_record_is_written_and_later_retried_alone(tmp_path):
    results = run(Shout(fail_on("b", ValueError("no"))), tmp_path)
    assert [result["status"] for result in results] == ["ok", "failed", "ok", "ok"]
    assert (results[1]["error"], results[1]["loud"]) == ("ValueError: no", None)
    run(program := Shout(), tmp_path)
    assert program.seen == ["b"]
    assert [result["status"] for result in lines(tmp_path / "results.jsonl")] == ["ok"] * 4


def test_an_empty_record_fails_by_its_row_without_a_call(tmp_path):
    result, _ = run(program := Shout(), tmp_path, {"a": "", "b": "b"})
    assert (result["error"].endswith("notes.csv, row 2 has no text."), program.seen) == (True, ["b"])


def test_a_fatal_error_stops_the_run_and_keeps_what_is_done(tmp_path):
    with pytest.raises(ModelError):
        run(Shout(fail_on("c", ModelError("dead"))), tmp_path, concurrency=1)
    with pytest.raises(InputError, match="has not finished"):
        read_results(tmp_path)
    run(program := Shout(), tmp_path, concurrency=1)
    assert program.seen == ["c", "d"]
    assert list(read_results(tmp_path)) == list("abcd")


@settings(max_examples=15)
@given(st.floats(0, 1))
def test_a_run_resumes_from_a_file_cut_anywhere(tmp_path_factory, share):
    path = tmp_path_factory.mktemp("run")
    run(Shout(), path)
    content = (path / "results.jsonl").read_bytes()
    kept = content[: int(share * len(content))]
    (path / "results.jsonl").write_bytes(kept)
    run(program := Shout(), path, concurrency=1)
    whole = (kept + content[len(kept) :][:1]).count(b"\n")  # a line may lack only its line break
    assert program.seen == list("abcd")[whole:]
    assert [result["loud"] for result in lines(path / "results.jsonl")] == [
        text.upper() for text in NOTES.values()
    ]


@pytest.mark.parametrize(
    ("change", "message"), [({"k": 2}, "k was 1, not 2"), ({"model": "hf:n"}, "not hf:n")]
)
def test_another_setting_or_model_needs_redo_which_is_paid_for_once(tmp_path, change, message):
    results = run(Shout(), tmp_path)
    with pytest.raises(InputError, match=message):
        run(Shout(), tmp_path, **change)
    assert list(read_results(tmp_path).values()) == results
    for expected in ("abcd", ""):
        run(program := Shout(), tmp_path, redo=True, concurrency=1, **change)
        assert program.seen == list(expected)


def test_a_failure_never_replaces_an_answer_that_still_holds(tmp_path):
    results = run(Shout(), tmp_path)
    redone = run(Shout(fail_on("", ValueError())), tmp_path, k=2, redo=True)
    assert {result["status"] for result in redone} == {"failed"}
    assert list(read_results(tmp_path).values()) == results


def test_a_blank_cell_fails_and_does_not_erase_the_note(tmp_path):
    results = run(Shout(), tmp_path)
    assert run(Shout(), tmp_path, NOTES | {"b": ""})[1]["status"] == "failed"
    assert list(read_results(tmp_path).values()) == results
    assert FinishedRun.read(tmp_path).records["b"].text == "text b"


TEMPLATE = "Open repair of an inguinal hernia with mesh. {} operated, and the loss was {} mL. No drain."
JANUARY = {str(n): TEMPLATE.format(name, 10 + n) for n, name in enumerate(["Ash", "Elm", "Fir", "Oak"])}
FEBRUARY = {str(n): TEMPLATE.format(name, 20 + n) for n, name in enumerate(["Elm", "Yew", "Ash"])}


def test_ids_that_start_again_each_month_replace_nothing_without_redo(tmp_path):
    results = run(Shout(), tmp_path, JANUARY)
    with pytest.raises(InputError, match="gives 3 of the run's ids to other notes"):
        run(Shout(), tmp_path, FEBRUARY)
    assert list(read_results(tmp_path).values()) == results
    assert run(Shout(), tmp_path, FEBRUARY, redo=True)[0]["loud"] == FEBRUARY["0"].upper()


def test_every_note_may_be_amended_at_once(tmp_path):
    run(Shout(), tmp_path, JANUARY)
    amended = {name: text.replace("No drain", "One drain. Addendum: well") for name, text in JANUARY.items()}
    assert [each["loud"] for each in run(Shout(), tmp_path, amended)] == [*map(str.upper, amended.values())]


def test_a_usual_patient_column_shows_an_id_that_is_used_again(tmp_path):
    run(Shout(), tmp_path, [{"id": 1, "text": "Gout.", "MRN": "a"}])
    with pytest.raises(InputError, match="another patient's note"):
        run(Shout(), tmp_path, [{"id": 1, "text": "Flu.", "MRN": "b"}])


def test_without_ids_the_same_words_in_another_months_row_are_another_note(tmp_path):
    def rows(*pairs):
        return [{"text": text, "bed": bed} for text, bed in pairs]

    def held():
        return [{"text": r.text, **r.cells} for r in FinishedRun.read(tmp_path).records.values()]

    first, second = rows(("No change.", "1"), ("Gout.", "2")), rows(("No change.", "3"), ("Flu.", "4"))
    for month in (first, second, second):
        run(Shout(), tmp_path, month)
    assert held() == first + second
    corrected = first + rows(("No change.", "3"), ("Flu.", "5"))
    run(program := Shout(), tmp_path, corrected)
    assert (held(), program.seen) == (corrected, [])


def test_deleting_the_last_record_leaves_none_of_its_prompt_in_the_index(script, tmp_path):
    script.replies["other"] = {"loud": "X"}
    run(dspy.Predict("text -> loud"), tmp_path, {"a": "Gout.", "b": "Quillfeather has gout."})
    with RunWriter.open(tmp_path) as folder:
        folder.delete(["b"])
    assert [path.name for path in tmp_path.iterdir() if b"Quillfeather" in path.read_bytes()] == ["notes.csv"]


def test_an_unexpected_error_does_not_quote_the_note(tmp_path):
    (result,) = run(Shout(pydantic.TypeAdapter(int).validate_python), tmp_path, {"a": "Quillfeather"})
    assert ("valid integer" in result["error"], "Quillfeather" in result["error"]) == (True, False)


def test_an_input_orders_its_own_records_and_leaves_the_others_in_place(tmp_path):
    run(Shout(), tmp_path)
    run(program := Shout(), tmp_path, {"e": "text e", "d": "text d", "b": "text b"})
    assert (program.seen, list(read_results(tmp_path))) == (["e"], list("aecdb"))


def test_a_run_that_achieved_nothing_gives_way(tmp_path):
    run(Shout(fail_on("", ValueError())), tmp_path)
    run(Shout(), tmp_path, model="hf:n")
    assert Manifest.read(tmp_path).model == "hf:n"


def test_one_writer_at_a_time(tmp_path):
    run(Shout(), tmp_path)
    with RunWriter.open(tmp_path), pytest.raises(InputError, match="Another run"):
        run(Shout(), tmp_path)


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"?" * 5000)])
def test_the_index_is_made_again_from_the_files(tmp_path, damage):
    results = run(Shout(), tmp_path)
    damage(tmp_path / "search.sqlite")
    assert (run(program := Shout(), tmp_path), program.seen) == (results, [])


def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path):
    (tmp_path / "records.jsonl").write_text('{"id": "a", "mine": true}')
    with pytest.raises(InputError, match="not part of a run"):
        run(Shout(), tmp_path)
    assert (tmp_path / "records.jsonl").read_text() == '{"id": "a", "mine": true}'


def test_a_later_format_is_refused(tmp_path):
    run(Shout(), tmp_path)
    (path := tmp_path / "run.json").write_text(json.dumps(json.loads(path.read_text()) | {"format": 99}))
    with pytest.raises(InputError, match="later medrounds"):
        run(Shout(), tmp_path)


def test_each_record_is_charged_for_its_own_calls(script, tmp_path):
    class Repeat(dspy.Module):
        def __init__(self):
            self.say = dspy.Predict("text -> loud")

        def forward(self, text):
            return [self.say(text=text) for _ in text][-1]

    script.replies["other"] = {"loud": "X"}
    results = run(Repeat(), tmp_path, {"one": "x", "three": "yyy"}, concurrency=1)
    usages = [
        (r["usage"]["calls"], r["usage"]["prompt_tokens"], r["usage"]["completion_tokens"]) for r in results
    ]
    assert usages == [(1, 100, 10), (3, 300, 30)]
    (call,) = lines(tmp_path / "traces.jsonl")[0]["calls"]
    assert (call["step"], call["messages"][-1]["content"], call["reply"]) == (
        "say",
        "Text:\nx",
        '{"loud": "X"}',
    )
