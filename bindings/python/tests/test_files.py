import gzip

import pytest

import fenlint
from fenlint import FileSummary, LeftOut
from support import CHESS960

KINGS = "4k3/8/8/8/8/8/8/4K3"
BOOK = f"# {KINGS} w - -\n{KINGS} w - - bm Ke2;\n{KINGS} b - - bm Ke7; {KINGS} x - -\n{KINGS} x - - bm Ke2;\n".encode()


@pytest.mark.parametrize("saved", [BOOK, gzip.compress(BOOK)], ids=["plain", "gzip"])
def test_a_file_has_the_account_that_the_command_gives(tmp_path, saved):
    (tmp_path / "book").write_bytes(saved)
    unread, passed_over = (LeftOut("board", 1, 3),), (LeftOut("comment", 1, 1),)
    assert fenlint.check_file(tmp_path / "book") == FileSummary("epd", 3, 1, 0, unread, passed_over)
    assert fenlint.check_file(tmp_path / "book", shape="text").records == 5


def test_a_file_that_cannot_be_checked_says_why(tmp_path):
    with pytest.raises(FileNotFoundError):
        fenlint.check_file(tmp_path / "book")
    (tmp_path / "book").write_text("words\n")
    with pytest.raises(ValueError, match="no FEN found"):
        fenlint.check_file(tmp_path / "book")


def test_a_column_differs_from_a_file_of_lines_as_the_manual_says(tmp_path):
    def statuses(rows, **settings):
        return {row["status"] for row in fenlint.columns.check(rows, **settings)}

    def faults_as_file(rows):
        (tmp_path / "book").write_text("\n".join(rows))
        summary = fenlint.check_file(tmp_path / "book")
        return summary.with_errors + summary.with_only_warnings

    loose = [f"{KINGS} w - - ; D1 5", f"{KINGS} w - - [0.5]"]
    assert (faults_as_file(loose), statuses(loose)) == (0, {"error"})
    shuffled = [CHESS960] * 10
    assert (faults_as_file(shuffled), statuses(shuffled)) == (0, {"warning"})
    assert statuses(shuffled, variant="chess960") == {"ok"}
