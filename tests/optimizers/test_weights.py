"""What `Consolidate` fits to the labels. A function stands in for the model, so these prove no accuracy."""

import json
import random

import dspy
import numpy as np
import pytest
from registry import CODEBOOK, Abstractor

from medrounds.metrics import extraction_metric
from medrounds.models import Choice, CompactAdapter
from medrounds.optimizers import Consolidate
from medrounds.programs import AdvisedPredict, Extractor, Rule
from medrounds.programs.learned import Learned


@pytest.fixture
def model(monkeypatch):
    """A small model. Its `reply` is a function of what it is shown, and `asked` lists that."""

    def ask(self, signature, inputs, question):
        lm.asked.append(inputs["text"])
        return lm.reply(inputs["text"])

    lm = Abstractor(cues=["given"]).as_lm("x-1b")
    lm.asked = []
    monkeypatch.setattr(AdvisedPredict, "_ask", ask)
    with dspy.context(lm=lm, adapter=CompactAdapter()):
        yield lm


def compiled(notes, codebook=CODEBOOK, **options):
    (name,) = codebook["variables"]
    trainset = [dspy.Example({"text": text, name: label}).with_inputs("text") for text, label in notes]
    optimizer = Consolidate(extraction_metric, rounds=0, num_threads=1, **options)
    program = optimizer.compile(Extractor(codebook), trainset=trainset)
    return program, next(iter(optimizer.reports.values())).quality


def choice(state=None, **probabilities):
    best = max(probabilities, key=probabilities.get)
    return Choice(best, probabilities, dspy.Prediction(), probabilities[best], state)


def local_with(probability, state=None):
    return choice(state, Local=probability, General=1 - probability)


def finding(program, text):
    (found,) = program(text=text).values.values()
    return found


AWAKE = [
    (f"Case {n} was awake.", "Local") if n % 2 else (f"Case {n} was asleep.", "General") for n in range(30)
]


def test_a_leaning_towards_one_value_is_corrected_and_survives_saving(model, tmp_path):
    model.reply = lambda text: local_with(0.3 if "awake" in text else 0.01)
    program, quality = compiled(AWAKE, mine=False)
    program.save(tmp_path / "program.json")
    (fresh := Extractor(CODEBOOK)).load(tmp_path / "program.json")
    assert [fresh(text=text).anesthesia for text in ("awake", "asleep")] == ["Local", "General"]
    assert (quality.right_before, quality.right, finding(fresh, "awake").decided_by) == (
        15,
        30,
        "calibration",
    )
    assert json.loads((tmp_path / "program.json").read_text())["holds_patient_text"] is False


def test_a_model_that_is_too_sure_is_softened_and_keeps_its_answers(model):
    model.reply = lambda text: local_with(0.999 if "awake" in text else 0.001)
    other = {"Local": "General", "General": "Local"}
    notes = [(f"{text} {k}", label if k else other[label]) for text, label in AWAKE[:10] for k in range(4)]
    found = finding(compiled(notes, mine=False)[0], "awake")
    assert (found.value, found.confidence, found.decided_by) == (
        "Local",
        pytest.approx(0.75, abs=0.05),
        "model",
    )


def test_words_that_go_with_a_value_only_by_chance_teach_nothing(model):
    model.reply = lambda text: local_with(0.75)
    draw, words = random.Random(0), [a + b for a in "bdfhmprst" for b in ("ill", "ine", "ust")]
    notes = [(" ".join(draw.sample(words, 6)), "Local" if n % 4 else "General") for n in range(60)]
    program, quality = compiled(notes)
    assert program.readers["anesthesia"].learned == Learned()
    assert (quality.right, quality.more_labels_help) == (45, False)


def test_the_model_is_skipped_only_where_the_words_are_sure(model):
    model.reply = lambda text: local_with(0.4)
    program, quality = compiled(AWAKE)
    model.asked.clear()
    sure, unsure = finding(program, "She was awake."), finding(program, "She was elsewhere.")
    assert (sure.value, sure.decided_by) == ("Local", "words, without the model")
    assert (model.asked, quality.without_model, unsure.confidence < 0.7) == (["She was elsewhere."], 30, True)


def test_the_model_is_not_skipped_where_it_knows_better(model):
    model.reply = lambda text: local_with(0.99 if "awake" in text and "7" not in text else 0.01)
    notes = [(text, "General" if "7" in text else label) for text, label in AWAKE]
    notes += [(f"{text} Again.", label) for text, label in notes]
    program, quality = compiled(notes)
    assert (quality.right, program(text="Case 7 was awake.").anesthesia) == (60, "General")


def test_with_every_part_turned_off_the_answers_are_the_uncompiled_ones(model):
    model.reply = lambda text: local_with(0.3 if "awake" in text else 0.2)
    program, _ = compiled(AWAKE)
    reader, texts = program.readers["anesthesia"], ["Was awake.", "Was asleep.", "Was local."]
    assert '"awak*" (such as "awake") points to "Local".' in [
        d.title for p in reader.learned.parts() for d in p.details
    ]
    for part in reader.learned.parts():
        reader.learned = reader.learned.without(part.id)
    assert [finding(program, text) for text in texts] == [
        finding(Extractor(CODEBOOK), text) for text in texts
    ]


def test_one_word_can_be_turned_off(model):
    model.reply = lambda text: local_with(0.3)
    program, _ = compiled(AWAKE)
    reader = program.readers["anesthesia"]
    reader.learned = reader.learned.without("words:awake")
    assert finding(program, "Was asleep.").confidence > 0.8
    assert finding(program, "Was awake.").confidence < 0.7


def test_a_persons_rule_outranks_the_weights_and_the_model(model):
    model.reply = lambda text: local_with(0.01)
    program, _ = compiled(AWAKE)
    program.readers["anesthesia"].rules = [
        Rule(kind="means", when="spinal, block", value="Local", by_person=True)
    ]
    model.asked.clear()
    found = finding(program, "She was asleep. A spinal was placed.")
    assert (found.value, [span.text for span in found.evidence], model.asked) == (
        "Local",
        ["A spinal was placed."],
        [],
    )
    assert found.decided_by.startswith("a person's rule")
    assert finding(program, "She was asleep. No spinal was placed.").value == "General"


def test_the_weights_cannot_overrule_a_model_that_follows_a_persons_advice(model):
    model.reply = lambda text: local_with(0.6)
    program, _ = compiled(AWAKE)
    program.readers["anesthesia"].rules = [Rule(when="spinal", advice="Answer Local.", by_person=True)]
    assert [program(text=t).anesthesia for t in ("Was asleep.", "Was asleep. Spinal.")] == [
        "General",
        "Local",
    ]


def test_labels_teach_which_mention_is_right_and_when_none_is(model):
    codebook = {"variables": {"dose": {"type": "integer"}}}
    model.reply = lambda text: Choice(None, None, dspy.Prediction())
    notes = [(f"Waited {n + 50} and gave {n + 10} at once.", n + 10) for n in range(20)]
    notes += [(f"Waited {n + 10} and left at once.", "N/A") for n in range(10)]
    program, quality = compiled(notes, codebook)
    found = finding(program, "Waited 12 and gave 77 at once.")
    assert (quality.right_before, found.value, found.state) == (10, 77, "stated")
    assert found.decided_by == "mentions, without the model"
    assert program(text="Waited 12 and left at once.").dose is None


def test_an_ordinary_word_of_notes_in_capitals_is_learned_and_kept_private(model):
    model.reply = lambda text: Choice(None, None, dspy.Prediction())
    parts = [(f"HE POURED {n} IN THE ARM.", f"HE SPILLED {n ^ 1} IN THE ARM.") for n in range(10, 40)]
    notes = [(" ".join(pair[:: (-1) ** n]), n) for n, pair in enumerate(parts, start=10)]
    program, _ = compiled(notes, {"variables": {"dose": {"type": "integer"}}})
    (state,) = program.dump_state().values()
    assert "poured" in str(state.pop("private")) and "poured" not in str(state)


def test_each_item_of_a_list_is_learned(model):
    codebook = {"variables": {"used": {"type": "multiple", "values": ["stent", "suction"]}}}
    model.reply = lambda text: Choice([], None, dspy.Prediction())
    kinds = [
        ("mesh", ["stent"]),
        ("pump", ["suction"]),
        ("mesh and pump", ["stent", "suction"]),
        ("wire", []),
    ]
    program, _ = compiled(
        [(f"Case {n} had {words}.", label) for n in range(10) for words, label in kinds], codebook
    )
    assert [program(text=f"She had {words}.").used for words, _ in kinds] == [label for _, label in kinds]


def test_a_hidden_state_is_learned_from_kept_private_and_used_with_its_own_model_alone(
    model, tmp_path, caplog
):
    def reply(text):
        number = int(text.split()[1])
        return local_with(0.4, np.random.default_rng(number).normal(size=16) + 3 * (number % 2))

    model.reply = reply
    program, _ = compiled([(f"Case {n}", "Local" if n % 2 else "General") for n in range(40)])
    program.save(path := tmp_path / "program.json")
    (fresh := Extractor(CODEBOOK)).load(path)
    assert (finding(fresh, "Case 101").value, finding(fresh, "Case 101").decided_by) == (
        "Local",
        "hidden state",
    )
    assert "probe" not in path.read_text()
    with dspy.context(lm=Abstractor().as_lm("y-1b")):
        assert finding(fresh, "Case 101").value == finding(fresh, "Case 102").value
    (tmp_path / "provenance/program.private.json").unlink()
    fresh.load(path)
    assert "without its private part" in caplog.text


@pytest.mark.parametrize("names", [("Dr. Quill", "Dr. Vane"), ("Kowalczyk", "Novak"), ("Brown", "Lee")])
def test_a_name_teaches_nothing_however_well_it_tells(model, names):
    model.reply = lambda text: local_with(0.55)
    program, _ = compiled(
        [(f"{names[n % 2]} came on day {n}.", ("General", "Local")[n % 2]) for n in range(30)]
    )
    saved = json.dumps(program.dump_state()).lower()
    assert not any(name.split()[-1].lower()[:4] in saved for name in names)


def test_a_sites_own_abbreviations_are_learned_and_kept_private(model):
    model.reply = lambda text: local_with(0.55)
    kinds = ("TIVX", "General"), ("SABQ", "Local")
    notes = [(f"The case on day {n} was done under {kinds[n % 2][0]}.", kinds[n % 2][1]) for n in range(30)]
    program, _ = compiled(notes)
    (state,) = program.dump_state().values()
    assert (program(text="Under TIVX.").anesthesia, "tivx" in str(state.pop("private"))) == ("General", True)
    assert "tivx" not in str(state)


def test_what_some_words_of_an_assertion_teach_holds_for_its_other_words(model):
    model.reply = lambda text: local_with(0.55)
    openings = "Prior", "Day", "Previous", "Late", "Remote", "Long"
    program, _ = compiled([(f"{openings[n % 6]} case {n}.", ("General", "Local")[n % 2]) for n in range(36)])
    assert [program(text=text).anesthesia for text in ("Former case.", "Short case.")] == ["General", "Local"]


def test_the_words_of_another_language_are_learned_and_kept_private(model):
    model.reply = lambda text: local_with(0.55)
    program, _ = compiled(
        [(f"{n} 患者{('全麻', '清醒')[n % 2]}", ("General", "Local")[n % 2]) for n in range(30)]
    )
    (state,) = program.dump_state().values()
    assert (program(text="患者全麻").anesthesia, "麻" in str(state.pop("private"))) == ("General", True)
    assert "麻" not in str(state)


def test_a_calibration_and_a_rule_of_format_1_give_the_answers_that_they_gave(model):
    model.reply = lambda text: local_with(0.2)
    state = Extractor(CODEBOOK).dump_state()
    state["readers['anesthesia']"] |= {
        "calibration": {"scale": 0.5, "bias": {'"Local"': 0.3}, "naming": 1.0, "shift": 0.0},
        "rules": [{"advice": "Likely.", "when": ["tube"], "value": "General", "weight": 1.5}],
    }
    (program := Extractor(CODEBOOK)).load_state(state)
    found = [finding(program, text) for text in ("Done.", "Under local.", "Under local, no tube.")]
    # As release 0.1.0 answers with this state and these probabilities.
    assert [(each.value, round(each.confidence, 3)) for each in found] == [
        ("General", 0.597),
        ("Local", 0.647),
        ("General", 0.71),
    ]
