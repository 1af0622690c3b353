"""The kinds of question. Each module lists its TOPICS, which hold them."""

from importlib import import_module

from chemforest.teaching.questions.kind import Kind, Topic

_MODULES = (
    "contests",
    "naming",
    "counting",
    "ionic",
    "amounts",
    "balancing",
    "symbols",
    "classifying",
    "particles",
    "terms",
    "calculations",
    "writing_equations",
    "products",
    "ionic_equations",
    "redox",
)

ALL_TOPICS: dict[str, Topic] = {
    topic.name: topic for name in _MODULES for topic in import_module(f"{__name__}.{name}").TOPICS
}
ALL_KINDS: dict[str, Kind] = {kind.name: kind for topic in ALL_TOPICS.values() for kind in topic.kinds}
