import json
from pathlib import Path

import pytest
from loopback import completion, model_server
from registry import Abstractor

GOLD = "id,diagnosis,reasoning\n1,Gout,1. Urate is high. 2. The toe is hot.\n2,Asthma,1. Wheeze is heard.\n"
RESULTS = [
    {
        "id": "1",
        "status": "ok",
        "differential": [{"diagnosis": "Toe crystals"}],
        "reasoning": "Urate is high.",
    },
    {"id": "2", "status": "ok", "differential": [{"diagnosis": "Asthma"}], "reasoning": "Wheeze is heard."},
]


@pytest.fixture
def judged(medrounds):
    Path("gold.csv").write_text(GOLD)
    Path("results.jsonl").write_text("\n".join(map(json.dumps, RESULTS)))
    model = Abstractor(
        same=lambda prompt, note: "Toe crystals" in note,
        made=lambda prompt, note: note.count(note.split("Point:\n")[1].split("\n")[0]) == 2,
    )

    def complete(body):
        names = list(body["response_format"]["json_schema"]["schema"]["properties"])
        return completion(json.dumps(model.reply(body["messages"], names)))

    with model_server(complete) as server:

        def evaluate(*flags):
            judge = "--judge", "served", "--api-base", server.url
            (scores,) = medrounds("evaluate", ".", "--gold", "gold.csv", *judge, *flags, "--json").json
            return {name: score["value"] for name, score in scores["metrics"].items()}

        yield evaluate, model


def test_the_judge_gives_one_verdict_a_step_and_each_is_recorded_and_paid_for_once(judged):
    evaluate, model = judged
    scores = evaluate()
    assert (scores["hit@1"], scores["reasoning_recall"]) == (1, 0.75)
    assert evaluate() == scores
    verdicts = [json.loads(line) for line in Path("verdicts.jsonl").read_text().splitlines()]
    assert len(model.calls) == len(verdicts) == 4
    assert [v["verdict"] for v in verdicts if v.get("point") == "The toe is hot."] == [False]


def test_the_control_scores_another_cases_reasoning_and_the_gold_itself(judged):
    scores = judged[0]("--control")
    assert (scores["reasoning_recall_control"], scores["reasoning_recall_ceiling"]) == (0, 1)


def test_seen_and_unseen_diagnoses_are_scored_apart(medrounds, judged):
    Path("bank.csv").write_text("text,diagnosis\nWheezy.,asthma\n")
    (scores,) = medrounds("evaluate", ".", "--gold", "gold.csv", "--bank", "bank.csv", "--json").json
    assert [scores["metrics"][name]["value"] for name in ("hit@1_seen", "hit@1_unseen")] == [1, 0]
