"""Quizzes, lessons and progress in the browser: the routes alone, and then journeys in Chromium."""

import html
import re

import pytest
from starlette.testclient import TestClient

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.saving import open_quiz, save_quiz
from chemforest.activities.role_tables import keep_new
from chemforest.ladders.levels import level_path
from chemforest.ladders.tables.editor.sketch import Sketch
from chemforest.ladders.tables.reading.from_file import read_draft
from chemforest.teaching.lessons.library import built_in_lessons
from chemforest.teaching.questions import TOPICS, written_question
from chemforest.web.host import Host
from chemforest.web.server.running import served_app

LIME = written_question("Write slaked lime's formula.", "formula", "Ca(OH)2", explanation="It has two hydroxides.")
METAL = written_question("Which is a metal?", "choice", "tin", choices=["neon", "tin", "<i>wood</i>"])


def words(response):
    main = response.text.partition("<main")[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", "<" + main)).split())


def quiz_at(host, address):
    return open_quiz(host.store, str(address).split("/quiz/")[1][:12])


@pytest.fixture
def two(host):
    """The address of a practice quiz of two questions."""
    plan = Plan("practice", second_tries=True)
    save_quiz(Quiz(host.store, plan, [LIME, METAL]))
    return f"/quiz/{plan.id}"


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_quiz_on_every_topic_is_finished_and_names_no_command(web, host, cli, lang):
    pages = [
        web.get(f"/quiz?lang={lang}"),
        web.post("/quiz", data={"source": "expert", "count": 20, "topic": [*TOPICS]}),
    ]
    quiz = quiz_at(host, pages[1].url)
    for number, question in enumerate(quiz.questions, 1):
        here = f"/quiz/{quiz.plan.id}/{number}"
        pages += [web.get(here), web.post(here, data={"answer": question.answer.en if number % 2 else "?"})]
    pages += [web.get(f"/quiz/{quiz.plan.id}"), web.get("/progress"), web.get("/quiz"), web.post("/review")]
    assert {page.status_code for page in pages} == {200}
    assert "10/20" in words(pages[-4])
    assert not [page.url for page in pages if re.search("--[a-z]|chemforest ", words(page))]
    assert cli("progress", "--json").json["answered"] == 20


def test_a_unit_is_chosen_by_course_and_title_and_shows_in_progress(web, host, cli):
    units = cli("units", "--json").json
    listed = words(web.get("/quiz"))
    assert [unit["id"] for unit in units if " ".join(unit["title"].split()) not in listed] == []
    assert 'value="jp-3-ions" checked' in web.get("/quiz?unit=jp-3-ions").text
    address = web.post("/quiz", data={"source": "jp-3-ions"}).url
    (unit,) = (each for each in units if each["id"] == "jp-3-ions")
    questions = quiz_at(host, address).questions
    assert {question.kind for question in questions} <= set(unit["kinds"])
    assert 'class="notice hint"' in web.post(address, data={"hint": "1"}).text
    web.post(address, data={"answer": "?"})
    web.post(web.post("/review").url, data={"answer": "?"})
    assert unit["title"] in words(web.get("/progress"))
    assert [(each["id"], each["answered"]) for each in cli("progress", "--json").json["units"]] == [("jp-3-ions", 2)]
    assert "nothing to ask" in words(web.post("/quiz", data={"source": "jp-3-ions", "topic": "cards"}))


def test_a_teachers_table_is_offered_and_asked_from(web, host):
    table = keep_new(host.store, Sketch.of(read_draft(level_path("middle"))))
    assert f'value="table:{table.id}" checked' in web.get(f"/quiz?table={table.id}").text
    address = web.post("/quiz", data={"source": f"table:{table.id}", "topic": "cards"}).url
    assert {each.subject for each in quiz_at(host, address).questions} <= {
        each.formula for each in table.ladder().roles
    }
    web.post(address, data={"answer": "?"})
    assert quiz_at(host, web.post("/review").url).questions[0].cards
    assert re.search(f'{table.id}" aria-current', web.get("/progress").text)


def test_no_answer_is_sent_before_it_is_given(web, two):
    tries = [{"answer": "Ca(0H)2"}, {"answer": "", "hint": "1"}, {"answer": "hint"}, {"answer": "CaOH2"}]
    pages = [web.get(two), *(web.post(f"{two}/1", data=each) for each in tries), web.get(f"{two}/summary")]
    assert not [page for page in pages if re.search(r"Ca\(OH\)|two hydroxides", page.text)]
    assert "You dropped the brackets." in words(pages[-2])
    assert web.get(f"{two}/2").url.path == f"{two}/1"
    assert "two hydroxides" in words(web.post(f"{two}/1", data={"answer": "?", "second": "1"}))


def test_a_slip_stays_in_the_box_and_costs_nothing(web, host, two):
    page = web.post(f"{two}/1", data={"answer": "Ca(0H)2"})
    assert ('value="Ca(0H)2"' in page.text, "digit 0" in words(page), quiz_at(host, two).answers) == (True, True, {})


def test_a_repeat_a_second_tab_and_a_new_server_keep_one_answer(web, host, cli, two):
    first = web.post(f"{two}/1", data={"answer": "Ca(OH)2"})
    assert words(web.post(f"{two}/1", data={"answer": "Ca(OH)2"})) == words(first)
    assert "answered already" in words(web.post(f"{two}/1", data={"answer": "?"}))
    restarted = TestClient(served_app(Host(host.store)), "http://localhost")
    assert words(restarted.get(f"{two}/1")) == words(first)
    assert "Stopped after 1 of 2" in words(restarted.get("/quiz"))
    assert restarted.get(two).url.path == f"{two}/2"
    assert [cli("progress", "--json").json[name] for name in ("answered", "right")] == [1, 1]


def test_a_double_tap_on_a_wrong_choice_keeps_the_second_try(web, host, two):
    web.post(f"{two}/1", data={"answer": "?"})
    for _ in range(2):
        page = web.post(f"{two}/2", data={"answer": "3"})
    assert (quiz_at(host, two).waits(2), "<i>wood" in page.text, "<i>wood</i>" in words(page)) == (True, False, True)


def test_an_answer_that_cannot_be_saved_says_so_and_can_be_sent_again(web, host, two, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert "disk is full" in words(web.post(f"{two}/1", data={"answer": "Ca(OH)2"}))
    assert "Right!" in words(web.post(f"{two}/1", data={"answer": "Ca(OH)2"}))


def test_a_named_learner_is_the_commands_learner(web, cli):
    cli("quiz", "--learner", "花子", "--count", 1, stdin="?\n")
    assert "waiting" not in words(web.get("/progress"))
    assert "1 question is waiting" in words(web.post("/learner", data={"learner": "花子", "page": "//elsewhere"}))
    web.post(web.post("/review").url, data={"answer": "?"})
    assert cli("progress", "--learner", "花子", "--json").json["answered"] == 2
    assert "waiting" not in words(web.post("/learner", data={"learner": " "}))


def test_one_visitor_cannot_reach_anothers_quiz(visitors):
    ann, bo = visitors
    address = ann.post("/quiz").url
    assert "isn't here" in words(bo.post(address, data={"answer": "?"}))
    assert 'id="answering"' in ann.get(address).text


def test_every_step_of_every_lesson_is_shown_and_leads_to_its_questions(web):
    for lesson in built_in_lessons():
        number = 1
        while 'href="/lessons/' + f'{lesson.name}/{number + 1}"' in web.get(f"/lessons/{lesson.name}/{number}").text:
            number += 1
        assert number > 2
        assert 'id="answering"' in web.post(f"/lessons/{lesson.name}").text


@pytest.mark.parametrize(
    ("address", "form", "status", "said"),
    [
        ("/quiz", {"count": "999"}, 400, "from 1 to 40"),
        ("/quiz", {"source": "lessons/ladders/expert.toml"}, 400, "isn't here"),
        ("/quiz", {"in-teams": "1", "names": "Owls, owls"}, 400, "different names"),
        ("/lessons/nothing", {}, 404, "no page"),
        ("/quiz/0123456789ab/1", {}, 400, "isn't here"),
    ],
)
def test_bad_input_is_named(web, address, form, status, said):
    page = web.post(address, data=form)
    assert (page.status_code, said in words(page)) == (status, True)


def test_a_quiz_by_keyboard_with_a_second_try_a_reload_and_back(tab, two):
    tab.go(two)
    tab.audit()
    for typed in ("CaOH2", "Ca(OH)2"):
        tab.locator("#answer").fill(typed)
        tab.keyboard.press("Enter")
        tab.settle()
        tab.reload()
        tab.settle()
        assert tab.locator(".own-answer").last.locator("b").inner_text() == typed
    tab.audit()
    assert tab.overflow() == (0, 0)
    with tab.expect_navigation():
        tab.keyboard.press("Enter")
    tab.settle()
    tab.push(".choice:has-text('tin')")
    tab.go_back()
    tab.settle()
    assert tab.locator("#answer").count() == 0
    tab.go(two)
    assert tab.locator("#score").inner_text() == "1/2"
    tab.audit()


def test_a_lesson_and_progress_on_a_phone_in_japanese(open_tab, host):
    tab = open_tab("phone", "ja")
    tab.go("/lessons")
    tab.audit()
    tab.push(".trail a")
    tab.audit()
    while "/lessons/" in tab.url:
        tab.push("#next")
    for _ in quiz_at(host, tab.url).questions:
        tab.push("#pass")
        tab.push("#next")
    tab.go("/progress")
    assert tab.locator(".total-lessons b").inner_text() == "1"
    tab.audit()


def test_teams_on_a_projector(open_tab, host):
    tab = open_tab("projector")
    tab.go("/quiz")
    for fold in ("courses", "course-1", "in-teams"):
        tab.push(f"#{fold} > summary")
    tab.audit()
    tab.fill("#names", "Owls, Bears")
    tab.push("#topics summary")
    tab.push("[name=topic][value=atoms]")
    tab.press("#names", "Enter")
    tab.settle()
    tab.audit()
    for typed in ("?", quiz_at(host, tab.url).questions[1].answer.en):
        tab.fill("#answer", typed)
        tab.push("#check")
        assert tab.overflow() == (0, 0)
        tab.push("#next")
    tab.push(".strip a")
    assert tab.locator("h1").inner_text().strip() == "Winner: Bears!"


def test_a_unit_is_kept_for_next_time_with_its_own_topics_and_its_working_is_in_steps(tab):
    tab.go("/quiz")
    tab.click("#courses > summary")
    tab.click("text=England, GCSE")
    tab.check("[value=gcse-acids]")
    tab.click("#topics summary")
    assert tab.locator("label:has([name=topic][value=cards])").is_hidden()
    tab.click("label:has([name=topic][value=titration])")
    tab.push("#start")
    tab.push("#pass")
    assert tab.locator("#verdict .its-sum").count() >= 4
    tab.audit()
    tab.go("/quiz")
    assert tab.is_checked("[value=gcse-acids]")
    tab.go("/progress")
    assert tab.get_attribute(".strands a", "href") == "/quiz?unit=gcse-acids"
