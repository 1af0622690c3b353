"""Counting atoms, and adding up their weights."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal

from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.structure import Atom, Count, Group, Part, Unit
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import SUBSTANCE, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species

Atoms = Mapping[str, Count]

_ATOM_WORDS = ("atoms", "atom", "個", "こ", "つ", "コ")
_MASS_UNITS = ("g/mol", "g", "u", "amu", "Da")


@kind("atoms", SUBSTANCE, hint="question-hints.atoms", usual_after=["formulas"])
def how_many_atoms(setting: Setting, species: Species) -> Iterator[Question]:
    formula = species.parsed
    if len(formula.atoms) < 2 or any(count.denominator != 1 for count in formula.atoms.values()):
        return
    # Where the count is just the number after the symbol, the prompt would show it.
    hidden = [key for key, count in formula.atoms.items() if count > 1 and not _is_written_out(formula, key)]
    for symbol in setting.shuffled([None, *hidden]):
        yield _atoms_question(species, symbol)


def _atoms_question(species: Species, symbol: str | None) -> Question:
    formula = species.parsed

    def tally(atoms: Atoms) -> Decimal:
        return Decimal(int(atoms[symbol] if symbol else sum(atoms.values())))

    counts = [Message("quiz.atom-count", count=count, symbol=key) for key, count in formula.atoms.items()]
    answer = str(tally(formula.atoms))
    why = [Message("quiz.has-atoms", formula=formula, counts=counts), *_bracket_notes(formula)]
    if not symbol:
        why.append(Message("quiz.in-all", total=answer))
    return Question(
        "atoms",
        both(Message("quiz.ask-atoms-of" if symbol else "quiz.ask-atoms", formula=formula, symbol=symbol)),
        Bilingual.of(answer),
        Key("number", (answer,), foreseen=_miscounts(formula, tally), units=_ATOM_WORDS),
        both(Message("common.sentences", sentences=why)),
        species.formula,
    )


def _is_written_out(formula: Formula, symbol: str) -> bool:
    units = formula.parts[0].units
    return any(isinstance(unit, Atom) and (unit.key, unit.count) == (symbol, formula.atoms[symbol]) for unit in units)


@kind("mass", SUBSTANCE, hint="question-hints.mass", usual_after=["moles"])
def molar_mass(setting: Setting, species: Species) -> Iterator[Question]:
    formula = species.parsed
    if sum(formula.atoms.values()) < 2:
        return
    weights = printed_weights(setting, formula)
    mass = mass_by(weights, formula.atoms)
    rounded = mass.quantize(Decimal("0.1"), ROUND_HALF_UP)
    answer = plain(mass) if rounded == mass else str(rounded)
    foreseen = _miscounts(formula, lambda atoms: mass_by(weights, atoms))
    yield Question(
        "mass",
        both(Message("quiz.ask-mass" if plain(mass) == answer else "quiz.ask-mass-rounded", formula=formula)),
        Bilingual.of(answer),
        Key("number", (plain(mass),), foreseen=foreseen, tolerance=0.05, units=_MASS_UNITS),
        both(Message("common.sentences", sentences=[*_bracket_notes(formula), mass_working(weights, formula)])),
        species.formula,
        given=(weights_line(weights),),
    )


def printed_weights(setting: Setting, formula: Formula) -> dict[str, Decimal]:
    """Exactly as the question prints them, since those are what it is marked against."""
    return {key: Decimal(f"{setting.conventions.weight(key):.3f}").normalize() for key in formula.atoms}


def mass_by(weights: Mapping[str, Decimal], atoms: Atoms) -> Decimal:
    return sum((weights[key] * count.numerator / count.denominator for key, count in atoms.items()), Decimal(0))


def weights_line(weights: Mapping[str, Decimal]) -> Bilingual:
    shown = [f"{key} = {_weight_text(weight)}" for key, weight in weights.items()]
    return both(Message("quiz.weights", weights=shown))


def _weight_text(weight: Decimal) -> str:
    """Exams print H as 1.0."""
    return f"{weight:.1f}" if weight < 10 and weight == int(weight) else plain(weight)


def mass_working(weights: Mapping[str, Decimal], formula: Formula) -> Message:
    terms = [plain(weights[key]) + (f" × {count}" if count != 1 else "") for key, count in formula.atoms.items()]
    total = plain(mass_by(weights, formula.atoms))
    working = total if terms == [total] else f"{' + '.join(terms)} = {total}"
    return Message("quiz.mass-working", formula=formula, working=working)


def plain(number: Decimal) -> str:
    return f"{number.normalize():f}"


def _bracket_notes(formula: Formula) -> list[Message]:
    return [
        Message("quiz.bracket-multiplies", count=unit.count, group=Formula([Part(unit.units)]))
        for part in formula.parts
        for unit in part.units
        if isinstance(unit, Group) and unit.count != 1
    ]


def _miscounts(formula: Formula, measure: Callable[[Atoms], Decimal]) -> tuple[Choice, ...]:
    """What a pupil gets by each way of misreading the counts."""
    found = {measure(formula.atoms)}
    foreseen = []
    for mistake, misread in _MISREADINGS:
        value = measure(Formula([Part(misread(part.units), part.coefficient) for part in formula.parts]).atoms)
        if value not in found:
            found.add(value)
            foreseen.append(Choice(Bilingual.of(plain(value)), mistake, both(Message(f"quiz.misread-{mistake}"))))
    return tuple(foreseen)


def _brackets_count_once(units: Sequence[Unit]) -> tuple[Unit, ...]:
    return tuple(replace(unit, count=1) if isinstance(unit, Group) else unit for unit in units)


def _count_on_last_atom(units: Sequence[Unit]) -> tuple[Unit, ...]:
    read: list[Unit] = []
    for unit in units:
        if isinstance(unit, Group):
            *inside, last = unit.units
            read += [*inside, replace(last, count=last.count * unit.count)]
        else:
            read.append(unit)
    return tuple(read)


def _no_counts(units: Sequence[Unit]) -> tuple[Unit, ...]:
    return tuple(Group(_no_counts(unit.units)) if isinstance(unit, Group) else replace(unit, count=1) for unit in units)


_MISREADINGS = (
    ("bracket-count", _count_on_last_atom),
    ("bracket-count", _brackets_count_once),
    ("ignored-subscript", _no_counts),
)


TOPICS = (
    Topic("atoms", (how_many_atoms,), Message("quiz.topic-atoms"), ("counting", "原子", "原子の数")),
    Topic("mass", (molar_mass,), Message("quiz.topic-mass"), ("molar-mass", "masses", "モル質量", "式量", "分子量")),
)
