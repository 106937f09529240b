"""MultiDx against the model alone, each of its sources, their vote, and retrieval with no model."""

import json
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

import click

from medrounds.knowledge import CaseBank, Lexicon
from medrounds.programs import Opinion
from medrounds.programs.multidx.opinions import merge_synonyms, vote, with_leads
from medrounds.runner import Result
from medrounds.tasks import DiagnoseTask, FinishedRun, ModelSettings, Scoring, evaluate_runs

from .bench import Bench, Figures, markdown, points, with_bench

_SETS = {"medqa": (80, "train"), "ddxplus": (20, "train"), "medcasereasoning": (30, "bank")}
_NEIGHBOURS = 200
_RECALLS = {
    "Recall": "reasoning_recall",
    "Its control": "reasoning_recall_control",
    "Its ceiling": "reasoning_recall_ceiling",
}


def _measure(bench: Bench, name: str, judge: ModelSettings) -> Figures:
    size, bank_file = _SETS[name]
    dev, bank = (bench.data / name / f"{split}.jsonl" for split in ("dev", bank_file))
    direct = bench.run(f"{name}/direct", DiagnoseTask(method="direct"), dev, size)
    multidx = FinishedRun.read(bench.run(f"{name}/multidx", DiagnoseTask(bank=bank), dev, size))
    solved, results = CaseBank.read(bank), multidx.results.values()

    def nearest(result: Result) -> list[str]:
        matches = solved.similar_cases(multidx.records[result["id"]].text, _NEIGHBOURS)
        return list({Lexicon.default().concept(m.case.diagnosis): m.case.diagnosis for m in matches}.values())

    sources = {opinion["source"]: None for result in results for opinion in result["opinions"]}
    rankings = {
        "bm25": nearest,
        "leads": _leads,
        **{source: partial(_voted, [source]) for source in sources},
        "vote": partial(_voted, sources),
    }
    derived = [_as_run(multidx, method, ranking) for method, ranking in rankings.items()]
    evaluations = evaluate_runs([direct, *derived, multidx.path], dev)
    figures: Figures = {Path(e.run).stem: {"failed": e.failed, "metrics": e.metrics} for e in evaluations}
    for pair in evaluations[-1].comparisons:
        figures[Path(pair.against).stem]["multidx_less_this"] = pair.metrics
    if name == "medcasereasoning":
        judged = evaluate_runs([direct, multidx.path], dev, scoring=Scoring(judge, control=True))
        for evaluation in judged:
            figures[Path(evaluation.run).stem]["judged"] = evaluation.metrics
        figures["direct"]["multidx_less_this_judged"] = judged[-1].comparisons[0].metrics
    return figures


def _voted(sources: Collection[str], result: Result) -> list[str]:
    """From the opinions that MultiDx had, so that no source is asked twice."""
    opinions = [
        Opinion.model_validate(opinion) for opinion in result["opinions"] if opinion["source"] in sources
    ]
    return [candidate.name for candidate in vote(merge_synonyms(opinions, Lexicon.default()))]


def _leads(result: Result) -> list[str]:
    """The bank's and the knowledge base's retrieval together, with no model."""
    opinions = list(map(Opinion.model_validate, result["opinions"]))
    return [candidate.name for candidate in with_leads([], opinions, Lexicon.default())]


def _as_run(multidx: FinishedRun, method: str, ranking: Callable[[Result], list[str]]) -> Path:
    lines = (
        {
            "id": identifier,
            "status": "ok",
            "differential": [{"diagnosis": name} for name in ranking(result)[:10]],
        }
        for identifier, result in multidx.results.items()
    )
    path = multidx.path.with_name(f"{method}.jsonl")
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def _row(method: str, figures: Figures) -> list[str]:
    tests, judged = figures.get("multidx_less_this", {}), figures.get("judged", {})
    return [
        method,
        *(points(score) for score in figures["metrics"].values()),
        *(
            f"{points(t['difference'], '+')}, p = {t['p_value']:.2g}" if (t := tests.get(m)) else "–"
            for m in ("hit@1", "hit@10")
        ),
        *(points(judged.get(metric)) for metric in _RECALLS.values()),
    ]


@click.command()
@click.argument("sets", nargs=-1, type=click.Choice(list(_SETS)))
@click.option("--judge", metavar="MODEL", help="Scores reasoning recall. Defaults to --model.")
@with_bench
def main(bench: Bench, sets: tuple[str, ...], judge: str | None) -> None:
    """On the first dev cases of each set. What is in WORK/diagnosis.json is not run again."""
    for name in sets or _SETS:
        figures = bench.kept(
            "diagnosis", name, partial(_measure, bench, name, ModelSettings(judge) if judge else bench.model)
        )
        header = [name, "Hit@1", "Hit@5", "Hit@10", "MultiDx's lead at 1", "At 10", *_RECALLS]
        click.echo(f"{markdown(header, [_row(*entry) for entry in figures.items()])}\n")


if __name__ == "__main__":
    main()
