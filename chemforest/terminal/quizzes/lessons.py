"""Takes a pupil through a lesson."""

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.store import Store
from chemforest.core.messages import Message
from chemforest.ladders.names import named_role
from chemforest.teaching.lessons.lesson import Lesson, Step
from chemforest.teaching.lessons.library import Listing
from chemforest.teaching.questions.question import card_row
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import run_quiz


def list_lessons(screen: Screen, listings: list[Listing]) -> None:
    screen.table([(each.number, each.title, each.name) for each in listings], align=">")
    screen.line()
    screen.say(Message("lessons.how-to-start"))


def run_lesson(screen: Screen, lesson: Lesson, following: Listing | None, plan: Plan) -> None:
    screen.say(lesson.title, style="bold underline")
    for number, step in enumerate(lesson.steps, 1):
        _show_step(screen, step, f"{number}/{len(lesson.steps)}  ")
        # A pipe holds only answers.
        if screen.interactive:
            screen.ask(Message("lessons.press-enter"))

    def point_to_next() -> None:
        if following:
            screen.line()
            screen.say(Message("lessons.next", title=following.title, number=following.number))

    if lesson.questions:
        screen.heading(Message("lessons.your-turn"))
        run_quiz(screen, Quiz(Store.personal(), plan, lesson.questions), point_to_next)


def _show_step(screen: Screen, step: Step, label: str) -> None:
    screen.line()
    screen.say(step.text, bullet=label)
    indent = len(label) + 2
    if column := step.column:
        screen.line()
        screen.say(card_row(column.cards, screen.lang), indent=indent, style="bold cyan")
        verdict = Message("lessons.no-role", ladder=column.ladder.name)
        if role := column.role:
            verdict = Message("lessons.role", role=named_role(role), rung=role.rung, ladder=column.ladder.name)
        screen.say(verdict, indent=indent)
    if step.equation:
        screen.line()
        screen.say(step.equation, indent=indent, style="bold cyan")
