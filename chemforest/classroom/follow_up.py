"""A further assignment, aimed at what the class got wrong."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice

from chemforest.classroom.answers import Answer
from chemforest.classroom.assignments import Assignment, Slot
from chemforest.classroom.findings import ranked_mistakes
from chemforest.classroom.folder import ClassFolder
from chemforest.classroom.report import make_report
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.teaching.questions import KINDS


def following_up(folder: ClassFolder, draft: Assignment, earlier: str | None, chosen: Collection[str]) -> Assignment:
    """`chosen` has those of level, lang and conventions that the teacher gave. The rest are as they were before."""
    source, wrong = _to_follow_up(folder, earlier)
    kept = {name: getattr(source, name) for name in ("level", "lang", "conventions") if name not in chosen}
    aimed = replace(draft, slots=aimed_slots(wrong, draft.count), follows=source.name, **kept)
    return replace(aimed, name=draft.name or Message("class.follow-up-name", name=source.name).render(aimed.lang))


def _to_follow_up(folder: ClassFolder, name: str | None) -> tuple[Assignment, list[Answer]]:
    """The assignment of that name, or else the newest that has answers; and its wrong answers."""
    source = folder.assignment_named(name)
    answers = make_report(folder).answers
    if name is None:
        answered = {answer.assignment for answer in answers}
        source = next((each for each in reversed(folder.assignments) if each.id in answered), source)
    source_id = source.id
    given = [answer for answer in answers if answer.assignment == source_id]
    if not given:
        raise ChemforestError("class.no-answers-yet", name=source.name)
    wrong = [answer for answer in given if not answer.right and (answer.subject or answer.kind in KINDS)]
    if not wrong:
        raise ChemforestError("class.nothing-to-follow-up", name=source.name)
    return source, wrong


def aimed_slots(wrong: Sequence[Answer], count: int) -> tuple[Slot, ...]:
    """Named mistakes get at least two thirds of the questions. The rest ask again what was missed in other ways."""
    unnamed = [answer for answer in wrong if not answer.mistake]
    for_unnamed = count if len(unnamed) == len(wrong) else min(count // 3, count * len(unnamed) // len(wrong))
    return (*islice(_at_mistakes(wrong), count - for_unnamed), *islice(_at_questions(unnamed), for_unnamed))


def _at_mistakes(wrong: Sequence[Answer]) -> Iterator[Slot]:
    """Shared out by the pupils who made each, as seats are by votes. The subject serves if no question draws it out."""
    mistakes = ranked_mistakes(wrong)
    where = {mistake.code: _at_questions(mistake.answers) for mistake in mistakes}
    given: Counter[str] = Counter()
    while True:
        code = max(mistakes, key=lambda mistake: len(mistake.students) / (2 * given[mistake.code] + 1)).code
        given[code] += 1
        yield replace(next(where[code]), mistake=code)


def _at_questions(wrong: Sequence[Answer]) -> Iterator[Slot]:
    missed = Counter(Slot(answer.kind, subject=answer.subject) for answer in wrong)
    return cycle([slot for slot, _ in missed.most_common()])
