"""Each student is asked exactly as its examples ask."""

from pathlib import Path

import pytest
from loopback import completion, model_server
from registry import read_lines

from medrounds.programs import NoteStudent
from medrounds.store import Student, TrainingSettings


def replay(medrounds, task, *flags, per):
    """Export a run, then run a student that has learned the one example by heart."""
    (taught, *_) = medrounds(task, "cases.csv", *flags, "--out", "run", "--json").json
    medrounds("export", "run", "--per", per, "--out", "train.jsonl")
    (example,) = read_lines("train.jsonl")
    Path("merged").mkdir()
    Path("merged/config.json").write_text("{}")
    counts = {"training_examples": 1, "validation_examples": 0}
    Student(
        base="b", prompting=example["prompting"], data_digest="", settings=TrainingSettings(), **counts
    ).write(Path("merged"))
    with model_server(lambda _: completion(example["messages"][-1]["content"])) as server:
        ran = medrounds(task, "cases.csv", *flags, "--adapter", "merged", "--api-base", server.url, "--json")
    assert [request.body["messages"] for request in server.requests if request.body] == [
        example["messages"][:-1]
    ]
    return taught, ran.json[0]


def test_a_whole_note(medrounds, served_ward):
    teacher, student = replay(medrounds, "note", per="case")
    assert (student["note"], student["verified"]) == (teacher["note"], True)


def test_a_disease_is_listed_once(abstractor):
    abstractor.fields |= {"disease_list": ["Gout", "Gout"], "final_diagnosis": ["Flu", "Gout", "Flu"]}
    note = NoteStudent()(case="Fever.").note
    assert (note.disease_list, note.final_diagnosis) == (["Gout"], ["Flu", "Gout"])


def test_a_bare_answer_to_a_question_with_options(medrounds, served_ward):
    Path("cases.csv").write_text('text,options\nPleuritic chest pain.,"A. Pulmonary embolism\nB. Gout"\n')
    _, student = replay(medrounds, "note", "--choices", per="answer")
    assert (student["note"]["final_diagnosis"], student["verified"]) == (["Pulmonary embolism"], False)


@pytest.mark.parametrize("per", ["case", "answer"])
def test_a_differential(medrounds, served_script, per):
    teacher, student = (
        [line["diagnosis"] for line in r["differential"]] for r in replay(medrounds, "diagnose", per=per)
    )
    assert student == teacher
