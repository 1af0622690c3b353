"""The class's answers as the projector may show them: counted, grouped by mistake, and without names."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from chemforest.activities.classes.live.projectable import as_chemistry
from chemforest.activities.classes.live.quiz import Given, LiveQuiz
from chemforest.classroom.file_names import digest
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import printable, shorten
from chemforest.teaching.marking import MISTAKES, is_pass, mistake_title

_MOST_MISTAKES = 3
_MOST_EXAMPLES = 3
_LONGEST_SHOWN = 80


class Group(NamedTuple):
    kind: Literal["right", "mistake", "other", "passed", "silent"]
    title: object
    size: int
    examples: list[tuple[Bilingual, int]]  # each with how many gave it


class TeamStanding(NamedTuple):
    team: int
    members: int
    points: int


def groups_of(quiz: LiveQuiz, number: int) -> list[Group]:
    """The right answers, even if there are none, and then the commonest mistakes."""
    answers = list(quiz.given_to(number).values())
    wrong = [given for given in answers if not given.right and not is_pass(given.typed)]
    named = [code for code, _ in _mistakes(wrong).most_common(_MOST_MISTAKES)]
    right, others = [given for given in answers if given.right], [each for each in wrong if each.mistake not in named]
    groups = [Group("right", Message("live.right"), len(right), [])]
    for code in named:
        made = [given for given in wrong if given.mistake == code]
        groups.append(Group("mistake", mistake_title(code), len(made), _examples(quiz, number, made)))
    if others:
        groups.append(Group("other", Message("live.other"), len(others), _examples(quiz, number, others)))
    if passed := len(answers) - len(right) - len(wrong):
        groups.append(Group("passed", Message("live.passed"), passed, []))
    if silent := len(quiz.players) - len(answers):
        groups.append(Group("silent", Message("live.silent"), silent, []))
    return groups


def commonest_mistake(quiz: LiveQuiz, number: int) -> str:
    """Empty where no mistake has a name."""
    return next((code for code, _ in _mistakes(quiz.given_to(number).values()).most_common(1)), "")


def class_mistakes(quiz: LiveQuiz) -> list[tuple[object, int]]:
    """The commonest of the whole quiz, each with how many pupils made it."""
    made = Counter(code for own in quiz.answers.values() for code in _mistakes(own.values()))
    return [(mistake_title(code), pupils) for code, pupils in made.most_common(_MOST_MISTAKES)]


def hardest_questions(quiz: LiveQuiz) -> list[tuple[int, int]]:
    """The numbers of those that were most often wrong, each with how often."""
    wrong = Counter(sorted(number for own in quiz.answers.values() for number in own if not own[number].right))
    return wrong.most_common(_MOST_MISTAKES)


def standings(quiz: LiveQuiz) -> list[TeamStanding]:
    """A team has its members' mean, times 100, so that a small one can win. Those who never answer don't count."""
    found = []
    for team in range(quiz.state.rules.teams):
        members = [student for student in quiz.room.pupils if quiz.team_of(student) == team]
        scores = [quiz.score(student) for student in members if student in quiz.answers]
        found.append(TeamStanding(team, len(members), round(100 * sum(scores) / len(scores)) if scores else 0))
    return sorted(found, key=lambda standing: -standing.points)


def answer_digest(number: int, typed: str) -> str:
    return digest(number, typed)


def _mistakes(answers: Iterable[Given]) -> Counter[str]:
    """Ties go by the code, so that a restart doesn't change the order."""
    return Counter(sorted(given.mistake for given in answers if not given.right and given.mistake in MISTAKES))


def _examples(quiz: LiveQuiz, number: int, answers: Iterable[Given]) -> list[tuple[Bilingual, int]]:
    chosen: Counter[Bilingual] = Counter()
    read: Counter[Bilingual] = Counter()
    for typed, times in Counter(sorted(given.typed for given in answers)).items():
        if reading := as_chemistry(quiz.questions[number - 1], typed):
            read[reading] += times
        elif answer_digest(number, typed) in quiz.state.shown:
            chosen[Bilingual.of(shorten(printable(typed), _LONGEST_SHOWN))] += times
    return [*chosen.most_common(), *read.most_common(max(0, _MOST_EXAMPLES - len(chosen)))]
