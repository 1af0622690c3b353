"""How to read a formula, sign by sign."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.formulas.rendering import UNICODE, charge_text, number_text
from chemforest.chemistry.formulas.structure import Atom, Count, Group, Part, Unit, count_atoms
from chemforest.core.messages import Message
from chemforest.teaching.explanation.isotopes import mass_number_of, symbol_text
from chemforest.teaching.explanation.subject import Subject

_MOST_OF_A_KIND = 4
_BONDS = {"-": "single", "=": "double", "≡": "triple"}


def how_to_read(subject: Subject) -> list[Message]:
    formula, written = subject.formula, subject.written
    every = [unit for part in formula.parts for unit in _flattened(part.units)]
    # The title has already said that C is carbon.
    is_one_symbol = len(every) == 1 and dict(formula.atoms) == {element_of(next(iter(formula.atoms))).symbol: 1}
    lines = [Message("explain.read-symbols", symbols=_symbols(every))] if every and not is_one_symbol else []
    units = formula.parts[0].units
    lines += _counts(units)
    groups = [unit for unit in units if isinstance(unit, Group)]
    lines += [_group(group) for group in list(dict.fromkeys(groups))[:_MOST_OF_A_KIND]]
    if len(formula.parts) > 1:
        hydrate = subject.identity.kind == "hydrate" or bool(subject.identity.water)
        lines += [_dotted(formula.parts[0], part, hydrate) for part in formula.parts[1 : _MOST_OF_A_KIND + 1]]
    lines += [Message(f"explain.read-{word}-bond") for sign, word in _BONDS.items() if sign in {u.bond for u in every}]
    repeated = [
        key for key, times in Counter(unit.key for unit in every if isinstance(unit, Atom)).items() if times > 1
    ]
    if repeated:
        totals = _tally({key: formula.atoms[key] for key in repeated})
        lines.append(Message("explain.read-repeated", symbols=list(map(symbol_text, repeated)), totals=totals))
    if formula.charge and formula.atoms:
        key = "explain.read-positive" if formula.charge > 0 else "explain.read-negative"
        lines.append(Message(key, sign=charge_text(formula.charge), count=abs(formula.charge)))
    if written.state:
        lines.append(Message(f"explain.read-state-{written.state}"))
    if written.coefficient != formula.coefficient:
        lines.append(Message("explain.read-coefficient", count=number_text(written.coefficient), formula=formula))
    return lines


def _symbols(units: Sequence[Unit]) -> list[Message]:
    atoms = {(atom.key, _as_written(atom)): atom for atom in units if isinstance(atom, Atom)}
    return [_symbol(atom) for atom in atoms.values()]


def _as_written(atom: Atom) -> str:
    """D where the formula has D, and ²H where it has that."""
    return UNICODE.units([Atom(atom.symbol, mass_number=atom.mass_number)])


def _symbol(atom: Atom) -> Message:
    element = element_of(atom.key)
    if atom.key == element.symbol:
        return Message("explain.symbol-is", symbol=atom.key, name=element.name)
    mass_number = mass_number_of(atom.key)
    neutrons = mass_number - element.number
    return Message(
        "explain.isotope-is", symbol=_as_written(atom), name=element.name, mass_number=mass_number, neutrons=neutrons
    )


def _counts(units: Sequence[Unit]) -> list[Message]:
    atoms = [unit for unit in units if isinstance(unit, Atom)]
    counted = list(dict.fromkeys((atom.key, _as_written(atom), atom.count) for atom in atoms if atom.count != 1))
    lines = [
        Message(
            "explain.read-count" if count.denominator == 1 else "explain.read-ratio",
            count=number_text(count),
            symbol=symbol,
            name=element_of(key).name,
        )
        for key, symbol, count in counted[:_MOST_OF_A_KIND]
    ]
    single = list(dict.fromkeys(_as_written(atom) for atom in atoms if atom.count == 1))
    return [*lines, Message("explain.read-single", symbols=single)] if single and len(units) > 1 else lines


def _group(group: Group) -> Message:
    inside = UNICODE.units(group.units)
    totals = _tally(count_atoms([group]))
    if group.count == 1:
        return Message("explain.read-group-once", inside=inside, totals=totals)
    symbols = list(map(symbol_text, count_atoms(group.units)))
    if group.count == 2 and len(symbols) == 2:
        return Message("explain.read-group-doubled", symbols=symbols, totals=totals)
    return Message("explain.read-group", count=number_text(group.count), inside=inside, totals=totals)


def _dotted(first: Part, part: Part, hydrate: bool) -> Message:
    partner = Formula([Part(part.units)])
    key = "explain.read-hydrate" if hydrate and str(partner) == "H2O" else "explain.read-dot"
    return Message(key, count=number_text(part.coefficient), partner=partner, first=Formula([first]))


def _tally(atoms: dict[str, Count]) -> list[Message]:
    return [Message("explain.so-many", count=number_text(count), what=symbol_text(key)) for key, count in atoms.items()]


def _flattened(units: Sequence[Unit]) -> Iterator[Unit]:
    for unit in units:
        yield unit
        if isinstance(unit, Group):
            yield from _flattened(unit.units)
