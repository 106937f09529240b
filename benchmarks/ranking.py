"""Fits the default ranking weights on the public training cases, and cross-validates them."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import click
import numpy as np

from medrounds.data import Records
from medrounds.knowledge import (
    CaseBank,
    KnowledgeBase,
    Lexicon,
    Reading,
    least_probability_to_verify,
    ranking_defaults,
)
from medrounds.knowledge.terms import LEAST_USUAL, USUAL_TERMS
from medrounds.optimizers.ranking import RankedCase, fit_signals
from medrounds.programs import Opinion
from medrounds.programs.multidx.ranking import Weights
from medrounds.programs.multidx.shortlist import Shortlist
from medrounds.programs.multidx.sources import CaseSource

from .bench import Figures, publish

# Each set's file, and how many of its cases are used. DDXPlus's are all alike.
_SETS = {"medqa": ("train", None), "medcasereasoning": ("bank", None), "ddxplus": ("train", 100)}
_BY_MEANING = "findings_by_meaning", "case_by_meaning"
# These sets hide a diagnosis that a test has named, and have few rare diseases and no Chinese.
_CHOSEN = {
    "named_by_test": 1.0,
    "ontology_alone": 2.5,
    "stands_out": 4.0,
    "ruled_out": -5.0,
    "named_in_chinese": 2.5,
    "common_in_chinese": 1.0,
}
_FOLDS = 3
_CAUTION = 0.5


def shortlists(data: Path, name: str) -> Iterator[tuple[str, RankedCase]]:
    """Yield each training case twice: on its own, and with the set's other cases as its bank."""
    path, size = _file(data, name), _SETS[name][1]
    bank, kb, lexicon = CaseBank.read(path), KnowledgeBase.default(), Lexicon.default()
    for record in list(Records(path))[:size]:
        leads = CaseSource(bank).retrieve(record.text)[1]
        alone = Shortlist(record.text, lexicon, kb, None).gather([])
        banked = Shortlist(record.text, lexicon, kb, bank).gather([Opinion(source="cases", leads=leads)])
        yield name, RankedCase.of(alone, record.diagnoses, {})
        yield f"{name}, with a bank", RankedCase.of(banked, record.diagnoses, {})


def write_usual_terms(data: Path) -> None:
    """Count the terms that many of the written training cases have, whatever their disease."""
    cases = [r.text for name in ("medqa", "medcasereasoning") for r in Records(_file(data, name))]
    counts = Counter(term for case in cases for term in Reading(case, None).affirmed)
    shares = {term: round(count / len(cases), 3) for term, count in sorted(counts.items())}
    usual = {term: share for term, share in shares.items() if share > LEAST_USUAL}
    USUAL_TERMS.write_text(json.dumps(usual, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


def _file(data: Path, name: str) -> Path:
    return data / name / f"{_SETS[name][0]}.jsonl"


def fitted(cases: Sequence[RankedCase], *, encoder: bool) -> Weights:
    """Fit the signals' weights. Each starts at 0, so that no earlier fit leaks in."""
    names = [name for name in ranking_defaults()["signals"] if encoder or name not in _BY_MEANING]
    return fit_signals(
        cases, Weights(signals=dict.fromkeys(names, 0.0) | _CHOSEN, lists={}, odds=0), _CAUTION, _CHOSEN
    )


def cross_validated(cases: Sequence[RankedCase], *, encoder: bool) -> list[np.ndarray]:
    """Return each case's probabilities by weights that were fitted without it, or its twin with a bank."""
    folds = [place // 2 % _FOLDS for place in range(len(cases))]
    weights = [
        fitted([case for case, its in zip(cases, folds, strict=True) if its != fold], encoder=encoder)
        for fold in range(_FOLDS)
    ]
    return [weights[fold].by_code(case.contenders) for case, fold in zip(cases, folds, strict=True)]


def summary(scored: Sequence[tuple[RankedCase, np.ndarray]]) -> Figures:
    """Return Hit@1, Hit@10, and how many first diagnoses reach the threshold for `verified` and are right."""
    ordered = [case.right[(-probabilities).argsort(kind="stable")] for case, probabilities in scored]
    sure = [
        bool(right[0])
        for right, (case, probabilities) in zip(ordered, scored, strict=True)
        if case.contenders
        and (entry := case.contenders[int(probabilities.argmax())].entry)
        and probabilities.max() >= least_probability_to_verify(entry)
    ]
    hits = {f"hit@{k}": fmean(right[:k].any() for right in ordered) for k in (1, 10)}
    return {"cases": len(scored), **hits, "reached": len(sure), "right": sum(sure)}


@click.command()
@click.option(
    "--data", type=click.Path(exists=True, path_type=Path), required=True, help="The public data sets."
)
def main(data: Path) -> None:
    """Write the usual terms and the cross-validated scores. Print the weights for `ranking.yaml`."""
    write_usual_terms(data)
    report([each for name in _SETS for each in shortlists(data, name)])


def report(labelled: Sequence[tuple[str, RankedCase]]) -> None:
    cases, figures = [case for _, case in labelled], {}
    for how, encoder in ("by words alone", False), ("with an encoder", True):
        groups = defaultdict(list)
        for (group, case), found in zip(labelled, cross_validated(cases, encoder=encoder), strict=True):
            groups[group].append((case, found))
        figures[how] = {group: summary(scored) for group, scored in groups.items()}
    publish("ranking", figures)
    without, with_one = (fitted(cases, encoder=encoder).signals for encoder in (False, True))
    for name, weight in with_one.items():
        click.echo(f"  {name}: [{without.get(name, 0):.2f}, {weight:.2f}]")


if __name__ == "__main__":
    main()
