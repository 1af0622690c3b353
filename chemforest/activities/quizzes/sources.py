"""What a quiz can be dealt from, each known by a name that is never a path."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chemforest.activities.own_questions import all_own, kept_own
from chemforest.activities.role_tables import kept_ladder, ready_tables
from chemforest.activities.store import Store
from chemforest.chemistry.quantities.courses import courses_for
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.questions import TOPICS, kinds_of, topic_of
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.dealing import MOST_QUESTIONS, USUAL_COUNT
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.shipped_units import unit_tables
from chemforest.teaching.sources import AnySource, mixed_with
from chemforest.teaching.units.library import built_in_unit, unit_ids

TABLE = "table:"  # goes before a kept table's id
OWN = "own:"  # and this before that of a kept bank or unit

LADDER_TOPICS = [topic for topic, kinds in TOPICS.items() if not set(kinds).isdisjoint(LadderSetting.kinds)]


class Sources(NamedTuple):
    """Titles by name."""

    levels: dict[str, object]
    tables: dict[str, object]
    courses: list[tuple[object, dict[str, object]]]  # each course's title, and its units
    own: dict[str, object]


def sources_in(store: Store, lang: Language) -> Sources:
    by_course: dict[str, dict[str, object]] = {}
    for name, title in unit_titles().items():
        by_course.setdefault(unit_tables()[name]["course"], {})[name] = title
    return Sources(
        {level: built_in_ladder(level).name for level in LEVELS},
        {TABLE + table.id: table.name for table in ready_tables(store)},
        [(course.title, by_course[course.id]) for course in courses_for(lang) if course.id in by_course],
        {OWN + own.id: own.title for own in all_own(store) if not own.errors},
    )


def unit_titles() -> dict[str, object]:
    """In teaching order, without opening any unit."""
    return {name: Bilingual.of(unit_tables()[name]["title"]) for name in unit_ids()}


def unit_topics() -> dict[str, list[str]]:
    """The topics of each built-in unit's own kinds."""
    found = {name: map(topic_of, table["kinds"]) for name, table in unit_tables().items()}
    return {name: list(dict.fromkeys(filter(None, topics))) for name, topics in found.items()}


def source_named(store: Store, name: str, mix: str = "") -> AnySource:
    """A level, a built-in unit, or a table, a bank or a unit in the store. `mix` is what a bank is mixed with."""
    if name.startswith(OWN):
        source = kept_own(store, name.removeprefix(OWN)).source()
        mixed = source_named(store, mix) if mix else None
        return replace(source, mixed=mixed) if isinstance(source, Bank) and not isinstance(mixed, Bank) else source
    return built_in_unit(name) if name in unit_ids() else ladder_named(store, name)


def ladder_named(store: Store, name: str) -> Ladder:
    if name.startswith(TABLE):
        return kept_ladder(store, name.removeprefix(TABLE))
    if name in LEVELS:
        return built_in_ladder(name)
    raise ChemforestError("practice.no-such-quiz")


def quiz_length(source: AnySource, wanted: int | None) -> int:
    return source.length(wanted) if isinstance(source, Bank) else wanted or USUAL_COUNT


def for_practice(source: AnySource, wanted: int | None) -> tuple[AnySource, int]:
    """With the quiz's length. Some of a long bank are drawn at random, or its later questions would never be asked."""
    if not isinstance(source, Bank):
        return source, quiz_length(source, wanted)
    count = source.length(wanted or min(source.length(), MOST_QUESTIONS))
    return replace(source, shuffled=bool(wanted) and count < len(source.questions)), count


def topics_within(source: AnySource, topics: Sequence[str]) -> Sequence[str]:
    """A unit asks only its own kinds of question, whatever else their topics hold."""
    if isinstance(source, Bank):
        return topics_within(mixed, topics) if (mixed := mixed_with(source)) else ()
    if isinstance(source, Ladder) or not topics:
        return topics
    if not (kinds := [kind for kind in kinds_of(topics) if kind in source.kinds]):
        raise ChemforestError("quiz.no-questions")
    return kinds
