import pytest
import spacy

from medrounds.knowledge import DictionaryEntities, Lexicon, SpacyEntities, Term


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Heart attack", "myocardial infarction"),
        ("Pulmonary embolism (PE)", "pulmonary embolism"),
        ("Crohn’s disease", "Crohn disease"),
        ("Guillain-Barré syndrome", "guillain barre syndrome"),
        ("Iron deficiency anaemia", "iron-deficiency anemia"),
        ("An Unlisted Disease.", "an unlisted disease"),
    ],
)
def test_synonyms_are_one_concept(lexicon, first, second):
    assert lexicon.same(first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Type 1 diabetes", "Type 2 diabetes"),
        ("Hepatitis B", "Hepatitis C"),
        ("Hepatitis B", "Hepatitis"),
        ("Neurofibromatosis (type 1)", "Neurofibromatosis (type 2)"),
        ("", "?"),
    ],
)
def test_near_misses_stay_apart(lexicon, first, second):
    assert not lexicon.same(first, second)


def test_an_abbreviation_counts_only_in_its_own_case():
    lexicon = Lexicon([Term("acute lymphoblastic leukemia", ("ALL",))])
    assert [mention.words for mention in lexicon.mentions("all tests point to ALL")] == ["ALL"]


def test_the_longest_term_wins():
    lexicon = Lexicon([Term("pain"), Term("chest pain"), Term("chest pain on exertion")])
    assert [mention.words for mention in lexicon.mentions("Chest pain on waking")] == ["Chest pain"]


def test_the_dictionary_finds_entities_under_any_name(lexicon):
    find = DictionaryEntities(lexicon)
    assert find("He was short of money, and had a heart attack.") == {
        lexicon.concept("myocardial infarction")
    }


def test_a_spacy_pipeline_supplies_entities(lexicon):
    pipeline = spacy.blank("en")
    patterns = [{"label": "ENTITY", "pattern": words} for words in ("heart attack", "troponin")]
    pipeline.add_pipe("entity_ruler").add_patterns(patterns)
    found = SpacyEntities(pipeline, lexicon)("A heart attack with fever and raised troponin.")
    assert found == {lexicon.concept("MI"), lexicon.concept("troponin")}
