"""The teacher's pages, without a browser."""

import html
import io
import pickle
import re
import zipfile

import openpyxl
import pytest

from chemforest.activities.store import Store
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.school import handle_of
from chemforest.classroom.folders.sittings import Sitting
from chemforest.classroom.report import make_report
from chemforest.web.host import Host
from chemforest.web.rendering import environment, render_template
from chemforest.web.report_view import report_view
from chemforest.web.teacher_key import teacher_key

ROSTER = "No,Surname,Forename,Needs\n1,Lee,Ann,dyslexia\n2,Ray,<b>Bo</b>,\n3,Day,Cy,asthma\n"
BANK = "question,answer,points\nWrite magnesium hydroxide.,Mg(OH)2,3\nWhich gas relights a splint?,oxygen,1\n"


@pytest.fixture
def host(own_home):
    """Slow work and its result are pickled, as they are for a server's workers."""

    async def worker(job, *arguments):
        job, arguments = pickle.loads(pickle.dumps((job, arguments)))
        return pickle.loads(pickle.dumps(job(*arguments)))

    return Host(Store(own_home), worker=worker)


@pytest.fixture
def teacher(web, host):
    web.get("/teacher", params={"key": teacher_key(host.store)})
    return web


@pytest.fixture
def root(teacher, own_home):
    preview = teacher.post("/teacher/new", data={"pasted": ROSTER})
    teacher.post("/teacher/new", data=fields(preview, name="8B", store=1))
    return own_home / "classes" / "8B"


@pytest.fixture
def base(root):
    return f"/teacher/class/{handle_of(root)}"


@pytest.fixture
def work(teacher, root, base, host):
    """A test from a bank, which two pupils have taken."""
    bank = teacher.post("/banks", files={"file": ("mine.csv", BANK.encode())}).url.path.rpartition("/")[2]
    teacher.post(base + "/assign", data={"source": f"own:{bank}", "name": "Test", "hold": 1, "store": 1})
    folder = ClassFolder(root)
    for pupil, answers in zip(folder.pupils, [("MgOH2", "<i>air</i>"), ("Mg(OH)2", "<i>air</i>")], strict=False):
        sitting = Sitting(folder, folder.assignments[0], pupil, host.clock, "0" * 12)
        for number, (question, typed) in enumerate(zip(sitting.deal(), answers, strict=True), 1):
            sitting.save(number, question, typed, question.mark(typed))
    return folder.assignments[0].id


def fields(page, **changed):
    """What the page's form would send: its hidden fields, its ticks and what is picked."""
    given = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    given += re.findall(r'<input type="checkbox" name="([^"]+)" value="([^"]*)" checked', page.text)
    for name, options in re.findall(r'<select id="[^"]+" name="([^"]+)">(.*?)</select>', page.text, re.DOTALL):
        given += [(name, value) for value in re.findall(r'value="([^"]*)" selected', options)]
    return {name: html.unescape(value) for name, value in given} | changed


def stored(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())


def points(root):
    report = make_report(ClassFolder(root))
    return [str(report.score(pupil)) for pupil in report.pupils]


def test_a_roster_is_shown_before_it_is_stored_and_its_private_columns_never_are(teacher, own_home):
    preview = teacher.post("/teacher/new", files={"file": ("../../r.csv", ROSTER.encode("utf-16"))})
    assert "Ann Lee" in preview.text
    assert "<b>Bo" not in preview.text
    assert b"Lee" not in stored(own_home)
    made = teacher.post("/teacher/new", data=fields(preview, name="../8B", store=1))
    assert "3 pupils" in made.text
    assert ClassFolder(own_home / "classes" / "-8B").pupils[0].name == "Ann Lee"
    assert b"dyslexia" not in stored(own_home)
    assert teacher.post("/teacher/new", data=fields(preview, name="-8b", store=1)).status_code == 400


def test_pickers_settle_a_doubt_and_only_what_was_seen_is_stored(teacher, own_home):
    doubt = teacher.post("/teacher/new", data={"pasted": "1\tAnn Lee\tMay Lee\n2\tBo Ray\tJo Ray\n"})
    assert 'id="store"' not in doubt.text
    picked = fields(doubt, name="A", store=1) | {"column-1": "id", "column-3": "name"}
    shown = teacher.post("/teacher/new", data=picked)
    assert not (own_home / "classes").exists()
    teacher.post("/teacher/new", data=fields(shown, name="A", store=1))
    assert ClassFolder(own_home / "classes" / "A").pupils == [("1", "May Lee"), ("2", "Jo Ray")]


def test_a_years_roster_is_split_set_work_at_once_and_compared(teacher, own_home):
    preview = teacher.post(
        "/teacher/new", data={"pasted": "年,組,番,氏名\n2,1,1,青木 一\n2,2,1,井上 花\n2,3,1,上田 空\n"}
    )
    teacher.post("/teacher/new", data=fields(preview, store=1) | {"leave-out": "2-3"})
    first, second = sorted(path for path in (own_home / "classes").iterdir() if path.is_dir())
    form = teacher.get(f"/teacher/class/{handle_of(first)}/assign", params={"source": "middle"})
    chosen = fields(form, store=1, due="2027-01-08", attempts=2, count=3, also=handle_of(second))
    assert [teacher.post(form.url.path, data=chosen).status_code for _ in range(2)] == [200, 400]
    (set_there,) = ClassFolder(second).assignments
    assert (set_there.level, set_there.count, set_there.terms.due_text, set_there.terms.attempts) == (
        "middle",
        3,
        "2027-01-08",
        2,
    )
    assert set_there.name in teacher.get("/teacher/compare").text
    assert teacher.get("/teacher/compare", params={"download": 1}).content.startswith(b"PK")


def test_a_class_needs_a_name(teacher):
    preview = teacher.post("/teacher/new", data={"pasted": ROSTER})
    assert "Give the class a name." in teacher.post("/teacher/new", data=fields(preview, store=1)).text


def test_a_banks_page_leads_to_setting_it_for_a_class(teacher, base):
    page = teacher.post("/banks", files={"file": ("mine.csv", BANK.encode())})
    classes = teacher.get(re.search(r'id="for-class" href="([^"]+)"', page.text)[1])
    form = teacher.get(re.search(rf'href="({base}/assign[^"]+)"', classes.text)[1])
    assert "Which gas relights a splint?" in form.text


def test_classes_without_work_are_not_compared_and_a_bank_alone_is_no_skill(teacher, base, work):
    preview = teacher.post("/teacher/new", data={"pasted": ROSTER})
    idle = teacher.post("/teacher/new", data=fields(preview, name="7A", store=1)).url.path
    compared = teacher.get("/teacher/compare").text
    assert (f"{base}/report" in compared, f"{idle}/report" in compared) == (True, False)
    assert "By topic" not in teacher.get(base + "/report").text


def test_a_follow_up_of_held_work_warns_that_it_gives_answers_away(teacher, base, work):
    assert "Release them first" in teacher.get(base + "/assign", params={"follow": work}).text


def test_a_live_quiz_shows_on_the_class_page_and_a_missed_question_is_not_owed(teacher, root, base, host):
    teacher.post(base + "/live", data={"source": "beginner", "count": 2})
    folder = ClassFolder(root)
    sitting = Sitting(folder, folder.assignments[0], folder.pupils[0], host.clock, "0" * 12)
    question = sitting.deal()[0]
    sitting.save(1, question, "?", question.mark("?"))
    assert "A live quiz is still open." in teacher.get(base).text
    assert make_report(ClassFolder(root)).outcomes[0].status(folder.pupils[0]) == "finished"


def test_the_preview_is_what_pupils_get_and_a_get_sets_nothing(teacher, root, base):
    form = teacher.get(base + "/assign", params={"same": 1, "count": 2, "topic": "symbols", "store": 1})
    assert ClassFolder(root).assignments == []
    teacher.post(base + "/assign", data=fields(form, count=2, topic="symbols", store=1))
    for question in ClassFolder(root).assignments[0].paper(2, 1):
        assert question.prompt.en in html.unescape(form.text)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_page_shows_pupils_text_as_text_and_names_no_flag(teacher, base, work, lang):
    inner = ["", "/report", f"/report?work={work}&answer=2+2", "/pupils", "/pupil?pupil=2", "/changes", "/scores"]
    teacher.get("/", params={"lang": lang})
    for path in ["/teacher", "/teacher/new", *(base + each for each in (*inner, "/roster", f"/assign?follow={work}"))]:
        page = teacher.get(path)
        assert page.status_code == 200, path
        assert not re.search("<b>Bo|<i>air| --[a-z]+[ .)]", page.text), path


def test_a_mark_is_corrected_in_a_tap_and_one_undo_is_enough_for_a_double_tap(teacher, root, base, work):
    report = teacher.get(base + "/report", params={"work": work}).text
    assert all(part in report for part in ("dropped the brackets", "MgOH2", "Worth a look", "2 pupils"))
    tap = {"work": work, "pupil": "1", "number": 1, "verdict": "right", "back": "report", "back-work": work}
    done = [teacher.post(base + "/mark", data=tap) for _ in range(2)][-1]
    assert (points(root), done.url.params["work"]) == (["3/4", "3/4", "-"], work)
    teacher.post(base + "/undo", data={"entry": done.url.params["done"]})
    teacher.post(base + "/mark", data=tap | {"number": 2, "verdict": "accept"})
    assert points(root) == ["1/4", "4/4", "-"]


def test_releasing_excusing_moving_a_date_following_up_and_withdrawing(teacher, cli, root, base, work):
    teacher.post(base + "/release", data={"work": work})
    teacher.post(base + "/excuse", data={"work": work, "pupil": "3"})
    teacher.post(base + "/due", data={"work": work, "due": "2020-01-01", "due-time": "09:00"})
    (test,) = cli("class", "report", root, "--json").json["assignments"]
    assert (test["held"], test["excused"], test["late"]) == (False, ["3"], ["1", "2"])
    teacher.post(base + "/assign", data={"follow": work, "aim": "missing-brackets", "count": 2, "store": 1})
    teacher.post(base + "/withdraw", data={"work": work})
    assert [(each.name, each.terms.pupils) for each in ClassFolder(root).assignments] == [("Test follow-up", ("1",))]


def test_paper_scores_are_shown_before_they_are_taken(teacher, root, base):
    asked = teacher.post(base + "/scores", data={"name": "Exam", "pasted": "No\tA\tB\n1\t4\t9\n"})
    assert "Pick the column" in asked.text
    chosen = {"name": "Exam", "column": 3, "out-of": "１０", "store": 1}
    shown = teacher.post(base + "/scores", data=fields(asked) | chosen)
    assert ("9/10" in shown.text, points(root)[0]) == (True, "-")
    assert "on paper" in teacher.post(base + "/scores", data=fields(shown) | chosen).text
    assert points(root)[0] == "9/10"


def test_pupils_are_added_renamed_taken_out_and_erased(teacher, root, base, work):
    teacher.post(base + "/pupils", data={"name": "Di Fox"})
    newer = teacher.post(base + "/roster", data={"pasted": "No,Name\n4,Di Fox\n5,Ed Gee\n"})
    teacher.post(base + "/roster", data=fields(newer, store=1))
    for pupil, action in (("2", "rename"), ("3", "remove"), ("4", "remove"), ("4", "restore"), ("1", "erase")):
        teacher.post(base + "/pupil", data={"pupil": pupil, "do": action, "name": "Bo"})
    assert b"Ann Lee" in stored(root)
    listed = teacher.post(base + "/pupil", data={"pupil": "1", "do": "erase", "sure": 1}).text
    assert ClassFolder(root).pupils == [("2", "Bo"), ("4", "Di Fox"), ("5", "Ed Gee")]
    assert (b"Ann Lee" in stored(root), "Cy Day" in listed, "erased-" in listed) == (False, True, False)
    assert "Put back" in teacher.get(base + "/pupil", params={"pupil": "3"}).text


def test_downloads(teacher, base, work):
    got = {
        what: teacher.get(base + "/download", params={"work": work, "what": what})
        for what in ("xlsx", "slips", "worksheets")
    }
    assert list(openpyxl.load_workbook(io.BytesIO(got["xlsx"].content))["Scores"].values)[2][2] == 3
    assert all(got[what].content.startswith(b"%PDF") for what in ("slips", "worksheets"))


def test_a_request_names_no_path_and_an_upload_has_its_limit(teacher, base, root):
    for path in ("/teacher/class/8B", "/teacher/class/..%2F8B", base + "/report?work=../x", base + "/pupil?pupil=../x"):
        assert teacher.get(path).status_code == 404
    for large in ({"files": {"file": ("r.csv", b"1" * (5 * 2**20 + 1))}}, {"data": {"packed": "AAAA" * 2**21}}):
        assert "5 MB" in teacher.post("/teacher/new", **large).text
    assert teacher.post("/teacher/new", data={"packed": "鍵"}).status_code == 400


def test_another_site_cannot_use_the_teachers_cookie(teacher, base, root):
    sent = teacher.post(base + "/pupils", data={"name": "Eve"}, headers={"Origin": "http://elsewhere.example"})
    assert (sent.status_code, len(ClassFolder(root).pupils)) == (403, 3)


def test_a_visitors_backup_has_neither_the_key_nor_a_class(teacher, host, root):
    teacher.post("/quiz", data={"count": 1})
    content = teacher.get("/backup/file").content
    assert not [name for name in zipfile.ZipFile(io.BytesIO(content)).namelist() if "class" in name or "key" in name]


def test_the_report_renders_without_a_server_or_a_folder(root, work, host):
    class Reader:
        lang, url = "ja", staticmethod(lambda path, **_: f"#{path}")

    Reader.host = host
    template = environment().from_string('{% from "report/parts.html" import whole_report %}{{ whole_report(view) }}')
    page = render_template(template, Reader, {"view": report_view(make_report(ClassFolder(root)), "ja")})
    assert ("MgOH2" in page, "<form" in page, "/teacher" in page) == (True, False, False)
