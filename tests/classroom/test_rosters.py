import contextlib

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemforest.classroom.pupils import MOST_PUPILS, Pupil, find_pupil
from chemforest.classroom.rosters import Choices, read_roster
from chemforest.core.errors import ChemforestError
from chemforest.core.sheets import csv_text

ENGLISH = [("0012", "Ann Lee"), ("0013", "Bo No"), ("0014", "Cy Li")]
JAPANESE = [("1", "𠮷田 花子"), ("2", "山田 太郎"), ("3", "森 一")]
NUMBERED = [("1", "Ann Lee"), ("2", "Bo No"), ("3", "Cy Li")]


@pytest.fixture
def read(tmp_path):
    def roster(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.replace("/", "\n").encode(encoding))
        return read_roster(tmp_path / "roster.csv")

    return roster


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("id,name/0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("Name;Student ID/Ann Lee;0012/Bo No;0013/Cy Li;0014", ENGLISH),
        ("Students/Teacher:,Ms X//Student No.,Full name/0012,Ann Lee/0013,Bo No/0014,Cy Li/Total,3", ENGLISH),
        ("#,student_id,last_name,first_name/1,0012,Lee,Ann/2,0013,No,Bo/3,0014,Li,Cy", ENGLISH),
        ("ID number,Surname,Name,Parent name/0012,Lee,Ann,P/0013,No,Bo,Q/0014,Li,Cy,R", ENGLISH),
        ("Student,Name/0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("Kennung,Name/0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("Kennung,Schüler/0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("id,name/0012,Ann Lee/id,name/0013,Bo No/0014,Cy Li", ENGLISH),
        ("0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("Ann Lee,0012/Bo No,0013/Cy Li,0014", ENGLISH),
        ("Class 8B,Spring 2026/0012,Ann Lee/0013,Bo No/0014,Cy Li", ENGLISH),
        ("8B,0012,Ann Lee/8B,0013,Bo No/8B,0014,Cy Li", ENGLISH),
        ("0012 Ann Lee/0013 Bo No/0014 Cy Li", ENGLISH),
        ("1. Ann Lee/2. Bo No/3. Cy Li", NUMBERED),
        ("Ann Lee/Bo No/Cy Li", NUMBERED),
        ("Name/Ann Lee/Bo No/Cy Li", NUMBERED),
        ("Year 8 science/Ann Lee/Bo No/Cy Li", NUMBERED),
        ("ID,Name,Score/,Ann Lee,7/,Bo No,8/,Cy Li,9", NUMBERED),
        ("出席番号,氏名/1,𠮷田 花子/2,山田 太郎/3,森 一", JAPANESE),
        (
            "2年A組 名簿/学年,組,番号,ふりがな,氏　名"
            "/2,1,1,よしだ,𠮷田 花子/2,1,2,やまだ,山田 太郎/2,1,3,もり,森 一/2,1,4",
            JAPANESE,
        ),
        ("Ｎｏ．,姓,名,セイ,メイ/1,𠮷田,花子,ヨシダ,ハナコ/2,山田,太郎,ヤマダ,タロウ/3,森,一,モリ,ハジメ", JAPANESE),
        ("番号,氏名（カナ）,氏名（漢字）,保護者氏名/1,ヨ,𠮷田 花子,甲/2,ヤ,山田 太郎,乙/3,モ,森 一,丙", JAPANESE),
        ("番号,名字,名前/1,𠮷田,花子/2,山田,太郎/3,森,一/計,3名", JAPANESE),
        ("番号,氏名,番号,氏名/1,𠮷田 花子,3,森 一/2,山田 太郎,4", JAPANESE),
        ("1,𠮷田 花子,よしだ はなこ/2,山田 太郎,やまだ たろう/3,森 一,もり はじめ", JAPANESE),
        ("2年3組/𠮷田 花子/山田 太郎/森 一", JAPANESE),
        ("1番　𠮷田 花子/2番　山田 太郎/3番　森 一", JAPANESE),
        ("1,山田太郎,やまだたろう/2,鈴木花子,すずきはなこ", [("1", "山田太郎"), ("2", "鈴木花子")]),
        ("alee,Ann Lee/bno,Bo No", [("alee", "Ann Lee"), ("bno", "Bo No")]),
        ("id,name/CON,Ann/a1,Bo/A1,Cy/..,=1+1", [("CON", "Ann"), ("a1", "Bo"), ("A1", "Cy"), ("..", "=1+1")]),
        ("id,name/s1,Pupil 1/s2,Pupil 2", [("s1", "Pupil 1"), ("s2", "Pupil 2")]),
        ("1,Pupil 1/2,Pupil 2", [("1", "Pupil 1"), ("2", "Pupil 2")]),
        ("Pupil 1/Pupil 2", [("1", "Pupil 1"), ("2", "Pupil 2")]),
        ("1,生徒1/2,生徒2", [("1", "生徒1"), ("2", "生徒2")]),
        ("name/生徒1/生徒2", [("1", "生徒1"), ("2", "生徒2")]),
        ("id,name/1,Count Basie/2,計 太郎", [("1", "Count Basie"), ("2", "計 太郎")]),
        ("101/102", [("101", ""), ("102", "")]),
        ("7,Pupil07/8,Pupil08", [("7", "Pupil07"), ("8", "Pupil08")]),
        ("7,Ann", [("7", "Ann")]),
    ],
)
def test_a_roster_is_read_as_it_was_meant(read, text, pupils):
    assert list(read(text).pupils) == pupils


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "utf-8-sig"])
def test_encodings(read, encoding):
    assert read("番号,氏名/01,髙橋　一", encoding).pupils == (("01", "髙橋　一"),)


def test_rows_that_are_left_out_are_named(read):
    (note,) = read("id,name/1,Ann/2,/3,Bo").notes
    assert "row 3 (2)" in str(note)


def test_every_repeated_id_is_named_with_its_rows(read):
    with pytest.raises(ChemforestError) as caught:
        read("id,name/7,Ann/8,Bo/７,Cy/8,Di/9,Ed")
    assert "7 is in row 2 (Ann) and row 4 (Cy). 8 is in row 3 (Bo) and row 5 (Di)." in str(caught.value)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-pupils"),
        ("id,name", "no-pupils"),
        ("1,Ann/1,Bo", "repeated-id"),
        ("id,name/1,Ann/,Bo", "missing-id"),
        ("1,Ann/2,Cy/,Bo", "missing-id"),
        ("id,name/1," + "x" * 201, "cell-too-long"),
        ("/".join(f"{number},Ann" for number in range(MOST_PUPILS + 1)), "too-many-pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_faulty_rosters(read, text, code):
    with pytest.raises(ChemforestError) as caught:
        read(text)
    assert caught.value.code == code


def test_a_workbook_keeps_zeros_and_names_its_other_sheets(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes on the year"])
    for title, name in (("1組", "𠮷田"), ("2組", "森")):
        sheet = book.create_sheet(title)
        sheet.append(["番号", "氏名"])
        sheet.append([12, name])
        sheet["A2"].number_format = "0000"
    book.save(tmp_path / "r.xlsx")
    with pytest.raises(ChemforestError, match="several sheets: 1組, 2組"):
        read_roster(tmp_path / "r.xlsx")
    assert read_roster(tmp_path / "r.xlsx", Choices("２組")).pupils == (("0012", "森"),)


CELLS = st.sampled_from(["", "id", "name", "氏名", "姓", "名", "1", "2", "Ann", "1. Bo", "ふりがな", "合計"]) | st.text(
    max_size=4
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(CELLS, max_size=5), max_size=6))
def test_any_table_gives_distinct_ids_or_our_error(read, rows):
    with contextlib.suppress(ChemforestError):
        ids = [pupil.id for pupil in read(csv_text(rows)).pupils]
        assert all(ids)
        assert len(set(ids)) == len(ids) > 0


PUPILS = [
    Pupil(*each)
    for each in [("0012", "𠮷田 花子"), ("a1", "Bo"), ("A1", "Cy"), ("2-07", "Di"), ("05", "E"), ("005", "F")]
]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("12", "0012"),
        ("００１２", "0012"),
        ("a1", "a1"),
        ("Ａ１", "A1"),
        ("２ー７", "2-07"),
        ("05", "05"),
        ("𠮷田花子", "0012"),
    ],
)
def test_an_id_is_found_as_pupils_type_it(typed, found):
    assert find_pupil(PUPILS, typed).id == found


@pytest.mark.parametrize(
    ("typed", "code"), [("5", "ambiguous-student"), ("120", "unknown-student"), ("", "unknown-student")]
)
def test_an_id_is_never_guessed(typed, code):
    with pytest.raises(ChemforestError) as caught:
        find_pupil(PUPILS, typed)
    assert caught.value.code == code


def test_the_apostrophe_that_keeps_zeros_is_no_part_of_an_id(tmp_path):
    (tmp_path / "roster.csv").write_text("id,name\n'0011,Ann\n'0012,'Iolani", "utf-8")
    assert read_roster(tmp_path / "roster.csv").pupils == (("0011", "Ann"), ("0012", "'Iolani"))


def test_a_name_that_spills_past_the_header_is_named(tmp_path):
    (tmp_path / "roster.csv").write_text('id,name\n1,"Chan, Bo"\n2,Lee, Ann', "utf-8")
    with pytest.raises(ChemforestError, match=r"row 3 \(Lee\)"):
        read_roster(tmp_path / "roster.csv")
