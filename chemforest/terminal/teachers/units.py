"""The list of units, and what one of them holds."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from chemforest.chemistry.quantities.courses import courses, courses_for
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.teaching.glossary import glossary
from chemforest.teaching.questions.species import described
from chemforest.teaching.units.as_table import suits_the_game
from chemforest.teaching.units.unit import Unit
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen


def list_units(screen: Screen, units: Sequence[Unit], *, as_json: bool) -> None:
    if as_json:
        screen.json([_fields(unit, screen.lang) for unit in units])
        return
    order = [course.id for course in courses_for(screen.lang)]
    units = sorted(units, key=lambda unit: order.index(unit.course or ""))
    for course, its_units in groupby(units, lambda unit: unit.course or ""):
        screen.heading(courses()[course].title)
        screen.table([(unit.id, unit.name) for unit in its_units], indent=2)
    screen.line()
    screen.say(Message("units.how-to-use"))
    for words in (["quiz", "--unit"], ["units"]) if units else ():
        show_command(screen, *words, units[0].id)


def show_unit(screen: Screen, unit: Unit, typed: str, *, as_json: bool) -> None:
    if as_json:
        screen.json(_fields(unit, screen.lang))
        return
    screen.heading(unit.name)
    lists: dict[str, Sequence[object]] = {
        "course": [courses()[unit.course].title] if unit.course else [],
        "kinds": unit.kinds,
        "substances": [*map(described, unit.substances), *unit.mixtures],
        "ions": [described(ion) for ion in unit.ions],
        "elements": unit.elements,
        "terms": [glossary()[term].name for term in unit.terms],
    }
    for name, items in lists.items():
        if items:
            screen.say(Message(f"units.shown-{name}", items=list(items)), indent=2, bullet="- ")
    for reaction in unit.reactions:
        screen.say(reaction.equation, indent=2, bullet="- ")
    screen.line()
    for name in ("quiz", "play") if suits_the_game(unit) else ("quiz",):
        show_command(screen, name, "--unit", typed)


def _fields(unit: Unit, lang: Language) -> dict[str, Any]:
    return {
        "id": unit.id,
        "course": unit.course,
        "title": unit.name.render(lang),
        "kinds": list(unit.kinds),
        "substances": list(unit.spellings.values()),
        "reactions": [reaction.equation.plain() for reaction in unit.reactions],
        "terms": list(unit.terms),
        "playable": suits_the_game(unit),
    }
