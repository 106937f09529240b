"""The baseline's engine: transformers' `generate`, in fp32, one request at a time."""

import threading
from typing import Any

import torch
import transformers
from dspy import lm15

from medrounds.models.messages import chat_messages


class StockEngine:
    def __init__(self, name: str) -> None:
        self.model: Any = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
        self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
        self._one_at_a_time = threading.Lock()

    def complete(self, request: lm15.Request) -> lm15.Response:
        with self._one_at_a_time:
            prompt = self.tokenizer.apply_chat_template(
                chat_messages(request), add_generation_prompt=True, return_tensors="pt"
            )
            length = prompt["input_ids"].shape[1]
            tokens = self.model.generate(**prompt, do_sample=False, max_new_tokens=request.config.max_tokens)
            reply = tokens[0, length:]
            return lm15.Response(
                id=None,
                model=request.model,
                message=lm15.Message.assistant(self.tokenizer.decode(reply, skip_special_tokens=True)),
                finish_reason="stop" if reply[-1] == self.tokenizer.eos_token_id else "length",
                usage=lm15.Usage(input_tokens=length, output_tokens=len(reply)),
            )
