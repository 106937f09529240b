"""Chat messages as tokens. Training and inference both come through here, and so see the same ones."""

import datetime
import re
import threading
from typing import Any

import jinja2

Messages = list[dict[str, str]]
# Some templates insert today's date, which would change a model's answers from day to day.
_TEMPLATE_DATE = datetime.datetime(2025, 7, 1)
_TODAY = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


class ChatFormat:
    """A tokenizer's chat template. Safe to call from many threads."""

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        controls = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        self._lock = threading.Lock()

    def prompt(self, messages: Messages) -> str:
        """All that comes before the reply."""
        return self._render(messages, add_generation_prompt=True)

    def encode(self, text: str) -> list[int]:
        with self._lock:
            return self._tokenizer.encode(text, add_special_tokens=False, verbose=False)

    def training_tokens(self, messages: Messages) -> tuple[list[int], list[int]]:
        """The tokens of the prompt, and those of the last message with the mark that ends its turn."""
        answer = self._as_text(messages[-1]["content"]).strip()
        closing = self._render(messages, add_generation_prompt=False).rpartition(answer)[2].strip()
        return self.encode(self.prompt(messages[:-1])), self.encode(answer) + self.encode(closing)

    def _as_text(self, content: str) -> str:
        """A zero-width space keeps a control token that is quoted in a note from ending the turn."""
        return self._controls.sub(lambda control: f"{control[0][0]}\u200b{control[0][1:]}", content)

    def _template(self) -> str:
        template = self._tokenizer.get_chat_template()
        return _TODAY.sub(lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), template)

    def _render(self, messages: Messages, **options: bool) -> str:
        def filled(turns: Messages) -> str:
            return self._tokenizer.apply_chat_template(
                turns, tokenize=False, enable_thinking=False, chat_template=self._template(), **options
            )

        turns = [{**message, "content": self._as_text(message["content"])} for message in messages]
        try:
            return filled(turns)
        except jinja2.TemplateError:  # some templates, such as Gemma 2's, have no system role
            system, first, *rest = turns
            return filled([{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest])
