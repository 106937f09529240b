"""What each model call sent, received and cost."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any

import dspy
from dspy import lm15
from dspy.utils.callback import BaseCallback

from .messages import chat_messages, text_of


@dataclass(frozen=True)
class Call:
    """One answered request. `prompt_tokens` counts the `reused_tokens` too."""

    step: str
    messages: list[dict[str, str]]
    reply: str
    prompt_tokens: int
    completion_tokens: int
    reused_tokens: int
    seconds: float


class CallLog(BaseCallback):
    """A DSPy callback that keeps every call made by `program`, under its predictor's name."""

    def __init__(self, program: dspy.Module) -> None:
        self.calls: list[Call] = []
        self._steps = {id(predictor): name for name, predictor in program.named_predictors()}
        self._open: dict[str, tuple[str, Any, float]] = {}

    def on_lm_start(self, call_id: str, instance: Any, inputs: dict[str, Any]) -> None:
        callers = map(id, reversed(dspy.settings.caller_modules or []))
        step = next((self._steps[caller] for caller in callers if caller in self._steps), "")
        self._open[call_id] = step, inputs.get("prompt"), time.perf_counter()

    def on_lm_end(self, call_id: str, outputs: Any, exception: BaseException | None = None) -> None:
        step, request, start = self._open.pop(call_id)
        if isinstance(outputs, lm15.Response):
            self.calls.append(
                Call(
                    step=step,
                    messages=chat_messages(request),
                    reply=text_of(outputs.message),
                    prompt_tokens=outputs.usage.input_tokens or 0,
                    completion_tokens=outputs.usage.output_tokens or 0,
                    reused_tokens=outputs.usage.cache_read_tokens or 0,
                    seconds=round(time.perf_counter() - start, 3),
                )
            )

    def totals(self) -> dict[str, int]:
        """Return the number of calls and the sums of their tokens."""
        return {
            "calls": len(self.calls),
            "prompt_tokens": sum(call.prompt_tokens for call in self.calls),
            "completion_tokens": sum(call.completion_tokens for call in self.calls),
        }


class ReplyCounter(BaseCallback):
    """Counts the models' replies in its `counting` block, which may hand work to other threads."""

    def __init__(self) -> None:
        self.count, self._lock = 0, threading.Lock()

    def on_lm_end(self, call_id: str, outputs: Any, exception: BaseException | None = None) -> None:
        with self._lock:
            self.count += isinstance(outputs, lm15.Response)

    def counting(self) -> AbstractContextManager[Any]:
        return dspy.context(callbacks=[*dspy.settings.callbacks, self])


class _Responses(BaseCallback):
    def __init__(self) -> None:
        self.heard: list[lm15.Response] = []

    def on_lm_end(self, call_id: str, outputs: Any, exception: BaseException | None = None) -> None:
        if isinstance(outputs, lm15.Response):
            self.heard.append(outputs)


@contextmanager
def raw_responses() -> Iterator[list[lm15.Response]]:
    """Collect the models' responses in the block, with all that DSPy's adapters do not pass on."""
    listener = _Responses()
    with dspy.context(callbacks=[*dspy.settings.callbacks, listener]):
        yield listener.heard
