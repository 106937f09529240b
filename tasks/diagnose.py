"""The diagnose task: its settings, its program and its scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from ..data import InputError, ReadOptions, Record, as_text
from ..knowledge import BENCHMARK_SITES, CaseBank, Lexicon, Web
from ..metrics import hit_at_k
from ..programs import BANK_SOURCES, OFFLINE_SOURCES, DirectDiagnosis, MultiDx
from ..runner import Job, Result

_OUTPUTS = {"differential": [], "reasoning": "", "opinions": [], "warnings": []}


@dataclass(frozen=True)
class DiagnoseTask:
    """The settings of `medrounds diagnose`. A method ignores those that it has no use for.

    Attributes:
        index: Keeps the bank's index. Without it, the run folder does.
        bank_options: How to read the bank.
    """

    name: ClassVar[str] = "diagnose"

    method: Literal["multidx", "vote", "direct"] = "multidx"
    sources: Sequence[str] = OFFLINE_SOURCES
    bank: Path | None = None
    bank_options: ReadOptions | None = None
    index: Path | None = None
    k: int = 10
    paper: bool = False
    search_url: str | None = None
    allowed_hosts: Sequence[str] = ()

    def prepare(self, out: Path | None) -> tuple[Job, dict[str, Any]]:
        if self.method == "direct":
            return Job(DirectDiagnosis(), "case", _OUTPUTS), {"method": self.method}
        bank = self._bank(out)
        program = MultiDx(
            bank,
            sources=self.sources,
            k=self.k,
            paper=self.paper,
            weigh=self.method != "vote",
            web=self._web(),
        )
        settings = {
            "method": self.method,
            "preset": "paper" if self.paper else None,
            "sources": ",".join(program.sources),
            "k": self.k,
            "bank_digest": bank.digest[:16] if bank else None,
        }
        return Job(program, "case", _OUTPUTS), settings

    def _bank(self, out: Path | None) -> CaseBank | None:
        if not self.bank or not set(self.sources) & set(BANK_SOURCES):
            return None
        return CaseBank.read(self.bank, self.index or (out and out / "index"), self.bank_options)

    def _web(self) -> Web | None:
        if "web" not in self.sources:
            return None
        blocked = BENCHMARK_SITES if self.paper else ()
        return Web(self.search_url, allowed_hosts=self.allowed_hosts, blocked_sites=blocked)


def score_diagnosis(result: Result, gold: Record) -> dict[str, bool]:
    """Hit@1, 5 and 10 for one record. A failed record is wrong, whatever it lists."""
    lines = result.get("differential") or [] if result["status"] == "ok" else []
    if not isinstance(lines, list) or not all(isinstance(line, dict) for line in lines):
        raise InputError(f'Record {gold.id!r}: write "differential" as a list of {{"diagnosis": "..."}}.')
    names = [as_text(line.get("diagnosis")) for line in lines]
    return {f"hit@{k}": hit_at_k(names, gold.diagnoses, k, Lexicon.default()) for k in (1, 5, 10)}
