"""A quiz taken alone: its answers go to the learner's profile, and a review brings back those that were wrong."""

import random
from collections.abc import Sequence

from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.quizzes.review import review_quiz
from chemforest.activities.store import Store
from chemforest.classroom.profiles import Profile
from chemforest.classroom.scheduling import Memory
from chemforest.core.clock import now
from chemforest.core.messages import Message
from chemforest.teaching.questions import kinds_of
from chemforest.terminal.console.command_line import command_line
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import run_quiz

_MOST_PROBLEMS = 3


def run_practice(screen: Screen, quiz: Quiz) -> None:
    def offer_review() -> None:
        if quiz.profile and not quiz.profile_fault and quiz.right < len(quiz.answers):
            screen.say(Message("practice.offer-review"), indent=2, bullet="- ")
            screen.line("    ", review_command(quiz.profile))

    run_quiz(screen, quiz, offer_review)


def recall(screen: Screen, profile: Profile) -> Memory:
    history, problems = profile.history()
    screen.notes(problems[:_MOST_PROBLEMS])
    return Memory(history, now())


def say_next_review(screen: Screen, memory: Memory) -> None:
    if due := memory.next_due():
        day = due.astimezone()
        screen.say(Message("practice.next-review", year=day.year, month=day.month, day=day.day))


def review_command(profile: Profile) -> str:
    return command_line("quiz", "--review", *(["--learner", profile.name] if profile.name else []))


def run_review(screen: Screen, store: Store, plan: Plan, count: int, topics: Sequence[str], rng: random.Random) -> None:
    memory = recall(screen, Profile(plan.learner, store.learners))
    if due := memory.due_reviews(kinds_of(topics) if topics else None):
        screen.say(Message("practice.reviewing", count=min(count, len(due)), due=len(due)))
        run_practice(screen, review_quiz(store, plan, due[:count], rng))
    else:
        screen.say(Message("practice.nothing-due" if memory.reviews else "practice.nothing-missed"))
        say_next_review(screen, memory)
