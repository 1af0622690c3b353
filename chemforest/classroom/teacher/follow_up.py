"""A further assignment, aimed at what the class got wrong."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice

from chemforest.classroom.folders.answers import Answer
from chemforest.classroom.folders.assignments import Assignment, Slot, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.report import make_report
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, shorten
from chemforest.teaching.questions import KINDS, Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.sources import mixed_with, stored_source


def following_up(
    folder: ClassFolder,
    draft: Assignment,
    earlier: str | None,
    chosen: Collection[str],
    *,
    mistakes: Collection[str] = (),
    personal: bool = False,
) -> Assignment:
    """`chosen` has those of level, lang and conventions that the teacher gave. The rest are as they were before.

    With `mistakes` it is about those alone, and if `personal` about each pupil's own. Either way it goes only to the
    pupils who made them.
    """
    source, wrong = _to_follow_up(folder, earlier)
    if mistakes:
        wrong = _with_mistakes(wrong, [fold(code) for code in mistakes], source.name)
    kept = {name: getattr(source, name) for name in ("level", "lang", "conventions") if name not in chosen}
    aimed = replace(draft, follows=source.name, **kept)
    if not isinstance(aimed.source, Bank):
        wrong = [answer for answer in wrong if answer.subject or answer.kind in KINDS]
    if not wrong:
        raise ChemforestError("class.nothing-to-follow-up", name=source.name)
    if mistakes or personal:
        wrong = [answer for answer in wrong if draft.terms.is_for(answer.student)]
        own: dict[str, list[Answer]] = {}
        for answer in wrong:
            own.setdefault(answer.student, []).append(answer)
        if not own:
            raise ChemforestError("work.none-of-them", name=source.name)
        aims = {student: aimed_slots(answers, draft.count) for student, answers in own.items()} if personal else {}
        aimed = replace(aimed, terms=replace(draft.terms, pupils=tuple(own)), aims=aims)
    name = draft.name or _unused(folder, Message("class.follow-up-name", name=source.name).render(aimed.lang), aimed)
    aimed = replace(aimed, name=name, slots=aimed_slots(wrong, draft.count))
    if not isinstance(bank := aimed.source, Bank):
        return aimed
    return replace(aimed, slots=draft.slots, aims={}) if "level" in chosen else _from_bank(aimed, bank, wrong)


def _from_bank(follow_up: Assignment, bank: Bank, wrong: Sequence[Answer]) -> Assignment:
    """A teacher's own questions can't be varied, so those that were missed come again, the most missed first."""
    missed = _missed(wrong)
    if not missed and (mixed := mixed_with(bank)):
        return replace(follow_up, level=stored_source(mixed))
    questions = missed[: follow_up.count] or bank.questions
    again = Bank(bank.name, questions, mixed=bank.mixed if any(each.kind in KINDS for each in wrong) else None)
    if missed and follow_up.aims:
        return _own_first(follow_up, again, wrong)
    return replace(follow_up, level=stored_source(again), slots=open_slots(again.length(follow_up.count)), aims={})


def _own_first(follow_up: Assignment, bank: Bank, wrong: Sequence[Answer]) -> Assignment:
    """Every paper is as long and worth as much, so a short one is made up with what the others missed."""
    own = {student: _missed([each for each in wrong if each.student == student]) for student in follow_up.aims}
    bank = replace(bank, questions=tuple(replace(question, points=1) for question in _missed(wrong)))
    count = follow_up.count if bank.mixed else min(follow_up.count, max(map(len, own.values())))

    def slots(missed: Sequence[Question]) -> tuple[Slot, ...]:
        ids = dict.fromkeys(question.id for question in (*missed, *bank.questions))
        at = dict(zip(bank.own_places(count), ids, strict=False))
        return tuple(Slot("written", subject=at.get(place, "")) for place in range(count))

    aims = {student: slots(missed) for student, missed in own.items()}
    return replace(follow_up, level=stored_source(bank), slots=open_slots(count), aims=aims)


def _missed(wrong: Sequence[Answer]) -> tuple[Question, ...]:
    counted = Counter(question for answer in wrong if answer.kind not in KINDS and (question := answer.question))
    return tuple(question for question, _ in counted.most_common())


def _unused(folder: ClassFolder, name: str, follow_up: Assignment) -> str:
    """One assignment may have a follow-up for each group of pupils, but the same one twice is a slip."""
    for_others = [each for each in folder.assignments if each.terms.pupils != follow_up.terms.pupils]
    return folder.unused_name(name, for_others)


def _with_mistakes(wrong: Sequence[Answer], codes: Sequence[str], name: str) -> list[Answer]:
    made = [mistake.code for mistake in ranked_mistakes(wrong)]
    for code in codes:
        if code not in made:
            raise ChemforestError("work.mistake-not-made", code=shorten(code), name=name).suggesting(made[:10])
    return [answer for answer in wrong if answer.mistake in codes]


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
    return source, [answer for answer in given if not answer.right]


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
    """Each that was missed comes once, and then others of its kind, so that no paper is one question many times."""
    counted = Counter(Slot(answer.kind, subject=answer.subject) for answer in wrong)
    missed = [slot for slot, _ in counted.most_common()]
    return chain(missed, cycle([Slot(slot.kind) if slot.kind in KINDS else slot for slot in missed]))
