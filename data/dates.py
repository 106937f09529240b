"""Dates as people type them in a cell."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any, Literal

from dateutil import parser

from .decoding import as_text, quoted

DateOrder = Literal["dmy", "mdy"]

_YEAR_FIRST = re.compile(r"\d{4}\D|\d{8}(?!\d)")
_IN_NUMBERS = re.compile(r"(?<![\d:])(\d{1,4})[-/. ]+(\d{1,2})[-/. ]+(\d{1,4})(?![\d:])")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_CHINESE = str.maketrans("年月日", "-- ")
# A part that the text leaves out comes from the default, so two defaults show it.
_DEFAULTS = datetime(2001, 1, 1), datetime(2003, 3, 3)


def parse_datetime(
    label: Any, order: DateOrder | None = None, remedy: str = "give the variable date_order: dmy or mdy"
) -> datetime:
    """Return the whole date in a label, with its time if it has one, or raise `ValueError`.

    Args:
        order: How to read 03/04/2024, which is otherwise refused.
        remedy: How the user can give the order, for the message.
    """
    text = as_text(label).strip().translate(_CHINESE)
    orders = ["ymd"] if _YEAR_FIRST.match(text) else [order] if order else ["dmy", "mdy"]
    readings = [found for each in orders if (found := _readings(text, each))]
    if not readings or (text.isdigit() and len(text) != 8):
        in_order = f" in the order {orders[0]}" if len(orders) == 1 and _IN_NUMBERS.search(text) else ""
        raise ValueError(f"{quoted(label)} is not a date{in_order}")
    if any(len(found) > 1 for found in readings):
        raise ValueError(f"{quoted(label)} is not a whole date")
    first, *others = set().union(*readings)
    if others:
        raise ValueError(f"{quoted(label)} is ambiguous: write it as YYYY-MM-DD, or {remedy}")
    if first.year > date.today().year + 1 and str(first.year) not in text:
        raise ValueError(
            f"{quoted(label)} is ambiguous: write the year as {first.year - 100} or {first.year}"
        )
    return first


def _readings(text: str, order: str) -> set[datetime]:
    """Return the text as read with each default, or nothing if it is not a date in that order."""
    try:
        found = {parser.parse(text, default=day, ignoretz=True, dayfirst=order == "dmy") for day in _DEFAULTS}
    except (ValueError, OverflowError):
        return set()
    # dateutil takes the order as a hint, and swaps the parts if they do not fit it.
    if numbers := _IN_NUMBERS.search(text):
        typed = dict(zip(order, map(int, numbers.groups()), strict=True))
        found = {each for each in found if (each.day, each.month) == (typed["d"], typed["m"])}
    elif not _YEAR_FIRST.match(text) and (years := _YEAR.findall(text)):
        # It would read "10-12 March 2024" as a day in 2010, at 20:24.
        found = {each for each in found if str(each.year) in years}
    return {each for each in found if each.year >= 1000}


def order_shown_by(labels: Iterable[Any]) -> DateOrder | None:
    """Return the order that a column's dates are in, if one such as 25/03/2024 shows it and none differs."""
    shown: set[DateOrder] = set()
    for label in labels:
        if (numbers := _IN_NUMBERS.match(as_text(label).strip())) and len(numbers[1]) <= 2:
            if int(numbers[1]) > 12:
                shown.add("dmy")
            if int(numbers[2]) > 12:
                shown.add("mdy")
    return shown.pop() if len(shown) == 1 else None
