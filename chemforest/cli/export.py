from pathlib import Path
from typing import Any

import click

from chemforest.cli.base import Group
from chemforest.cli.options import force_option, json_option, output_option
from chemforest.cli.options.quiz import QuizOptions, quiz_options
from chemforest.core.files import check_ending, write_file
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.questions import Question, topic_of
from chemforest.terminal.console.screen import Screen

cli = Group("export")


@cli.command("json")
@quiz_options
@click.option("--json", is_flag=True, hidden=True, expose_value=False)
def export_json(screen: Screen, quiz: QuizOptions) -> None:
    questions = quiz.deal(quiz.open_source())
    screen.json([_fields(question, screen.lang) for question in questions])


@cli.command("moodle")
@quiz_options
@output_option
@force_option
@json_option
def export_moodle(screen: Screen, quiz: QuizOptions, output: Path | None, force: bool, as_json: bool) -> None:
    from chemforest.classroom.exports.moodle import moodle_xml

    if output:
        check_ending(output, ".xml")
    source = quiz.open_source()
    questions = quiz.deal(source)
    _deliver(screen, moodle_xml(questions, source.name.render(screen.lang), screen.lang), output, force, as_json)


@cli.command("anki")
@quiz_options
@click.option("--roles", is_flag=True)
@output_option
@force_option
@json_option
def export_anki(
    screen: Screen, quiz: QuizOptions, roles: bool, output: Path | None, force: bool, as_json: bool
) -> None:
    from chemforest.classroom.exports.anki import anki_text, question_notes, role_notes

    if output:
        check_ending(output, ".txt", ".tsv", ".csv")
    source = quiz.open_source()
    notes = role_notes(source, screen.lang) if roles else question_notes(quiz.deal(source), screen.lang)
    _deliver(screen, anki_text(notes, source, screen.lang).encode(), output, force, as_json)


def _deliver(screen: Screen, content: bytes, output: Path | None, force: bool, as_json: bool) -> None:
    if output:
        write_file(output, content, overwrite=force)
    if as_json:
        screen.json({"path": str(output)} if output else {"text": content.decode()})
    elif output:
        screen.line(Message("paper.written", path=output))
    else:
        # Both formats are UTF-8, whatever the console uses.
        screen.stream.buffer.write(content)


def _fields(question: Question, lang: Language) -> dict[str, Any]:
    shown = {
        "cards": list(question.cards),
        "against": list(question.against),
        "choices": [choice.text.render(lang) for choice in question.choices],
    }
    return {
        "id": question.id,
        "kind": question.kind,
        "topic": topic_of(question.kind),
        "prompt": question.text(lang),
        **{name: value for name, value in shown.items() if value},
        "answer": question.answer.render(lang),
        "answers": list(question.accepted()),
        "answer_type": question.answer_type,
        "points": question.points,
        "subject": question.subject,
        "substances": list(question.substances),
        "hint": question.hint.render(lang),
        "explanation": question.explanation.render(lang),
    }
