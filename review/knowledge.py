"""The entries of a knowledge base, edited in the site's own copy."""

from collections.abc import Callable
from typing import Any, get_args

import flask
import pydantic

from ..data import InputError, first_problem
from ..knowledge import Disease, standard_note
from ..knowledge.entries import KeyPoints, NotePart
from ..tasks.cases.diagnose import kb_digest
from ..tasks.cases.site_base import SiteBase
from .page import Listing, Page, typed, typed_lines

LISTS = {
    "synonyms": "Synonyms",
    "subtypes": "Subtypes that the entry covers",
    "chinese_names": "Chinese names, the standard one first",
    "hallmarks": "Hallmarks, which tell it from its differentials",
    "findings": "Other findings",
    "against": "Findings that argue against it",
}
_REVISED = "revised by the site"


class KnowledgePage(Page):
    """The list of diseases, and a form for each entry."""

    name, title = "knowledge", "Knowledge base"

    def __init__(self, site: SiteBase, used: str | None = None) -> None:
        """`used` is the digest of the base with which the run under review was made."""
        self.site = site
        self.next_step = f"Next, add --kb {site.copy} to your medrounds diagnose or note command."
        self.differs_from_run = used not in (None, kb_digest(site.base))

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"GET /entry": self.show, "POST /entry": self.decide}

    def refresh(self) -> None:
        self.site.refresh()

    def index(self) -> str:
        wanted = flask.request.args.get("search", "").strip()
        found = [
            disease
            for disease in self.site.base
            if any(wanted.casefold() in name.casefold() for name in (disease.name, *disease.other_names))
        ]
        return self.render("diseases", listing=Listing.of(found), search=wanted)

    def show(self) -> str:
        """Show an entry, or an empty one for a name that the base lacks."""
        name = flask.request.args.get("name", "")
        disease = self.site.entry(name)
        note = standard_note(disease, self.site.base) if disease else dict.fromkeys(get_args(NotePart), "")
        shown = disease or Disease.model_construct(name=name)
        return self.render("disease", disease=shown, is_new=not disease, note=note, lists=LISTS)

    def decide(self) -> dict[str, str]:
        name, mark, action = " ".join(typed("name").split()), typed("mark"), typed("action")
        if action in ("undo", "redo"):
            (self.site.undo if action == "undo" else self.site.redo)(name, mark, self.reviewer)
            return self.go("show", f"{action.capitalize()}ne.", name=name)
        if not name:
            raise InputError("A disease needs a name.")
        if typed("is_new") and (known := self.site.base.find(name)):
            raise InputError(f"The base has this disease already, as {known.name!r}.")
        new = self._edited(name, old := self.site.entry(name))
        self.site.save(new, mark, self.reviewer)
        return self.go(
            "show", "Nothing was changed." if new == old else f"Saved in {self.site.copy}.", name=name
        )

    def _edited(self, name: str, old: Disease | None) -> Disease:
        """A field that the form lacks keeps its value."""
        points = {kind: typed_lines(kind) for kind in KeyPoints.model_fields}
        if not any(points.values()):
            raise InputError("An entry needs at least one key point.")
        ages = typed("youngest"), typed("oldest")
        fields = {
            **{kind: typed_lines(kind) for kind in LISTS},
            **self._differentials(old),
            "name": name,
            "key_points": points,
            "sex": typed("sex") or None,
            "ages": ages if any(ages) else None,
            "frequency": typed("frequency"),
            "dangerous": bool(typed("dangerous")),
            "reviewed": bool(typed("reviewed")),
            "standard_note": self._own_parts(old),
        }
        try:
            new = Disease.model_validate((old.model_dump() if old else {"source": "the site"}) | fields)
        except pydantic.ValidationError as error:
            raise InputError(first_problem(error)) from error
        if new.ages and not 0 <= new.ages[0] <= new.ages[1] <= 150:
            raise InputError("Give the ages in years, the youngest first.")
        for other in set(new.other_names) - set(old.other_names if old else ()):
            if (claimed := self.site.base.find(other)) not in (None, old):
                raise InputError(f"{other!r} is already a name of {claimed and claimed.name}.")
        if not old or new == old or old.source.endswith("the site"):
            return new
        return new.model_copy(update={"source": ", ".join(filter(None, [old.source, _REVISED]))})

    def _differentials(self, old: Disease | None) -> dict[str, Any]:
        """A line is a name, and after a colon what would point to that disease instead."""
        given = {}
        for parts in (line.split(":") for line in typed_lines("differentials")):
            # A name may hold a colon of its own.
            cut = next((n for n in range(len(parts), 1, -1) if self.site.entry(":".join(parts[:n]))), 1)
            given[":".join(parts[:cut]).strip()] = ":".join(parts[cut:]).strip()
        for name in given.keys() - set(old.differentials if old else ()):
            if self.site.base.find(name) in (None, old):
                raise InputError(f"The differential {name!r} is not another entry of this base.")
        return {"differentials": list(given), "distinctions": {k: v for k, v in given.items() if v}}

    def _own_parts(self, old: Disease | None) -> dict[str, str]:
        """A part of the standard note that is left as it was rendered goes on following the key points."""
        rendered = standard_note(old.model_copy(update={"standard_note": {}}), self.site.base) if old else {}
        parts = {part: typed(part) for part in get_args(NotePart)}
        return {part: text for part, text in parts.items() if text not in ("", rendered.get(part))}
