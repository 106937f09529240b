import copy

import pytest

from medrounds.data import InputError
from medrounds.knowledge import BankCase, CaseBank, excerpt, search_terms
from medrounds.knowledge.steps import split_steps

CASES = [
    BankCase("b", "Jaundice with hepatitis B.", "Hepatitis B", "1. Jaundice and fever. 2. Ascites."),
    BankCase("c", "Jaundice with hepatitis C.", "Hepatitis C", "1. Jaundice, cough, headache and fever."),
    BankCase("z", "患者尿频尿急三天", "膀胱炎"),
]


class CountingEntities:
    name = "words"
    calls = 0

    def __call__(self, text):
        self.calls += 1
        return set(search_terms(text))


def ids(matches):
    return [match.case.id for match in matches]


def test_terms_keep_negation_letters_and_digits():
    assert search_terms("No fever, and the hepatitis B, type 1") == [
        "no",
        "fever",
        "hepatitis",
        "b",
        "type",
        "1",
    ]


@pytest.mark.parametrize(
    ("query", "expected"), [("hepatitis C", ["c", "b"]), ("最近尿急", ["z"]), ("nothing shared", [])]
)
def test_only_cases_that_share_a_term_are_retrieved(query, expected):
    assert ids(CaseBank(CASES).similar_cases(query, k=10)) == expected


def test_steps_are_ranked_by_jaccard_overlap():
    matches = CaseBank(CASES).similar_steps("Fever and jaundice for a week.", k=10)
    assert [(match.text, match.score) for match in matches] == [
        ("Jaundice and fever.", 1.0),
        ("Jaundice, cough, headache and fever.", 0.5),
    ]


def test_a_case_never_retrieves_itself():
    bank, retyped = CaseBank(CASES), "  JAUNDICE with\nhepatitis B."
    assert ids(bank.similar_cases(retyped, k=10)) == ["c"]
    assert ids(bank.similar_steps(retyped, k=10)) == ["c"]


def test_steps_keep_their_numbers():
    reasoning = "1. Hemoglobin fell to 7. He had 2. 5 litres.\n2. Type 1 diabetes is unlikely."
    assert split_steps(reasoning) == [
        "Hemoglobin fell to 7. He had 2. 5 litres.",
        "Type 1 diabetes is unlikely.",
    ]
    assert split_steps("Gout fits. Sepsis does not.") == ["Gout fits.", "Sepsis does not."]


def test_an_index_is_reused_until_the_bank_changes(tmp_path):
    built = CaseBank(CASES, tmp_path, CountingEntities())
    loaded = CaseBank(CASES, tmp_path, entities := CountingEntities())
    assert entities.calls == 0
    assert loaded.similar_steps("fever", 5) == built.similar_steps("fever", 5) != []
    assert loaded.similar_cases("hepatitis C", 5) == built.similar_cases("hepatitis C", 5)
    assert ids(CaseBank(CASES[1:], tmp_path, CountingEntities()).similar_cases("jaundice", 5)) == ["c"]


def test_a_damaged_index_is_built_again(tmp_path, caplog):
    CaseBank(CASES, tmp_path)
    (tmp_path / "steps.npz").write_bytes(b"")
    assert ids(CaseBank(CASES, tmp_path).similar_steps("ascites", 5)) == ["b"]
    assert "damaged" in caplog.text


def test_unsolved_rows_are_left_out_with_a_notice(tmp_path, caplog):
    path = tmp_path / "bank.csv"
    path.write_text("text,diagnosis\nRed toe,Gout\nCough,\n")
    assert [case.diagnosis for case in CaseBank.read(path).cases] == ["Gout"]
    assert "row 3" in caplog.text


def test_a_bank_needs_a_diagnosis_column(tmp_path):
    (tmp_path / "bank.csv").write_text("id,text\n1,Cough\n")
    with pytest.raises(InputError, match="no diagnosis column"):
        CaseBank.read(tmp_path / "bank.csv")


def test_copies_of_a_program_share_the_bank(bank):
    assert copy.deepcopy(bank) is bank


def test_an_excerpt_keeps_what_bears_on_the_query():
    text = "She works as a teacher. The calf is swollen. She has two children."
    assert excerpt(text, "swollen calf", 25) == "The calf is swollen."
