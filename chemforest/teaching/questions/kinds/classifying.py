"""Element, compound or mixture; and made of molecules or not."""

from collections.abc import Iterator
from dataclasses import replace

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import SUBSTANCE, About, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species, described

_SORTS = ("element", "compound", "mixture")
# By the right sort and the one that was picked.
_MISTAKES = {
    ("element", "compound"): "element-as-compound",
    ("compound", "mixture"): "compound-or-mixture",
    ("mixture", "compound"): "compound-or-mixture",
}
_YES = Choice(Bilingual("yes", "はい"), also=("y", "true", "yeah", "yep", "yes it is", "○", "まる", "うん", "つくる"))
_NO = Choice(
    Bilingual("no", "いいえ"),
    also=("n", "false", "nope", "no it isn't", "no it's not", "no it is not", "×", "ばつ", "つくらない"),
)


def _material(setting: Setting, subject: str) -> list[Species | Bilingual]:
    mixtures: list[Species | Bilingual] = [name for name in setting.mixtures if name.en == subject]
    return mixtures or [setting.species(subject)]


# A mixture has only a name.
_MATERIAL: About[Species | Bilingual] = About(
    _material,
    lambda setting: [*SUBSTANCE.subjects(setting), *(name.en for name in setting.mixtures)],
    formulas=lambda material: [material.formula] if isinstance(material, Species) else [],
)


@kind("classify", _MATERIAL, hint="classify.hint-sort", usual_after=["formulas"])
def classify(setting: Setting, material: Species | Bilingual) -> Iterator[Question]:
    if isinstance(material, Bilingual):
        yield _which_sort(material, "mixture", Message("classify.why-mixture"))
        return
    entry = substance_of(material.parsed)
    # Carbonic acid is known only in water, so it would be a mixture too.
    if entry and entry.state == "solution":
        return
    symbols = list(dict.fromkeys(element_of(key).symbol for key in material.parsed.atoms))
    sort = "element" if len(symbols) == 1 else "compound"
    why = Message(f"classify.why-{sort}", formula=material, symbols=symbols)
    questions = [_which_sort(described(material), sort, why)]
    # The formulas S and He show no molecule, and textbooks differ on them.
    if entry and entry.bonding in ("ionic", "metallic"):
        questions.append(_has_molecules(material, False))
    elif entry and entry.bonding == "molecular" and sum(material.parsed.atoms.values()) > 1:
        questions.append(_has_molecules(material, True))
    yield from setting.shuffled(questions)


def _which_sort(material: object, sort: str, why: Message) -> Question:
    choices = tuple(
        Choice(both(Message(f"classify.sort-{each}")), _MISTAKES.get((sort, each)), also=(each,)) for each in _SORTS
    )
    position = _SORTS.index(sort)
    key = Key("choice", (str(position + 1),), choices=choices)
    prompt = Message("classify.ask-sort", material=material)
    return Question("classify", both(prompt), choices[position].text, key, both(why))


def _has_molecules(species: Species, molecular: bool) -> Question:
    choices = (_YES if molecular else replace(_YES, mistake="molecules-where-none"), _NO)
    return Question(
        "classify",
        both(Message("classify.ask-molecules", substance=described(species))),
        (_YES if molecular else _NO).text,
        Key("choice", ("1" if molecular else "2",), choices=choices),
        both(Message("classify.why-molecules" if molecular else "classify.why-no-molecules", formula=species)),
        hint=both(Message("classify.hint-molecules")),
    )


TOPICS = (Topic("classifying", (classify,), Message("classify.topic"), ("分類", "単体と化合物")),)
