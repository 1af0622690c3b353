"""The substances that a learner has made in a game, kept in their profile's folder. Naming one then collects it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from chemforest.chemistry.formulas.formula import FormulaError
from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.classroom.journal import Journal, read_journal
from chemforest.classroom.profiles import Profile
from chemforest.core.files import make_folder
from chemforest.core.messages import Message
from chemforest.core.shapes import shaped


class _Made(TypedDict):
    formula: str
    named_before: int  # right answers until then: a school computer's clock can't be trusted to order the two
    picked_in: NotRequired[str]  # the quiz in which a second try named it


class Finds(NamedTuple):
    """Formulas as `usual_formula` spells them, in the order in which they were made."""

    collected: list[str]
    unnamed: list[str]
    problems: list[Message]


def note_made(profile: Profile, formulas: Iterable[str]) -> None:
    known, _, _ = _made(profile)
    if new := [formula for formula in dict.fromkeys(map(usual_formula, formulas)) if formula not in known]:
        make_folder(profile.folder)
        journal, named = Journal(profile.folder, "album", "made"), _times_named(profile)
        for formula in new:
            journal.append(_Made(formula=formula, named_before=named[formula]))


def note_picked(profile: Profile, formula: str, quiz: str) -> None:
    """A second try is no answer in the profile, but it collects the substance."""
    usual = usual_formula(formula)
    line = _Made(formula=usual, named_before=_times_named(profile)[usual], picked_in=quiz)
    Journal(profile.folder, "album", "made").append(line)


def finds_of(profile: Profile, without: str | None = None) -> Finds:
    """`without` is a quiz whose answers are not to count."""
    (made, picked, problems), named = _made(profile, without), _times_named(profile, without)
    collected = [formula for formula, before in made.items() if named[formula] > before or formula in picked]
    return Finds(collected, [formula for formula in made if formula not in collected], problems)


@lru_cache(maxsize=1024)
def usual_formula(formula: str) -> str:
    """One spelling for a substance, however a table writes it."""
    try:
        substance = substance_of(parse(formula))
    except FormulaError:
        return formula
    return substance.formula if substance else formula


def _made(profile: Profile, without: str | None = None) -> tuple[dict[str, int], set[str], list[Message]]:
    read = [read_journal(path, _line) for path in sorted(profile.folder.glob("album-*.jsonl"))]
    made: dict[str, int] = {}
    picked = set()
    for line in (line for lines, _ in read for line in lines):
        formula = usual_formula(line["formula"])
        made[formula] = min(line["named_before"], made.get(formula, line["named_before"]))
        if line.get("picked_in") not in (None, without):
            picked.add(formula)
    return made, picked, [problem for _, problem in read if problem]


def _line(entry: dict[str, Any], _: bytes) -> _Made:
    line = shaped(entry, _Made)
    parse(line["formula"])
    return line


def _times_named(profile: Profile, without: str | None = None) -> Counter[str]:
    answers = [answer for answer in profile.history()[0] if answer.occasion.quiz != without]
    return Counter(usual_formula(answer.subject) for answer in answers if answer.kind == "name" and answer.right)
