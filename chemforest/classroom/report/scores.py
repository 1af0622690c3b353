"""What a class's answers come to: each pupil's score on each assignment, from the attempt that counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from chemforest.classroom.folders.answers import Answer, collect, file_prefix, prefix_of
from chemforest.classroom.folders.assignments import Assignment
from chemforest.classroom.folders.folder import ClassFolder, named
from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.classroom.report.outcomes import Counting as Counting
from chemforest.classroom.report.outcomes import Outcome, Report, Result, Score
from chemforest.core.messages import Message

COUNTINGS: tuple[Counting, ...] = ("first", "best", "last")


def make_report(
    folder: ClassFolder,
    assignments: Sequence[str] = (),
    student: str | None = None,
    counting: Counting = "first",
    *,
    mark_again: bool = False,
    only: str | None = None,
) -> Report:
    """Of the assignments named and the pupil given, or else of all. `only` is one assignment's id, and is quicker."""
    collected = collect(folder, _files_of(folder, only) if only else None)
    gone = {pupil.id for pupil in folder.register.removed}
    answers = [
        each
        for each in collected.answers
        if each.student not in gone and each.assignment not in folder.removed_assignments
    ]
    if not answers:
        folder.require_roster()
    problems = [*folder.problems, *collected.problems]
    pupils = _pupils(folder, answers, problems)
    outcomes = _outcomes(folder, answers, problems)
    if assignments or only:
        names = [outcome.name for outcome in outcomes]
        wanted = {only, *(outcome.id for name in assignments for outcome in named(outcomes, names, name))}
        # Practice that is asked for by name is there to be added up.
        outcomes = [replace(outcome, in_totals=True) for outcome in outcomes if outcome.id in wanted]
    if student is not None:
        pupils = [find_pupil(pupils, student)]
    _tell_namesakes_apart(outcomes)
    _fill(outcomes, answers, counting, mark_again)
    for outcome in outcomes:
        _add_decisions(folder, outcome)
    problems += _answered_twice(collected.twice, outcomes, pupils)
    return Report(pupils, outcomes, counting, problems)


def _files_of(folder: ClassFolder, assignment: str) -> list[Path]:
    """Without those that are known to be another's."""
    others = {file_prefix(other, pupil.id) for other in folder.set_at.keys() - {assignment} for pupil in folder.pupils}
    return [path for path in folder.journals if prefix_of(path) not in others]


def report_of_answers(pupils: Sequence[Pupil], assignment: Assignment, answers: Iterable[Answer]) -> Report:
    """Of one assignment that has no class folder."""
    outcome = Outcome(assignment.id, assignment.name, assignment.count, [slot.points for slot in assignment.slots])
    _fill([outcome], answers, "first", mark_again=False)
    return Report(pupils, [outcome], "first", [])


def _pupils(folder: ClassFolder, answers: Iterable[Answer], problems: list[Message]) -> list[Pupil]:
    """Answers count even where the file that enrolled their pupil is lost."""
    known = {pupil.id: pupil for pupil in folder.pupils}
    for pupil in sorted({Pupil(answer.student, answer.student_name) for answer in answers}):
        known.setdefault(pupil.id, pupil)
    pupils = list(known.values())
    if unlisted := pupils[len(folder.pupils) :]:
        problems.append(Message("report.unlisted-pupils", pupils=unlisted))
    return pupils


def _outcomes(folder: ClassFolder, answers: Iterable[Answer], problems: list[Message]) -> list[Outcome]:
    """And even where their assignment's file is lost."""
    known = [_outcome(folder, each) for each in folder.assignments]
    ids = {outcome.id for outcome in known}
    unlisted: dict[str, Outcome] = {}
    for answer in sorted(answer for answer in answers if answer.assignment not in ids):
        unlisted.setdefault(answer.assignment, Outcome(answer.assignment, answer.assignment_name, answer.length))
    problems += [Message("report.unlisted-assignment", name=outcome.name) for outcome in unlisted.values()]
    orders = dict(folder.set_at)
    for key, paper in folder.ledger.papers.items():
        if key not in (*ids, *unlisted, *folder.removed_assignments):
            later = {student for student, joined in folder.register.joined.items() if joined > paper.order}
            known.append(Outcome(key, paper.title, 0, not_set=later))
            orders[key] = paper.order
    return [*unlisted.values(), *sorted(known, key=lambda outcome: orders[outcome.id])]


def _outcome(folder: ClassFolder, assignment: Assignment) -> Outcome:
    return Outcome(
        assignment.id,
        assignment.name,
        assignment.count,
        [slot.points for slot in assignment.slots],
        assignment.terms,
        held=folder.holds(assignment),
        in_totals=not assignment.terms.practice,
        not_set={pupil.id for pupil in folder.pupils if not folder.was_set_for(assignment, pupil.id)},
    )


def _tell_namesakes_apart(outcomes: Iterable[Outcome]) -> None:
    """Two sticks may each have a different "Quiz 1"."""
    seen: Counter[str] = Counter()
    for outcome in outcomes:
        seen[outcome.name] += 1
        if seen[outcome.name] > 1:
            outcome.name += f" ({seen[outcome.name]})"


def _fill(outcomes: Sequence[Outcome], answers: Iterable[Answer], counting: Counting, mark_again: bool) -> None:
    by_id = {outcome.id: outcome for outcome in outcomes}
    work: dict[tuple[str, str], dict[int, list[Answer]]] = {}
    for answer in answers:
        if answer.assignment in by_id:
            attempts = work.setdefault((answer.assignment, answer.student), {})
            attempts.setdefault(answer.attempt, []).append(answer.marked_again() if mark_again else answer)
    for (assignment, student), attempts in work.items():
        outcome = by_id[assignment]
        outcome.results[student] = _counted([attempts[number] for number in sorted(attempts)], counting, outcome)


def _counted(attempts: list[list[Answer]], counting: Counting, outcome: Outcome) -> Result:
    chosen = attempts[0]
    if counting == "best":
        chosen = max(attempts, key=_points)
    elif counting == "last":
        # A further attempt that was only begun doesn't wipe out a finished one.
        chosen = next((each for each in reversed(attempts) if len(each) >= outcome.count), attempts[-1])
    worth = dict(enumerate(outcome.points or [1] * outcome.count, 1)) | {each.number: each.points for each in chosen}
    deadline = outcome.terms.deadline
    return Result(
        sorted(chosen, key=lambda answer: answer.number),
        sum(answer.right for answer in chosen),
        len(attempts),
        Score(_points(chosen), sum(worth.values())),
        late=deadline is not None and any(answer.time > deadline for answer in chosen),
    )


def _points(answers: Iterable[Answer]) -> float:
    return sum(answer.points for answer in answers if answer.right)


def _add_decisions(folder: ClassFolder, outcome: Outcome) -> None:
    outcome.excused = folder.ledger.excused.get(outcome.id, ())
    if paper := folder.ledger.papers.get(outcome.id):
        for student, score in paper.scores.items():
            typed = outcome.results.get(student, Result())
            outcome.results[student] = typed._replace(score=Score(*score), late=False, on_paper=True)


def _answered_twice(twice: Iterable[Answer], outcomes: Sequence[Outcome], pupils: Sequence[Pupil]) -> list[Message]:
    cases = {(answer.assignment, answer.student) for answer in twice}
    found = ((outcome, [each for each in pupils if (outcome.id, each.id) in cases]) for outcome in outcomes)
    return [Message("report.answered-twice", pupils=who, name=outcome.name) for outcome, who in found if who]
