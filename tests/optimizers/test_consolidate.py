import json
import re
from typing import Literal

import dspy
import pytest
from registry import ADVICE, CODEBOOK, Abstractor, examples, mistaken

from medrounds.metrics import extraction_metric
from medrounds.optimizers import Consolidate
from medrounds.programs import Extractor, Rule

USELESS = [{"keywords": ["propofol"], "rule": "Read the note with more care."}]


def consolidate(trainset=None, valset=None, **options):
    optimizer = Consolidate(metric=extraction_metric, **{"mine": False, "calibrate": False} | options)
    student = Extractor(CODEBOOK, evidence=False)
    program = optimizer.compile(student, trainset=trainset or examples(), valset=valset)
    assert student.dump_state() == Extractor(CODEBOOK).dump_state()
    (report,) = optimizer.reports.values()
    report.rejected = [record for record in report.rejected if record.rule.kind != "example"]
    return program, report


def test_a_rule_that_helps_other_rows_is_admitted_with_its_evidence(abstractor):
    program, report = consolidate()
    (record,) = report.rules
    assert (record.rule.advice, record.rule.when, record.origin) == (ADVICE, ("propofol",), "reflection")
    assert (record.errors, len(record.fixed), record.broke) == (["n1", "n4", "n7"], 8, [])
    assert program(text="Given propofol.").anesthesia == "Local"
    assert "Case" not in json.dumps(program.dump_state())


def test_a_rule_that_fixes_only_its_own_errors_is_refused_and_nothing_changes(abstractor, caplog):
    def memorising(prompt, note):
        return mistaken(prompt if any(f"Case {n} " in note for n in (1, 4, 7)) else "", note)

    abstractor.fields["anesthesia"] = memorising
    program, report = consolidate()
    assert [record.rejected for record in report.rejected] == ["It does not help on other rows."]
    assert program.dump_state() == Extractor(CODEBOOK).dump_state()
    assert "unchanged" in caplog.text


def test_a_rule_that_harms_the_validation_rows_is_refused(abstractor):
    valset = [dspy.Example(text="Given propofol, intubated.", anesthesia="General").with_inputs("text")]
    _, report = consolidate(valset=valset)
    assert not report.rules
    assert (report.rejected[0].broke, "validation" in report.rejected[0].rejected) == (["25"], True)


def test_a_rule_that_copies_a_note_is_refused_even_if_it_would_help(abstractor):
    abstractor.fields["rules"] = [
        {"keywords": [], "rule": f"Case 4 had propofol and breathed unaided. {ADVICE}"}
    ]
    _, report = consolidate()
    assert (report.rules, report.rejected[0].rejected) == ([], "It copies a patient's text.")


def test_advice_with_a_sites_own_word_is_kept_out_of_the_shared_program(abstractor):
    abstractor.fields["rules"] = [{"keywords": ["propofol"], "rule": f"Ignore TIVX. {ADVICE}"}]
    program, _ = consolidate([e.copy(text=f"{e.text} TIVX.").with_inputs("text") for e in examples()])
    assert program(text="Given propofol.").anesthesia == "Local"
    (state,) = program.dump_state().values()
    assert "TIVX" in str(state.pop("private")) and "TIVX" not in str(state)


def test_for_a_plain_predictor_a_phrase_is_mined_where_the_model_proposes_nothing_useful(abstractor):
    abstractor.fields["rules"] = USELESS
    optimizer = Consolidate(lambda gold, pred: gold.anesthesia == pred.anesthesia)
    program = optimizer.compile(dspy.Predict("text -> anesthesia"), trainset=examples())
    (report,) = optimizer.reports.values()
    assert [(record.origin, record.rule.when) for record in report.rules] == [("mining", ("propofol",))]
    assert program(text="Given propofol.").anesthesia == "Local"


def test_the_words_that_decided_an_error_become_a_rule_that_code_applies(abstractor):
    teacher = Abstractor(evidence=["Case 1", "propofol", "ketamine"]).as_lm("teacher")
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        program, report = consolidate(rounds=1, teacher=teacher)
        found = program(text="Given propofol.").values["anesthesia"]
    (record,) = report.rules
    assert (str(record.rule), len(record.fixed)) == (
        'If the note says "propofol", the answer is more likely to be "Local".',
        8,
    )
    assert (found.value, found.decided_by) == ("Local", f"rule: {record.rule}")
    assert abstractor.prompts("rules") == []  # a small model is given no advice
    assert "ketamine" not in str(report)


FILLER = "The drapes were placed and all went well. " * 20


@pytest.mark.parametrize(
    ("misleading", "word", "kind", "when"),
    [
        ("The dose was 99 according to the leaflet. ", "leaflet", "cancels", ("leaflet",)),
        ("COMMENT:\nThe dose was 99.\n\nFINDINGS:\n", "nothing", "ignore_section", ("comment",)),
    ],
)
def test_a_misleading_mention_is_ruled_out(abstractor, misleading, word, kind, when):
    def first_number(prompt, note):
        return int(re.search(r"dose was (\d+)", note)[1])

    abstractor.fields |= {"dose": first_number, "evidence": word, "cues": ["dose"]}
    note = f"{misleading}{FILLER}The dose was {{}}."
    trainset = [dspy.Example(text=note.format(n), dose=n).with_inputs("text") for n in range(10, 16)]
    optimizer = Consolidate(extraction_metric, rounds=1)
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        program = optimizer.compile(
            Extractor({"variables": {"dose": {"type": "integer"}}}), trainset=trainset
        )
        assert program(text=note.format(42)).dose == 42
    assert [(rule.kind, rule.when) for rule in program.readers["dose"].rules] == [(kind, when)]


def compiled_for_a_small_model(abstractor, variable, notes):
    """Return the rules that reflection alone learns, and the program's answer on the last note."""
    *trainset, unseen = (dspy.Example(text=text, x=label).with_inputs("text") for text, label in notes)
    optimizer = Consolidate(extraction_metric, rounds=1, mine=False, calibrate=False)
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        program = optimizer.compile(Extractor({"variables": {"x": variable}}), trainset=trainset)
        return [(rule.kind, rule.when) for rule in program.readers["x"].rules], program(text=unseen.text).x


def test_a_word_that_the_finder_missed_becomes_a_cue(abstractor):
    abstractor.fields |= {
        "x": lambda prompt, note: int(re.search(r"oozed (\d+)", note)[1]),
        "evidence": "oozed",
        "cues": [],
    }
    loss = {"type": "integer", "unit": "mL", "description": "The blood loss."}
    notes = [(f"{FILLER}The bed oozed {n} mL.", n) for n in range(10, 17)]
    assert compiled_for_a_small_model(abstractor, loss, notes) == ([("cue", ("oozed",))], 16)


def test_the_section_that_has_the_right_mention_is_preferred(abstractor):
    def first_offered(prompt, note):
        return int(re.search(r"one of (\d+)", prompt)[1])

    abstractor.fields |= {"x": first_offered, "evidence": "nothing", "cues": []}
    dose = {"type": "integer", "description": "The dose."}
    notes = [(f"The dose was 99. {FILLER}\n\nADDENDUM:\nThe dose was {n}.", n) for n in range(10, 17)]
    assert compiled_for_a_small_model(abstractor, dose, notes) == ([("prefer_section", ("addendum",))], 16)
    without_the_section = [*notes[:-1], (f"The dose was 99. {FILLER}", 99)]
    assert compiled_for_a_small_model(abstractor, dose, without_the_section)[1] == 99


def test_an_example_is_shown_beside_similar_notes_alone_and_is_private(abstractor):
    abstractor.fields["anesthesia"] = lambda prompt, note: mistaken(ADVICE * ("similar note" in prompt), note)
    with dspy.context(lm=abstractor.as_lm("x-1b")):
        program, _ = consolidate(rounds=1)
        assert program(text="She had propofol and breathed unaided.").anesthesia == "Local"
        assert program(text="Given propofol.").anesthesia == "General"
    (state,) = program.dump_state().values()
    assert "unaided" in str(state.pop("private")) and "unaided" not in str(state)


def test_a_rules_identity_does_not_depend_on_its_weight_or_spelling():
    rule = Rule(kind="means", when="Bruise, bruising", value="contusion", weight=4)
    assert rule.when == ("Bruise", "bruising")
    assert rule.id == Rule(kind="means", when=["bruising", "bruises"], value="contusion", weight=1).id
    assert rule.id != Rule(kind="means", when=rule.when, value="burn", weight=4).id


def test_a_rule_that_a_later_one_covers_is_retired(abstractor):
    trainset = [
        example.copy(text=example.text + " Was drowsy." * (n > 0 and n % 2)).with_inputs("text")
        for n, example in enumerate(examples())
    ]
    abstractor.fields["rules"] = [
        {"keywords": ["drowsy"], "rule": f"Drowsy is not asleep. {ADVICE}"},
        {"keywords": ["propofol"], "rule": ADVICE},
    ]
    _, report = consolidate(trainset)
    assert [record.rule.when for record in report.rules] == [("propofol",)]
    assert report.rejected[-1].rejected == "The other rules make it needless."


def test_the_teacher_writes_the_rules(abstractor):
    _, report = consolidate(teacher=(teacher := Abstractor()).as_lm("teacher"))
    assert (len(report.rules), len(teacher.prompts("rules")), abstractor.prompts("rules")) == (1, 1, [])


@pytest.mark.parametrize("labelled", [True, False])
def test_any_program_and_metric_will_do_and_the_result_loads_into_a_fresh_one(abstractor, tmp_path, labelled):
    class Classify(dspy.Signature):
        text: str = dspy.InputField()
        anesthesia: Literal["Local", "General"] = dspy.OutputField()

    def metric(gold, pred, trace, pred_name, pred_trace):
        return dspy.Prediction(score=pred.anesthesia == gold.expected, feedback="Mind the airway.")

    trainset = [
        dspy.Example(text=e.text, expected=e.anesthesia, **{"anesthesia": e.anesthesia} if labelled else {})
        for e in examples()
    ]
    compiled = Consolidate(metric).compile(
        dspy.Predict(Classify), trainset=[e.with_inputs("text") for e in trainset]
    )
    compiled.save(tmp_path / "program.json")
    (fresh := dspy.Predict(Classify)).load(tmp_path / "program.json")
    assert fresh(text="Given propofol.").anesthesia == "Local"
    assert ("Mind the airway." in abstractor.prompts("rules")[0]) != labelled
