import datetime

import pytest

from medrounds.data import Categorical, Date, Integer, Number, SeveralOf, Text, Time, YesNo


@pytest.mark.parametrize(
    ("values", "not_stated", "for_n_a"),
    [
        (["a", "b"], None, None),
        (["a", "Not documented"], "Not documented", "Not documented"),
        (["a", "other or not stated"], "other or not stated", "other or not stated"),
        (["Other/unknown", "Unknown", "Not applicable"], "Unknown", "Not applicable"),
        (["Unknown primary", "None", "NA"], None, "NA"),
    ],
)
def test_a_label_that_gives_no_value_becomes_the_variables_own_word_for_it(values, not_stated, for_n_a):
    variable = Categorical(name="kind", values=values)
    assert (variable.not_stated, variable.parse("not stated"), variable.parse(None)) == (not_stated,) * 3
    assert variable.parse("N/A") == for_n_a
    assert [value for value in values if variable.is_silent(value)] == [not_stated] * bool(not_stated)


@pytest.mark.parametrize("kind", [Categorical, YesNo, SeveralOf, Text, Time])
def test_only_a_required_variable_refuses_not_stated(kind):
    keys = {"name": "x"} | ({"values": ["a"]} if kind in (Categorical, SeveralOf) else {})
    assert kind(**keys).parse("Unknown") is None
    with pytest.raises(ValueError, match="required"):
        kind(**keys, required=True).parse("Unknown")


@pytest.mark.parametrize(
    ("label", "value"),
    [
        *((label, "14:30") for label in ("14:30", "1430", "14h30", "2:30 PM", "2.30 p.m.", "1430 hrs")),
        *((label, "00:00") for label in ("12 am", "24:00", "midnight")),
        (datetime.time(9, 5), "09:05"),
        ("12:15 pm", "12:15"),
    ],
)
def test_a_time_is_read_as_people_type_it(label, value):
    assert Time(name="start").parse(label) == value


@pytest.mark.parametrize("label", ["14", "25:00", "24:30", "14:75", "14:30 am", "2024-03-04", "0.5"])
def test_what_is_not_a_time_is_refused(label):
    with pytest.raises(ValueError, match="not a time"):
        Time(name="start").parse(label)


def test_text_keeps_its_words():
    assert [Text(name="x").parse(label) for label in (" 19 Fr\nBlake ", "None")] == ["19 Fr Blake", "None"]


@pytest.mark.parametrize(
    ("variable", "label", "value"),
    [
        *((Number(name="x"), label, 1200.5) for label in ("1,200.5", "1.200,5", "1 200,5", "1'200.50")),
        (Number(name="x"), "1.025", 1.025),
        (Number(name="x"), "−0.125", -0.125),
        (Number(name="x"), "55%", 55),
        (Number(name="x", unit="kg/m²"), "31 kg/m2", 31),
        (Integer(name="x"), "1.200.000", 1_200_000),
        (Date(name="x", date_order="mdy"), "12/25/24", "2024-12-25"),
        (Date(name="x", date_order="dmy"), "03.04.85 14:30", "1985-04-03"),
        (Date(name="x"), "2024年3月4日", "2024-03-04"),
        (Date(name="x"), "2024-03-04T23:30:00+02:00", "2024-03-04"),
        (Date(name="x", date_order="mdy"), "03/04/24 2015", "2024-03-04"),
        (Date(name="x"), "20240304 2015", "2024-03-04"),
        (Date(name="x"), "4-Mar-24", "2024-03-04"),
        (Categorical(name="x", values=["+ve", "-ve"]), "'-ve", "-ve"),
        (Categorical(name="x", values=["Local"]), "local.", "Local"),
        (SeveralOf(name="x", values=["a"]), "(none)", []),
    ],
)
def test_a_label_means_what_was_typed(variable, label, value):
    assert variable.parse(label) == value


@pytest.mark.parametrize(
    ("variable", "label", "reason"),
    [
        (Integer(name="x"), "2.000", "ambiguous: write 2000 or 2"),
        (Integer(name="x"), "1 2", "not a number"),
        (Integer(name="x"), "10³", "not a number"),
        (Integer(name="x"), "12345678901234567", "too many digits"),
        (Date(name="x"), "10-12 March 2024", "not a date"),
        (Number(name="x"), "1e999", "not a number"),
        (Number(name="x", unit="mg"), "55%", "not a number in mg"),
        (Categorical(name="x", values=["12", "103"]), "1 2", "not one of"),
        (Categorical(name="x", values=["12", "103"]), "10³", "not one of"),
        (YesNo(name="x"), "none", "ambiguous"),
        (Date(name="x", date_order="dmy"), "12/25/24", "not a date in the order dmy"),
        (Date(name="x", date_order="mdy"), "25/12/2024", "not a date in the order mdy"),
        (Date(name="x"), "2024-25-03", "not a date"),
        (Date(name="x"), "240304", "not a date"),
        (Date(name="x", date_order="dmy"), "03/04/55", "1955 or 2055"),
        (Date(name="x"), "3 April 55", "1955 or 2055"),
        (SeveralOf(name="x", values=["a"]), "a; unknown", "not one of"),
    ],
)
def test_a_label_that_could_be_misread_is_refused(variable, label, reason):
    with pytest.raises(ValueError, match=reason):
        variable.parse(label)
