"""An element's symbol and an ion's formula, from the name and back."""

from collections.abc import Iterator

from chemforest.chemistry.elements import DIATOMIC, Element, element_of, elements
from chemforest.chemistry.formulas.formula import Formula
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import ELEMENT, ION, Topic, its_subject, kind
from chemforest.teaching.questions.kinds.terms import spelling_hint
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species, own_names, telling_name


@kind("symbol", ELEMENT, hint="symbols.hint-symbol", hides=its_subject)
def symbol_and_name(setting: Setting, species: Species) -> Iterator[Question]:
    element = elements()[species.formula]
    symbol, name = element.symbol, element.name
    why = both(Message("symbols.why-symbol", symbol=symbol, name=name))
    ask_symbol = Question(
        "symbol",
        both(Message("symbols.ask-symbol", name=name)),
        Bilingual.of(symbol),
        Key("symbol", (symbol,), foreseen=tuple(_wrong_symbols(element))),
        why,
    )
    ask_name = Question(
        "symbol",
        both(Message("symbols.ask-element", symbol=symbol)),
        name,
        Key("term", (name.en,), (name.ja, element.reading)),
        why,
        hint=spelling_hint(name),
    )
    yield from setting.shuffled([ask_symbol, ask_name])


def _wrong_symbols(element: Element) -> Iterator[Choice]:
    symbol, name = element.symbol, element.name.en.capitalize()
    if symbol in DIATOMIC:
        why = Message("symbols.is-the-molecule", molecule=Species(f"{symbol}2"), expected=symbol)
        yield Choice(Bilingual.of(f"{symbol}2"), "molecule-for-symbol", both(why))
    for guess in dict.fromkeys((name[0], name[:2], name[0] + name[2])):
        if guess != symbol:
            why = Message("symbols.is-a-guess", expected=symbol)
            yield Choice(Bilingual.of(guess), "guessed-symbol", both(why))


@kind("ion", ION, hint="symbols.hint-ion", usual_after=[], hides=its_subject)
def ion_and_name(setting: Setting, ion: Species) -> Iterator[Question]:
    if not (name := telling_name(ion)):
        return
    formula = ion.parsed
    why = both(Message("common.sentences", sentences=list(_why_its_charge(ion, name))))
    sign = Message("symbols.sign-positive" if formula.charge > 0 else "symbols.sign-negative", expected=ion)
    flipped = Choice(Bilingual.of(str(Formula(formula.parts, -int(formula.charge)))), "wrong-sign", both(sign))
    ask_formula = Question(
        "ion",
        both(Message("symbols.ask-ion", name=name)),
        Bilingual.of(ion.formula),
        Key("ion", _ions_called(setting, ion), own_names([ion]), foreseen=(flipped,)),
        why,
    )
    ask_name = Question(
        "ion",
        both(Message("symbols.ask-ion-name", ion=ion)),
        name,
        Key("ion-name", (ion.formula,), own_names([ion]), foreseen=_by_its_element(formula, name)),
        why,
        hint=both(Message("symbols.hint-cation-name" if formula.charge > 0 else "symbols.hint-anion-name")),
    )
    yield from setting.shuffled([ask_formula, ask_name])


def _ions_called(setting: Setting, ion: Species) -> tuple[str, ...]:
    """Without Roman numerals, Fe²⁺ and Fe³⁺ have one name."""
    namesakes = (other.formula for other in setting.ions if ion.name and other.name == ion.name)
    return tuple(dict.fromkeys([ion.formula, *namesakes]))


def _by_its_element(formula: Formula, name: Bilingual) -> tuple[Choice, ...]:
    if formula.charge > 0 or list(formula.atoms.values()) != [1]:
        return ()
    why = both(Message("symbols.anion-changes-name", expected=name))
    element = element_of(next(iter(formula.atoms))).name
    return (Choice(Bilingual(f"{element.en} ion", f"{element.ja}イオン"), "element-for-anion", why),)


def _why_its_charge(ion: Species, name: Bilingual) -> Iterator[Message]:
    formula = ion.parsed
    yield Message("symbols.is-the-ion", ion=ion, name=name)
    if list(formula.atoms.values()) == [1]:
        yield Message("symbols.has-lost" if formula.charge > 0 else "symbols.has-gained", count=abs(formula.charge))
    else:
        yield Message("symbols.one-group")


TOPICS = (
    Topic("symbols", (symbol_and_name,), Message("symbols.topic-symbols"), ("elements", "元素記号")),
    Topic("ion-names", (ion_and_name,), Message("symbols.topic-ion-names"), ("イオン式", "イオンの名前")),
)
