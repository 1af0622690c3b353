import click

from chemforest.activities.quizzes.quiz import Plan
from chemforest.classroom.pupils import checked_name
from chemforest.cli.base import command
from chemforest.cli.options import json_option
from chemforest.core.messages import Message
from chemforest.teaching.lessons.lesson_file import read_lesson
from chemforest.teaching.lessons.library import built_in_lessons, find_lesson, lesson_after
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.lessons import list_lessons, run_lesson


@command("lesson")
@click.argument("wanted", metavar="[LESSON]", required=False)
@click.option("--check", is_flag=True)
@click.option("--learner", metavar="NAME")
@json_option
def cli(screen: Screen, wanted: str | None, check: bool, learner: str | None, as_json: bool) -> None:
    listings, lang = built_in_lessons(), screen.lang
    if wanted is None:
        if as_json:
            screen.json(
                [{"number": each.number, "name": each.name, "title": each.title.render(lang)} for each in listings]
            )
        else:
            list_lessons(screen, listings)
        return
    path = find_lesson(wanted)
    lesson = read_lesson(path)
    if as_json:
        questions = [{"prompt": each.text(lang), "answer": each.answer.render(lang)} for each in lesson.questions]
        steps = [step.text.render(lang) for step in lesson.steps]
        screen.json({"title": lesson.title.render(lang), "steps": steps, "questions": questions})
    elif check:
        screen.say(
            Message("lessons.sound", title=lesson.title, steps=len(lesson.steps), questions=len(lesson.questions))
        )
    else:
        name = next((each.name for each in listings if each.path == path), path.name)
        learner = None if learner is None else checked_name(learner)
        plan = Plan("lesson", learner, source=name, second_tries=screen.interactive)
        run_lesson(screen, lesson, lesson_after(name), plan)
