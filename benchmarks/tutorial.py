"""Follow docs/tutorial.md on the real model, print its output, and take the manual's screenshots."""

import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir
from pathlib import Path

import click
from playwright.sync_api import Page, expect

from medrounds.data import Records

from .review import laptop, review_of

_DOCS = Path(__file__).parents[1] / "docs"
_SAMPLE = 20
_UNREVIEWED = Path("../january/run")


class Registrar:
    """Does the tutorial's two steps in the browser, with the right answers from `answers.csv`."""

    def __init__(self, tab: Page, answers: Path) -> None:
        self.tab, self.answers = tab, {note.id: note.cells for note in Records(answers)}

    def steps(self) -> Iterator[Callable[[], None]]:
        """Yield what to do each time that the review page has been opened."""
        yield from (self.label_every_note, self.review_a_sample)

    def label_every_note(self) -> None:
        self._review_the_list()
        self._click("button", "Export the labels")

    def review_a_sample(self) -> None:
        self._click("link", "Audit")
        self.tab.get_by_label("Notes in the sample").fill(str(_SAMPLE))
        self._click("button", "Draw the sample")
        self._click("link", "Read the sample")
        self._review_the_list()

    def mistakes(self) -> dict[str, str]:
        """Return the right answer for each value of the open note that is wrong."""
        form = self.tab.locator("#form")
        answers = self.answers[form.get_attribute("data-id")]
        shown = form.locator(".field").evaluate_all(
            "fields => fields.map(each => [each.dataset.name, each.querySelector('[name=value]').value])"
        )
        return {name: answers[name] for name, value in shown if (value or "not stated") != answers[name]}

    def _review_the_list(self) -> None:
        while (form := self.tab.locator("#form")).count():
            note = form.get_attribute("data-id")
            for name, answer in self.mistakes().items():
                form.get_by_label(f"Value of {name}").fill(answer)
            self.tab.keyboard.press("Control+Enter")
            self._wait()
            if form.count() and form.get_attribute("data-id") == note:
                raise RuntimeError(f"The note was not saved: {self.tab.get_by_role('alert').inner_text()}")

    def _click(self, role: str, name: str) -> None:
        self.tab.get_by_role(role, name=name, exact=True).first.click()
        self._wait()

    def _wait(self) -> None:
        self.tab.wait_for_load_state()
        expect(self.tab.locator("body[aria-busy=true]")).to_have_count(0, timeout=60_000)


@click.command()
@click.option("--work", type=click.Path(path_type=Path), required=True, help="Keeps the tutorial's folder.")
def main(work: Path) -> None:
    """Run each of the page's commands that has no output in WORK yet, and then take the screenshots."""
    work, page = work.resolve(), (_DOCS / "tutorial.md").read_text()
    work.mkdir(parents=True, exist_ok=True)
    blocks = "".join(re.findall(r"^```sh\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    commands = [shlex.split(line)[1:] for line in blocks.splitlines() if line.startswith("medrounds ")]
    for number, arguments in enumerate(commands):
        if not (log := work / f"{number}-{arguments[0]}.txt").exists():
            with chdir(work / "tutorial" if number else work):
                if arguments[0] == "review":
                    _review(Path(arguments[1]), commands[:number].count(arguments))
                log.write_text("" if arguments[0] == "review" else _output(arguments))
        click.echo(f"$ medrounds {shlex.join(arguments)}\n{log.read_text()}")
    _photograph(work / "tutorial")


def _output(arguments: list[str]) -> str:
    command = [sys.executable, "-m", "medrounds.cli", *arguments]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if ran.returncode:
        raise click.ClickException(ran.stdout)
    return ran.stdout


def _review(run: Path, visit: int) -> None:
    if not _UNREVIEWED.exists():
        shutil.copytree(run, _UNREVIEWED)
    with laptop() as tab, review_of(run) as address:
        tab.goto(address)
        list(Registrar(tab, Path("answers.csv")).steps())[visit]()


def _photograph(folder: Path) -> None:
    """Save the first note of the review as it was before any decision, and the top of the report."""
    with chdir(folder), laptop() as tab, review_of(_UNREVIEWED) as address:
        tab.goto(address)
        if wrong := Registrar(tab, Path("answers.csv")).mistakes():
            raise click.ClickException(f"The picture would show a wrong value of {', '.join(wrong)}.")
        tab.screenshot(path=_DOCS / "images" / "review.png")
        tab.goto((folder / "report.html").as_uri())
        top = {"x": 0, "y": 0, "width": tab.viewport_size["width"], "height": 900}
        tab.screenshot(path=_DOCS / "images" / "report.png", full_page=True, clip=top)


if __name__ == "__main__":
    main()
