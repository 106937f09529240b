"""A model that answers each step from a script. It proves control flow, never accuracy."""

import json
import math

import dspy
from dspy import lm15

from medrounds.models.messages import chat_messages

# Words that only that step's prompt holds.
STEPS = {
    "restructure": "first two parts of a SOAP note",
    "soap": "SOAP note:",
    "cases": "Other patients with similar findings:",
    "traces": "Reasoning about other patients:",
    "kb": "Key points of diseases with similar findings:",
    "plan": "Plan web research",
    "remember": "Web text:",
    "web": "Research notes:",
    "weigh": "Candidates, the best supported first:",
    "integrate": "Each source's list",
    "choose": "Which is the most likely diagnosis",
    "direct": "what the key findings point to",
}


def suspects(*names):
    return {"suspects": [{"diagnosis": name, "evidence": "calf swollen"} for name in names]}


def ranking(*names):
    return {
        "reasoning": "Weighed.",
        "ranking": [{"diagnosis": n, "justification": f"{n} fits."} for n in names],
    }


class Script:
    """`replies` maps a step to its reply, an error to raise, or a function of the prompt."""

    supports_response_schema = True

    def __init__(self):
        self.prompts = []
        self.replies = {
            "restructure": {"subjective": "Breathless.", "objective": "Swollen calf."},
            "soap": suspects("Pneumonia", "Pulmonary embolism", "Heart attack"),
            "cases": suspects("Pulmonary embolism", "Myocardial infarction", "Asthma"),
            "traces": suspects("pulmonary embolism (PE)", "Pericarditis"),
            "kb": suspects("Pulmonary embolism"),
            "weigh": ranking("Pulmonary embolism", "Pneumonia"),
            "integrate": ranking("MI", "Pulmonary embolism", "Aortic dissection"),
            "direct": {"reasoning": "Direct.", **suspects("Asthma", "Pneumonia", "asthma")},
            "choose": {"most_likely_diagnosis": "Pulmonary embolism"},
            "web": suspects("Kawasaki disease"),
        }

    @property
    def steps(self):
        return sorted(step for step, _ in self.prompts)

    def prompt(self, step):
        return [prompt for asked, prompt in self.prompts if asked == step][-1]

    def answer(self, messages):
        prompt = "\n".join(message["content"] for message in messages)
        step = next((step for step, words in STEPS.items() if words in prompt), "other")
        self.prompts.append((step, prompt))
        reply = self.replies[step]
        reply = reply(prompt) if callable(reply) else reply
        if isinstance(reply, Exception):
            raise reply
        return reply if isinstance(reply, str) else json.dumps(reply)

    def complete(self, request):
        return lm15.Response(
            id=None,
            model=request.model,
            message=lm15.Message.assistant(self.answer(chat_messages(request))),
            finish_reason="stop",
            usage=lm15.Usage(input_tokens=100, output_tokens=10),
        )


def scored(request, odds):
    """The reply of a model that gives these probabilities to a question's diagnoses, and none to the rest."""
    listed = request.config.response_format["schema"]["properties"]["most_likely_diagnosis"]["enum"]
    ranked = sorted(((odds.get(name, 1e-9), name) for name in listed), reverse=True)
    best, *others = (lm15.TopLogprob(f"{json.dumps(name)}}}", math.log(p)) for p, name in ranked)
    key = lm15.TokenLogprob('{"most_likely_diagnosis": ', 0.0)
    return lm15.Response(
        id=None,
        model=request.model,
        message=lm15.Message.assistant(key.token + best.token),
        finish_reason="stop",
        usage=lm15.Usage(input_tokens=100, output_tokens=10),
        logprobs=(key, lm15.TokenLogprob(best.token, best.logprob, top=tuple(others))),
    )


class WithOdds:
    """Another scripted model, which now gives `odds` when it is asked to choose a diagnosis."""

    supports_response_schema = True
    supported_params = frozenset({"logprobs", "response_format"})

    def __init__(self, script, odds):
        self.script, self.odds = script, odds

    def complete(self, request):
        chooses = "most_likely_diagnosis" in request.config.response_format["schema"]["properties"]
        return scored(request, self.odds) if chooses else self.script.complete(request)


def giving_odds(script, odds):
    return dspy.context(lm=dspy.LM("odds", engine=WithOdds(script, odds), cache=False, num_retries=0))
