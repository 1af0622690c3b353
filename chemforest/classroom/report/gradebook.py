"""A report as a spreadsheet, with the answers as they were typed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report.comparison import Comparison
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.classroom.report.mastery import Mastery, skill_title
from chemforest.classroom.report.outcomes import Outcome, Report, Score
from chemforest.core.errors import ChemforestError
from chemforest.core.files import write_file
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message, render
from chemforest.core.sheets import sheets_content
from chemforest.core.workbooks import Cell
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import Key, Question

_ENDINGS = (".xlsx", ".csv", ".tsv")
_ABOUT_AN_ANSWER = ("question", "answer", "choice", "expected", "mark", "mistake")
_LONGEST_CELL = 32_000


def check_gradebook_name(path: Path) -> None:
    if path.suffix.lower() not in _ENDINGS:
        raise ChemforestError("gradebook.unknown-ending", path=path, endings=_ENDINGS)


def write_gradebook(report: Report, path: Path, lang: Language, *, overwrite: bool) -> list[Message]:
    check_gradebook_name(path)
    file_format = path.suffix.lower()[1:]
    write_file(path, gradebook_content(report, file_format, lang), overwrite=overwrite)
    loses_zeros = any(pupil.id.startswith("0") and pupil.id.isdecimal() for pupil in report.pupils)
    return [Message("gradebook.zeros-in-csv")] if loses_zeros and file_format != "xlsx" else []


def gradebook_content(report: Report, file_format: str, lang: Language) -> bytes:
    """A workbook has four sheets. CSV can hold one table only, so its rows are a pupil's whole assignment each."""
    book = _Gradebook(report, lang)
    if file_format != "xlsx":
        return sheets_content({"": list(book.whole_papers())}, file_format)
    sheets = {
        "scores": book.scores(),
        "answers": book.answers(),
        "mistakes": book.mistakes(),
        "mastery": book.mastery(),
    }
    return sheets_content({book.word(key): list(rows) for key, rows in sheets.items()}, file_format)


def comparison_content(comparison: Comparison, file_format: str, lang: Language) -> bytes:
    """The classes side by side, in percent. A workbook also has each one's scores and mastery."""
    rows: list[list[Cell]] = [[None, "%", *comparison.names]]
    for line in comparison.lines:
        part = Message(f"report.compared-{line.part}").render(lang)
        rows.append([part, render(line.title, lang), *map(_percent, line.scores)])
    sheets = {Message("gradebook.word-classes").render(lang): rows}
    if file_format == "xlsx":
        for name, report in zip(comparison.names, comparison.reports, strict=True):
            book = _Gradebook(report, lang)
            sheets[f"{name} {book.word('scores')}"] = list(book.scores())
            sheets[f"{name} {book.word('mastery')}"] = list(book.mastery())
    return sheets_content(sheets, file_format)


def _percent(score: Score) -> float | None:
    return None if score.share is None else round(100 * score.share, 1)


def _skill_cells(scores: Sequence[Score]) -> list[Cell]:
    return [*map(_percent, scores), *(score.out_of for score in scores)]


class _Gradebook:
    def __init__(self, report: Report, lang: Language) -> None:
        self.report, self.lang = report, lang
        # Columns for what a class doesn't use would only push the others along.
        has_dates = any(outcome.terms.due for outcome in report.outcomes)
        self._extras = ["points", "possible"] * report.has_points + ["late"] * has_dates
        self._questions: dict[bytes, tuple[Question | None, str, str]] = {}
        self._solutions: dict[tuple[Key, Bilingual], str] = {}

    def word(self, key: str) -> str:
        return Message(f"gradebook.word-{key}").render(self.lang)

    def words(self, *keys: str) -> list[Cell]:
        return [self.word(key) for key in keys]

    def scores(self) -> Iterator[list[Cell]]:
        """A cell is empty, not 0, where nothing was handed in. A total is out of all that was set for the pupil."""
        report = self.report
        titles = [self._title(outcome) for outcome in report.outcomes]
        yield [*self.words("id", "name"), *titles, *self.words("right", "answered", "set", *self._extras)]
        for pupil in report.pupils:
            answered, right = report.totals(pupil)
            marks = [self._mark(outcome, pupil) for outcome in report.outcomes]
            expected = [outcome for outcome in report.totalled if outcome.is_expected(pupil)]
            late = [outcome.name for outcome in report.outcomes if outcome.counted(pupil).late]
            extras = self._extra_cells(expected, pupil, ", ".join(late))
            yield [*pupil, *marks, right, answered, sum(outcome.count for outcome in expected), *extras]

    def mastery(self) -> Iterator[list[Cell]]:
        """The percentage that was right in each skill, and then how many answers each rests on."""
        mastery = Mastery(self.report.answers)
        yield [*self.words("id", "name"), *self._skill_headings(mastery.skills)]
        for pupil in self.report.pupils:
            yield [*pupil, *_skill_cells([mastery.of(skill, pupil.id) for skill in mastery.skills])]

    def _skill_headings(self, skills: Sequence[str]) -> list[Cell]:
        titles = [skill_title(skill).render(self.lang) for skill in skills]
        return [f"{title} ({what})" for what in ("%", self.word("answered")) for title in titles]

    def _title(self, outcome: Outcome) -> str:
        key = "gradebook.out-of-points" if self.report.has_points else "gradebook.out-of"
        title = Message(key, name=outcome.name, count=f"{outcome.out_of:g}")
        return (title if outcome.in_totals else Message("report.left-out", name=title)).render(self.lang)

    def _mark(self, outcome: Outcome, pupil: Pupil) -> Cell:
        status = outcome.status(pupil)
        if status == "missing":
            return None
        return outcome.result(pupil).score.points if outcome.is_expected(pupil) else self.word(status)

    def _extra_cells(self, outcomes: Sequence[Outcome], pupil: Pupil, late: Cell) -> list[Cell]:
        scores = [(outcome.result(pupil).score, outcome) for outcome in outcomes]
        points, out_of = Score.total(Score(score.points, score.out_of or each.out_of) for score, each in scores)
        cells = {"points": points, "possible": out_of, "late": late}
        return [cells[key] for key in self._extras]

    def answers(self) -> Iterator[list[Cell]]:
        yield self.words("id", "name", "assignment", "attempt", "number", *_ABOUT_AN_ANSWER)
        for outcome in self.report.outcomes:
            for pupil in self.report.pupils:
                for answer in outcome.result(pupil).answers:
                    yield [*pupil, outcome.name, answer.attempt, answer.number, *self._about(answer)]

    def mistakes(self) -> Iterator[list[Cell]]:
        yield self.words("mistake", "pupils", "times", "who")
        pupils = {pupil.id: pupil.render(self.lang) for pupil in self.report.pupils}
        for code, students, answers in ranked_mistakes(self.report.answers):
            who = ", ".join(pupils[student] for student in students)[:_LONGEST_CELL]
            yield [mistake_title(code).render(self.lang), len(students), len(answers), who]

    def whole_papers(self) -> Iterator[list[Cell]]:
        numbers = range(1, max((outcome.count for outcome in self.report.outcomes), default=0) + 1)
        headings = [f"{number} {self.word(key)}" for number in numbers for key in _ABOUT_AN_ANSWER]
        first = self.words("id", "name", "assignment", "status", "attempt", "right", "answered", "set")
        skills = Mastery(self.report.answers).skills
        yield [*first, *self.words(*self._extras), *headings, *self._skill_headings(skills)]
        for outcome in self.report.outcomes:
            for pupil in self.report.pupils:
                result = outcome.result(pupil)
                status = self.word(outcome.status(pupil))
                score = [result.attempt, result.right if result.answers else None, len(result.answers), outcome.count]
                extras = self._extra_cells([outcome] * outcome.is_expected(pupil), pupil, int(result.late))
                answers, mastery = self._side_by_side(result.answers, numbers), Mastery(result.answers)
                by_skill = _skill_cells([mastery.of(skill) for skill in skills])
                yield [*pupil, outcome.name, status, *score, *extras, *answers, *by_skill]

    def _side_by_side(self, answers: Sequence[Answer], numbers: range) -> Iterator[Cell]:
        given = {answer.number: answer for answer in answers}
        for number in numbers:
            yield from self._about(given[number]) if number in given else [None] * len(_ABOUT_AN_ANSWER)

    def _about(self, answer: Answer) -> list[Cell]:
        question, asked, expected = self._question_of(answer)
        chosen = choice_made(question, answer.text, self.lang) if question and question.choices else ""
        mistake = mistake_title(answer.mistake).render(self.lang) if answer.mistake and not answer.right else ""
        return [asked, answer.text[:_LONGEST_CELL], chosen, expected, answer.points * answer.right, mistake]

    def _question_of(self, answer: Answer) -> tuple[Question | None, str, str]:
        """With its text and its solution. A year asks the same ones again and again, and reading them is slow."""
        stored = answer.line.partition(b'"question":')[2] or answer.line
        if stored not in self._questions:
            question, asked, expected = answer.question, "", ""
            if question:
                asked = " ".join([question.text(self.lang), *question.choice_lines(self.lang)]).replace("\n", " ")
                key = question.key, question.answer
                expected = self._solutions[key] = self._solutions.get(key) or question.solution.render(self.lang)
            self._questions[stored] = question, asked, expected
        return self._questions[stored]
