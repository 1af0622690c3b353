"""Between moles and grams, litres of gas, particles, or a solution's concentration."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Context, Decimal
from itertools import product
from typing import NamedTuple

from chemforest.chemistry.quantities.amounts import read_unit
from chemforest.chemistry.quantities.conventions import AVOGADRO
from chemforest.chemistry.quantities.figures import constant_text, divisor_text, rounded_text
from chemforest.chemistry.substances.entries import Substance
from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.core.messages import Bilingual, Message
from chemforest.core.text import fold
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import SUBSTANCE, Topic, kind
from chemforest.teaching.questions.kinds.counting import mass_by, mass_working, plain, printed_weights, weights_line
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting, interleaved
from chemforest.teaching.questions.species import Species

_COUNT = ""  # a number of particles has no unit
_COUNT_WORDS = ("molecules", "atoms", "個")

_MOLES = tuple(map(Decimal, ("0.1", "0.2", "0.25", "0.4", "0.5", "1.5", "2", "2.5", "3", "4", "5")))
# Weak enough for every substance that is called soluble to dissolve.
_CONCENTRATIONS = tuple(map(Decimal, ("0.05", "0.1", "0.2")))
_MILLILITRES = tuple(map(Decimal, ("50", "200", "250", "400", "500")))
_THREE_FIGURES = Context(prec=3, rounding=ROUND_HALF_UP)
_FOUR_FIGURES = Context(prec=4, rounding=ROUND_HALF_UP)


class Measure(NamedTuple):
    """What a mole comes to in another unit."""

    name: str
    unit: str
    per_mole: Decimal
    given: tuple[Bilingual, ...]
    working: Sequence[Message] = ()


class Sum(NamedTuple):
    """One multiplication or division, and what a pupil gets by doing the other."""

    left: object
    sign: str
    right: object
    exact: Decimal
    unit: str
    inverted: Sequence[Decimal]
    advice: Message


@kind("amount", SUBSTANCE, hint="question-hints.amount")
def convert_an_amount(setting: Setting, species: Species) -> Iterator[Question]:
    """The measures take turns, so that each is as likely as another."""
    entry = substance_of(species.parsed)
    streams = [_conversions(setting, species, measure) for measure in _measures(setting, species, entry)]
    # A course teaches solutions later, and in its own units, with the kind `concentration`.
    if entry and _makes_a_solution(entry) and not setting.conventions.course:
        streams.append(_solutions(setting, species))
    yield from interleaved(setting.shuffled(streams))


def _measures(setting: Setting, species: Species, entry: Substance | None) -> list[Measure]:
    conventions, weights = setting.conventions, printed_weights(setting, species.parsed)
    mass = mass_by(weights, species.parsed.atoms)
    measures = [Measure("mass", "g", mass, (weights_line(weights),), [mass_working(weights, species.parsed)])]
    if entry and entry.state == "gas":
        volume = Decimal(constant_text(conventions.molar_volume))
        measures.append(
            Measure(
                "volume",
                read_unit(conventions.syllabus.large_volume).render("en"),
                volume,
                (both(conventions.molar_volume_statement()),),
            )
        )
    if particle := entry and _particle_of(entry, species):
        # Exams that round their weights give 6.0×10²³.
        figures = 2 if conventions.weights == "school" and conventions.avogadro == AVOGADRO else 3
        if conventions.course:
            figures = conventions.avogadro_figures
        given = Message("conventions.avogadro", number=rounded_text(conventions.avogadro, figures))
        per_mole = Context(figures).create_decimal(conventions.avogadro)
        measures.append(Measure(particle, _COUNT, per_mole, (both(given),)))
    return measures


def _particle_of(entry: Substance, species: Species) -> str | None:
    """A salt has no molecules to count, and S and C are written as single atoms."""
    if list(species.parsed.atoms.values()) == [1]:
        return "atoms"
    return "molecules" if entry.bonding == "molecular" else None


def _makes_a_solution(entry: Substance) -> bool:
    return entry.solubility == "soluble" and entry.kind in ("salt", "acid", "base") and entry.state != "solution"


def _conversions(setting: Setting, species: Species, measure: Measure) -> Iterator[Question]:
    for moles, to_moles in setting.drawn(list(product(_MOLES, (True, False)))):
        # 4 mol of helium, at 4 g/mol, would show its own answer.
        if moles not in (measure.per_mole, moles * measure.per_mole):
            yield _conversion(species, measure, moles, to_moles)


def _conversion(species: Species, measure: Measure, moles: Decimal, to_moles: bool) -> Question:
    size, counted = measure.per_mole, measure.unit == _COUNT
    rate = f"{_number(size)} {measure.unit}/mol"
    if to_moles:
        # A long amount is cut short, and the answer follows from what is printed.
        start = _FOUR_FIGURES.plus(moles * size)
        shown, advice = _amount(start, measure.unit), Message("quiz.divide-by-rate", rate=rate)
        step = Sum(shown, "÷", divisor_text(rate), start / size, "mol", [start * size, size / start], advice)
        key = f"quiz.ask-moles-of-{measure.name}" if counted else "quiz.ask-moles-of"
    else:
        shown, advice = _amount(moles, "mol"), Message("quiz.multiply-by-rate", rate=rate)
        step = Sum(shown, "×", rate, moles * size, measure.unit, [moles / size, size / moles], advice)
        key = f"quiz.ask-{measure.name}-in" if counted else f"quiz.ask-{measure.name}-of"
    return _question(species, Message(key, amount=shown, formula=species), step, measure.given, measure.working)


def _solutions(setting: Setting, species: Species) -> Iterator[Question]:
    for strength, millilitres, to_moles in setting.drawn(list(product(_CONCENTRATIONS, _MILLILITRES, (True, False)))):
        litres = millilitres / 1000
        volume, in_litres, moles = _amount(millilitres, "mL"), _amount(litres, "L"), strength * litres
        if to_moles:
            shown, advice = _amount(strength, "mol/L"), Message("quiz.multiply-by-volume")
            step = Sum(shown, "×", in_litres, moles, "mol", [strength / litres, litres / strength], advice)
        else:
            shown, advice = _amount(moles, "mol"), Message("quiz.divide-by-volume")
            step = Sum(shown, "÷", in_litres, strength, "mol/L", [moles * litres, litres / moles], advice)
        asked = "quiz.ask-moles-dissolved" if to_moles else "quiz.ask-concentration"
        in_millilitres = _amount(step.exact * 1000 if to_moles else step.exact / 1000, step.unit)
        yield _question(
            species,
            Message(asked, amount=shown, volume=volume, formula=species),
            step,
            working=[Message("quiz.working", working=f"{volume} = {in_litres}")],
            foreseen=[Choice(Bilingual.of(in_millilitres), "wrong-unit", both(Message("quiz.litres-first")))],
        )


def _question(
    species: Species,
    asked: Message,
    step: Sum,
    given: tuple[Bilingual, ...] = (),
    working: Sequence[Message] = (),
    foreseen: Sequence[Choice] = (),
) -> Question:
    rounded = _THREE_FIGURES.plus(step.exact)
    is_exact = rounded == step.exact
    answer = _amount(rounded, step.unit, zeros=not is_exact)
    if step.unit == _COUNT:
        how = Message("quiz.power-of-ten" if is_exact else "quiz.power-of-ten-rounded")
    else:
        how = Message("quiz.with-unit" if is_exact else "quiz.with-unit-rounded")
    line = Message("quiz.working", working=f"{step.left} {step.sign} {step.right} {'=' if is_exact else '≈'} {answer}")
    inverted = (
        Choice(Bilingual.of(_stored(_THREE_FIGURES.plus(slip), step.unit)), "inverted-conversion", both(step.advice))
        for slip in step.inverted
        if _THREE_FIGURES.plus(slip) != rounded
    )
    tolerance = float(Decimal(5).scaleb(step.exact.adjusted() - 3))
    answer_type = "number" if step.unit == _COUNT else "amount"
    key = Key(answer_type, (_stored(step.exact, step.unit),), foreseen=(*foreseen, *inverted), tolerance=tolerance)
    if is_exact:
        # The question then asks for no precision.
        key = replace(key, figures=2)
    return Question(
        "amount",
        both(Message("common.sentences", sentences=[asked, how])),
        Bilingual.of(_as_typed(answer)),
        replace(key, units=_COUNT_WORDS) if step.unit == _COUNT else key,
        both(Message("common.sentences", sentences=[*working, line])),
        species.formula,
        given=given,
    )


def _amount(value: Decimal, unit: str, *, zeros: bool = False) -> str:
    """As a question prints it. The sentence says what particles are being counted."""
    number = rounded_text(float(value)) if zeros else _number(value)
    return f"{number} {unit}".strip()


def _number(value: Decimal) -> str:
    if value.adjusted() < 6:
        return plain(value)
    return rounded_text(float(value), max(2, len(value.normalize().as_tuple().digits)))


def _as_typed(answer: str) -> str:
    """Raised digits can't be typed, nor sent through a Japanese console."""
    number, times, power = answer.partition("×10")
    return f"{number}×10^{fold(power)}" if times else answer.replace("³", "3")


def _stored(value: Decimal, unit: str) -> str:
    return f"{float(value):.12g} {unit}".strip()


TOPICS = (
    Topic("amounts", (convert_an_amount,), Message("quiz.topic-amounts"), ("moles", "mole", "units", "物質量", "モル")),
)
