"""The types of answer, by name. Each module lists its TYPES."""

from importlib import import_module

from chemforest.teaching.questions.answer_types.base import AnswerType

# A written answer is taken for the first type that it looks like.
_MODULES = (
    "proportions",
    "numbers",
    "substances",
    "equations",
    "cards",
    "choices",
    "particles",
    "terms",
    "reactions",
)

ANSWER_TYPES: dict[str, AnswerType] = {
    each.name: each for name in _MODULES for each in import_module(f"{__name__}.{name}").TYPES
}
