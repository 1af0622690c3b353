"""Oxidation numbers, and what is oxidised: by those numbers, or by where the oxygen goes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import Term
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.oxidation import Assignment, OxidationNumber, oxidation_numbers
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.answer_types.reactions import signed
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import REACTION, About, Topic, kind
from chemforest.teaching.questions.kinds.choosing import choice_question
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species
from chemforest.teaching.questions.worked_reactions import Teller, confirmed, without_states

_PLAIN_IN_SALTS = ("Na", "K", "Mg", "Ca", "Zn", "Cl", "Br", "I")
_SPECIES_OR_REACTION: About[Species | Reaction] = About(
    lambda setting, formula: setting.shuffled([setting.species(formula), *setting.reactions_with(formula)]),
    lambda setting: [species.formula for species in (*setting.substances, *setting.ions)],
    formulas=lambda thing: thing.formulas if isinstance(thing, Reaction) else [thing.formula],
)


@lru_cache(maxsize=1024)
def _assignments(formula: Formula) -> tuple[Assignment, ...]:
    return oxidation_numbers(formula, identify(formula))


@kind("oxidation-number", _SPECIES_OR_REACTION, hint="reaction-quiz.hint-oxidation")
def find_oxidation_number(setting: Setting, thing: Species | Reaction) -> Iterator[Question]:
    return _what_changes(setting, thing) if isinstance(thing, Reaction) else _of_one_element(thing)


def _of_one_element(species: Species) -> Iterator[Question]:
    parts = _assignments(species.parsed)
    everything = [(part, number) for part in parts for number in part.numbers]
    # The element whose number varies most is the one worth asking for.
    asked = [(part, number) for part, number in everything if number.solved]
    asked.sort(key=lambda each: -len(elements()[each[1].symbol].states))
    for part, number in asked[:1] if _takes_thought(species, asked) else ():
        once = [each.symbol for _, each in everything].count(number.symbol) == 1
        if once and number.value.denominator == 1 and not (number.average and number.symbol == "C"):
            yield _number_question(species, part, number)


def _takes_thought(species: Species, asked: Sequence[tuple[Assignment, OxidationNumber]]) -> bool:
    """Not for Zn, Na⁺ or KCl: a unit has many of those, and they would crowd out the rest."""
    if len(species.parsed.atoms) == 1:
        return species.formula in ("O2", "Cl2", "Fe^3+")
    return any(len(part.numbers) > 1 or number.symbol not in _PLAIN_IN_SALTS for part, number in asked[:1])


def _number_question(species: Species, part: Assignment, number: OxidationNumber) -> Question:
    value, answer = int(number.value), signed(int(number.value))
    why = _working(species, part, number)
    slips = {-value: "oxidation-sign", int(value * number.atoms): "not-for-each-atom"}
    if part.charge and part.charge % number.atoms == 0 and (len(part.numbers) > 1 or species.parsed.charge):
        slips[value - int(part.charge // number.atoms)] = "ion-charge-ignored"
    foreseen = tuple(
        Choice(
            Bilingual.of(signed(slip)),
            mistake,
            both(Message("marking.fault-and-answer", fault=Message(f"reaction-quiz.{mistake}"), expected=answer)),
        )
        for slip, mistake in slips.items()
        if slip != value
    )
    return Question(
        "oxidation-number",
        both(Message("reaction-quiz.ask-oxidation", symbol=number.symbol, formula=species)),
        Bilingual.of(answer),
        Key("oxidation-number", (answer,), foreseen=foreseen),
        both(why),
    )


def _working(species: Species, part: Assignment, number: OxidationNumber) -> Message:
    within, answer = part.ion or species, signed(int(number.value))
    if len(part.numbers) == 1:
        return Message("reaction-quiz.why-simple-ion" if part.charge else "reaction-quiz.why-element", ion=within)
    others = [each for each in part.numbers if each != number]
    known = [Message("reaction-quiz.has-number", symbol=each.symbol, number=signed(int(each.value))) for each in others]
    terms = [f"({signed(int(each.value))})" + (f" × {each.atoms}" if each.atoms > 1 else "") for each in others]
    unknown = f"{number.atoms}x" if number.atoms > 1 else "x"
    total = signed(int(part.charge))
    summed = " + ".join([unknown, *terms])
    return Message("reaction-quiz.why-oxidation", within=within, known=known, total=total, sum=summed, answer=answer)


def _what_changes(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = without_states(reaction.equation)
    if not all(term.formula.atoms and _assignments(term.formula) for term in equation.terms):
        return
    before, after = _numbers(equation.reactants), _numbers(equation.products)
    if any(value.denominator != 1 for side in (before, after) for values in side.values() for value in values):
        return
    rises = {
        symbol: (min(before[symbol]), max(after[symbol]))
        for symbol in before
        if max(after[symbol]) > max(before[symbol])
    }
    falls = {
        symbol: (max(before[symbol]), min(after[symbol]))
        for symbol in before
        if min(after[symbol]) < min(before[symbol])
    }
    if len(rises) != 1 or len(falls) != 1 or rises.keys() == falls.keys() or len(before) < 3:
        return
    changes = [
        Message(f"reaction-quiz.number-{change}", symbol=symbol, before=signed(int(old)), after=signed(int(new)))
        for change, found in (("rises", rises), ("falls", falls))
        for symbol, (old, new) in found.items()
    ]
    why = Message("common.sentences", sentences=changes)
    for asked, (right,), (opposite,) in (("oxidised", rises, falls), ("reduced", falls, rises)):
        names = {symbol: (elements()[symbol].name.en, elements()[symbol].name.ja) for symbol in before}
        choices = [Choice(Bilingual.of(right), also=names[right])]
        choices.append(Choice(Bilingual.of(opposite), "oxidised-for-reduced", both(why), names[opposite]))
        idle = [symbol for symbol in before if symbol not in (right, opposite)]
        choices += [Choice(Bilingual.of(symbol), None, both(why), names[symbol]) for symbol in idle[:2]]
        question = choice_question(setting, "oxidation-number", Message(f"reaction-quiz.ask-{asked}"), choices, why)
        yield replace(question, given=(both(equation),), hint=both(Message("reaction-quiz.hint-what-changes")))


def _numbers(terms: Sequence[Term]) -> dict[str, list[Count]]:
    found: dict[str, list[Count]] = {}
    for number in (number for term in terms for part in _assignments(term.formula) for number in part.numbers):
        found.setdefault(number.symbol, []).append(number.value)
    return found


@kind("oxygen-transfer", REACTION, hint="reaction-quiz.hint-oxygen")
def follow_the_oxygen(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    found, teller = confirmed(reaction), Teller(setting)
    if not found or not (equation := found.equation) or found.kind != "reduction" or not teller.has_names(equation):
        return
    taker, giver = sorted(equation.reactants, key=lambda term: ("O" in term.formula.atoms, str(term.formula) != "CO"))
    # Only the hydrogen of ammonia gains the oxygen.
    is_split = len(taker.formula.atoms) > 1 and "O" not in taker.formula.atoms
    reason = "reaction-quiz.why-oxygen-taken" if is_split else "reaction-quiz.why-oxygen"
    why = Message(reason, taker=teller.name(taker), giver=teller.name(giver))
    for asked, right, opposite in (("oxidised", taker, giver), ("reduced", giver, taker)):
        choices = [Choice(teller.name(right), also=(str(right.formula),))]
        choices.append(Choice(teller.name(opposite), "oxidised-for-reduced", both(why), (str(opposite.formula),)))
        choices += [Choice(teller.name(term), None, both(why), (str(term.formula),)) for term in equation.products]
        prompt = Message(f"reaction-quiz.ask-substance-{asked}")
        yield replace(
            choice_question(setting, "oxygen-transfer", prompt, choices, why), given=(both(teller.equation(equation)),)
        )


TOPICS = (
    Topic(
        "redox",
        (find_oxidation_number, follow_the_oxygen),
        Message("reaction-quiz.topic-redox"),
        ("酸化還元", "酸化と還元"),
    ),
)
