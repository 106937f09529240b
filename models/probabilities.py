"""How likely an answer is, from any model that reports log-probabilities."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from weakref import WeakSet

import dspy
from dspy import lm15
from dspy.utils.exceptions import ContextWindowExceededError, LMInvalidRequestError, LMUnsupportedFeatureError

from .schema import last_output

_ALTERNATIVES = 20  # the most that OpenAI and vLLM return
_refuse_logprobs: WeakSet[dspy.BaseLM] = WeakSet()


@dataclass(frozen=True)
class Choice:
    """A predictor's answer in its last output.

    Attributes:
        value: The value chosen.
        probabilities: Each value's probability, summing to 1. None when the values are not a closed
            set, or the model reports no log-probabilities; nothing is made up in their place.
        prediction: All of the predictor's outputs.
        confidence: The probability of `value`. None when the model reports no log-probabilities.
    """

    value: Any
    probabilities: dict[Any, float] | None
    prediction: dspy.Prediction
    confidence: float | None = None


def choose(predictor: dspy.Predict, **inputs: Any) -> Choice:
    """Run a predictor whose last output is a `Literal` or a `bool`.

    The embedded model scores every value. A server writes one, and the alternatives that it lists for
    each token give the others' probabilities.

    Example:
        >>> side = dspy.Predict("note -> side: Literal['left', 'right']")
        >>> choose(side, note="Swollen L ankle.").probabilities
    """
    field, values = last_output(inputs.get("signature", predictor.signature))
    if not values:
        raise TypeError(f"The last output, {field!r}, must be a Literal or a bool.")
    return ask(predictor, **inputs)


def may_give_probabilities(predictor: dspy.Predict) -> bool:
    """Whether it is worth asking. A server may still take the request for them and ignore it."""
    lm = predictor.lm or dspy.settings.lm
    return "logprobs" in lm.supported_params and lm not in _refuse_logprobs


def ask(predictor: dspy.Predict, /, **inputs: Any) -> Choice:
    """Like `choose`, for a last output of any type. One that is not a closed set has only a confidence."""
    field, values = last_output(inputs.get("signature", predictor.signature))
    if may_give_probabilities(predictor):
        config = {**inputs.get("config", {}), "logprobs": True, "top_logprobs": _ALTERNATIVES}
        try:
            prediction = predictor(**{**inputs, "config": config})
        except ContextWindowExceededError:
            raise
        except (LMInvalidRequestError, LMUnsupportedFeatureError):
            prediction = predictor(**inputs)
            _refuse_logprobs.add(predictor.lm or dspy.settings.lm)  # the same request works without them
    else:
        prediction = predictor(**inputs)
    value, tokens = prediction[field], prediction.get("logprobs") or ()
    starts = [end for _, end in _keys(tokens, field)]
    if not starts:
        return Choice(value, None, prediction)
    if not values:
        return Choice(value, None, prediction, _written_probability(tokens, starts[-1]))
    probabilities = _read(tokens, starts[-1], values)
    return Choice(value, probabilities, prediction, probabilities.get(value) if probabilities else None)


def confidences(prediction: dspy.Prediction, fields: Sequence[str]) -> dict[str, float]:
    """The probability of what was written in each field of a reply to `ask`. Empty if there are none."""
    tokens = prediction.get("logprobs") or ()
    keys = sorted((*spans[-1], field) for field in fields if (spans := _keys(tokens, field)))
    stops = [begins for begins, _, _ in keys[1:]] + [math.inf]
    return {
        field: _written_probability(tokens, start, stop)
        for (_, start, field), stop in zip(keys, stops, strict=False)
    }


def _keys(tokens: Sequence[lm15.TokenLogprob], field: str) -> list[tuple[int, int]]:
    """Each place at which the reply names the field."""
    key = rf"{re.escape(json.dumps(field, ensure_ascii=False))}\s*:"
    return [found.span() for found in re.finditer(key, "".join(token.token for token in tokens))]


def _written_probability(tokens: Sequence[lm15.TokenLogprob], start: int, stop: float = math.inf) -> float:
    """Of the tokens between two characters, but for those that only lay out the reply."""
    ends = accumulate(len(token.token) for token in tokens)
    written = (token for token, end in zip(tokens, ends, strict=True) if start < end <= stop)
    return min(1.0, math.exp(sum(token.logprob for token in written if token.token.strip(" \t\r\n}`"))))


def _read(tokens: Sequence[lm15.TokenLogprob], start: int, values: list[Any]) -> dict[Any, float] | None:
    """Follow the reply from the character `start`, crediting each alternative to the values it begins."""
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
