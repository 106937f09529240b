"""Counting what a compilation spends, holding it to a budget, and never paying twice for a reply.

An optimiser is a function of its replies. So one that was killed resumes by starting again, with the
replies that it has paid for read from disk.
"""

import hashlib
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

import dspy
from dspy import lm15
from dspy._vendor.lm15 import serde  # private, but DSPy's own cache uses it, and its minor version is pinned
from dspy.utils.callback import with_callbacks
from dspy.utils.exceptions import LMInvalidRequestError, LMUnsupportedFeatureError

from ..data import ModelError
from ..models import UNUSABLE_REPLY, prompt_tokens, raise_unless_unusable
from ..store import Journal

_USUAL_REPLY = 256
# The caller may ask again in another way, such as without log-probabilities.
_FAULTS_OF_ONE_REQUEST = (*UNUSABLE_REPLY, LMInvalidRequestError, LMUnsupportedFeatureError)


class BudgetSpentError(ModelError):
    """The next call could take the tokens past the budget."""


class Ledger:
    """Keeps the replies and counts the tokens of every model that it meters.

    After a fault of the machine, such as a full disk or a failing server, it sends no further request.

    Args:
        budget: The most tokens to spend, prompts and replies together.
        path: Keeps the replies between processes.

    Attributes:
        spent: Tokens so far. Each distinct request counts once, whichever process paid for it.
        refused: Whether a call has been refused under the present limit.
        fault: The fault of the machine that stopped it, if any.
        on_spend: Hears the total after each distinct request.
    """

    def __init__(self, budget: int | None = None, path: Path | None = None) -> None:
        self.spent = 0
        self.refused = False
        self.fault: Exception | None = None
        self.on_spend: Callable[[int], None] | None = None
        self._ceiling = math.inf if budget is None else budget
        self._journal = Journal(path) if path else None
        self._replies: dict[str, lm15.Response] = {}
        self._under_way: dict[str, float] = {}
        self._largest_call = 0
        self._changed = threading.Condition()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @property
    def remaining(self) -> float:
        return self._ceiling - self.spent

    def meter(self, lm: dspy.BaseLM) -> Any:
        """Return a copy of `lm` whose calls go through this ledger."""
        if getattr(lm, "ledger", None) is self:
            return lm
        metered: Any = lm.copy()
        if not isinstance(lm, _Metered):
            metered.__class__ = _metered_class(type(lm))
        metered.ledger = self
        return metered

    @contextmanager
    def keeping_back(self, tokens: float) -> Iterator[None]:
        """Leave `tokens` of the budget for what follows the block."""
        ceiling = self._ceiling
        self._ceiling -= tokens if math.isfinite(ceiling) else 0
        try:
            yield
        finally:
            self._ceiling, self.refused = ceiling, False

    def raise_if_stopped(self) -> None:
        """Raise the fault of the machine that stopped the ledger, in case a caller has swallowed it."""
        if self.fault:
            raise_unless_unusable(self.fault)

    def answer(self, request: lm15.Request, rollout: Any, call: Callable[[], lm15.Response]) -> lm15.Response:
        """Return the kept reply to `request`, or else make the `call` and keep its reply."""
        key = hashlib.sha256(repr((serde.request_to_dict(request), rollout)).encode()).hexdigest()
        with self._changed:
            self._changed.wait_for(lambda: key not in self._under_way)
            self.raise_if_stopped()
            if key in self._replies:
                return self._replies[key]
            if self._journal and key in self._journal:
                response = serde.response_from_dict(self._journal[key]["response"])
                self._afford(_tokens(request, response))
                return self._enter(key, request, response)
            self._reserve(key, request)
        try:
            response = call()
            with self._changed:
                if self._journal and response.finish_reason != "length":  # a higher limit may be tried
                    self._journal.append({"id": key, "response": _as_kept(response)})
                return self._enter(key, request, response)
        except _FAULTS_OF_ONE_REQUEST:
            raise
        except Exception as fault:
            self.fault = self.fault or fault
            raise
        finally:
            with self._changed:
                del self._under_way[key]
                self._changed.notify_all()

    def _reserve(self, key: str, request: lm15.Request) -> None:
        """Wait until the budget covers this call beside those under way, each at its likely cost."""
        self._under_way[key] = 0

        def likely() -> int:
            return max(prompt_tokens(request) + _USUAL_REPLY, self._largest_call)

        def settled() -> bool:
            reserved = sum(self._under_way.values())
            return not reserved or reserved + likely() <= self.remaining

        try:
            self._changed.wait_for(settled)
            self.raise_if_stopped()
            self._afford(likely())
        except BaseException:
            del self._under_way[key]
            self._changed.notify_all()
            raise
        self._under_way[key] = likely() if self._largest_call else self.remaining

    def _afford(self, tokens: int) -> None:
        if tokens > self.remaining:
            self.refused = True
            raise BudgetSpentError("The token budget is spent. Raise --budget.")

    def _enter(self, key: str, request: lm15.Request, response: lm15.Response) -> lm15.Response:
        tokens = _tokens(request, response)
        self.spent += tokens
        self._largest_call = max(self._largest_call, tokens)
        self._replies[key] = response
        if self.on_spend:
            self.on_spend(self.spent)
        return response


@contextmanager
def metering() -> Iterator[Ledger]:
    """Yield the ledger of DSPy's current model. A model that has none gets one for the block.

    DSPy's optimisers score any exception as a wrong answer, so a fault of the machine is raised again here.
    """
    if (lm := dspy.settings.lm) is None:
        raise ModelError(
            "No model is set. Call medrounds.models.use_model() or dspy.configure(lm=...) first."
        )
    ledger = lm.ledger if isinstance(lm, _Metered) else Ledger()
    with dspy.context(lm=ledger.meter(lm)):
        try:
            yield ledger
        except Exception:
            ledger.raise_if_stopped()  # it is the cause of whatever went wrong after it
            raise
        ledger.raise_if_stopped()


def _as_kept(response: lm15.Response) -> dict[str, Any]:
    """The reply as JSON, with its hidden state and none of a provider's other data."""
    state = (response.provider_data or {}).get("hidden_state")
    return serde.response_to_dict(response) | ({"provider_data": {"hidden_state": state}} if state else {})


def _tokens(request: lm15.Request, response: lm15.Response) -> int:
    """The tokens of a call. A server that reports no usage is charged the estimate."""
    return (response.usage.input_tokens or prompt_tokens(request)) + (response.usage.output_tokens or 0)


class _Metered(dspy.BaseLM):
    ledger: Ledger

    @with_callbacks
    def __call__(self, prompt: Any = None, **options: Any) -> Any:
        """Answer through the ledger. Callbacks hear of each reply once, whether it is new or was kept."""
        call: Any = super().__call__
        with dspy.context(callbacks=[]):
            if not isinstance(prompt, lm15.Request):
                return call(prompt, **options)
            rollout = options.get("rollout_id", self.kwargs.get("rollout_id"))
            return self.ledger.answer(prompt, rollout, lambda: call(prompt, **options))


@cache
def _metered_class(base: type) -> type:
    """A subclass rather than a wrapper, so that DSPy still sees the model's abilities, and can copy it."""
    return type(base.__name__, (_Metered, base), {})
