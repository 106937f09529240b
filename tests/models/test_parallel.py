import threading
from concurrent import futures
from itertools import count

import dspy
import pytest

from medrounds.models import as_finished, in_parallel, parallel
from medrounds.models.priority import current_group


def test_results_keep_the_items_order_and_each_call_has_the_settings_and_a_group_of_its_own():
    second_is_done = threading.Event()

    def call(item):
        assert second_is_done.wait(10) if item == "first" else True
        second_is_done.set()
        return item, dspy.settings.max_errors, current_group()

    with dspy.context(max_errors=77):
        first, second = in_parallel(call, ["first", "second"], 2)
    assert (first[:2], second[:2]) == (("first", 77), ("second", 77))
    assert first[2] is not second[2]


def test_an_error_starts_nothing_new_and_loses_no_result_under_way(monkeypatch):
    items, results, has_failed = count(), [], threading.Event()

    def call(item):
        if item == 0:
            raise OSError
        assert has_failed.wait(60)
        return item

    def wait(*arguments, **options):
        """The other calls end only once the error has been seen."""
        finished = futures.wait(*arguments, **options)
        has_failed.set()
        return finished

    monkeypatch.setattr(parallel, "wait", wait)
    with pytest.raises(OSError):
        for result in as_finished(call, items, 3):
            results.append(result)
    assert (sorted(results), next(items)) == ([1, 2], 3)
