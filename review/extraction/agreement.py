"""Giving notes to two reviewers, how well they agree, and what they have to settle."""

from collections.abc import Callable
from typing import Any

import flask

from ...store.run_search import position_of
from ...tasks.extract.reviewing.agreement import Disagreement, agreement, disagreements
from ...tasks.extract.reviewing.desk import DOUBLE_REVIEW, Desk, DoubleReview
from ..page import Listing, Page, typed, typed_number


class AgreementPage(Page):
    """Double review: its share of the notes, the agreement, and each disagreement."""

    name, title = "agreement", "Agreement"

    def __init__(self, desk: Desk) -> None:
        self.desk, self.run = desk, desk.run

    def routes(self) -> dict[str, Callable[..., Any]]:
        return {"POST /": self.plan}

    def refresh(self) -> None:
        self.desk.refresh()

    def index(self) -> str:
        found = disagreements(self.run)
        return self.render(
            "agreement",
            plan=self.run.decisions[DOUBLE_REVIEW],
            agreement=agreement(self.run),
            unsettled=sum(each.ruling.disputed for each in found),
            listing=Listing.of(found),
        )

    def plan(self) -> dict[str, str]:
        def entered() -> dict[str, Any]:
            share = typed_number("share", "The share", 0, 100) / 100
            return DoubleReview(share=share, hides_answers=bool(typed("hides_answers"))).model_dump()

        self.record(self.run.decisions, DOUBLE_REVIEW, entered)
        return self.go("index", "Saved. It holds for every reviewer of this run.")

    def form_url(self, each: Disagreement) -> str:
        view = "disputes" if each.ruling.disputed else "notes"
        return flask.url_for(
            "values.show", position=position_of(self.run, each.note), view=view, at=each.variable
        )
