"""Topics, and the kinds of question that each one asks."""

from collections.abc import Iterable

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold, shorten
from chemforest.teaching.questions.kinds import ALL_KINDS, ALL_TOPICS

TOPICS = {name: tuple(kind.name for kind in topic.kinds) for name, topic in ALL_TOPICS.items()}
KINDS = tuple(ALL_KINDS)


def topic_named(name: str) -> str:
    """A topic by any of its names in either language, or a single kind of question."""
    typed = fold(name)
    for topic in ALL_TOPICS.values():
        if typed in (topic.name, *topic.other_names):
            return topic.name
    if typed in KINDS:
        return typed
    raise ChemforestError("quiz.unknown-topic", topic=shorten(name), topics=list(TOPICS))


def kinds_of(topics: Iterable[str]) -> tuple[str, ...]:
    named = [topic_named(topic) for topic in topics]
    return tuple(dict.fromkeys(kind for topic in named for kind in TOPICS.get(topic, (topic,))))


def topic_of(kind: str) -> str | None:
    """None for a question written by hand."""
    return next((topic for topic, kinds in TOPICS.items() if kind in kinds), None)


def topic_title(topic: str) -> Message:
    if topic == "written":
        return Message("banks.own-questions")
    return ALL_TOPICS[topic if topic in TOPICS else topic_of(topic) or topic].title
