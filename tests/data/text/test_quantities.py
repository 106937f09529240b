from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from medrounds.data.text import convert, find_dates, find_quantities, find_times, read_unit


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7,500 units, 1,4 mg/dl", [(7500, "activity_unit"), (1.4, "mg / dL")]),
        ("Platelets 212 000 per microlitre", [(212_000, "1 / uL")]),
        ("37.2 104 118 96", [(37.2, ""), (104, ""), (118, ""), (96, "")]),
        ("a 68-year-old, SpO2 at T4", [(68, "year")]),
        ("a 14-1/2-year-old, for 2 3/4 hours", [(14.5, "year"), (2.75, "hour")]),
        ("2½ cm, one-and-a-half years, 3 and 1/2 days", [(2.5, "cm"), (1.5, "year"), (3.5, "day")]),
        ("in part 2 1/2 nodes, BP 1/2", [(2, ""), (1, ""), (2, ""), (1, ""), (2, "")]),
        ("2.3x1.5 cm", [(2.3, "cm"), (1.5, "cm")]),
        ("120/80 mm Hg", [(120, "mmHg"), (80, "mmHg")]),
        ("7 lb 8 oz and 5'10\"", [(120, "oz"), (70, "inch")]),
        ("twenty-eight (28) nodes", [(28, "")]),
        ("base excess -3.5, range 3-5", [(-3.5, ""), (3, ""), (5, "")]),
        ("on 03/04/2024 and 2 May 2023", []),
        ("WBC 11.2 x 10^9/L", [(11.2, "1e9 * 1 / L")]),
    ],
)
def test_numbers_are_read_with_their_units(text, expected):
    assert [(q.number, q.unit) for q in find_quantities(text)] == expected


def test_joined_numbers_know_their_place():
    found = find_quantities("35-40%, in 2 of 13 nodes, score 3+4")
    assert [(q.joint, q.place) for q in found] == [(j, p) for j in ("range", "ratio", "sum") for p in (0, 1)]


@pytest.mark.parametrize(
    ("number", "unit", "to", "substance", "expected"),
    [
        (3400, "g", "kg", {}, 3.4),
        (2.3, "cm", "mm", {}, 23),
        (98.6, "°F", "°C", {}, 37),
        (72, "bpm", "beats per minute", {}, 72),
        (200, "x10^9/L", "/µL", {}, 200_000),
        (88.4, "µmol/L", "mg/dL", {"molar_mass": 113.12}, 1.0),
        (5, "mEq/L", "mmol/L", {"valence": 2}, 2.5),
        (88.4, "µmol/L", "mg/dL", {}, None),
        (5, "mg", "cm", {}, None),
        (5, "%", "units", {}, None),
    ],
)
def test_units_convert_only_where_the_factor_is_known(number, unit, to, substance, expected):
    converted = convert(number, read_unit(unit), read_unit(to), **substance)
    assert converted == (expected and pytest.approx(expected, rel=1e-3))


@pytest.mark.parametrize(
    ("text", "order", "expected"),
    [
        ("on 05/11/2023", "dmy", [["2023-11-05"]]),
        ("on 05/11/2023", None, [["2023-11-05", "2023-05-11"]]),
        ("05/11/2023 to 05/21/2023", None, [["2023-05-11"], ["2023-05-21"]]),
        ("12/25/2024", "dmy", []),
        ("born 03/04/55", "mdy", [["1955-03-04"]]),
        ("31 February 2023, in 2019, May 2020", None, []),
        ("March 3rd, 2021; 4-Jan-22; 2020-02-29", None, [["2021-03-03"], ["2022-01-04"], ["2020-02-29"]]),
        ("yesterday, or on 30 December", None, []),
    ],
)
def test_only_whole_possible_dates_are_found(text, order, expected):
    assert [[str(day) for day in found.readings] for found in find_dates(text, order)] == expected


def test_the_notes_own_date_anchors_the_others():
    found = find_dates("yesterday, or on 30 December", written=date(2024, 1, 2))
    assert [(str(each.readings[0]), each.anchored) for each in found] == [
        ("2024-01-01", True),
        ("2023-12-30", True),
    ]


def test_times_of_day():
    text = "Knife at 0815, closed 2:30 pm, woke at 12 a.m., ratio 1:100000, 25:70."
    assert [f"{found.time:%H:%M}" for found in find_times(text)] == ["08:15", "14:30", "00:00"]


@given(st.text("0123456789 ,./-x:'\"%onMay", max_size=40))
def test_any_text_can_be_read(text):
    spans = [*find_quantities(text), *find_dates(text, written=date(2024, 1, 2)), *find_times(text)]
    assert all(0 <= span.start < span.end <= len(text) for span in spans)
