"""Telling how far a long step has come. A command shows it as its status."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

logger = logging.getLogger(__name__)


def tracked(items: Iterable[T], total: int, doing: str) -> Iterator[T]:
    """Yield the items, and log their count at the debug level. `doing` must hold no case text."""
    for number, item in enumerate(items, start=1):
        logger.debug("%s: %s of %s", doing, f"{number:,}", f"{total:,}")
        yield item


@cache  # a model's files come in several requests
def announce_download(name: str, *, has_own_bar: bool = False) -> None:
    """Log that a model is coming from the Hugging Face Hub. The record's `status` tells how much has come."""
    from huggingface_hub.constants import HF_HUB_CACHE

    def status() -> str:
        size = 0
        for file in Path(HF_HUB_CACHE, f"models--{name.replace('/', '--')}").glob("blobs/*"):
            with suppress(OSError):  # a file is renamed once it is whole
                size += file.stat().st_size
        return f"Downloading {name}: {size / 1e6:,.0f} MB so far"

    extra = {"status": status, "has_own_bar": has_own_bar}
    logger.info("Downloading %s. This is needed only once.", name, extra=extra)
