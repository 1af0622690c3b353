"""Reads a sheet's rows as questions, noting each fault and reading on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.core.sheets import Row, Sheet
from chemforest.core.text import fold, narrow, shorten
from chemforest.ladders.tables.diagnostics import Place
from chemforest.teaching.banks import choice_answers as choosing
from chemforest.teaching.banks.cells import as_typed, check_calculated, listed, read_points, read_tolerance
from chemforest.teaching.banks.columns import Columns, label_place
from chemforest.teaching.banks.faults import Fault, fault, found_at, problem
from chemforest.teaching.banks.telling import type_named
from chemforest.teaching.banks.typed_answers import Made, typed_question
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.answer_types import ANSWER_TYPES

LONGEST_ANSWER = 200
LONGEST_TEXT = 2000

_JAPANESE = re.compile("[ぁ-ヶ一-龥]")
_TOTAL = re.compile(r"(?:totals?|total (?:marks|points)|sum|合計点?|小計|計|満点)\W*")
_ASKS = re.compile(r"[?？.。]$|[かいよけえ]$|^(?:what|which|how|why|write|name|give|state|balance|calculate)\b", re.I)
_NOTHING = re.compile(r"[-–—ー―]|n/a")


class Reading(NamedTuple):
    line: int
    type: str
    question: Question

    @property
    def wrong(self) -> list[Bilingual]:
        return [choice.text for choice in self.question.choices if choice not in self.question.key.right_choices]

    @property
    def also(self) -> list[str]:
        """What is right beside the answer, leaving out what the marker takes anyway."""
        key, answer = self.question.key, self.question.answer
        further = (*(() if key.choices else key.answers[1:]), *key.names, *key.verbatim)
        return [text for text in dict.fromkeys(further) if fold(text) not in (fold(answer.en), fold(answer.ja))]


class SheetReader:
    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        self.sheet, self.columns = sheet, columns
        self.faults: list[Fault] = []
        first = columns.heading.number if columns.heading else 0
        self.rows = [row for row in sheet.rows if row.number > first and not self._is_furniture(row)]
        self._lines_asked: dict[object, int] = {}

    def read(self) -> Iterator[Reading]:
        """The rows that make a question. Some of those have faults all the same."""
        self._note_unread_columns()
        style = self._key_style()
        for row in self.rows:
            if self._is_a_title(row):
                self.faults.append(fault("skipped-row", self._place(row)))
            elif reading := self._reading(row, style):
                yield reading

    def _reading(self, row: Row, style: choosing.KeyStyle | None) -> Reading | None:
        errors: list[ChemforestError] = [*self._repeats(row)]
        points, made = 1.0, None
        try:
            points = read_points(self._optional(row, "points"))
        except ChemforestError as error:
            errors.append(error)
        try:
            made = self._made(row, style)
            errors += made.doubts
        except ChemforestError as error:
            errors.append(error)
        self.faults += [found_at(self._place(row), error) for error in errors]
        if not made:
            return None
        why, hint = (_bilingual(self.columns.texts(row, role)) for role in ("why", "hint"))
        return Reading(row.number, made.type, replace(made.question, points=points, explanation=why, hint=hint))

    def _made(self, row: Row, style: choosing.KeyStyle | None) -> Made:
        self._check_cells(row)
        prompt = _bilingual(self.columns.texts(row, "prompt"))
        answer, *also = map(as_typed, self.columns.texts(row, "answer"))
        also += self._list(row, "also", always_split=True)
        given_type, choices = type_named(self._optional(row, "type")), self._choices(row)
        wrong = self._list(row, "wrong")
        if any(choices) and not (style == "apart" and choosing.key_style(answer, choices) == "apart"):
            return choosing.listed_choices(
                prompt, answer, also, [*choices, *wrong], style, "".join(self.columns.labels)
            )
        if wrong := [*filter(None, choices), *wrong]:
            return choosing.beside_wrong_ones(prompt, answer, also, wrong)
        is_open = given_type in ("", "choice", "true-false")
        if is_open and (made := choosing.true_or_false(prompt, answer, is_said=given_type == "true-false")):
            return made
        if given_type == "choice" and label_place(answer) is None:
            raise problem("choice-count", count=0, most=choosing.MOST_CHOICES)
        unit = self._optional(row, "unit")
        if unit and ANSWER_TYPES["number"].fits(answer) and (unit in "%％" or ANSWER_TYPES["amount"].fits(f"1 {unit}")):
            answer = f"{answer} {unit}"
        slack = read_tolerance(self._optional(row, "tolerance"))
        return typed_question(prompt, answer, also, "" if is_open else given_type, slack)

    def _check_cells(self, row: Row) -> None:
        heading = self.columns.heading
        known = [
            column for role, columns in self.columns.roles.items() if role not in ("", "ignored") for column in columns
        ]
        # In a text file, a comma that isn't in quotation marks moves every later cell along.
        if heading and not self.sheet.name and len(row.cells) > max(len(heading.cells), max(known) + 1):
            raise problem("too-many-cells")
        for role in ("prompt", "answer"):
            if not self.columns.texts(row, role):
                raise problem("missing-question" if role == "prompt" else "missing-answer")
        check_calculated(self.columns.text(row, "prompt"))
        for role in self.columns.roles.keys() - {"", "ignored"}:
            limit = LONGEST_ANSWER if role == "answer" else LONGEST_TEXT
            if long := [text for text in self.columns.texts(row, role) if len(text) > limit]:
                raise problem("too-long", text=shorten(long[0]), limit=limit)

    def _optional(self, row: Row, role: str) -> str:
        text = self.columns.text(row, role)
        return "" if _NOTHING.fullmatch(fold(text)) else text

    def _list(self, row: Row, role: str, *, always_split: bool = False) -> list[str]:
        asks_a_sign = self.columns.text(row, "answer") in ("+", "＋")
        texts = [text for text in self.columns.texts(row, role) if asks_a_sign or not _NOTHING.fullmatch(fold(text))]
        if always_split or (len(self.columns.roles.get(role, ())) == 1 and not self._is_numbered(role)):
            texts = [piece for text in texts for piece in listed(text)]
        return [as_typed(text) for text in texts]

    def _is_numbered(self, role: str) -> bool:
        heading = self.columns.heading
        return bool(heading and self.columns.text(heading, role)[-1:].isdigit())

    def _choices(self, row: Row) -> list[str]:
        cells = [row.cell(column)[:LONGEST_TEXT] for column in self.columns.roles.get("choices", ())]
        texts = choosing.choices_in(cells[0]) if cells and not any(cells[1:]) else choosing.without_labels(cells)
        return [
            "" if _NOTHING.fullmatch(fold(text)) and "+" not in map(fold, texts) else as_typed(text) for text in texts
        ]

    def _key_style(self) -> choosing.KeyStyle | None:
        """By the rows that leave no doubt."""
        styles: Counter[choosing.KeyStyle | None] = Counter()
        for row in self.rows:
            try:
                key, choices = as_typed(self.columns.text(row, "answer")[:LONGEST_ANSWER]), self._choices(row)
            except ChemforestError:
                continue
            if key and any(choices):
                styles[choosing.key_style(key, choices)] += 1
        if styles["label"] or styles["text"]:
            return None if styles["label"] and styles["text"] else "label" if styles["label"] else "text"
        # Under A, B and C the right choice must be one of them.
        return "apart" if styles["apart"] and not "".join(self.columns.labels).isalpha() else None

    def _repeats(self, row: Row) -> Iterator[ChemforestError]:
        """With other choices, the same words are another question."""
        prompt = "".join(narrow(self.columns.text(row, "prompt")).split()).rstrip(".。?")
        choices = [*self.columns.texts(row, "choices"), *self.columns.texts(row, "wrong")]
        asked = prompt[:1].lower() + prompt[1:], frozenset(choices)
        if prompt and (first := self._lines_asked.setdefault(asked, row.number)) != row.number:
            yield problem("duplicate-question", line=first)

    def _is_furniture(self, row: Row) -> bool:
        """A total, the headings again, a second row of them, or a number that waits for its question."""
        heading, columns = self.columns.heading, self.columns
        if heading and row.cells == heading.cells:
            return True
        prompt, answer = columns.text(row, "prompt"), columns.text(row, "answer")
        if any(_TOTAL.fullmatch(fold(cell)) for cell in row.cells[:4]) and not (prompt and answer):
            return True
        return not prompt and not answer

    def _is_a_title(self, row: Row) -> bool:
        prompt = self.columns.text(row, "prompt")
        return sum(map(bool, row.cells)) == 1 and bool(prompt) and not _ASKS.search(prompt)

    def _note_unread_columns(self) -> None:
        if not (heading := self.columns.heading):
            return
        for column in self.columns.roles.get("", ()):
            if heading.cell(column) or self.sheet.name:
                name = shorten(heading.cell(column)) or str(column + 1)
                self.faults.append(fault("unread-column", self._place(heading), name=name))

    def _place(self, row: Row) -> Place:
        return Place(row.number, " | ".join(filter(None, row.cells))[:200], self.sheet.name)


def _bilingual(texts: Sequence[str]) -> Bilingual:
    """Two columns of one kind are the two languages, or else parts of one text."""
    japanese = [text for text in texts if _JAPANESE.search(text)]
    english = [text for text in texts if text not in japanese]
    if len(japanese) == len(english) == 1 and " " in english[0]:
        return Bilingual(english[0], japanese[0])
    return Bilingual.of(" ".join(texts))
