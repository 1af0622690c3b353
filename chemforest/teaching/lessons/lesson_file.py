"""Reads a lesson file, and reports every fault in it with its line. docs/reference/lessons.md has the format."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import Equation, parse_equation
from chemforest.chemistry.equations.balancing import imbalances
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, decode, read_text
from chemforest.core.messages import Bilingual
from chemforest.core.stored import check_format
from chemforest.core.text import shorten
from chemforest.core.toml_lines import KeyPath
from chemforest.ladders.cards import MOST_CARDS, read_column
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import level_named, load_ladder
from chemforest.teaching.lessons.lesson import Lesson, Step
from chemforest.teaching.questions import Question, written_question
from chemforest.teaching.questions.question import MOST_POINTS
from chemforest.teaching.toml_reader import Fault, FaultyFileError, TomlReader, as_bilingual, as_list, as_string

FORMAT = 1
MOST_ITEMS = 200

_ANSWER_KEYS = {
    "formula": "formula",
    "name": "name",
    "number": "number",
    "amount": "amount",
    "equation": "equation",
    "choices": "choice",
}
_LESSON_KEYS = ("format", "title", "level", "step", "question")
_STEP_KEYS = ("text", "cards", "equation")
_QUESTION_KEYS = ("prompt", "cards", "why", "answer", "also", "tolerance", "points", *_ANSWER_KEYS)
_CHOICES = range(2, 10)


def read_lesson(path: Path) -> Lesson:
    reader = _Reader(path, "lessons.invalid-lesson")
    table = reader.load(read_text(path, MEGABYTE))
    check_format({"format": table.get("format", FORMAT)}, FORMAT, path)
    lesson = reader.lesson(table)
    reader.finish()
    return lesson


def lesson_questions(
    content: bytes, name: Path, most: int
) -> tuple[Bilingual, list[tuple[int, Question]], list[Fault]]:
    """For a bank: the title, each sound question with its line, and the faults. Its `level` is never opened."""
    reader = _Reader(name, "lessons.invalid-lesson", most)
    try:
        table = reader.load(decode(content, name))
    except FaultyFileError as error:
        return Bilingual.of(""), [], error.faults
    check_format({"format": table.get("format", FORMAT)}, FORMAT, name)
    reader.check_keys(table, (), _LESSON_KEYS)
    return (
        reader.text(table, (), "title") if "title" in table else Bilingual.of(""),
        reader.questions(table),
        reader.faults,
    )


class _Reader(TomlReader):
    def __init__(self, path: Path, invalid: str, most: int = MOST_ITEMS) -> None:
        super().__init__(path, invalid)
        self.most = most

    def questions(self, table: dict[str, Any]) -> list[tuple[int, Question]]:
        read = ((place, self._question(each, place)) for place, each in self._items(table, "question"))
        return [(self.lines.get(place, 1), question) for place, question in read if question]

    def lesson(self, table: dict[str, Any]) -> Lesson:
        self.check_keys(table, (), _LESSON_KEYS)
        title = self.text(table, (), "title")
        ladder = load_ladder("expert")
        with self.at("level"):
            level = as_string(table.get("level", "expert"), "level")
            ladder = load_ladder(level_named(level) or self.path.parent / level)
        steps = [self._step(each, place, ladder) for place, each in self._items(table, "step")]
        questions = tuple(question for _, question in self.questions(table))
        if not table.get("step") and not table.get("question"):
            self.faults.append(Fault(1, ChemforestError("lessons.empty-lesson")))
        return Lesson(title, tuple(steps), questions)

    def _items(self, table: dict[str, Any], key: str) -> list[tuple[KeyPath, dict[str, Any]]]:
        items = table.get(key, [])
        with self.at(key):
            if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
                raise ChemforestError("lessons.not-a-list-of-tables", key=key)
            if len(items) > self.most:
                raise ChemforestError("lessons.too-many-items", key=key, limit=self.most)
            return [((key, index), item) for index, item in enumerate(items)]
        return []

    def _step(self, table: dict[str, Any], place: KeyPath, ladder: Ladder) -> Step:
        self.check_keys(table, place, _STEP_KEYS)
        cards, equation = self._cards(table, place), None
        if "equation" in table:
            with self.at(*place, "equation"):
                equation = _balanced_equation(as_string(table["equation"], "equation"))
        return Step(self.text(table, place, "text"), ladder.judge(cards) if cards else None, equation)

    def _question(self, table: dict[str, Any], place: KeyPath) -> Question | None:
        self.check_keys(table, place, _QUESTION_KEYS)
        prompt, cards = self.text(table, place, "prompt"), self._cards(table, place)
        why = self.text(table, place, "why") if "why" in table else ""
        given = [key for key in _ANSWER_KEYS if key in table]
        also: list[str] = []
        tolerance = None
        with self.at(*place, "also"):
            also = [as_string(each, "also") for each in as_list(table.get("also", []))]
        with self.at(*place, "tolerance"):
            tolerance = _tolerance(table.get("tolerance"))
        points = table.get("points", 1)
        with self.at(*place, "points"):
            if type(points) not in (int, float) or not 0 <= points <= MOST_POINTS:
                text, points = shorten(str(points)), 1
                raise ChemforestError("bank-faults.bad-points", text=text, most=MOST_POINTS)
        with self.at(*place, *(["answer"] if "answer" in table else given[-1:])):
            if len(given) != 1 or ("answer" in table) != (given == ["choices"]):
                raise ChemforestError("lessons.one-answer-needed", keys=list(_ANSWER_KEYS))
            [key] = given
            choices, answer = _choices(table) if key == "choices" else ([], _answer(table[key], key))
            question = written_question(
                prompt, _ANSWER_KEYS[key], answer, choices=choices, also=also, explanation=why, tolerance=tolerance
            )
            return replace(question, cards=tuple(cards), points=points)
        return None

    def _cards(self, table: dict[str, Any], place: KeyPath) -> list[str]:
        with self.at(*place, "cards"):
            text = " ".join(as_string(each, "cards") for each in as_list(table.get("cards", [])))
            return read_column(text, dict.fromkeys(elements(), MOST_CARDS))
        return []

    def text(self, table: dict[str, Any], place: KeyPath, key: str) -> Bilingual:
        with self.at(*place, key):
            if key not in table:
                raise ChemforestError("lessons.missing-key", key=key)
            return as_bilingual(table[key], key)
        return Bilingual.of("")


def _answer(value: object, key: str) -> str | Bilingual:
    return as_bilingual(value, key) if key == "name" and isinstance(value, dict) else as_string(value, key)


def _tolerance(value: object) -> float | None:
    if value is None or (isinstance(value, int | float) and 0 <= value <= sys.float_info.max):
        return value
    raise ChemforestError("lessons.bad-tolerance")


def _choices(table: dict[str, Any]) -> tuple[list[Bilingual], str]:
    """A number for `answer` is a position, even where the choices are numbers too."""
    choices = [as_bilingual(each, "choices") for each in as_list(table["choices"])]
    if len(choices) not in _CHOICES or len({choice.en for choice in choices}) < len(choices):
        raise ChemforestError("lessons.bad-choices", fewest=_CHOICES[0], most=_CHOICES[-1])
    answer = table["answer"]
    if type(answer) is not int:
        return choices, as_string(answer, "answer")
    if not 1 <= answer <= len(choices):
        raise ChemforestError("lessons.no-such-choice", count=len(choices))
    return choices, choices[answer - 1].en


def _balanced_equation(text: str) -> Equation:
    equation = parse_equation(text)
    if not equation.is_balanced:
        raise ChemforestError("lessons.unbalanced-equation", faults=imbalances(equation))
    return equation
