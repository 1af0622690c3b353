"""What people do to class folders."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder

LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)


def answer_files(root):
    return sorted(root.rglob("*.jsonl"))


def copy_over(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


@pytest.fixture
def sticks(new_class, tmp_path):
    first = new_class()
    return first, shutil.copytree(first, tmp_path / "stick")


@pytest.mark.parametrize("place", [".", "stick", "USB (E)/2-A - コピー"])
def test_sticks_copied_together_count_each_answer_once(sticks, sit, scores, notes, place):
    first, second = sticks
    sit(first, "12", "rrrw")
    copy_over(first, second)
    sit(second, "13", "rw")
    copy_over(second, first / place)
    assert scores(first) == {"0012": (4, 3), "0013": (2, 1)}
    assert notes(first) == []


def test_sticks_side_by_side_in_a_new_folder(sticks, sit, scores, tmp_path):
    for stick, student in zip(sticks, ("12", "13"), strict=True):
        sit(stick, student, "rr")
        copy_over(stick, tmp_path / "all" / stick.name)
    assert scores(tmp_path / "all") == {"0012": (2, 2), "0013": (2, 2)}


@pytest.mark.parametrize("pattern", ["{} (1){}", "{} - コピー{}", "Copy of {}{}", "{}{}.txt", "{} (conflicted copy){}"])
def test_duplicates_and_litter_change_nothing(new_class, sit, scores, notes, pattern):
    root = new_class()
    sit(root, "12", "rrww")
    for path in list(root.rglob("*.json*")):
        shutil.copy(path, path.with_name(pattern.format(path.stem, path.suffix)))
        for litter in ("Thumbs.db", ".DS_Store", "desktop.ini", f"._{path.name}"):
            path.with_name(litter).write_bytes(b"\0\5\x16\7")
    (root / "report.json").write_text("{}", "utf-8")
    assert (scores(root), notes(root)) == ({"0012": (4, 2)}, [])


def test_an_older_shorter_copy_loses_nothing_beside_the_newer_or_copied_over_it(new_class, sit, scores, tmp_path):
    root = new_class()
    quiz = sit(root, "12", "r", close=False)
    early = shutil.copytree(root, tmp_path / "early")
    for number in (2, 3, 4):
        quiz.answer(number, "?")
    quiz.sitting.close()
    copy_over(early, root)
    assert scores(root) == {"0012": (4, 1)}


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(path.read_bytes()[:300])])
def test_a_file_that_is_spoilt_during_the_quiz_is_written_again(new_class, sit, scores, harm):
    root = new_class()
    quiz = sit(root, "12", "rr", close=False)
    harm(answer_files(root)[0])
    quiz.answer(3, "?")
    assert scores(root) == {"0012": (3, 2)}


def test_a_pupil_goes_on_from_a_stick_that_was_dropped_inside_whatever_the_clock(sticks, sit, scores):
    first, second = sticks
    sit(second, "12", "rw")
    copy_over(second, first / "stick")
    assert list(sit(first, "12", "rr", start=LONG_AGO).answers) == [1, 2, 3, 4]
    sit(first, "12", "wwww", start=LONG_AGO.replace(year=1999))
    assert scores(first) == {"0012": (4, 3)}


def test_the_same_pupil_in_two_places_counts_once_and_is_named(sticks, sit, scores, notes):
    first, second = sticks
    sit(second, "12", "ww")
    sit(first, "12", "rrrr")
    copy_over(second, first)
    assert (scores(first), notes(first)) == ({"0012": (4, 2)}, ["answered-twice"])


def test_assignments_made_on_two_sticks(sticks, cli, sit):
    for stick, student, count in zip(sticks, ("12", "13"), (1, 2), strict=True):
        for name, length in (("same", 2), ("namesake", count), (stick.name, 1)):
            cli("class", "assign", stick, name, "--count", length)
            sit(stick, student, "rr")
    copy_over(sticks[1], sticks[0])
    report = cli("class", "report", sticks[0], "--json").json
    assert {each["name"]: each["finished"] for each in report["assignments"]} == {
        "Quiz 1": [],
        "same": ["0012", "0013"],
        "namesake": ["0012"],
        "namesake (2)": ["0013"],
        "class": ["0012"],
        "stick": ["0013"],
    }


def test_the_newest_assignment_is_the_last_set_though_the_clock_went_back(new_class):
    root = new_class()
    ClassFolder(root).assign(Assignment("later", "beginner", open_slots(1), 1, "en").with_kinds_settled(), LONG_AGO)
    assert ClassFolder(root).assignment_named(None).name == "later"


def test_a_class_made_on_each_stick_is_one_but_another_class_stays_out(new_class, sit, scores, notes):
    first, second = new_class("first"), new_class("second")
    other = new_class("other", roster="id,name\n0012,Xi\n0013,Yu\n")
    sit(other, "12", "wwww")
    sit(first, "12", "rr")
    sit(second, "13", "r")
    copy_over(second, first)
    copy_over(other, first / "other")
    assert (scores(first), notes(first)) == ({"0012": (2, 2), "0013": (1, 1)}, ["another-class"])


def test_an_old_copy_undoes_no_change_to_the_roster(sticks, cli):
    first, old = sticks
    cli("class", "add", first, "Late")
    cli("class", "add", first, "Anne", "--student", "13", "--force")
    cli("class", "remove", first, "--student", "14")
    copy_over(old, first)
    assert ClassFolder(first).pupils == [("0012", "𠮷田 花子"), ("0013", "Anne"), ("0015", "Late")]


def test_two_late_pupils_given_one_id_keep_their_own_answers(sticks, cli, sit, scores, notes):
    for stick, name, how in zip(sticks, ("Di", "Ed"), ("rrrr", "rw"), strict=True):
        cli("class", "add", stick, name)
        sit(stick, "15", how)
    root = sticks[0]
    copy_over(sticks[1], root)
    assert scores(root) == {"0015": (4, 4), "0015*Ed": (2, 1)}
    assert "id-given-twice" in notes(root)
    cli("class", "add", root, "Ed")
    assert (scores(root), notes(root)) == ({"0015": (4, 4), "0016": (2, 1)}, [])


def test_a_torn_last_line_loses_only_itself_and_is_asked_again(new_class, sit, scores, notes):
    root = new_class()
    sit(root, "12", "rrr")
    (path,) = answer_files(root)
    path.write_bytes(path.read_bytes()[:-40])
    assert (scores(root), notes(root)) == ({"0012": (2, 2)}, ["torn-line"])
    sit(root, "12", "wr")
    assert scores(root) == {"0012": (4, 3)}


@pytest.mark.parametrize(
    ("harm", "answered", "code"),
    [
        (lambda text: b"", 0, "damaged-file"),
        (lambda text: b"\0\xff" * 500, 0, "damaged-file"),
        (lambda text: b"[" * 100_000, 0, "damaged-file"),
        (lambda text: b"x" + text, 4, "damaged-lines"),
        (lambda text: text.replace(b'"number": 2', b'"number": "2"'), 3, "damaged-lines"),
        (lambda text: text.replace(b'"format": 1', b'"format": 2'), 0, "newer-format"),
    ],
)
def test_a_damaged_file_is_named_and_the_rest_counts(new_class, sit, cli, harm, answered, code):
    root = new_class()
    sit(root, "12", "rrrr")
    (path,) = answer_files(root)
    sit(root, "13", "rrrw")
    path.write_bytes(harm(path.read_bytes()))
    report = cli("class", "report", root, "--json").json
    assert [each["answered"] for each in report["students"]] == [answered, 4, 0]
    assert [(note["code"], path.name in note["message"]) for note in report["notes"]] == [(code, True)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_still_counts(new_class, sit, scores, notes, encoding):
    root = new_class()
    sit(root, "12", "rrrw")
    (path,) = answer_files(root)
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert (scores(root), notes(root)) == ({"0012": (4, 3)}, [])


@pytest.mark.parametrize("part", ["roster", "assignments"])
def test_answers_count_without_the_teachers_files(new_class, sit, scores, notes, part):
    root = new_class()
    sit(root, "12", "rrrw")
    next((root / part).iterdir()).write_text("{", "utf-8")
    assert scores(root) == {"0012": (4, 3)}
    assert notes(root)[0] == "damaged-file"


VALUES = st.sampled_from(
    [None, True, -1, 10**30, 1.5, "", "x", "\ud800", "0001-01-01T00:00+09:00", [], [1], [{}], {}, {"a": 1}]
)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_value_in_any_field_gives_a_result_or_our_error(new_class, sit, cli, tmp_path, data):
    root = tmp_path / "class"
    if not root.exists():
        sit(new_class(assign=("--count", 2, "--topic", "formula")), "12", ["Xe"])
    copy = tmp_path / "copy"
    shutil.rmtree(copy, ignore_errors=True)
    path = sorted(shutil.copytree(root, copy).rglob("*.json*"))[data.draw(st.integers(0, 2))]
    entry = inner = json.loads(path.read_text("utf-8").splitlines()[-1])
    key = data.draw(st.sampled_from(sorted(entry)))
    if isinstance(entry[key], dict):
        inner, key = entry[key], data.draw(st.sampled_from(sorted(entry[key])))
    inner[key] = data.draw(VALUES)
    path.write_text(json.dumps(entry) + "\n", "utf-8")
    for command in (
        ("class", "report", copy, "--student", 12, "--mark-again", "-o", copy / "g.csv"),
        ("class", "assign", copy, "--follow-up", "--count", 1),
        ("quiz", "--class", copy, "--student", 12),
    ):
        assert cli(*command, stdin="?\n").code in (0, 1)
