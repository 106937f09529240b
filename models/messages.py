"""A DSPy request as the plain chat messages that templates and training files use."""

from dspy import lm15


def chat_messages(request: lm15.Request) -> list[dict[str, str]]:
    system = [{"role": "system", "content": request.system}] if isinstance(request.system, str) else []
    return system + [{"role": turn.role, "content": text_of(turn)} for turn in request.messages]


def text_of(message: lm15.Message) -> str:
    """The visible text, without a reasoning model's thinking part."""
    return "".join(part.text for part in message.parts if isinstance(part, lm15.TextPart))
