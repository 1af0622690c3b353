import openpyxl
import pytest

from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.reading.from_file import read_draft


@pytest.fixture
def checked(tmp_path):
    """Saves a table and gives its report. A dict of sheets becomes a workbook."""

    def save_and_check(content, name="table.txt", deck=None, merge=None):
        path = tmp_path / name
        if isinstance(content, dict):
            book = openpyxl.Workbook()
            book.remove(book.active)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            if merge:
                book.worksheets[0].merge_cells(merge)
            book.save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check(read_draft(path), deck)

    return save_and_check
