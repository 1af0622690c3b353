"""A quiz taken alone: its answers go to the learner's profile, and a review brings back those that were wrong."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime

from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.classroom.profiles import Profile
from chemforest.classroom.scheduling import Memory
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder
from chemforest.teaching.marking import Mark
from chemforest.teaching.questions import Question, deal_quiz, kinds_of
from chemforest.terminal.console.command_line import command_line
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.asking import Answered, run_quiz

_MOST_PROBLEMS = 3


def run_practice(
    screen: Screen,
    ladder: Ladder,
    count: int,
    rng: random.Random,
    topics: Sequence[str],
    conventions: Conventions,
    learner: str | None,
    review: bool,
) -> None:
    """Only a review reads the profile, so nothing in it can change or stop an ordinary quiz."""
    profile = Profile(learner)
    if profile.name:
        screen.say(Message("practice.learner", name=profile.name))
    if review:
        questions = _to_review(screen, profile, count, topics)
        rng.shuffle(questions)
    else:
        questions = deal_quiz(ladder, count, rng, topics, conventions)
    if questions:
        keeper = _Keeper(screen, profile)
        run_quiz(screen, questions, keeper.record, before_score=keeper.offer_review)


def recall(screen: Screen, profile: Profile) -> Memory:
    history, problems = profile.history()
    for problem in problems[:_MOST_PROBLEMS]:
        screen.note(problem)
    return Memory(history, datetime.now(UTC))


def say_next_review(screen: Screen, memory: Memory) -> None:
    if due := memory.next_due():
        day = due.astimezone()
        screen.say(Message("practice.next-review", year=day.year, month=day.month, day=day.day))


def review_command(profile: Profile) -> str:
    return command_line("quiz", "--review", *(["--learner", profile.name] if profile.name else []))


def _to_review(screen: Screen, profile: Profile, count: int, topics: Sequence[str]) -> list[Question]:
    memory = recall(screen, profile)
    due = memory.due(kinds_of(topics) if topics else None)
    if due:
        screen.say(Message("practice.reviewing", count=min(count, len(due)), due=len(due)))
    else:
        screen.say(Message("practice.nothing-due" if memory.reviews else "practice.nothing-missed"))
        say_next_review(screen, memory)
    return due[:count]


class _Keeper:
    """A profile that can't be written is mentioned once, and the quiz goes on."""

    def __init__(self, screen: Screen, profile: Profile) -> None:
        self.screen, self.profile = screen, profile
        self.failed = False

    def record(self, question: Question, typed: str, mark: Mark) -> None:
        try:
            self.profile.record(question, typed, mark, datetime.now(UTC))
        except ChemforestError as error:
            if not self.failed:
                self.screen.note(Message("practice.not-kept", cause=error))
            self.failed = True

    def offer_review(self, answered: Sequence[Answered]) -> None:
        if not self.failed and not all(each.mark.right for each in answered):
            self.screen.say(Message("practice.offer-review"), indent=2, bullet="- ")
            self.screen.line("    ", review_command(self.profile))
