"""The mistakes that have names. Each module lists MISTAKES, whose titles are in catalogues/mistakes/ by its name."""

from importlib import import_module

from chemforest.core.messages import Message
from chemforest.teaching.marking.mistakes.mistake import Mistake

_MODULES = (
    "formulas",
    "equations",
    "amounts",
    "particles",
    "calculations",
    "reactions",
)
_FOUND = [(name, mistake) for name in _MODULES for mistake in import_module(f"{__name__}.{name}").MISTAKES]

MISTAKES: dict[str, Mistake] = {mistake.code: mistake for _, mistake in _FOUND}
# Codes of answers that are asked for again.
SLIPS = ("look-alike", "misspelt", "unreadable", "wrong-form")

_TITLES = {code: Message(f"mistakes.{code}") for code in SLIPS}
_TITLES |= {mistake.code: Message(f"mistakes/{name}.{mistake.code}") for name, mistake in _FOUND}


def mistake_title(code: str | None) -> Message:
    """What a pupil did, to follow "14 of 35": "dropped the brackets". Takes any code, also a later version's."""
    return _TITLES.get(code or "", Message("mistakes.other"))


def check_code(code: str | None) -> None:
    if code is not None and code not in _TITLES:
        raise LookupError(f"No mistake is defined with the code {code!r}")
