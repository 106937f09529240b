"""langextract on medrounds' own engine, with the structured output that it gives OpenAI's."""

from collections.abc import Iterator, Sequence
from typing import Any

import dspy
import langextract as lx
from dspy import lm15
from langextract.core.base_model import BaseLanguageModel
from langextract.core.types import ScoredOutput
from langextract.providers.schemas.openai import OpenAISchema

from medrounds.data import Categorical, Record
from medrounds.models import in_parallel
from medrounds.models.messages import text_of
from medrounds.runner import Result

_AT_ONCE = 8
_LONGEST_REPLY = 256


class _Provider(BaseLanguageModel):
    def __init__(self, lm: dspy.BaseLM) -> None:
        super().__init__()
        self.lm, self.usages = lm, list[lm15.Usage]()

    @classmethod
    def get_schema_class(cls) -> type[OpenAISchema]:
        return OpenAISchema

    def infer(self, batch_prompts: Sequence[str], **_: Any) -> Iterator[Sequence[ScoredOutput]]:
        yield from ([ScoredOutput(1.0, reply)] for reply in in_parallel(self._reply, batch_prompts, _AT_ONCE))

    def _reply(self, prompt: str) -> str:
        shape = {"type": "json_schema", "name": "reply", "schema": self.schema.schema_dict}
        config = lm15.Config(temperature=0, max_tokens=_LONGEST_REPLY, response_format=shape)
        response = self.lm(lm15.Request(self.lm.model, lm15.Message.user(prompt), config=config))
        self.usages.append(response.usage)
        return text_of(response.message)


def extract(variable: Categorical, notes: Sequence[Record], lm: dspy.BaseLM) -> tuple[list[Result], int]:
    """Each note's result, and the tokens of all. Each of the variable's examples must name its value."""
    provider, name = _Provider(lm), variable.name
    one_value = {"value": {"type": "string", "enum": list(variable.values)}}
    documents = lx.extract(
        [lx.data.Document(note.text, document_id=note.id) for note in notes],
        prompt_description=f"Extract one {name}: {variable.description} Use the note's exact text. "
        f"Give as its value one of: {', '.join(variable.values)}.",
        examples=[
            lx.data.ExampleData(
                example.text,
                [lx.data.Extraction(name, example.value.upper(), attributes={"value": example.value})],
            )
            for example in variable.examples
        ],
        model=provider,
        output_schema=lx.schema.extractions_schema(
            lx.schema.extraction_item_schema(name, attributes=one_value)
        ),
        show_progress=False,
    )
    results = [
        {
            "id": document.document_id,
            "status": "ok" if document.extractions else "failed",
            "values": {name: document.extractions[0].attributes if document.extractions else None},
        }
        for document in documents
    ]
    return results, sum(usage.input_tokens + usage.output_tokens for usage in provider.usages)
