import csv

import pytest

from medrounds.data import Codebook, InputError, Record, redcap_columns, redcap_row

HEADER = (
    "field_name,form_name,section_header,field_type,field_label,select_choices_or_calculations,field_note,"
    "text_validation_type_or_show_slider_number,text_validation_min,text_validation_max,branching_logic\n"
)
FIELDS = """\
study_id,intake,,text,Study ID
sex,intake,,radio,Sex,"0, Female | 1, Male"
drain,surgery,Closure,yesno,<b>Drain</b> placed?
kind,surgery,,dropdown,Which?,"2, Flat, silicone | 1, Round | 99, Unknown",,,,,[drain] = '1'
sites,surgery,Findings,checkbox,Sites,"1, Liver | B, Bowel | -9, Other"
loss,surgery,,text,Blood loss (mL),,,integer,0,5000
weight,surgery,,text,Weight,,kg,number_1dp_comma_decimal,"0,5"
day,surgery,,text,Day,,,date_dmy,2020-01-01
seen,surgery,,text,Seen,,,date_ymd,,today
start,surgery,,text,Start,,,time_hh_mm_ss
grade,surgery,,radio,Grade,"0, 1 | 1, 2 | 2, 3"
bmi,surgery,,calc,BMI,[weight]/2
"""


@pytest.fixture
def read(tmp_path):
    def read(logic="", form="surgery"):
        with (path := tmp_path / "dictionary.csv").open("w", newline="") as file:
            file.write(HEADER + FIELDS)
            csv.writer(file).writerow(["asked", "surgery", "", "notes", "Why?", *[""] * 5, logic])
        return Codebook.read(path, form)

    return read


def test_a_form_gives_its_types_choices_and_ranges(read, caplog):
    codebook = Codebook.from_dict(read().to_dict())
    assert [variable.kind for variable in codebook.values()] == [
        *("boolean", "categorical", "multiple", "integer", "decimal", "date", "date", "time"),
        *("categorical", "text"),
    ]
    assert list(codebook["kind"].values) == ["Flat, silicone", "Round", "Unknown"]
    assert codebook["kind"].description == "Closure > Drain placed? Yes > Which?"
    assert [(codebook[name].unit, codebook[name].min) for name in ("loss", "weight")] == [
        ("mL", 0),
        ("kg", 0.5),
    ]
    assert codebook["day"].parse("03/04/2024") == "2024-04-03"
    with pytest.raises(ValueError, match="below the minimum, 2020-01-01"):
        codebook["day"].parse("2019-12-31")
    assert [(line.split(" (")[0], line.split(": ")[-1]) for line in caplog.messages] == [
        ("Not extracted", "bmi."),
        ("Range not checked", "seen."),
    ]


@pytest.mark.parametrize(
    ("logic", "holds", "fails"),
    [
        ('[kind]="2"', {"kind": "Flat, silicone"}, {"kind": "Round"}),
        ("[drain] <> '1'", {}, {"drain": "Yes"}),
        ("[kind] < 2", {"kind": "Round"}, {"kind": "Flat, silicone"}),
        ("[loss] <> ''", {"loss": 0}, {}),
        ("[loss] > 10 AND [loss] <= 20", {"loss": 20}, {"loss": 10}),
        ("[sites(B)] = 1 && [sites(1)] = '0'", {"sites": ["Bowel"]}, {"sites": ["Liver", "Bowel"]}),
        ("[sites(1)] and [sites(-9)] = '1'", {"sites": ["Liver", "Other"]}, {"sites": ["Other"]}),
        ("[loss] > 9 or [drain] = 1 and [grade] = 0", {"loss": 10}, {"drain": "Yes", "grade": "2"}),
        ("# Either\n([loss] > 9 || [drain] = 1) and [grade] = 0", {"loss": 10, "grade": "1"}, {"loss": 10}),
    ],
)
def test_branching_logic_is_followed(read, logic, holds, fails):
    codebook = Codebook.from_dict(read(logic).to_dict())
    assert (codebook.applies("asked", holds), codebook.applies("asked", fails)) == (True, False)


@pytest.mark.parametrize(
    ("logic", "reason"),
    [
        ("datediff([day], 'today', 'y') > 1", "more than compare"),
        ("[visit_arm_1][drain] = '1'", "more than compare"),
        ("[sex] = '0'", "not extracted"),
        ("[kind] = '7'", "no listed choice"),
        ("[loss] = 'much'", "cannot have"),
        ("[asked] <> ''", "depends on itself"),
    ],
)
def test_logic_that_cannot_be_followed_is_listed_and_the_field_is_asked(read, caplog, logic, reason):
    assert read(logic).applies("asked", {})
    assert [line for line in caplog.messages if reason in line and line.endswith(": asked.")]


def test_values_are_written_in_redcaps_codes_and_read_back_as_labels(read):
    codebook = read().select(["kind", "sites", "loss", "weight", "day", "start"])
    values = {"drain": "Yes", "kind": "Round", "sites": ["Bowel", "Other"], "loss": 0, "weight": 70.3}
    values |= {"day": "2024-04-03", "start": "08:05"}
    row = redcap_row(codebook, "007", values | {"weight": 70.25})
    assert redcap_columns(codebook) == list(row)
    assert row == {
        **{
            "study_id": "007",
            "drain": "1",
            "kind": "1",
            "sites___1": "0",
            "sites___b": "1",
            "sites____9": "1",
        },
        **{"loss": "0", "weight": "70,3", "day": "2024-04-03", "start": "08:05:00"},
    }
    assert codebook.labels(Record("007", "", cells=row)) == (values, [])
    assert set(redcap_row(codebook, "", {}).values()) == {""}


def test_boxes_that_r_exported_as_na_are_not_ticked(read):
    boxes = dict.fromkeys(["sites___1", "sites___b", "sites____9"], "NA")
    assert read().labels(Record("1", "", cells=boxes)) == ({}, [])
    assert read().labels(Record("1", "", cells=boxes | {"sites___b": "1"})) == ({"sites": ["Bowel"]}, [])


def test_a_code_that_is_also_a_value_is_not_a_label(read):
    assert read()["grade"].parse("1") == "1"
    with pytest.raises(ValueError, match="not one of"):
        read()["grade"].parse("0")


def test_forms_are_chosen_by_name(read):
    assert list(read(form="Intake")) == ["sex"]
    assert read("[sex] = 0", "intake,surgery")["asked"].depends_on == ("sex",)
    with pytest.raises(InputError, match=r"no form 'ward'\. It has: intake, surgery"):
        read(form="ward")


def test_a_table_of_notes_is_not_a_dictionary(tmp_path):
    (tmp_path / "notes.csv").write_text("id,text\n1,Seen.\n")
    with pytest.raises(InputError, match="not a REDCap data dictionary"):
        Codebook.read(tmp_path / "notes.csv")


@pytest.mark.parametrize("name", ["bridge2ai-voice", "redcapr-longitudinal", "redcapr-validation-types"])
def test_every_field_of_a_real_dictionary_is_taken_or_listed(public_data, caplog, name):
    codebook = Codebook.read(path := public_data / "redcap" / f"{name}.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    listed = [name for line in caplog.messages for name in line.rstrip(".").split(": ")[-1].split(", ")]
    assert sorted([*codebook, *listed]) == sorted(row[0] for row in rows)
    assert [
        row[0] for row in rows if row[0] in codebook and bool(row[11]) != bool(codebook[row[0]].when)
    ] == []
