"""Whether a model is large enough to be shown whole notes."""

import re

import dspy

from .engines import runs_here

_SMALL_BELOW = 6.5e9  # a model that is sold as "7B" may have as few as 6.7 billion parameters
_SIZE = re.compile(r"(?<![a-z\d.])[ae]?(?:(\d+)x)?(\d+(?:[._]\d+)?)([bm])(?![a-z\d])")
# Families whose usual names give no size, and whose default size is small.
_SMALL_FAMILY = re.compile(r"smollm|tinyllama|phi-?[\d.]+[-:]mini|(phi[23](\.5)?|llama3\.2)(:latest)?$")


def reads_whole_notes(lm: dspy.BaseLM) -> bool:
    """Return whether `lm` should be shown whole notes, and not only the passages that code has found.

    A model in this process gets passages, and so does one that its name or its server's listing shows to
    have fewer than about 7 billion parameters. Any other is taken to be strong.
    """
    name = lm.model.casefold()
    if runs_here(lm.model):
        return False
    if parameters := getattr(lm, "parameter_count", None) or parameters_in_name(name):
        return parameters >= _SMALL_BELOW
    return not _SMALL_FAMILY.search(name)


def parameters_in_name(name: str) -> float | None:
    """Return the largest size that a model's name states, such as 30e9 for `Qwen3-30B-A3B`."""
    sizes = [
        int(experts or 1) * float(number.replace("_", ".")) * (1e9 if unit == "b" else 1e6)
        for experts, number, unit in _SIZE.findall(name.casefold())
    ]
    # A suffix such as "1M" is the length of the context.
    return max((size for size in sizes if size >= 5e7), default=None)
