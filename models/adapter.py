"""A prompt adapter that spends tokens on the task rather than on describing the format."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import dspy
import json_repair
import pydantic
from dspy import lm15
from dspy.adapters import Prompt
from dspy.adapters.utils import serialize_for_json
from dspy.utils.exceptions import AdapterParseError

from ..data import RecordError, Shared
from .messages import chat_messages
from .schema import describe_reply, description, reply_model, reply_schema
from .server_errors import FILTERED
from .usage import raw_responses

# Some templates open the block in the prompt, so the reply may hold only its closing tag.
_THINKING = re.compile(r"\A(?:\s*<think>|(?!\s*\{)).*?</think>", re.DOTALL)
_UNFINISHED_THINKING = re.compile(r"[^{]*<think>")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"', re.DOTALL)
_UNFINISHED = {
    "length": "The model's reply was cut off. Raise --max-tokens or the server's limit.",
    "content_filter": FILTERED,
}
_OPENING = "You are a careful expert. Read the material, then do the task that follows it."


class UnusableReplyError(AdapterParseError):
    """A reply that cannot be parsed. The message leaves out the reply, which may quote a patient."""

    def __init__(self, signature: Any, reply: str, problem: str) -> None:
        super().__init__("CompactAdapter", signature, reply)
        self.args = (f"The model's reply does not fit the step. {problem}",)


class CompactAdapter(dspy.JSONAdapter):
    """Short prompts and JSON replies, ordered so that a model can reuse what it has already read.

    What stays the same comes first. That is the instructions and examples, as a rule. When an input is
    marked `Shared`, it is that input, and the instructions close the prompt instead.
    """

    def __call__(self, *arguments: Any, **options: Any) -> list[dict[str, Any]]:
        # A malformed reply is asked for again, since a server's may differ even at temperature 0.
        with suppress(AdapterParseError), _only_finished_replies():
            return super().__call__(*arguments, **options)
        with _only_finished_replies():
            return super().__call__(*arguments, **options)

    async def acall(self, *arguments: Any, **options: Any) -> list[dict[str, Any]]:
        with suppress(AdapterParseError), _only_finished_replies():
            return await super().acall(*arguments, **options)
        with _only_finished_replies():
            return await super().acall(*arguments, **options)

    def format(
        self, signature: type[dspy.Signature], demos: list[dict[str, Any]], inputs: dict[str, Any]
    ) -> Prompt:
        if any(isinstance(value, dspy.Type | dspy.History) for value in inputs.values()):
            return super().format(signature, demos, inputs)
        task = f"{signature.instructions}\n{describe_reply(signature)}"
        leading = {
            name
            for name, field in signature.input_fields.items()
            for hint in field.metadata
            if isinstance(hint, Shared) and hint.leads(inputs.get(name), bool(demos))
        }
        system, closing = (_OPENING, [task]) if leading else (task, [])

        def question(values: dict[str, Any]) -> lm15.Message:
            # Plain text, where DSPy would turn a marker inside a note into an attachment.
            return lm15.Message.user("\n\n".join([*_sections(signature, values, leading), *closing]))

        turns = []
        for demo in demos:
            if answer := {name: demo[name] for name in signature.output_fields if name in demo}:
                turns += [question(demo), lm15.Message.assistant(_as_text(answer))]
        return Prompt(system=system, messages=(*turns, question(inputs)))

    def parse(self, signature: type[dspy.Signature], completion: str) -> dict[str, Any]:
        reply = _THINKING.sub("", completion)
        if problem := _why_not_whole(reply):
            raise UnusableReplyError(signature, completion, problem)
        found = json_repair.loads(reply[reply.find("{") : reply.rfind("}") + 1])
        try:
            return dict(reply_model(signature).model_validate(found))
        except pydantic.ValidationError as error:
            # Pydantic's own message would quote the value.
            raise UnusableReplyError(signature, completion, _first_problem(error)) from None

    # Only this private hook sees the signature after DSPy has renamed its fields, so DSPy is pinned.
    def _prepare_response_format(
        self, lm: dspy.BaseLM, lm_kwargs: dict[str, Any], signature: type[dspy.Signature]
    ) -> None:
        if lm.supports_response_schema:
            schema = {"name": "reply", "schema": reply_schema(signature), "strict": True}
            lm_kwargs["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif "response_format" in lm.supported_params:
            lm_kwargs["response_format"] = {"type": "json_object"}


@contextmanager
def _only_finished_replies() -> Iterator[None]:
    """Raise `RecordError` for a reply that was cut off or filtered, even if what it holds can be parsed."""
    with raw_responses() as responses:
        try:
            yield
        finally:
            for response in responses:
                if problem := _UNFINISHED.get(response.finish_reason):
                    raise RecordError(problem) from None


def conversation(
    signature: type[dspy.Signature], values: dict[str, Any], demos: Sequence[Any] = ()
) -> list[dict[str, str]]:
    """Return the messages that ask about the inputs in `values`, followed by its outputs as the reply."""
    inputs = {name: values[name] for name in signature.input_fields if name in values}
    reply = _as_text({name: values[name] for name in signature.output_fields})
    prompt = CompactAdapter().format(signature, list(demos), inputs)
    return [*chat_messages(prompt), {"role": "assistant", "content": reply}]


def _why_not_whole(reply: str) -> str | None:
    """Say why `reply` holds no finished JSON object. Some servers report a normal end for any reply."""
    if _UNFINISHED_THINKING.match(reply):
        return "It ends in the middle of the model's thinking. Raise --max-tokens or the server's limit."
    if "{" not in reply:
        return "It is not JSON."
    structure = _STRING.sub("", reply[reply.find("{") :])
    return "Its JSON breaks off." if structure.count("{") > structure.count("}") else None


def _first_problem(error: pydantic.ValidationError) -> str:
    problem = error.errors()[0]
    if not problem["loc"]:
        return "It is not one JSON object."
    field = problem["loc"][0]
    return (
        f'It lacks all or part of "{field}".'
        if problem["type"] == "missing"
        else f'Its "{field}" is not a legal value.'
    )


def _sections(signature: type[dspy.Signature], values: dict[str, Any], leading: set[str]) -> list[str]:
    """Return each input that is not empty under a heading, the `leading` ones first."""
    fields = sorted(signature.input_fields.items(), key=lambda item: item[0] not in leading)
    return [
        f"{description(field) or name.replace('_', ' ').capitalize()}:\n{_as_text(values[name])}"
        for name, field in fields
        if values.get(name) not in (None, "", [])
    ]


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(f"- {item}" for item in value)
    return json.dumps(serialize_for_json(value), ensure_ascii=False)
