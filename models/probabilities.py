"""How likely an answer is, from any model that reports log-probabilities."""

import base64
import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any
from weakref import WeakSet

import dspy
import numpy as np
from dspy import lm15
from dspy.utils.exceptions import (
    ContextWindowExceededError,
    LMInvalidRequestError,
    LMUnsupportedFeatureError,
    LMUnsupportedModelError,
)

from .schema import last_output
from .usage import raw_responses

_ALTERNATIVES = 20  # the most that OpenAI and vLLM return
_refuse_logprobs: WeakSet[dspy.BaseLM] = WeakSet()


@dataclass(frozen=True)
class Choice:
    """A predictor's answer in its last output.

    Attributes:
        value: The value chosen.
        probabilities: Each value's probability, summing to 1. None when the values are not a closed
            set, or the model lists no alternatives to what it wrote. Nothing is made up in their place.
        prediction: All of the predictor's outputs.
        confidence: The probability of `value`. None when the model reports no log-probabilities.
        hidden_state: The embedded model's state just before the value. None from any other model.
    """

    value: Any
    probabilities: dict[Any, float] | None
    prediction: dspy.Prediction
    confidence: float | None = None
    hidden_state: np.ndarray | None = field(default=None, compare=False, repr=False)


def choose(predictor: dspy.Predict, **inputs: Any) -> Choice:
    """Run a predictor whose last output is a `Literal` or a `bool`.

    The embedded model scores every value. A server writes one, and the alternatives that it lists for
    each token give the others' probabilities.

    Example:
        >>> side = dspy.Predict("note -> side: Literal['left', 'right']")
        >>> choose(side, note="Swollen L ankle.").probabilities
    """
    name, values = last_output(inputs.get("signature", predictor.signature))
    if not values:
        raise TypeError(f"The last output, {name!r}, must be a Literal or a bool.")
    return ask(predictor, **inputs)


def may_give_probabilities(predictor: dspy.Predict) -> bool:
    """Return whether the predictor's model can be asked for log-probabilities. It may still give none."""
    lm = predictor.lm or dspy.settings.lm
    return "logprobs" in lm.supported_params and lm not in _refuse_logprobs


def ask(predictor: dspy.Predict, /, **inputs: Any) -> Choice:
    """Run a predictor whose last output has any type. Only a closed set of values gets probabilities."""
    name, values = last_output(inputs.get("signature", predictor.signature))
    with raw_responses() as responses:
        prediction = _predict_with_logprobs(predictor, inputs)
    value, tokens = prediction[name], prediction.get("logprobs") or ()
    if not (key := _last_key(tokens, name)):
        return Choice(value, None, prediction)
    probabilities = _value_probabilities(tokens, key.end(), values) if values else None
    confidence = probabilities.get(value) if probabilities else _written_probability(tokens, key.end())
    return Choice(value, probabilities, prediction, confidence, _hidden_state(responses))


def confidences(prediction: dspy.Prediction, fields: Sequence[str]) -> dict[str, float]:
    """Return the probability of what was written in each field of a reply to `ask`, where it is known."""
    tokens = prediction.get("logprobs") or ()
    keys = sorted((*key.span(), name) for name in fields if (key := _last_key(tokens, name)))
    stops = [begins for begins, _, _ in keys[1:]] + [math.inf]
    return {
        name: _written_probability(tokens, start, stop)
        for (_, start, name), stop in zip(keys, stops, strict=False)
    }


def _predict_with_logprobs(predictor: dspy.Predict, inputs: dict[str, Any]) -> dspy.Prediction:
    if not may_give_probabilities(predictor):
        return predictor(**inputs)
    config = {**inputs.get("config", {}), "logprobs": True, "top_logprobs": _ALTERNATIVES}
    try:
        return predictor(**{**inputs, "config": config})
    except (LMInvalidRequestError, LMUnsupportedFeatureError) as error:
        if isinstance(error, ContextWindowExceededError | LMUnsupportedModelError):
            raise
    prediction = predictor(**inputs)
    _refuse_logprobs.add(predictor.lm or dspy.settings.lm)  # the same request works without them
    return prediction


def _hidden_state(responses: Sequence[lm15.Response]) -> np.ndarray | None:
    encoded: Any = responses and (responses[-1].provider_data or {}).get("hidden_state")
    return np.frombuffer(base64.b64decode(encoded), "<f2").astype(np.float32) if encoded else None


def _last_key(tokens: Sequence[lm15.TokenLogprob], name: str) -> re.Match[str] | None:
    """Find the last place at which the reply names a field. An earlier one may be in the model's thinking."""
    key = rf"{re.escape(json.dumps(name, ensure_ascii=False))}\s*:"
    return next(reversed([*re.finditer(key, "".join(token.token for token in tokens))]), None)


def _written_probability(tokens: Sequence[lm15.TokenLogprob], start: int, stop: float = math.inf) -> float:
    """Return the probability of the tokens between two characters, leaving out those that are layout."""
    ends = accumulate(len(token.token) for token in tokens)
    written = (token for token, end in zip(tokens, ends, strict=True) if start < end <= stop)
    return min(1.0, math.exp(sum(token.logprob for token in written if token.token.strip(" \t\r\n}`"))))


def _value_probabilities(
    tokens: Sequence[lm15.TokenLogprob], start: int, values: list[Any]
) -> dict[Any, float] | None:
    """Follow the reply from the character `start`, crediting each alternative to the values it begins."""
    if len(values) > 1 and all(other.token == token.token for token in tokens for other in token.top):
        return None  # with no alternative listed, the one probability would be scaled up to 1
    text = "".join(token.token for token in tokens)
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
    if not (chosen := begun_by(text)):  # the reply spells its value in another way
        return None
    for value in chosen:
        mass[value] += reached
    total = sum(mass.values())
    return {value: share / total for value, share in mass.items()} if total else None
