"""The probability of each value of a closed set, from any model that reports log-probabilities."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakSet

import dspy
from dspy import lm15
from dspy.utils.exceptions import ContextWindowExceededError, LMInvalidRequestError, LMUnsupportedFeatureError

from .schema import final_choice, reply_schema

_ALTERNATIVES = 20  # the most that OpenAI and vLLM return
_refuse_logprobs: WeakSet[dspy.BaseLM] = WeakSet()


@dataclass(frozen=True)
class Choice:
    """A predictor's answer to a closed question.

    Attributes:
        value: The value chosen.
        probabilities: Each value's probability, summing to 1. None when the model reports no
            log-probabilities; nothing is made up in their place.
        prediction: All of the predictor's outputs.
    """

    value: Any
    probabilities: dict[Any, float] | None
    prediction: dspy.Prediction


def choose(predictor: dspy.Predict, **inputs: Any) -> Choice:
    """Run a predictor whose last output is a `Literal` or a `bool`.

    The embedded model scores every value. A server writes one, and the alternatives that it lists for
    each token give the others' probabilities.

    Example:
        >>> side = dspy.Predict("note -> side: Literal['left', 'right']")
        >>> choose(side, note="Swollen L ankle.").probabilities
    """
    field, values = final_choice(reply_schema(inputs.get("signature", predictor.signature)))
    if not values:
        raise TypeError(f"The last output, {field!r}, must be a Literal or a bool.")
    lm = predictor.lm or dspy.settings.lm
    if "logprobs" in lm.supported_params and lm not in _refuse_logprobs:
        config = {**inputs.get("config", {}), "logprobs": True, "top_logprobs": _ALTERNATIVES}
        try:
            prediction = predictor(**{**inputs, "config": config})
        except ContextWindowExceededError:
            raise
        except (LMInvalidRequestError, LMUnsupportedFeatureError):
            prediction = predictor(**inputs)
            _refuse_logprobs.add(lm)  # since the same request works without them
    else:
        prediction = predictor(**inputs)
    return Choice(prediction[field], _read(prediction.get("logprobs") or (), field, values), prediction)


def _read(tokens: Sequence[lm15.TokenLogprob], field: str, values: list[Any]) -> dict[Any, float] | None:
    """Follow the reply through the field's value, crediting each alternative to the values it begins."""
    text = "".join(token.token for token in tokens)
    keys = list(re.finditer(rf"{re.escape(json.dumps(field, ensure_ascii=False))}\s*:", text))
    if not keys:
        return None
    start = keys[-1].end()
    spellings = {value: json.dumps(value, ensure_ascii=False) for value in values}

    def begun_by(reply: str) -> list[Any]:
        written = reply[start:].lstrip()
        whole = [v for v, s in spellings.items() if re.match(rf"{re.escape(s)}[\s,}}]", written)]
        return whole or [value for value, spelling in spellings.items() if spelling.startswith(written)]

    mass = dict.fromkeys(values, 0.0)
    reply, reached = "", 1.0
    for token in tokens:
        before, reply = reply, reply + token.token
        if len(reply) <= start:
            continue
        if len(begun_by(before)) <= 1:
            break
        for other in token.top:
            if other.token != token.token and len(matches := begun_by(before + other.token)) < len(values):
                for value in matches:
                    mass[value] += reached * math.exp(other.logprob) / len(matches)
        reached *= math.exp(token.logprob)
    for value in begun_by(text):
        mass[value] += reached
    total = sum(mass.values())
    return {value: share / total for value, share in mass.items()} if total else None
