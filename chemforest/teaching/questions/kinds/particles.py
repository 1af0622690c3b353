"""The protons, neutrons and electrons of an atom or an ion, and their shells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from chemforest.chemistry.elements import Element, elements
from chemforest.core.messages import Bilingual, Message
from chemforest.core.resources import resource_toml
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import ELEMENT, Topic, kind
from chemforest.teaching.questions.kinds.choosing import choice_question
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

_WORDS = ("protons", "neutrons", "electrons", "個", "こ", "つ")

Slip = tuple[int, str, Message]


@kind("particles", ELEMENT, hint="particles.hint-atom")
def count_the_particles(setting: Setting, species: Species) -> Iterator[Question]:
    element = elements()[species.formula]
    atom = resource_toml("lessons", "atoms.toml").get(element.symbol, {})
    questions = [_electrons_of_atom(element)]
    for ion in setting.ions:
        if dict(ion.parsed.atoms) == {element.symbol: 1}:
            questions += [replace(each, substances=(ion.formula,)) for each in _of_ion(element, ion)]
    if setting.knows("mass-numbers"):
        questions += [each for number in atom.get("mass_numbers", ()) for each in _of_nucleus(element, number)]
    if setting.knows("shells") and len(shells := atom.get("shells", ())) > 1:
        questions += [_outer_shell(element, shells), _arrangement(setting, element, shells)]
    yield from setting.shuffled(questions)


def _count(prompt: Message, answer: int, why: Message, hint: str, slips: Iterable[Slip] = ()) -> Question:
    foreseen = (
        Choice(Bilingual.of(str(value)), mistake, both(advice))
        for value, mistake, advice in slips
        if value != answer and value >= 0
    )
    key = Key("number", (str(answer),), foreseen=tuple(foreseen), units=_WORDS)
    return Question("particles", both(prompt), Bilingual.of(str(answer)), key, both(why), hint=both(Message(hint)))


def _electrons_of_atom(element: Element) -> Question:
    prompt = Message("particles.ask-atom", name=element.name, protons=element.number)
    return _count(prompt, element.number, Message("particles.why-atom", count=element.number), "particles.hint-atom")


def _of_ion(element: Element, ion: Species) -> Iterator[Question]:
    protons, charge = element.number, int(ion.parsed.charge)
    given = {"name": element.name, "protons": protons, "ion": ion}
    change = Message("particles.lost" if charge > 0 else "particles.gained", count=abs(charge), ion=ion)
    working = f"{protons} {'-' if charge > 0 else '+'} {abs(charge)} = {protons - charge}"
    yield _count(
        Message("particles.ask-ion", **given),
        protons - charge,
        Message("common.sentences", sentences=[change, Message("quiz.working", working=working)]),
        "particles.hint-ion",
        [(protons + charge, "charge-wrong-way", change), (protons, "charge-left-out", change)],
    )
    yield _count(
        Message("particles.ask-ion-protons", ion=ion, electrons=protons - charge),
        protons,
        Message("common.sentences", sentences=[change, Message("particles.protons-stay", count=protons)]),
        "particles.hint-ion",
        [(protons - 2 * charge, "charge-wrong-way", change)],
    )


def _of_nucleus(element: Element, mass: int) -> Iterator[Question]:
    protons, neutrons = element.number, mass - element.number
    yield _count(
        Message("particles.ask-neutrons", name=element.name, protons=protons, mass=mass),
        neutrons,
        Message("particles.why-neutrons", mass=mass, protons=protons, neutrons=neutrons),
        "particles.hint-nucleus",
        [(mass, "mass-number-for-neutrons", Message("particles.mass-counts-both"))],
    )
    yield _count(
        Message("particles.ask-mass-number", name=element.name, protons=protons, neutrons=neutrons),
        mass,
        Message("particles.why-mass-number", mass=mass, protons=protons, neutrons=neutrons),
        "particles.hint-mass-number",
    )


def _outer_shell(element: Element, shells: Sequence[int]) -> Question:
    prompt = Message("particles.ask-outer", name=element.name, protons=element.number)
    return _count(prompt, shells[-1], _why_shells(element, shells), "particles.hint-shells")


def _arrangement(setting: Setting, element: Element, shells: Sequence[int]) -> Question:
    *inner, last_full, outer = shells
    limits = both(Message("particles.shell-limits"))
    wrong = {
        _written([*inner, last_full + outer]): "overfilled-shell",
        _written([*inner, last_full - 1, outer + 1]): None,
        _written(shells[::-1]): None,
        _written([*inner, last_full, outer + 1]): None,
    }
    right = _written(shells)
    typed = tuple(joint.join(map(str, shells)) for joint in (",", ".", " ", "、", "-"))
    others = [Choice(text, mistake, limits if mistake else None) for text, mistake in wrong.items() if text != right]
    prompt = Message("particles.ask-arrangement", name=element.name, protons=element.number)
    choices = [Choice(right, also=typed), *others[:3]]
    question = choice_question(setting, "particles", prompt, choices, _why_shells(element, shells))
    return replace(question, hint=both(Message("particles.hint-shells")))


def _why_shells(element: Element, shells: Sequence[int]) -> Message:
    return Message("particles.why-shells", count=element.number, shells=_written(shells))


def _written(shells: Sequence[int]) -> Bilingual:
    """Japanese textbooks name the shells."""
    named = (f"{letter}殻{count}" for letter, count in zip("KLMN", shells, strict=False))
    return Bilingual(", ".join(map(str, shells)), "、".join(named))


TOPICS = (Topic("atomic-structure", (count_the_particles,), Message("particles.topic"), ("原子のつくり", "電子配置")),)
