import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemforest.core.errors import ChemforestError
from chemforest.core.files import read_bytes, write_file
from chemforest.core.sheets import Row, sheets_content, sheets_of, text_rows


def read_sheets(path):
    return sheets_of(read_bytes(path), path)


def write_sheets(path, sheets, *, overwrite):
    write_file(path, sheets_content(sheets, path.suffix[1:]), overwrite=overwrite)


ROSTER = [("id", "name"), ("0012", "𠮷田 花"), ("0013", "Smith, Jo")]


def cells(path):
    return [row.cells for row in read_sheets(path)[0].rows]


def refusal(path):
    with pytest.raises(ChemforestError) as caught:
        read_sheets(path)
    return caught.value


@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_separator_encoding_and_line_end(tmp_path, separator, encoding, end):
    lines = [separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in ROSTER]
    (tmp_path / "a.csv").write_bytes(end.join(lines).encode(encoding))
    assert cells(tmp_path / "a.csv") == ROSTER


def test_rows_keep_their_line_numbers(tmp_path):
    text = 'sep=;\n;;\n\na;"two\nlines";\n\u3000b ; ="007"\n"c" ;d'
    assert text_rows(text, tmp_path) == (Row(4, ("a", "two\nlines")), Row(6, ("b", "007")), Row(7, ("c", "d")))


@pytest.mark.parametrize("text", ['a,b\n1,"x\n2,y\n', 'a,b\n1,"x\n2,"y"\n3,z\n'])
def test_an_open_quote_never_swallows_rows(tmp_path, text):
    (tmp_path / "a.csv").write_text(text)
    error = refusal(tmp_path / "a.csv")
    assert (error.code, error.message.arguments["line"]) == ("unclosed-quote", 2)


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.xlsx"])
def test_text_stays_text(tmp_path, name):
    rows = [*ROSTER, ("=1+1", "1/2"), ("-x", "'=y"), ("@a", 'say "hi"\nagain')]
    write_sheets(tmp_path / name, {"Class: 2/B": rows}, overwrite=False)
    assert cells(tmp_path / name) == rows


def test_spreadsheets_calculate_nothing_that_we_write(tmp_path):
    for name in ("a.csv", "a.xlsx"):
        write_sheets(tmp_path / name, {"s": [["=1+1", -2, "a\x1bb"]]}, overwrite=False)
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf'=1+1,-2,")
    assert [cell.data_type for cell in openpyxl.load_workbook(tmp_path / "a.xlsx").active[1]] == ["s", "n", "s"]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (12, "0000", "0012"),
        (12345, "0000", "12345"),
        (12, "0000_ ", "0012"),
        (1203, '"S"00\\-000', "S01-203"),
        (12.0, "General", "12"),
        (3, "0.00", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (20240101123456, "General", "20240101123456"),
        (datetime.datetime(2024, 1, 2), "m/d", "2024-01-02"),
        ("=A1+1", "General", "=A1+1"),
    ],
)
def test_a_workbook_cell_reads_as_excel_shows_it(tmp_path, value, number_format, shown):
    book = openpyxl.Workbook()
    book.active.cell(3, 2, value).number_format = number_format
    book.save(tmp_path / "a.xlsx")
    assert read_sheets(tmp_path / "a.xlsx")[0].rows == (Row(3, ("", shown)),)


def test_a_written_workbook_has_its_numbers_styles_and_distinct_titles(tmp_path):
    rows = [["id"], ["0012", 0, 2.5, None, "<&>", *range(30)]]
    write_sheets(tmp_path / "a.xlsx", {"a/b": rows, "A:B": [], "x" * 40: [[]]}, overwrite=False)
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames == ["a b", "2 A B", "x" * 31]
    sheet = book["a b"]
    assert [cell.value for cell in sheet[2]] == rows[1]
    assert (sheet["A1"].font.bold, sheet["A2"].number_format, sheet.freeze_panes) == (True, "@", "A2")


def zipped(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("code", "content"),
    [
        ("old-workbook", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)),
        ("password-protected", lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
        ("not-a-workbook", lambda: zipped("content.xml", "<a/>")),
        ("damaged-workbook", lambda: zipped("xl/workbook.xml", "<a")),
        ("damaged-workbook", lambda: zipped("xl/workbook.xml", "<a/>")[:40]),
        ("workbook-too-large", lambda: zipped("xl/workbook.xml", " " * 6_000_000)),
        ("file-too-large", lambda: b"a" * 6_000_000),
        ("line-too-long", lambda: b"a" * 200_000),
        ("not-text", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    ],
)
def test_what_cannot_be_read_says_why(tmp_path, code, content):
    (tmp_path / "a.xlsx").write_bytes(content())
    assert refusal(tmp_path / "a.xlsx").code == code


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("ab,;\t\"'=\n sep", max_size=30).map(str.encode) | st.binary(max_size=30))
def test_any_file_gives_rows_or_our_error(tmp_path, content):
    (tmp_path / "a.csv").write_bytes(content)
    try:
        sheets = read_sheets(tmp_path / "a.csv")
    except ChemforestError as error:
        assert error.render("ja")
    else:
        assert all(row.cells[-1] for sheet in sheets for row in sheet.rows)


def test_a_workbook_keeps_within_the_rules_that_excel_enforces(tmp_path):
    path = tmp_path / "book.xlsx"
    write_sheets(path, {"History": [["_x0041_", "𠮷" * 20_000, "a\x00b"]], "𠮷" * 20: [["x"]]}, overwrite=False)
    first, second = read_sheets(path)
    assert first.rows[0].cells == ("_x0041_", "𠮷" * 16_383, "ab")
    assert (first.name, second.name) == ("1 History", "𠮷" * 15)
    with zipfile.ZipFile(path) as archive:
        assert b">_x005F_x0041_<" in archive.read("xl/sharedStrings.xml")


@pytest.mark.parametrize("text", ["<r>a & b</r>", "<r><t>x</t></r>", "{=1+1}", "http://example.org/", "_x0041_"])
def test_text_that_a_workbook_writer_might_interpret_stays_text(tmp_path, text):
    write_sheets(tmp_path / "book.xlsx", {"a": [["heading"], [text]]}, overwrite=False)
    assert read_sheets(tmp_path / "book.xlsx")[0].rows[1].cells == (text,)
