"""What a class found hard: its mistakes ranked, the compounds that it got wrong most, and answers worth a look."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.classroom.folders.answers import Answer
from chemforest.classroom.folders.ledger import spelling
from chemforest.core.text import fold_name, shorten
from chemforest.teaching.marking import is_pass
from chemforest.teaching.questions import Question

_EXAMPLES = 3


class Example(NamedTuple):
    answer: Answer
    question: Question
    times: int


class Mistake(NamedTuple):
    code: str
    students: list[str]  # their ids
    answers: list[Answer]

    def examples(self) -> list[Example]:
        """The commonest of pupils' own answers."""
        same: dict[tuple[str, str, str], list[Answer]] = {}
        for answer in self.answers:
            same.setdefault((answer.text, answer.subject, answer.kind), []).append(answer)
        # A formula that was written out shows the mistake better than the number of a choice.
        commonest = sorted(same.values(), key=lambda group: (group[0].text.isdecimal(), -len(group)))[:_EXAMPLES]
        return [Example(group[0], question, len(group)) for group in commonest if (question := group[0].question)]


class Compound(NamedTuple):
    formula: str
    asked: int
    wrong: int

    @property
    def shown(self) -> object:
        return shown_formula(self.formula)


def shown_formula(text: str) -> object:
    """With its subscripts, unless the file that it came from is damaged."""
    try:
        return parse(text)
    except FormulaError:
        return shorten(text)


def ranked_mistakes(answers: Iterable[Answer]) -> list[Mistake]:
    """By how many pupils made each, so that one pupil's habit doesn't pass for the class's."""
    made: dict[str, list[Answer]] = {}
    for answer in answers:
        if answer.mistake and not answer.right:
            made.setdefault(answer.mistake, []).append(answer)
    mistakes = [
        Mistake(code, list(dict.fromkeys(each.student for each in group)), group) for code, group in made.items()
    ]
    return sorted(mistakes, key=lambda mistake: (-len(mistake.students), -len(mistake.answers), mistake.code))


def hardest_compounds(answers: Sequence[Answer]) -> list[Compound]:
    """By the share that was wrong, counting two more right answers for each: 9 of 10 is harder than 1 of 1."""
    asked = Counter(answer.subject for answer in answers)
    wrong = Counter(answer.subject for answer in answers if answer.subject and not answer.right)
    compounds = [Compound(formula, asked[formula], count) for formula, count in wrong.items()]
    return sorted(compounds, key=lambda each: (-each.wrong / (each.asked + 2), -each.wrong, each.formula))


class SharedAnswer(NamedTuple):
    question: Question
    answers: list[Answer]
    students: list[str]


def worth_a_look(answers: Iterable[Answer]) -> list[SharedAnswer]:
    """Wrong answers that several pupils wrote, and in which the marker saw no known mistake. It may be at fault."""
    alike: dict[tuple[str, ...], list[Answer]] = {}
    for each in answers:
        if not (each.right or each.mistake or each.by_teacher):
            alike.setdefault((each.assignment, each.kind, each.subject, fold_name(each.text)), []).append(each)
    # Only these have their questions read, which is slow.
    candidates = [each for group in alike.values() if len(group) > 1 and not is_pass(group[0].text) for each in group]
    same: dict[tuple[str, ...], SharedAnswer] = {}
    for answer in candidates:
        if (question := answer.question) and not question.choices:
            key = answer.assignment, question.id, spelling(question, answer.text)
            shared = same.setdefault(key, SharedAnswer(question, [], []))
            shared.answers.append(answer)
            if answer.student not in shared.students:
                shared.students.append(answer.student)
    # The newest first, where as many gave them.
    several = [each for each in reversed(same.values()) if len(each.students) > 1]
    return sorted(several, key=lambda each: -len(each.students))
