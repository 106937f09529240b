import json
import threading

import dspy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from medrounds.data import InputError, ModelError, Record
from medrounds.runner import Job, Manifest, RunFolder, read_results, run_records

MANIFEST = Manifest(task="shout", settings={"k": 1}, model="m", program_digest="p", input_digest="i")
RECORDS = [Record(name, f"text {name}") for name in "abcd"]


class Shout(dspy.Module):
    def __init__(self, before=lambda text: None):
        super().__init__()
        self.before, self.seen = before, []

    def forward(self, text):
        self.seen.append(text[-1])
        self.before(text)
        return dspy.Prediction(loud=text.upper())


def run(program, path, records=RECORDS, manifest=MANIFEST, **options):
    with RunFolder.open(path) as folder:
        folder.begin(manifest)
        results = list(run_records(Job(program, "text", {"loud": None}), records, folder=folder, **options))
        folder.finish(record.id for record in records)
    return results


def lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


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
    assert lines(tmp_path / "records.jsonl") == [{"id": r.id, "text": r.text} for r in RECORDS]


def test_a_failed_record_is_written_and_later_retried_alone(tmp_path):
    results = run(Shout(fail_on("b", ValueError("no"))), tmp_path)
    assert [result["status"] for result in results] == ["ok", "failed", "ok", "ok"]
    assert (results[1]["error"], results[1]["loud"]) == ("ValueError: no", None)
    run(program := Shout(), tmp_path)
    assert program.seen == ["b"]
    assert [result["status"] for result in lines(tmp_path / "results.jsonl")] == ["ok"] * 4


def test_an_empty_record_fails_by_its_row_without_a_call(tmp_path):
    (result,) = run(program := Shout(), tmp_path, [Record("a", "", "notes.csv, row 2")])
    assert (result["error"], program.seen) == ("notes.csv, row 2 has no text.", [])


def test_a_fatal_error_stops_the_run_and_keeps_what_is_done(tmp_path):
    with pytest.raises(ModelError):
        run(Shout(fail_on("c", ModelError("dead"))), tmp_path, concurrency=1)
    with pytest.raises(InputError, match="has not finished"):
        read_results(tmp_path)
    run(program := Shout(), tmp_path, concurrency=1)
    assert program.seen == ["c", "d"]
    assert list(read_results(tmp_path)) == list("abcd")


@given(st.floats(0, 1))
def test_a_run_resumes_from_a_file_cut_anywhere(tmp_path_factory, share):
    path = tmp_path_factory.mktemp("run")
    run(Shout(), path)
    content = (path / "results.jsonl").read_bytes()
    kept = content[: int(share * len(content))]
    (path / "results.jsonl").write_bytes(kept)
    run(program := Shout(), path, concurrency=1)
    assert program.seen == list("abcd")[kept.count(b"\n") :]
    assert [result["loud"] for result in lines(path / "results.jsonl")] == [r.text.upper() for r in RECORDS]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"settings": {"k": 2}}, "k was 1, not 2"),
        ({"model": "n"}, "model was m, not n"),
        ({"program_digest": "q"}, "prompts have changed"),
        ({"input_digest": "j"}, "input has changed"),
    ],
)
def test_another_run_cannot_take_the_folder(tmp_path, change, message):
    results = run(Shout(), tmp_path)
    with pytest.raises(InputError, match=message):
        run(Shout(), tmp_path, manifest=MANIFEST.model_copy(update=change))
    assert list(read_results(tmp_path).values()) == results


def test_a_run_that_achieved_nothing_gives_way(tmp_path):
    run(Shout(fail_on("", ValueError())), tmp_path)
    run(Shout(), tmp_path, manifest=MANIFEST.model_copy(update={"model": "n"}))
    assert Manifest.read(tmp_path).model == "n"


def test_one_writer_at_a_time(tmp_path):
    with RunFolder.open(tmp_path), pytest.raises(InputError, match="Another run"):
        run(Shout(), tmp_path)


def test_a_file_that_is_not_ours_is_never_overwritten(tmp_path):
    (tmp_path / "records.jsonl").write_text('{"id": "a", "mine": true}')
    with pytest.raises(InputError, match="not part of a run"):
        run(Shout(), tmp_path)
    assert (tmp_path / "records.jsonl").read_text() == '{"id": "a", "mine": true}'


def test_a_later_format_is_refused(tmp_path):
    run(Shout(), tmp_path, manifest=MANIFEST.model_copy(update={"format": 99}))
    with pytest.raises(InputError, match="later medrounds"):
        run(Shout(), tmp_path)


def test_each_record_is_charged_for_its_own_calls(script, tmp_path):
    class Repeat(dspy.Module):
        def __init__(self):
            self.say = dspy.Predict("text -> loud")

        def forward(self, text):
            return [self.say(text=text) for _ in text][-1]

    script.replies["other"] = {"loud": "X"}
    results = run(Repeat(), tmp_path, [Record("one", "x"), Record("three", "yyy")])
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
