"""Rows from JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ... import limits
from ...decoding import open_text, read_at_most
from ...errors import InputError
from .rows import Row, TableFile, limited_lines


def read_json_lines(table: TableFile) -> Iterator[Row]:
    """Yield the object on each line."""
    with open_text(table.path, table.encoding) as file:
        for number, line in enumerate(limited_lines(file, table.path), start=1):
            if line.strip():
                yield _row(number, _parse(line, table.path, number), table.path)


def read_json(table: TableFile) -> Iterator[Row]:
    """Yield a single object, the items of a list, or those of the only list in an object."""
    with open_text(table.path, table.encoding) as file:
        text = read_at_most(file, table.path, limits.JSON_FILE_CHARACTERS, "Save it as JSON Lines.")
    if re.search(r"\A\s*\{.*\}\s*\n\s*\{", text):  # JSON Lines by another name, as RJUA-QA's files are
        yield from read_json_lines(table)
        return
    content = _parse(text, table.path)
    if isinstance(content, dict):
        lists = {name: value for name, value in content.items() if isinstance(value, list)}
        if len(lists) == 1 and not table.is_header([name for name in content if name not in lists]):
            (content,) = lists.values()
    for number, item in enumerate(content if isinstance(content, list) else [content], start=1):
        yield _row(number, item, table.path)


def _parse(text: str, path: Path, line: int | None = None) -> Any:
    try:
        content = json.loads(text)
        if _is_too_deep(content):
            raise RecursionError
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {line or error.lineno} is not valid JSON ({error.msg}). Correct it."
        ) from error
    except (RecursionError, ValueError) as error:
        raise InputError(
            f"{path}, line {line or 1} is over the limit of {limits.NESTING} levels of nesting, or "
            "holds a number of thousands of digits. Flatten it."
        ) from error
    return content


def _row(number: int, item: Any, path: Path) -> Row:
    if not isinstance(item, dict):
        raise InputError(f'{path}, row {number} is not an object. Write it as {{"text": "..."}}.')
    return Row(number, item)


def _is_too_deep(content: Any) -> bool:
    level = [content]
    for _ in range(limits.NESTING):
        inner = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        if not (level := list(chain.from_iterable(inner))):
            return False
    return True
