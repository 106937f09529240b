"""Scripted agents for the note writer. They prove control flow, never accuracy."""

import json

from dspy import lm15

from medrounds.models.messages import chat_messages

CLASSIC = (
    "A 24-year-old man has periumbilical pain migrating to the right lower quadrant, with anorexia. "
    "He has no diarrhea. Temperature is 38.4 C. There is tenderness at McBurney point and a Rovsing sign. "
    "He has rebound tenderness and guarding. The leukocyte count is 15,000/mm3. "
    "CT shows a dilated appendix with an appendicolith and periappendiceal fat stranding."
)
CASE = "A 58-year-old woman has pleuritic chest pain. Pulse is 112/min."
# Words that only that step's prompt holds.
STEPS = {
    "sort": "does this sentence belong to",
    "collect": "Copy every fact",
    "summarize": "Pick out the findings",
    "diagnose": "most likely diagnosis for this patient",
    "reflect-diagnosis": "Few patients show every key point",
    "alternatives": "could be mistaken for",
    "weigh": "Name a typical finding",
    "conclude": "What is the final diagnosis?",
    "reflect-differential": "better than the excluded diseases",
    "review-collection": "be a record of the patient",
    "review-diagnosis": "diagnosis and its basis explain",
    "review-differential": "excluded as in the standard note",
    "choose": "Which is the most likely diagnosis",
    "object": "what must change",
}
SOUND = {"plausible": True}
COLLECTED = {
    "medical_history": "1. A 58-year-old woman.\n2. Pleuritic chest pain.",
    "physical_examination": "Pulse is 112/min.",
    "auxiliary_examination": "None",
}


def objecting(reason):
    return {"plausible": False, "objection": reason}


def diagnosing(name):
    return {"initial_diagnosis": name, "diagnostic_basis": "Pleuritic pain."}


class Ward:
    """`replies` has a list for each step, which is given in turn. The last is repeated."""

    supports_response_schema = True

    def __init__(self):
        self.asked = []
        self.replies = {step: [SOUND] for step in STEPS} | {
            "collect": [COLLECTED],
            "summarize": [{"clinical_features": "Pleuritic chest pain."}],
            "diagnose": [diagnosing("Pulmonary embolism")],
            "alternatives": [{"alternatives": ["Pneumonia", "Pleurodynia"]}],
            "weigh": [{"would_show": "Fever", "but_this_patient": "Pulse is 112/min."}],
            "conclude": [{"coexisting": []}],
        }

    @property
    def steps(self):
        return [step for step, _ in self.asked]

    def prompts(self, step):
        return [prompt for asked, prompt in self.asked if asked == step]

    def answer(self, messages, schema):
        prompt = "\n".join(message["content"] for message in messages)
        step = next(step for step, words in STEPS.items() if words in prompt)
        turn = self.steps.count(step)
        self.asked.append((step, prompt))
        if step == "sort":
            return json.dumps({"part": "examination" if "Pulse" in messages[-1]["content"] else "history"})
        if step == "object":
            return json.dumps(self.verdict)
        reply = self.verdict = self.replies[step][min(turn, len(self.replies[step]) - 1)]
        if step == "conclude":  # it keeps the initial diagnosis
            reply = {**reply, "final_diagnosis": schema["properties"]["final_diagnosis"]["enum"][0]}
        return json.dumps(reply)

    def complete(self, request):
        return lm15.Response(
            id=None,
            model=request.model,
            message=lm15.Message.assistant(
                self.answer(chat_messages(request), request.config.response_format["schema"])
            ),
            finish_reason="stop",
            usage=lm15.Usage(input_tokens=100, output_tokens=10),
        )
