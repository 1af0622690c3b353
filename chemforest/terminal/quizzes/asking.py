"""Asks questions at the terminal, and gives the score."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chemforest.activities.answering import Reply, Shown, take_answer
from chemforest.chemistry.notation import parse
from chemforest.core.messages import Message
from chemforest.teaching.marking import Mark, mistake_title
from chemforest.teaching.questions import Question, topic_of, topic_title
from chemforest.teaching.questions.question import card_row
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen, Styled

_MOST_TO_REVISIT = 6


class Answered(NamedTuple):
    question: Question
    answer: str  # as it was typed
    mark: Mark


def ask_question(
    screen: Screen,
    question: Question,
    heading: Message,
    on_answer: Callable[[str, Mark], object],
) -> tuple[str, Mark]:
    """Asks until the answer is right or wrong. `on_answer` is called before any feedback, so that it can save first.

    Raises EndOfInput where the input ends, or the pupil types quit.
    """

    def submit(typed: str) -> Reply:
        reply = take_answer(question, typed)
        if reply.step == "answered":
            on_answer(typed, reply.mark)
        return reply

    reply = ask(screen, Shown.of(question), heading, submit)
    return reply.typed, reply.mark


def ask(screen: Screen, shown: Shown, heading: Message, submit: Callable[[str], Reply]) -> Reply:
    """Hands lines to `submit` until one is an answer. Raises EndOfInput where the input ends, or on quit."""
    screen.heading(heading)
    _show_question(screen, shown)
    while (reply := submit(screen.ask())).step != "answered":
        if reply.step == "quit":
            raise EndOfInput
        if reply.step == "retype":
            screen.say(Message("quiz.try-again", why=reply.mark.feedback), style="yellow")
        else:
            screen.say(reply.mark.feedback)
    _show_feedback(screen, reply)
    return reply


def _show_question(screen: Screen, shown: Shown) -> None:
    screen.say(shown.prompt)
    columns = {"A: ": shown.cards, "B: ": shown.against} if shown.against else {"": shown.cards}
    for name, cards in columns.items():
        if cards:
            screen.say(name + card_row(cards, screen.lang), indent=2, style="bold cyan")
    for given in shown.given:
        screen.say(given, indent=2)
    for label, text in shown.choices:
        screen.say(text, indent=2, bullet=f"{label}) ")


def run_quiz(
    screen: Screen,
    questions: Sequence[Question],
    on_answer: Callable[[Question, str, Mark], object] | None = None,
    *,
    before_score: Callable[[Sequence[Answered]], object] | None = None,
) -> list[Answered]:
    """Asks each question, then gives the score, also where the input ends early.

    The score is the last line, so `before_score` is the place for a caller's own closing words.
    """
    answered: list[Answered] = []

    def record(answer: str, mark: Mark) -> None:
        question = questions[len(answered)]
        if on_answer:
            on_answer(question, answer, mark)
        answered.append(Answered(question, answer, mark))

    screen.say(Message("quiz.how-to-answer"))
    try:
        for number, question in enumerate(questions, 1):
            ask_question(screen, question, Message("quiz.number-of", number=number, total=len(questions)), record)
    except (EndOfInput, KeyboardInterrupt):
        screen.say(Message("quiz.stopped", answered=len(answered), total=len(questions)))
    show_advice(screen, answered)
    if before_score:
        before_score(answered)
    screen.heading(Message("quiz.score", right=sum(each.mark.right for each in answered), total=len(questions)))
    return answered


def show_advice(screen: Screen, answered: Sequence[Answered]) -> None:
    """What to look at again: the mistakes that were made, the substances, and the weakest topic."""
    missed = [each for each in answered if not each.mark.right]
    mistakes = Counter(each.mark.mistake for each in missed if each.mark.mistake)
    subjects = list(dict.fromkeys(each.question.subject for each in missed if each.question.subject))
    topics = Counter(topic for each in missed if (topic := topic_of(each.question.kind)))
    if mistakes or subjects or topics:
        screen.heading(Message("quiz.look-again"))
    for mistake, times in mistakes.most_common(3):
        screen.say(Message("quiz.mistake-made", mistake=mistake_title(mistake), times=times), indent=2, bullet="- ")
    if subjects:
        formulas = [parse(subject) for subject in subjects[:_MOST_TO_REVISIT]]
        screen.say(Message("quiz.read-about", formulas=formulas), indent=2, bullet="- ")
        screen.line("    ", f'chemforest explain "{subjects[0]}"')
    for topic, _ in topics.most_common(1):
        screen.say(Message("quiz.practise", topic=topic_title(topic), name=topic), indent=2, bullet="- ")


def _show_feedback(screen: Screen, reply: Reply) -> None:
    if reply.mark.right:
        screen.say(reply.mark.feedback, style="bold green")
    elif reply.passed:
        screen.say(reply.mark.feedback)
    else:
        screen.say(Styled(Message("quiz.not-right"), "bold red"), reply.mark.feedback)
    if reply.explanation and reply.explanation.render(screen.lang):
        screen.say(reply.explanation)
