"""A class's report on the screen."""

from collections.abc import Sequence
from itertools import groupby

from chemforest.chemistry.substances.lookup.naming import name_of_text
from chemforest.classroom.folders.answers import Answer, choice_made
from chemforest.classroom.pupils import Pupil
from chemforest.classroom.report import Outcome, Report
from chemforest.classroom.report.comparison import Comparison
from chemforest.classroom.report.findings import Example, hardest_compounds, ranked_mistakes, shown_formula
from chemforest.core.messages import Message
from chemforest.core.text import shorten
from chemforest.teaching.marking import is_pass, mistake_title
from chemforest.teaching.questions import Question
from chemforest.terminal.console.screen import Screen, Styled

_BAR = 20
_MOST_MISTAKES = 8
_MOST_COMPOUNDS = 5
# A year's absences would bury this week's. The table of pupils still counts them.
_CHASED_ASSIGNMENTS = 3
_MOST_PROBLEMS = 50


def show_report(screen: Screen, report: Report, *, with_answers: bool = False) -> None:
    if not report.outcomes:
        screen.say(Message("report.nothing-set"))
        screen.table([(pupil.id, pupil.name) for pupil in report.pupils], indent=2)
    else:
        _show_assignments(screen, report)
        screen.say(Message(f"report.counting-{report.counting}"))
        if len(report.outcomes) > 1:
            screen.say(Message("report.added-up"))
        _show_pupils(screen, report)
        _show_not_handed_in(screen, report)
        _show_mistakes(screen, report)
        _show_hardest(screen, report)
    if with_answers:
        for outcome in report.outcomes:
            _show_answers(screen, outcome, report.pupils[0])
    if report.problems:
        screen.line()
    screen.notes(report.problems[:_MOST_PROBLEMS])
    if len(report.problems) > _MOST_PROBLEMS:
        screen.note(Message("report.more-problems", count=len(report.problems) - _MOST_PROBLEMS))


def show_comparison(screen: Screen, comparison: Comparison) -> None:
    rows: list[Sequence[object]] = [(Message("report.pupils"), *(len(each.pupils) for each in comparison.reports))]
    for part, lines in groupby(comparison.lines, key=lambda line: line.part):
        if part != "overall":
            rows += [("",) * len(rows[0]), (Styled(Message(f"report.compared-{part}"), "bold"), *comparison.names)]
        rows += [(line.title, *(score.percent for score in line.scores)) for line in lines]
    screen.table(rows, ["", *comparison.names], align="<" + ">" * len(comparison.names))
    screen.notes([each for report in comparison.reports for each in report.problems][:_MOST_PROBLEMS])


def _show_assignments(screen: Screen, report: Report) -> None:
    rows = []
    for outcome in report.outcomes:
        name = outcome.name if outcome.in_totals else Message("report.left-out", name=outcome.name)
        handed_in = "{}/{}".format(*report.handed_in([outcome], report.pupils))
        rows.append((name, outcome.count or "-", handed_in, report.score_of(outcome).percent))
    screen.table(rows, _headers("assignment", "questions", "handed-in", "share-right"), align="<>>>")
    screen.line()
    if held := [Message("class.quoted", name=outcome.name) for outcome in report.outcomes if outcome.held]:
        screen.say(Message("report.held", names=held))


def _show_pupils(screen: Screen, report: Report) -> None:
    screen.line()
    rows = []
    for pupil in report.pupils:
        score = report.score(pupil)
        rows.append((pupil.id, pupil.name, str(score), score.percent, _handed_in(report, pupil)))
    screen.table(rows, _headers("id", "name", "score", "share-right", "handed-in"), align="<<>><")


def _handed_in(report: Report, pupil: Pupil) -> object:
    late = sum(outcome.counted(pupil).late for outcome in report.outcomes)
    if len(report.outcomes) > 1:
        handed_in = "{}/{}".format(*report.handed_in(report.outcomes, [pupil]))
        return Message("report.some-late", what=handed_in, count=late) if late else handed_in
    (outcome,) = report.outcomes
    status, result = outcome.status(pupil), outcome.result(pupil)
    said = Message(f"report.status-{status}")
    if result.attempts > 1 and outcome.is_expected(pupil):
        said = Message("report.which-attempt", attempt=result.attempt, attempts=result.attempts)
    is_wanting = late or status in ("missing", "unfinished")
    return Styled(Message("report.was-late", what=said) if late else said, "yellow" if is_wanting else "")


def _show_not_handed_in(screen: Screen, report: Report) -> None:
    for outcome in report.outcomes[-_CHASED_ASSIGNMENTS:]:
        missing, begun = (report.with_status(outcome, status) for status in ("missing", "unfinished"))
        if missing or begun:
            screen.heading(Message("report.not-handed-in", name=outcome.name, count=len(missing) + len(begun)))
        if len(missing) == len(report.pupils) > 1:
            screen.say(Message("report.nobody-began"), indent=2)
        elif missing:
            screen.say(Message("report.not-begun", pupils=missing), indent=2)
        if begun:
            how_far = [
                Message("report.how-far", pupil=each, answered=len(outcome.result(each).answers), count=outcome.count)
                for each in begun
            ]
            screen.say(Message("report.begun", pupils=how_far), indent=2)


def _show_mistakes(screen: Screen, report: Report) -> None:
    wrong = [answer for answer in report.answers if not answer.right]
    if not wrong:
        return
    screen.heading(Message("report.mistakes" if len(report.pupils) > 1 else "report.own-mistakes"))
    mistakes, total = ranked_mistakes(wrong), len({answer.student for answer in report.answers})
    for mistake in mistakes[:_MOST_MISTAKES]:
        title, count = mistake_title(mistake.code), len(mistake.students)
        key = "report.mistake" if len(report.pupils) > 1 else "report.own-mistake"
        screen.say(Message(key, count=count, total=total, title=title, times=len(mistake.answers)), indent=2)
        if len(report.pupils) > 1:
            screen.line("  ", screen.bar(count / total, _BAR), style="red")
        for example in mistake.examples():
            screen.say(_example(screen, example), indent=4)
    if rarer := mistakes[_MOST_MISTAKES:]:
        titles = [
            Message("report.rarer-one", title=mistake_title(each.code), count=len(each.students)) for each in rarer
        ]
        screen.say(Message("report.rarer", mistakes=titles), indent=2)
    unnamed = [answer for answer in wrong if not answer.mistake]
    if unnamed:
        passes = sum(is_pass(answer.text) for answer in unnamed)
        screen.say(Message("report.unnamed", count=len(unnamed), passes=passes), indent=2)


def _example(screen: Screen, example: Example) -> Message:
    answer, question, times = example
    key = "report.example-about" if question.subject and question.answer_type == "number" else "report.example"
    shown = Message(
        key,
        answer=_as_given(screen, answer, question),
        expected=question.solution,
        formula=shown_formula(answer.subject),
    )
    return Message("report.counted", what=shown, count=times) if times > 1 else shown


def _show_hardest(screen: Screen, report: Report) -> None:
    compounds = hardest_compounds(report.answers)[:_MOST_COMPOUNDS]
    if compounds:
        screen.heading(Message("report.hardest"))
    rows = [
        (shown_formula(formula), name_of_text(formula) or "", Message("report.wrong-of", wrong=wrong, asked=asked))
        for formula, asked, wrong in compounds
    ]
    screen.table(rows, align="<<>", indent=2)


def _show_answers(screen: Screen, outcome: Outcome, pupil: Pupil) -> None:
    answers = outcome.result(pupil).answers
    if answers:
        screen.heading(Message("report.answers-to", name=outcome.name))
    for answer in answers:
        question = answer.question
        asked = question.text(screen.lang).replace("\n", "  ") if question else "?"
        screen.say(asked, bullet=f"{answer.number:>3}. ")
        given = _as_given(screen, answer, question) if question else answer.text
        verdict = Message("report.was-right", answer=given)
        if not answer.right:
            verdict = Message("report.was-wrong", answer=given, expected=question.solution if question else "?")
        if answer.mistake and not answer.right:
            verdict = Message("report.with-mistake", verdict=verdict, mistake=mistake_title(answer.mistake))
        if answer.by_teacher:
            verdict = Message("report.your-mark", verdict=verdict)
        screen.say(verdict, indent=5, style="green" if answer.right else "red")


def _as_given(screen: Screen, answer: Answer, question: Question) -> str:
    return choice_made(question, answer.text, screen.lang) or shorten(answer.text)


def _headers(*keys: str) -> Sequence[Message]:
    return [Message(f"report.column-{key}") for key in keys]
