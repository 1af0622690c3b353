"""Rosters in the shapes that school systems export. All are model-labelled, and the names are placeholders.

In a shape, a line with {…} stands for four lines, one for each pupil.
"""

from pathlib import Path

import pytest

from chemforest.classroom.rosters import Choices, reading_of
from chemforest.core.errors import ChemforestError

FIELDS = {
    "n": "1 2 3 4",
    "id": "004501 004502 004507 004511",
    "given": "Ann Bob Cara Dan",
    "family": "Lee Stone Diaz Wu",
    "user": "alee bstone cdiaz dwu",
    "sex": "F M F M",
    "mark": "81 67 90 74",
    "need": "None Dyslexia ADHD EAL",
    "sei": "山田 佐藤 長谷川 森",
    "mei": "太郎 さくら 一郎 愛",
    "yomi": "やまだ さとう はせがわ もり",
    "namae": "たろう さくら いちろう あい",
    "seibetsu": "男 女 男 女",
    "kubun": "通常 特別支援 通級 通常",
    "oya": "一 二郎 三枝 四季",
    "bu": "野球 吹奏楽 美術 陸上",
}
PUPILS = [dict(zip(FIELDS, values, strict=True)) for values in zip(*map(str.split, FIELDS.values()), strict=True)]
EN, JA = "{given} {family}", "{sei} {mei}"


def filled(line):
    return [line.format(**pupil) for pupil in PUPILS] if "{" in line else [line]


def read(shape, **choices):
    text = "\n".join(each for line in shape.split(" / ") for each in filled(line))
    return reading_of(text.encode(), Path("roster.csv"), Choices(**choices)).roster()


def expected(ids, names):
    return tuple(zip(filled(ids), filled(names) if names else [""] * 4, strict=True))


READ = [
    # Japan
    ("学籍番号,正式氏名,通称名 / {id},{sei}{mei},{sei}{mei}", "{id}", "{sei}{mei}"),
    ("No.,氏名,4/8 / {n},{sei} {mei},○ / ,出席数,4", "{n}", JA),
    ("学年,組,番号,在籍区分,児童生徒氏名,性別 / 2,1,{n},{kubun},{sei} {mei},{seibetsu}", "{n}", JA),
    ("年度,学校名,学年,学級,出席番号,正式氏名,正式氏名ふりがな / 2026,第一中,2,A,{n},{sei} {mei},{yomi}", "{n}", JA),
    ("出席番号,学籍番号,生徒氏名,生徒氏名カナ,保護者氏名 / {n},{id},{sei} {mei},{yomi},{sei} {oya}", "{id}", JA),
    ("番号,保護者名,児童名,続柄 / {n},{sei} {oya},{sei} {mei},父", "{n}", JA),
    ("番号,氏名（保護者）,氏名（生徒） / {n},{sei} {oya},{sei} {mei}", "{n}", JA),
    ("番号,緊急連絡先氏名,氏名 / {n},{sei} {oya},{sei} {mei}", "{n}", JA),
    ("No.,氏名(姓),氏名(名),ふりがな(姓),ふりがな(名) / {n},{sei},{mei},{yomi},{namae}", "{n}", JA),
    ("番号,生徒姓,生徒名,配慮事項 / {n},{sei},{mei},{kubun}", "{n}", JA),
    ("番号,氏,名,部活動 / {n},{sei},{mei},{bu}", "{n}", JA),
    ("番号,氏名,,性別 / ,姓,名, / {n},{sei},{mei},{seibetsu}", "{n}", JA),
    ("番号,氏名,,ふりがな, / ,姓,名,姓,名 / {n},{sei},{mei},{yomi},{namae}", "{n}", JA),
    ("番号,氏名,,ふりがな,,性別 / {n},{sei},{mei},{yomi},{namae},{seibetsu}", "{n}", JA),
    ("番号,氏名,中間,,期末, / ,,知識,思考,知識,思考 / {n},{sei} {mei},{mark},5,{mark},5", "{n}", JA),
    ("令和8年度 2年1組 名簿 / 担任,田中 先生 / 番号,氏名 / {n},{sei} {mei} / 男子,2名 / 合計,4名", "{n}", JA),
    ("番号,氏名,点数 / {n},{sei} {mei},{mark} / ,平均,78 / ,最高点,90 / ,,", "{n}", JA),
    ("番号,氏名,性別 / {n},{sei} {mei},{seibetsu} / 5,欠番, / 6,（転出）, / 7,, / 8,#REF!, / 9,0,0", "{n}", JA),
    ("番号,氏名 / {n},{sei} {mei} / ※取り扱い注意 / 男 2名 女 2名 計 4名 / 2026年4月1日現在", "{n}", JA),
    ("番号,氏名,性別 / {n},{sei} {mei},{seibetsu} / ,男子 2名,女子 2名 / 担任,田中 花子", "{n}", JA),
    ("番号,氏名, / {n},{sei} {mei}, / 5,,転入予定", "{n}", JA),
    (",番号,氏名,配慮 / ,{n},{sei} {mei},{kubun}", "{n}", JA),
    ("タイムスタンプ,メールアドレス,出席番号,お名前 / 2026-04-01 9:00,{user}@s.example,{n},{sei} {mei}", "{n}", JA),
    ("ユーザーID,パスワード,氏名,種別 / {user},pw{id},{sei} {mei},生徒 / tanaka,pw1,田中 花子,教員", "{user}", JA),
    ('番号,"ふりがな\n氏名" / {n},"{yomi} {namae}\n{sei} {mei}"', "{n}", JA),
    ("番号,1,2,3,4 / 氏名,山田 太郎,佐藤 さくら,長谷川 一郎,森 愛", "{n}", JA),
    ("2,1,{n},{sei} {mei},{yomi} {namae},{seibetsu}", "{n}", JA),
    ("{n},{kubun},{sei} {mei}", "{n}", JA),
    ("番号,在籍区分 / {n},{kubun}", "{n}", ""),
    ("番号,氏名,生年月日 / {n}番,{sei} {mei},2012-04-0{n}", "{n}番", JA),
    ("番号,氏名 / 【男子】 / 1,山田 太郎 / 2,佐藤 さくら / 女子 / 3,長谷川 一郎 / 4,森 愛", "{n}", JA),
    # The United Kingdom
    ("Surname,Forename,Reg,Year,Adno,SEN Status / {family},{given},8B,Year 8,{id},{need}", "{id}", EN),
    ("UPN,Legal Surname,Legal Forename,Admission Number / A1{id},{family},{given},{id}", "{id}", EN),
    ("Preferred Forename,Legal Forename,Legal Surname / {given}ie,{given},{family}", "{n}", EN),
    ("Preferred name,Legal Forename,Legal Surname / {given}ie,{given},{family}", "{n}", EN),
    ("Name,Reg Group,Gender,FSM,PP,SEN Need / {given} {family},8B,{sex},Y,N,{need}", "{n}", EN),
    ('Student,Arbor Student ID,Year Group,Reg. Form / "{family}, {given}",{id},Year 8,8B', "{id}", EN),
    ("Pupil Name,Parent Name,Contact Number / {given} {family},Pat {family},07700900{mark}", "{n}", EN),
    ("Name,Child's name,Email / Pat {family},{given} {family},{user}@h.example", "{n}", EN),
    ("Class:,8B / Teacher:,Ms X / Name,Test 1 / {given} {family},{mark} / Average,78 / Total pupils: 4", "{n}", EN),
    ("Adno,Name / {id},{given} {family} / Males: 2,Females: 2 / Printed on 1 May 2026 / Page 1 of 1", "{id}", EN),
    ("Candidate Number,Candidate Name,Centre Number / {id},{given} {family},12345", "{id}", EN),
    ("Surname Forename,Year / {family} {given},8", "{n}", "{family} {given}"),
    ("Surname,Initial,Forename / {family},X,{given}", "{n}", EN),
    # The United States, and learning platforms
    ("Student_Number,Last_Name,First_Name,Grade_Level,IEP / {id},{family},{given},8,{need}", "{id}", EN),
    ('LastFirst,Student Number,Home_Room / "{family}, {given}",{id},Smith', "{id}", EN),
    ("studentId,firstName,lastName,gradeLevel / {id},{given},{family},08", "{id}", EN),
    ("student.studentNumber,student.lastName,student.firstName / {id},{family},{given}", "{id}", EN),
    ('Stu#,Student Name,Grd,Sex / {id},"{family}, {given}",8,{sex}', "{id}", EN),
    ("School_id,Student_id,Last_name,First_name / 17,{id},{family},{given}", "{id}", EN),
    ("SchoolID,ID,Name / 17,{id},{given} {family}", "{id}", EN),
    (
        "sourcedId,role,username,givenName,familyName / {id},student,{user},{given},{family} / 9,teacher,px,Pat,Xu",
        "{id}",
        EN,
    ),
    (
        'Student,ID,SIS User ID,Section,Quiz 1 / ,,,,Manual Posting /     Points Possible,,,,10 / "{family}, {given}",'
        '{id},S{n},8B,{mark} / "Student, Test",999,,8B,',
        "{id}",
        EN,
    ),
    (
        "Last Name,First Name,Email Address,Quiz / Date,,,12-Sep-2025 / Points,,,100 / Class average,,,78"
        " / {family},{given},{user}@s.example,{mark}",
        "{n}",
        EN,
    ),
    ("First name,Last name,ID number,Email address / {given},{family},,{user}@s.example", "{n}", EN),
    (
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator / #{id},#{user},{family},{given},#",
        "#{id}",
        EN,
    ),
    ("First Name [Required],Last Name [Required],Password [Required] / {given},{family},pw{id}", "{n}", EN),
    ("displayName,userPrincipalName,jobTitle / {given} {family},{user}@s.example,Student", "{n}", EN),
    ("ID,Start time,Email,Name,Student number / {n},9-1-25 10:00,{user}@s.example,{given} {family},{id}", "{id}", EN),
    ("Student ID,Name,Guardian / {id},{given} {family},Pat / {id},{given} {family},Sam", "{id}", EN),
    (
        "Student,,,Parent, / ID,First name,Last name,First name,Last name / {id},{given},{family},Pat,{family}",
        "{id}",
        EN,
    ),
    ("ID,Name,,Form / {id}.0,{given},{family},8B", "{id}", EN),
    ("Name,ID / Full name,Student ID / {given} {family},{id}", "{id}", EN),
    ("Email / {user}@s.example", "{user}@s.example", ""),
    ("{user}@s.example", "{user}@s.example", ""),
    ("{given} {family},{user}@s.example,{mark}", "{n}", EN),
    ("{id},{given} {family},Student", "{id}", EN),
    ("{given} {family} <{user}@s.example>", "{n}", EN),
    ("ID      Name         Sex / {id}  {given} {family}    {sex}", "{id}", EN),
    ("| ID | Name | / |---|---| / | {id} | {given} {family} |", "{id}", EN),
    ("School ID,Name / {id},{given} {family}", "{id}", EN),
    ("No,School ID,Name / {n},17,{given} {family}", "{n}", EN),
    ('Name,Sortable name / {given} {family},"{family}, {given}"', "{n}", EN),
    ("Name,Mark / Target grade,7 / {given} {family},{mark} / Standard deviation,5", "{n}", EN),
    ("氏名,点 / {sei}{mei},{mark} / 標準偏差,5 / 受験者数,4", "{n}", "{sei}{mei}"),
    ("Rank,Name,Score / {n}0,{given} {family},{mark}", "{n}", EN),
    ("氏名,国語 / {sei}{mei},{mark} / 学年平均,66 / 得点率,61 / 全体,60", "{n}", "{sei}{mei}"),
    ("Name,Mark / {given} {family},{mark} / Whole class,66 / National average,60", "{n}", EN),
    ("姓,名,メールアドレス,小テスト / 日付,,,4月1日 / 点数,,,100 / クラスの平均,,,70 / {sei},{mei},,{mark}", "{n}", JA),
    ("学生,SIS ユーザー ID / {sei} {mei},{id} / テスト受講生,99 / 転出済,98", "{id}", JA),
    ("Name,Role / Pat Xu,Organizer / Sam Ali,Owner / {given} {family},Attendee", "{n}", EN),
    ("名前,役割 / 田中 花子,開催者 / {sei} {mei},出席者", "{n}", JA),
    ("ID,開始時刻,出席番号を入力してください,氏名を入力してください / {mark},9:00,{n},{sei} {mei}", "{n}", JA),
    ("Timestamp,What's your name?,Anything else? / 9:00,{given} {family},{need} at times", "{n}", EN),
    ("• {given} {family}", "{n}", EN),
    ("山田 太郎、佐藤 さくら、長谷川 一郎、森 愛", "{n}", JA),
    ("{n}. {given} (Jo) {family}", "{n}", "{given} (Jo) {family}"),
]

# A shape, its doubt, the choices that settle it, and the ids and names that those give.
ASKED = [
    (
        "Name,Continued / Ann Lee,Cara Diaz / Bob Stone,Dan Wu",
        "which-names",
        {"ids": ["0,0"], "names": ["1,2"]},
        "{n}",
        EN,
    ),
    ("番号,氏名,つづき / {n},{sei} {mei},{sei} {oya}", "which-names", {"names": ["2"]}, "{n}", JA),
    ("{n}. {given} {family} ({need})", "which-names", {"names": ["2"]}, "{n}", EN),
    ("{given} {family} - {need}", "which-names", {"names": ["1"]}, "{n}", EN),
    ("{n} {sei} {mei} {kubun}", "which-names", {"names": ["2,3"]}, "{n}", JA),
    ("{n},{sei},{mei}", "which-names", {"names": ["2,3"]}, "{n}", JA),
    ("{given},{family}", "which-names", {"names": ["A", "B"]}, "{n}", EN),
    ("{n},{sei}{mei},{bu}部の部長", "which-names", {"names": ["2"]}, "{n}", "{sei}{mei}"),
    ("{id},{given},{need}", "which-names", {"names": ["2"]}, "{id}", "{given}"),
    ("{id},{given} {family},Pat {family}", "which-names", {"names": ["2"]}, "{id}", EN),
    ("No,Name, / {n},{given},{need}", "which-names", {"names": ["Name"]}, "{n}", "{given}"),
    ("ID,Who / {id},{given} {family}", "which-names", {"names": ["who"]}, "{id}", EN),
    ("番号,配慮事項 / {n},{kubun}", "which-names", {"names": ["none"]}, "{n}", ""),
    ("番号,姓,呼び名 / {n},{sei},{mei}", "which-names", {"names": ["姓,呼び名"]}, "{n}", JA),
    ("ID,Name,Nachname / {id},{given},{family}", "which-names", {"names": ["2,3"]}, "{id}", EN),
    ("番号,氏名,氏名 / {n},{sei} {oya},{sei} {mei}", "which-names", {"names": ["3"]}, "{n}", JA),
    ("Name,Kennziffer / {given} {family},{id}", "which-ids", {"ids": ["2"]}, "{id}", EN),
    ("Name,Locker / {given} {family},{id}", "which-ids", {"ids": ["none"]}, "{n}", EN),
    (
        "No,男子,No,女子 / 1,山田 太郎,3,長谷川 一郎 / 2,佐藤 さくら,4,森 愛",
        "which-names",
        {"ids": ["1,3"], "names": ["2,4"]},
        "{n}",
        JA,
    ),
    (
        "番号,氏名,, / 1,山田 太郎,3,長谷川 一郎 / 2,佐藤 さくら,4,森 愛",
        "which-names",
        {"ids": ["1,3"], "names": ["2,4"]},
        "{n}",
        JA,
    ),
    (
        "1,Ann Lee,3,Cara Diaz / 2,Bob Stone,4,Dan Wu",
        "which-names",
        {"ids": ["1", "3"], "names": ["2", "4"]},
        "{n}",
        EN,
    ),
    ("Ann Lee,Cara Diaz / Bob Stone,Dan Wu", "which-names", {"ids": ["none,none"], "names": ["1,2"]}, "{n}", EN),
    ("番号,1組,2組 / {n},{sei} {oya},{sei} {mei}", "which-names", {"names": ["2組"]}, "{n}", JA),
    ("8A,8B / Pat {family},{given} {family}", "which-names", {"names": ["2"]}, "{n}", EN),
    ("年,組,番,氏名 / 2,1,{n},{sei} {oya} / 2,2,{n},{sei} {mei}", "several-lists", {"where": ["組＝２"]}, "{n}", JA),
    ("1組 / 番号,氏名 / {n},{sei} {oya} / 2組 / 番号,氏名 / {n},{sei} {mei}", "repeated-id", {"rows": "9-"}, "{n}", JA),
    ("ID,Name / {id},{given} {family} / ,Eve New", "missing-id", {"rows": "2-5"}, "{id}", EN),
    ("ID,Name / {id},{given} {family} / Eve New", "odd-rows", {"rows": "2ー5"}, "{id}", EN),
    ("番号,氏名 / {n},{sei} {mei} / 顧問,田中 花子", "odd-rows", {"rows": "2,3,4-5"}, "{n}", JA),
    ("Name,Score / {given} {family},{mark} / Max,90", "odd-rows", {"rows": "-5"}, "{n}", EN),
    ("Last Name,First Name / Weighting, / {family},{given}", "odd-rows", {"rows": "3-6"}, "{n}", EN),
    ("ID,Name,Sex / {id},{family}, {given},{sex}", "odd-rows", {"names": ["3,2"]}, "{id}", EN),
    ("Name,Course / {given} {family},Art / {given} {family},PE", "repeated-names", {"where": ["Course=PE"]}, "{n}", EN),
    (
        "No,氏名,番号,名前 / 1,山田 太郎,3,長谷川 一郎 / 2,佐藤 さくら,4,森 愛",
        "which-names",
        {"ids": ["1,3"], "names": ["2,4"]},
        "{n}",
        JA,
    ),
    (
        "Name,Name 2 / Ann Lee,Cara Diaz / Bob Stone,Dan Wu",
        "which-names",
        {"ids": ["0,0"], "names": ["1,2"]},
        "{n}",
        EN,
    ),
    ("メンバー / {sei} {mei}", "odd-rows", {"rows": "2-"}, "{n}", JA),
    ("2A,理科名簿 / {n},{sei} {mei}", "odd-rows", {"rows": "2-"}, "{n}", JA),
    ("番号,氏名,ふりがな / {n},{sei} {mei},{yomi} / 5,,じょん", "odd-rows", {"rows": "2-5"}, "{n}", JA),
    ("番号 氏名 性別 / {n} {sei} {mei} {seibetsu}", "which-names", {"names": ["2,3"]}, "{n}", JA),
    ("{n} {sei} {mei} {seibetsu} {kubun}", "which-names", {"names": ["2,3"]}, "{n}", JA),
]


@pytest.mark.parametrize(("shape", "ids", "names"), READ, ids=lambda value: value[:40])
def test_an_export_is_read_without_help(shape, ids, names):
    assert read(shape).pupils == expected(ids, names)


@pytest.mark.parametrize(("shape", "code", "choices", "ids", "names"), ASKED, ids=lambda value: str(value)[:40])
def test_a_doubt_is_raised_and_choices_settle_it(shape, code, choices, ids, names):
    with pytest.raises(ChemforestError) as caught:
        read(shape)
    assert caught.value.code == code
    for lang in ("en", "ja"):
        assert "--rows" in caught.value.render(lang)
    assert read(shape, **choices).pupils == expected(ids, names)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"<html><body><table>\n<tr><td>1</td><td>Ann</td></tr>", "HTML"),
        ("\n<table>\n<tr><td>Ann</td></tr>".encode("utf-16"), "HTML"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<Workbook>', "XML"),
        (b"<Pupils>\n<Pupil>Ann</Pupil>", "XML"),
        (b"{\\rtf1\\ansi Ann Lee\\par}", "RTF"),
        (b"%PDF-1.7\n", "PDF"),
        (b'[\n {"name": "Ann"}]', "JSON"),
    ],
)
def test_what_is_no_table_is_refused_by_its_real_name(content, kind):
    with pytest.raises(ChemforestError, match=f"really {kind},"):
        reading_of(content, Path("roster.xls"))


def test_a_note_after_one_name_is_never_stored():
    assert read("氏名 / 山田 太郎（通級） / 佐藤 さくら / 長谷川 一郎 / 森 愛").pupils == expected("{n}", JA)


def test_a_name_that_comes_twice_without_ids_is_pointed_out():
    notes = read("Name,Action / {given} {family},Joined / Ann Lee,Left").notes
    assert "each time: Ann Lee." in str(notes[-1])


def test_a_reading_in_doubt_still_has_its_columns_and_classes():
    reading = reading_of("年,組,番,氏名\n2,1,1,山田 太郎\n2,2,1,森 愛".encode(), Path("a.csv"))
    assert reading.doubt.code == "several-lists"
    assert [column.heading for column in reading.class_columns] == ["年", "組"]
    assert [(line.class_name, line.pupil.name) for line in reading.lines] == [("2-1", "山田 太郎"), ("2-2", "森 愛")]


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"names": ["Surname"]}, "unknown-column"),
        ({"ids": ["9"]}, "unknown-column"),
        ({"ids": ["1,2"], "names": ["2"]}, "names-for-each-id"),
        ({"rows": "two"}, "bad-rows"),
        ({"rows": "90-99"}, "no-pupils"),
        ({"where": ["Name"]}, "bad-where"),
        ({"where": ["Name=Eve"]}, "no-pupils"),
    ],
)
def test_a_faulty_choice_is_named_beside_the_columns(choices, code):
    with pytest.raises(ChemforestError, match='Column 2, "Name": Ann, Bob, Cara') as caught:
        read("ID,Name / {id},{given}", **choices)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "shape",
    [
        "{n},{need}",
        "1,通常 / 2,特別支援 / 3,通級",
        "1,asthma / 2,peanuts",
        "1,Nut allergy / 2,Hay fever",
        "ID,Name / 1,Ann Lee (EHCP) / 2,Bob Stone",
        "番号,氏名 / 1,山田太郎（通級） / 2,佐藤花子",
    ],
)
def test_private_notes_are_not_stored_as_names(shape):
    with pytest.raises(ChemforestError) as refusal:
        read(shape)
    assert refusal.value.code == "private-text"
    assert {pupil.name for pupil in read(shape, names=["none"]).pupils} == {""}
