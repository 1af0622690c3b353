import io
import textwrap
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from chemforest.classroom.homework import codes, links
from chemforest.classroom.homework.codes import Ticket, code_of
from chemforest.classroom.homework.collecting import collect, report_on
from chemforest.classroom.homework.finding import codes_in_file, codes_in_text
from chemforest.classroom.homework.homework import Homework, fingerprint
from chemforest.core.errors import ChemforestError
from chemforest.core.sheets import sheets_content
from chemforest.ladders.levels import built_in_ladder
from chemforest.teaching.units.library import built_in_unit, unit_ids

HOMEWORK = Homework.of("Week 3", built_in_ladder("beginner"), 4, 1, "en")


def code_for(number, name, right=4, homework=HOMEWORK, begun=1000, **changes):
    paper = homework.paper(number)
    answers = [question.answer.en if place < right else "?" for place, question in enumerate(paper)]
    return code_of(replace(Ticket(homework.id, fingerprint(paper), begun, number, name), **changes), answers)


def told(notes):
    return [(note.line, note.message.code, note.pupil and note.pupil.name) for note in notes]


@pytest.mark.parametrize(
    "mangle",
    [
        lambda code: f"Hello, here it is:{code}thanks MISS",
        lambda code: "> " + "\r\n> ".join(textwrap.wrap(code, 3)),
        lambda code: " ".join(textwrap.wrap(code.lower(), 5)),
        lambda code: "「" + "".join(chr(ord(letter) + 0xFEE0) for letter in code) + "」です",
        lambda code: "<p>" + "<br>\u200b-".join(textwrap.wrap(code, 30)) + "</p>",
    ],
)
def test_a_code_survives_being_pasted(mangle):
    code = code_for("12", "山田 花")
    assert code.isalnum()
    found = codes_in_text(mangle(code) + "\n" + mangle(code_for("13", "B")))
    assert [each.pupil.name for each in found] == ["山田 花", "B"]
    assert found[0].hand_in.code == code


def test_no_cut_or_changed_code_is_marked():
    code = code_for("1", "A")
    damaged = [code[:end] + "and more words" for end in range(5, len(code) - 1)]
    damaged += [code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(5, len(code) - 1)]
    work, notes = collect(HOMEWORK, codes_in_text(".\n".join(damaged)))
    assert (work, len(notes), {note.message.code for note in notes}) == ([], len(damaged), {"cut-short"})


def test_each_code_that_is_left_out_is_named():
    sound, other = code_for("1", "A"), Homework.of("Week 3", built_in_ladder("beginner"), 4, 2, "en")
    lines = [
        code_for("2", "B")[:-9],
        sound,
        sound,
        code_for("3", "C", homework=other),
        code_for("4", "D", paper="00000000"),
        "CFHW2" + sound[5:],
        sound[8:],
    ]
    work, notes = collect(HOMEWORK, codes_in_text("\n".join(lines)))
    assert [each.hand_in.code for each in work] == [sound]
    assert told(notes) == [
        (1, "cut-short", "B"),
        (3, "repeated", "A"),
        (4, "other-homework", "C"),
        (5, "dealt-differently", "D"),
        (6, "newer-code", None),
        (7, "no-beginning", None),
    ]


def test_the_first_attempt_counts_and_two_names_are_two_pupils():
    pasted = [code_for("01", "a", 4, begun=2000), code_for("1", "A", 1), code_for("1", "Z", 3, begun=3000)]
    report, notes = report_on(HOMEWORK, collect(HOMEWORK, codes_in_text(" ".join(pasted))).work)
    assert [(*pupil, report.totals(pupil)) for pupil in report.pupils] == [("1", "A", (4, 1)), ("1 (2)", "Z", (4, 3))]
    assert told(notes) == [(None, "again", "a"), (None, "shared-number", "Z")]


@pytest.mark.parametrize("form", ["xlsx", "csv", "zip"])
def test_a_forms_sheet_is_read_as_it_is(form):
    wrapped = "\n".join(textwrap.wrap(code_for("2", "B"), 40))
    rows = [["Time", "Code"], ["9:00", code_for("1", "A")], ["9:05", "done!"], ["9:10", wrapped]]
    content = sheets_content({"Responses": rows}, "xlsx" if form == "xlsx" else "csv")
    if form == "zip":
        with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
            zipped.writestr("Form.csv", content)
        content = archive.getvalue()
    work, notes = collect(HOMEWORK, codes_in_file(content, Path("form")))
    assert (len(work), told(notes)) == (2, [(3, "no-code", None)])


def test_a_link_is_short_and_a_damaged_one_is_refused():
    homework = Homework.of("第3週", built_in_unit(unit_ids()[0]), 10, 1, "ja")
    link = links.link_to(homework, links.page_at("https://example.org/chem/#/quiz"))
    assert link.startswith("https://example.org/chem/#/homework?w=1")
    assert len(link) < 300
    assert links.read_link(f"{link[:70]}\n{link[70:]}.") == homework
    for text, code in ((link[:-6], "broken-link"), (link.replace("w=1", "w=2"), "newer-link"), ("hi", "not-a-link")):
        with pytest.raises(ChemforestError) as refused:
            links.read_link(text)
        assert refused.value.code == code


def test_what_unpacks_past_the_limit_is_refused(monkeypatch):
    token, code = links.token_of(HOMEWORK), code_of(Ticket("0" * 8, "0" * 8, 0, "1", "A"), ["a" * 200] * 4)
    monkeypatch.setattr(links, "LARGEST_UNPACKED", 50)
    monkeypatch.setattr(codes, "LARGEST_UNPACKED", 50)
    with pytest.raises(ChemforestError, match="may hold"):
        links.read_link(token)
    assert codes_in_text(code)[0].fault.code == "code-too-large"


def test_the_commands_take_codes_into_a_class_once(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = cli("homework", "new", "Week 3", "--count", 4, "--site", "https://example.org", "--qr", "qr.png", "--json")
    link = made.json["link"]
    assert Path("qr.png").read_bytes().startswith(b"\x89PNG")
    pupils = [("１", "Aki", 4), ("7", "Ben Ito", 3), ("3", "ちか", 2), ("9", "Nobody", 1), ("1", "Other", 0)]
    pasted = "\n".join(code_for(*each, homework=links.read_link(link)) for each in pupils)
    Path("roster.csv").write_text("id,name\n1,Aki Sato\n2,Ben Ito\n3,千佳\n4,Dan\n", "utf-8")
    cli("class", "new", "c", "--roster", "roster.csv")
    first, second = (cli("homework", "collect", link, "-", "--class", "c", "--json", stdin=pasted).json for _ in "12")
    assert (first["taken"], second["taken"]) == (3, 0)
    assert [each["code"] for each in first["codes"]] == ["taken-for", "taken-for", "not-on-roster", "not-on-roster"]
    students = cli("class", "report", "c", "--json").json["students"]
    assert [(each["answered"], each["right"]) for each in students] == [(4, 4), (4, 3), (4, 2), (0, 0)]
    assert "Nobody" in cli("homework", "collect", link, "-", "-o", "book.xlsx", stdin=pasted).out
    assert Path("book.xlsx").exists()


def test_next_weeks_homework_of_the_same_name_is_other_work_and_a_name_will_do_for_a_number(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text("id,name\n1,Aki Sato\n2,Ben Ito\n", "utf-8")
    cli("class", "new", "c", "--roster", "roster.csv")
    pupil = codes.typed_pupil(" ", "ben  ito")
    for seed, taken in ((1, 1), (2, 1), (2, 0), (1, 0)):
        homework = replace(HOMEWORK, seed=seed)
        link, code = links.link_to(homework, "https://example.org"), code_for(*pupil, seed, homework)
        collected = cli("homework", "collect", link, "-", "--class", "c", "--json", stdin=code).json
        assert (collected["taken"], collected["codes"], collected["students"][1]["right"]) == (taken, [], seed)
    assert "Week 3 (2)" in cli("class", "report", "c").out
    assert cli("class", "report", "c", "--json").json["students"][1]["right"] == 3
