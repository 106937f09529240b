"""The YAML files that people write."""

from pathlib import Path
from typing import Any

import yaml

from .decoding import open_text, read_at_most
from .errors import InputError
from .limits import NESTING

_MOST_NODES = 2_000_000
_BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Words(_BaseLoader):
    """A loader that leaves every scalar as it was typed, so that `Yes`, `null` and `1.10` stay words."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:  # YAML would keep the last and say nothing
                raise yaml.MarkedYAMLError(
                    problem=f"{key.value!r} is given twice", problem_mark=key.start_mark
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    """Return a YAML file as mappings, lists and text, with every scalar left as it was typed."""
    with open_text(path, remedy="Save it as UTF-8.") as file:
        text = read_at_most(file, path)
    try:
        _check_size(text, path)
        return yaml.load(text, _Words)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line} is not valid YAML: {error.problem}. Indent with spaces, and put quotation marks "
            "around text that holds a colon."
        ) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error


def _check_size(text: str, path: Path) -> None:
    """Refuse nesting that would overflow the loader's stack, and aliases that would fill the memory."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    nodes = 0
    for event in yaml.parse(text, _Words):
        nodes += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = nodes - start
        if len(opened) > NESTING or nodes > _MOST_NODES:
            raise InputError(
                f"{path} is over the limit of {NESTING} levels or {_MOST_NODES:,} items. Flatten it."
            )
