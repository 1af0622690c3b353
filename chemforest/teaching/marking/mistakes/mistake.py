from collections.abc import Callable
from typing import NamedTuple

from chemforest.chemistry.formulas.formula import Formula


class Mistake(NamedTuple):
    code: str  # stored in results, so never renamed
    kinds: tuple[str, ...] = ()  # of question, which a follow-up tries
    always: bool = False  # any question of those kinds invites it, whether it foresees it or not
    invited_by: Callable[[Formula], bool] | None = None  # as a written answer; by default, if it has such a distractor
    like: str | None = None  # the mistake whose distractor stands in for its own
