import os
import stat

import openpyxl
import pytest

from medrounds.data import InputError
from medrounds.store import (
    Journal,
    filling,
    refuse_to_replace,
    replacing,
    sole_writer,
    write_csv,
    write_text,
    write_workbook,
)


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def save_as_a_library_does(path):
    with filling(path.parent) as draft:
        (draft / path.name).write_text("weights")


WRITERS = [
    lambda path: write_text(path, "text"),
    lambda path: write_csv(path, [["id"]]),
    lambda path: write_workbook(path, [["id"]]),
    lambda path: Journal(path).append({"id": "1"}),
    save_as_a_library_does,
]


@pytest.mark.parametrize("write", WRITERS)
def test_a_new_file_and_its_folders_are_private_and_a_mode_that_the_user_set_stays(tmp_path, write):
    path = tmp_path / "a" / "b" / "file"
    write(path)
    assert [mode(each) for each in (path, path.parent, path.parent.parent)] == [0o600, 0o700, 0o700]
    path.chmod(0o640)
    path.parent.chmod(0o750)
    write(path)
    assert (mode(path), mode(path.parent), [*path.parent.iterdir()]) == (0o640, 0o750, [path])


@pytest.mark.parametrize("fault", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("write", [write_csv, write_workbook])
def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path, write, fault):
    def rows():
        yield ["patient text"]
        raise fault

    (path := tmp_path / "table").write_text("old")
    with pytest.raises(fault):
        write(path, rows())
    assert (path.read_text(), [*tmp_path.iterdir()]) == ("old", [path])


def test_a_workbook_keeps_a_long_numbers_digits_and_marks_a_text_that_it_cuts(tmp_path):
    write_workbook(tmp_path / "a.xlsx", [[1234567890123456789, 12, "=1+1", "x" * 40_000]])
    ((*cells, long),) = openpyxl.load_workbook(tmp_path / "a.xlsx", data_only=True).active.values
    assert (cells, len(long), "[cut short" in long) == (["1234567890123456789", 12, "=1+1"], 32_767, True)


def test_the_next_run_clears_the_draft_that_a_kill_left(tmp_path):
    killed = replacing(tmp_path / "results.csv")
    killed.__enter__().write(b"patient text")
    (tmp_path / ".mine.draft").write_text("the user's")
    with sole_writer(tmp_path):
        assert [path.name for path in tmp_path.glob("*.draft")] == [".mine.draft"]


def test_writing_through_a_link_keeps_the_link(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "real")
    write_text(link, "text")
    assert link.is_symlink()
    assert (tmp_path / "real").read_text() == "text"


def test_an_input_is_never_replaced_under_any_of_its_names(tmp_path):
    (notes := tmp_path / "notes.csv").write_text("id,text")
    (alias := tmp_path / "alias.csv").hardlink_to(notes)
    refuse_to_replace(alias, lambda _: True)
    with pytest.raises(InputError, match="one of the inputs"):
        refuse_to_replace(alias, lambda _: True, [notes])
    with pytest.raises(InputError, match="left alone"):
        refuse_to_replace(alias, lambda _: False)


def test_rows_that_a_sheet_cannot_hold_go_on_to_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr("medrounds.store.spreadsheets._MOST_ROWS", 3)
    write_workbook(tmp_path / "table.xlsx", [["id"], *([number] for number in range(5))])
    sheets = [[cell for (cell,) in sheet.values] for sheet in openpyxl.load_workbook(tmp_path / "table.xlsx")]
    assert sheets == [["id", 0, 1], ["id", 2, 3], ["id", 4]]
