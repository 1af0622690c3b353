from collections.abc import Sequence

from chemforest.core.messages import Bilingual
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting


def choice_question(
    setting: Setting, kind: str, prompt: object, choices: Sequence[Choice], why: object, typed: Bilingual | None = None
) -> Question:
    """The first choice is the right one. `typed` is how a keyboard would write it."""
    shown = tuple(setting.shuffled(choices))
    key = Key("choice", (str(shown.index(choices[0]) + 1),), choices=shown)
    return Question(kind, both(prompt), typed or choices[0].text, key, both(why))
