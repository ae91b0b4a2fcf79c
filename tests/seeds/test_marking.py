import openpyxl
import pytest

from edusynth.core.errors import EdusynthError, Problem
from edusynth.seeds import load_seeds, mark_workbook
from tests.seeds.quiz import KIND, seed_file, write_workbook

ROWS = [["Our seeds"], [], ["Category", "Question"], ["Fractons", "=1/2+1/3, is it 2/5?"], ["Plants", "Why green?"]]


@pytest.fixture
def marked(quiz, tmp_path):
    path = write_workbook(seed_file(quiz, "xlsx"), Notes=[["For the team"]], Seeds=ROWS)
    mark_workbook(path, load_seeds(quiz, KIND).problems, tmp_path / "marked" / "copy.xlsx")
    return tmp_path / "marked" / "copy.xlsx"


def test_the_cell_at_fault_is_coloured_and_its_row_says_why(marked):
    sheet = openpyxl.load_workbook(marked)["Seeds"]
    assert [cell.coordinate for row in sheet for cell in row if cell.fill.fill_type] == ["C3", "A4", "C4"]
    assert sheet["C3"].value == "To fix"
    assert sheet["C4"].value == sheet["A4"].comment.text == "Unknown category 'Fractons'. Did you mean 'Fractions'?"


def test_text_stays_text(marked, tmp_path):
    mark_workbook(marked, [Problem(marked, "=1+1\x07", 5, sheet="Seeds")], tmp_path / "again.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "again.xlsx")["Seeds"]
    assert [(sheet[at].value, sheet[at].data_type) for at in ("B4", "C5")] == [(ROWS[3][1], "s"), ("=1+1", "s")]


def test_a_mended_copy_serves_as_seeds_and_loses_its_old_marks(quiz, marked):
    workbook = openpyxl.load_workbook(marked)
    workbook["Seeds"]["A4"] = "Fractions"
    workbook.save(seed_file(quiz, "xlsx"))
    loaded = load_seeds(quiz, KIND)
    assert (len(loaded.seeds), loaded.problems) == (2, ())
    mark_workbook(seed_file(quiz, "xlsx"), [], marked)
    sheet = openpyxl.load_workbook(marked)["Seeds"]
    assert not [cell for row in sheet for cell in row if cell.fill.fill_type or cell.comment]


def test_the_original_is_never_replaced(marked):
    with pytest.raises(EdusynthError, match="would replace"):
        mark_workbook(marked, [], marked)
