"""`medrounds kb`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..data import InputError
from . import options
from .console import print_heading, print_json, print_table, print_text, say, say_next, status

if TYPE_CHECKING:
    from ..knowledge import Disease, KnowledgeBase


@click.group()
def kb() -> None:
    """Look at the diseases that `diagnose` and `note` know of.

    A model wrote the bundled entries, and no clinician has reviewed them.
    """


@kb.command("list")
@options.kb
@options.as_json
def list_diseases(kb: Path | None, as_json: bool) -> None:
    """List every disease."""
    base = _open(kb)
    if as_json:
        for disease in base:
            print_json(_as_record(disease))
    else:
        print_table(
            ["Disease", "Other names", "Reviewed"],
            [[d.name, "; ".join(d.other_names), "yes" if d.reviewed else "no"] for d in base],
        )
    say(f"{len(base):,} diseases.")
    say_next("read one of them", "kb", "show", "NAME", *["--kb", kb] * bool(kb))


@kb.command()
@click.argument("name", nargs=-1, required=True)
@options.kb
@options.as_json
def show(name: tuple[str, ...], kb: Path | None, as_json: bool) -> None:
    """Show a disease's entry and standard note. NAME may be any of its synonyms."""
    from ..knowledge import standard_note
    from ..knowledge.entries import KINDS

    base, wanted = _open(kb), " ".join(name)
    if (disease := base.find(wanted)) is None:
        raise InputError(f"{wanted!r} is not in the knowledge base. See its diseases with: medrounds kb list")
    note = standard_note(disease, base)
    if as_json:
        print_json({**_as_record(disease), "standard_note": note})
        return
    checked = "reviewed by a clinician" if disease.reviewed else "not reviewed by a clinician"
    print_heading(f"{disease.name} ({', '.join(filter(None, [disease.source, checked]))})")
    about = {
        "Other names": "; ".join(disease.synonyms + disease.chinese_names),
        "Subtypes": "; ".join(disease.subtypes),
        "Patients": ", ".join(
            filter(None, [disease.sex, disease.ages and "usually {:g} to {:g} years".format(*disease.ages)])
        ),
        "Course": ", ".join([disease.frequency, *["dangerous if missed"] * disease.dangerous])
        if disease.ages
        else "",
    }
    differentials = (
        ": ".join(filter(None, [name, disease.distinctions.get(name)])) for name in disease.differentials
    )
    points = [[kind.capitalize(), "\n".join(items)] for kind, items in disease.key_points if items]
    print_table(
        ["Entry", ""],
        [
            *([heading, text] for heading, text in about.items() if text),
            *points,
            *(
                [kind.capitalize(), "\n".join(getattr(disease, kind))]
                for kind in KINDS
                if getattr(disease, kind)
            ),
            ["Differentials", "\n".join(differentials)],
        ],
    )
    print_text("")
    print_table(
        ["Standard note", ""], [[part.replace("_", " ").capitalize(), text] for part, text in note.items()]
    )


@kb.command()
@click.argument("path", required=False, type=options.PATH)
@options.kb
@options.as_json
def check(path: Path | None, kb: Path | None, as_json: bool) -> int:
    """Find unknown differentials, shared synonyms and empty fields. The status is 1 if there are any."""
    base = _open(path or kb)
    problems = list(base.problems())
    for problem in problems:
        if as_json:
            print_json({"problem": problem})
        else:
            print_text(problem)
    say(f"{len(base):,} diseases, {len(problems):,} problems.")
    return 1 if problems else 0


@kb.command("import")
@click.argument("source", metavar="FILE", type=options.PATH)
@options.path("--out target", "FILE", "The YAML file to write.", required=True)
@options.opening
def import_file(source: Path, target: Path, encoding: str, sheet: str | None) -> None:
    """Convert a spreadsheet, DDXPlus's conditions, DiReCT's graphs or MedQuAD's topics."""
    status.show(f"Reading {source}")
    from ..knowledge import KnowledgeBase, import_diseases

    if target.exists():
        raise InputError(f"{target} exists. Choose another --out, or delete it.")
    if not (base := KnowledgeBase(import_diseases(source, encoding, sheet))):
        raise InputError(f"{source} describes no disease. Check the file.")
    base.write(target)
    say(f"Wrote {len(base):,} diseases. Use them with: --kb {target}")
    if problems := sum(1 for _ in base.problems()):
        say(f"They have {problems:,} gaps. See them with: medrounds kb check {target}")


def _open(path: Path | None) -> "KnowledgeBase":
    status.show("Reading the knowledge base")
    from ..knowledge import KnowledgeBase

    return KnowledgeBase.read(path) if path else KnowledgeBase.default()


def _as_record(disease: "Disease") -> dict[str, object]:
    return {
        "name": disease.name,
        "synonyms": disease.other_names,
        "key_points": disease.key_points.all(),
        "differentials": disease.differentials,
        **disease.model_dump(
            include={"subtypes", "dangerous", "hallmarks", "findings", "against", "distinctions"}
        ),
        "source": disease.source,
        "reviewed": disease.reviewed,
    }
