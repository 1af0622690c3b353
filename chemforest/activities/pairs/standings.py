"""Who leads after the rounds so far, and who meets whom in the next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

Pair = tuple[str | None, str | None]  # pupils' ids, the first to move first. None is a bot

POINTS = {"won": 2, "drew": 1, "lost": 0}


class Result(NamedTuple):
    student: str
    outcome: Literal["won", "drew", "lost"]
    chips: int


@dataclass(frozen=True)
class PupilStanding:
    place: int  # shared by those who are level
    student: str
    points: int
    chips: int
    outcomes: tuple[str, ...]


def standings(students: Iterable[str], results: Sequence[Result]) -> list[PupilStanding]:
    """By points, and then by chips."""
    own = {student: [result for result in results if result.student == student] for student in students}
    scores = {
        student: (sum(POINTS[each.outcome] for each in theirs), sum(each.chips for each in theirs))
        for student, theirs in own.items()
    }
    best_first = sorted(scores.values(), reverse=True)
    found = [
        PupilStanding(best_first.index(score) + 1, student, *score, tuple(each.outcome for each in own[student]))
        for student, score in scores.items()
    ]
    return sorted(found, key=lambda standing: standing.place)


def pair_up(students: Sequence[str], results: Sequence[Result], earlier: Sequence[Pair], rng: Random) -> list[Pair]:
    """Each meets the nearest in the standings whom they haven't met. The lowest who hasn't had the bot gets it."""
    met = Counter(map(frozenset, earlier))
    starts = Counter(first for first, _ in earlier)
    waiting = [standing.student for standing in standings(rng.sample(students, len(students)), results)]
    odd: list[Pair] = []
    if len(waiting) % 2:
        alone = min(reversed(waiting), key=lambda student: met[frozenset((student, None))])
        waiting.remove(alone)
        odd = [(alone, None)]
    pairs = []
    while waiting:
        leader = waiting.pop(0)
        partner = min(waiting, key=lambda student: met[frozenset((leader, student))])
        waiting.remove(partner)
        pairs.append((leader, partner))
    _swap_away_repeats(pairs, met)
    return [*((one, two) if starts[one] < starts[two] else (two, one) for one, two in pairs), *odd]


def _swap_away_repeats(pairs: list[tuple[str, str]], met: Counter[frozenset[str | None]]) -> None:
    """The last to be paired had no choice, so they change partners with the nearest table where that helps."""

    def repeats(tables: Iterable[tuple[str, str]]) -> int:
        return sum(met[frozenset(table)] for table in tables)

    for low in reversed(range(len(pairs))):
        for high in reversed(range(low)):
            (a, b), (c, d) = pairs[high], pairs[low]
            pairs[high], pairs[low] = min(((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)), key=repeats)
