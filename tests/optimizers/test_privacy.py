import pytest

from medrounds.optimizers.consolidate.privacy import PrivacyScreen

NOTES = [
    "Name: Odile Varnhagen, MRN 4471902. A Solitaire was drawn back slowly into the waiting catheter.",
    "MR QUENNELL, seen 03/04/2024. Platelets 100000. The Solitaire failed. HbA1c 6.5.",
    "Tamsin Okoro had a Solitaire, and was given Propofol. Later the propofol was stopped.",
]


@pytest.fixture(scope="module")
def screen():
    return PrivacyScreen(NOTES, public="Give the method.")


@pytest.mark.parametrize(
    "rule",
    [
        "If it was drawn back slowly into the waiting catheter, say Solumbra.",
        "varnhagen",
        "Quennell is always Local.",
        "Notes on Tamsin are Local.",
        "Record 4471902 is General.",
        "Cases of 03/04/2024 are General.",
        "A 67-year-old is General.",
    ],
)
def test_a_patients_words_and_identifiers_are_refused(screen, rule):
    assert screen.objection(rule)


@pytest.mark.parametrize(
    "rule",
    [
        "A Solitaire is a stent retriever.",
        "Propofol alone is sedation.",
        "Platelets under 100000 or HbA1c of 6.5 or more count as Yes.",
        "Stenosis of 70% or more, or pressure over 140/90, counts.",
    ],
)
def test_devices_drugs_and_thresholds_are_allowed(screen, rule):
    assert screen.objection(rule) == ""


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("name", ["Kowalczyk", "Patel", "Lee", "Brown", "Quill", "Ng", "Müller", "王"])
def test_a_surname_is_refused_however_many_notes_hold_it(name, case):
    screen = PrivacyScreen([case(f"{name} came with a burn of the hand, day {n}.") for n in range(30)], "")
    assert (screen.may_share(name), screen.may_share("burn of the hand")) == (False, True)


def test_an_ordinary_word_is_refused_only_where_the_notes_write_it_as_a_name():
    screen = PrivacyScreen(["Quill had a brown stool.", "Quill was well."], "")
    assert (screen.may_share("quill"), screen.may_share("brown")) == (False, True)


def test_a_private_rule_may_hold_a_sites_own_word_but_no_name():
    screen = PrivacyScreen(["Done under TIVX, said Dr. Quill."], "")
    assert screen.objection("TIVX is General.") and not screen.objection("TIVX is General.", private=True)
    assert screen.objection("Quill is General.", private=True)


def test_the_codebooks_own_words_are_allowed():
    assert PrivacyScreen(["A Whipple was done."], public="Whipple or other").may_share("whipple")
