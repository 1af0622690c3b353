"""From ions to a formula, from a formula to its ions, and whether a substance has ions at all."""

from collections.abc import Iterator
from dataclasses import replace

from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import charge_text, subscript, superscript
from chemforest.chemistry.substances.ions import Ion
from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.chemistry.substances.salts import Salt, salt_of
from chemforest.core.language import LANGUAGES
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import comma_separated
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import SALT, Topic, its_subject, kind
from chemforest.teaching.questions.kinds.choosing import choice_question
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species, described

_BONDINGS = ("ionic", "molecular", "metallic")
# The charge that an atom has when it is an ion by itself.
_LONE_CHARGES = {"H": 1, "C": 4, "N": -3, "O": -2, "P": -3, "S": -2, "Cl": -1, "Br": -1, "I": -1}


def _ionic_salt(formula: Formula) -> Salt | None:
    salt, entry = salt_of(formula), substance_of(formula)
    if not salt or salt.cation.text == "H" or len(formula.parts) > 1 or (entry and entry.bonding != "ionic"):
        return None
    return salt


@kind(
    "ions",
    SALT,
    hint="question-hints.ions",
    usual_after=["ions"],
    hides=its_subject,
    same_if=lambda question: question.subject,
)
def from_ions(setting: Setting, species: Species) -> Iterator[Question]:
    if salt := _ionic_salt(species.parsed):
        # Shown the other way round half the time, so that copying them in order doesn't do.
        first, second = setting.shuffled([salt.cation.formula, salt.anion.formula])
        yield Question(
            "ions",
            both(Message("quiz.ask-ions", first=first, second=second)),
            Bilingual.of(species.formula),
            Key("formula", (species.formula,)),
            _why_it_balances(salt, species),
            species.formula,
        )


def _why_it_balances(salt: Salt, species: Species) -> Bilingual:
    return both(
        Message(
            "quiz.why-ions",
            cations=salt.cations,
            cation=salt.cation.formula,
            anions=salt.anions,
            anion=salt.anion.formula,
            total=salt.cations * salt.cation.charge,
            formula=described(species),
        )
    )


@kind("split", SALT, hint="question-hints.split")
def into_ions(setting: Setting, species: Species) -> Iterator[Question]:
    salt = _ionic_salt(species.parsed)
    if not salt:
        return
    cation, anion = ((ion.text, ion.charge) for ion in (salt.cation, salt.anion))
    right = _pair(cation, anion)
    wrong = []
    if pieces := next(filter(None, map(_atoms_as_ions, (salt.anion, salt.cation))), None):
        ion, split = pieces
        parts = [cation, *split] if ion is salt.anion else [*split, anion]
        wrong.append(Choice(_pair(*parts), "split-ion", both(Message("quiz.stays-together", ion=ion.formula))))
    lumped = [
        (f"{ion.text}{count}" if count > 1 and ion.text in elements() else ion.text, ion.charge * count)
        for ion, count in ((salt.cation, salt.cations), (salt.anion, salt.anions))
    ]
    other_size = (1, -1) if (cation[1], anion[1]) != (1, -1) else (2, -2)
    charges = both(Message("quiz.the-ions-are", ions=right))
    for pair in (
        lumped,
        [(cation[0], -cation[1]), (anion[0], -anion[1])],
        [(cation[0], other_size[0]), (anion[0], other_size[1])],
    ):
        if (text := _pair(*pair)) not in (right, *(choice.text for choice in wrong)):
            wrong.append(Choice(text, "wrong-charge", charges))
    prompt = Message("quiz.ask-split", formula=species)
    typed = both(Message("quiz.list", items=[str(salt.cation.formula), str(salt.anion.formula)]))
    choices = [Choice(right, also=(typed.en, typed.ja)), *wrong[:3]]
    yield choice_question(setting, "split", prompt, choices, _why_it_balances(salt, species), typed)


def _atoms_as_ions(ion: Ion) -> tuple[Ion, list[tuple[str, int]]] | None:
    symbols = list(ion.formula.atoms)
    if len(symbols) > 1 and all(symbol in _LONE_CHARGES for symbol in symbols):
        return ion, [(symbol, _LONE_CHARGES[symbol]) for symbol in symbols]
    return None


def _pair(*ions: tuple[str, int]) -> Bilingual:
    return both(Message("quiz.list", items=[subscript(text) + superscript(charge_text(size)) for text, size in ions]))


@kind("bonding", SALT, hint="question-hints.bonding")
def what_it_is_made_of(setting: Setting, species: Species) -> Iterator[Question]:
    entry = substance_of(species.parsed)
    if not entry or entry.bonding not in _BONDINGS or len(species.parsed.parts) > 1:
        return
    # There is no pure carbonic acid, and the formulas S and He show no molecule.
    if entry.state == "solution" or (entry.bonding == "molecular" and sum(species.parsed.atoms.values()) == 1):
        return
    choices = [
        Choice(
            both(Message(f"quiz.made-of-{bonding}")),
            "salt-as-molecule" if (entry.bonding, bonding) == ("ionic", "molecular") else None,
            also=_words_of(Message(f"quiz.said-for-{bonding}")),
        )
        for bonding in sorted(_BONDINGS, key=lambda bonding: bonding != entry.bonding)
    ]
    why = both(Message(f"quiz.why-bonding-{entry.bonding}", formula=species))
    prompt = Message("quiz.ask-bonding", substance=described(species))
    question = choice_question(setting, "bonding", prompt, choices, why)
    # The usual hint, to look for a metal, would lead to molecules.
    is_ammonium = entry.bonding == "ionic" and "NH4" in species.formula
    yield replace(question, hint=both(Message("question-hints.bonding-ammonium"))) if is_ammonium else question


def _words_of(listed: Message) -> tuple[str, ...]:
    return tuple(word for lang in LANGUAGES for word in comma_separated(listed.render(lang)))


TOPICS = (
    Topic(
        "ions",
        (from_ions, into_ions, what_it_is_made_of),
        Message("quiz.topic-ions"),
        ("ion", "イオン"),
    ),
)
