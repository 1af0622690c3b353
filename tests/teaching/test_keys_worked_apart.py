"""Every question of the units, worked again from its own words, with none of chemforest's chemistry."""

import math
import random
import re
import unicodedata
from collections import Counter
from fractions import Fraction

import periodictable
import pytest

from chemforest.teaching.questions.kinds import ALL_KINDS
from chemforest.teaching.units.library import all_units

SERIES = ["K", "Na", "Li", "Ba", "Ca", "Mg", "Al", "Zn", "Fe", "Sn", "Pb", "H", "Cu", "Hg", "Ag"]
HALOGENS = ["F", "Cl", "Br", "I"]
# Formula, charge and name.
IONS = [
    (formula, int(charge), name)
    for formula, charge, name in re.findall(
        r"(\w+) ([+-]\d) (\S+)",
        """H +1 hydrogen  Li +1 lithium  Na +1 sodium  K +1 potassium  Ag +1 silver  NH4 +1 ammonium  Mg +2 magnesium
        Ca +2 calcium  Ba +2 barium  Zn +2 zinc  Al +3 aluminium  Cu +2 copper(II)  Cu +1 copper(I)  Fe +2 iron(II)
        Fe +3 iron(III)  Pb +2 lead(II)  Sn +2 tin(II)  F -1 fluoride  Cl -1 chloride  Br -1 bromide  I -1 iodide
        O -2 oxide  S -2 sulfide  N -3 nitride  OH -1 hydroxide  NO3 -1 nitrate  NO2 -1 nitrite  SO4 -2 sulfate
        SO3 -2 sulfite  CO3 -2 carbonate  HCO3 -1 hydrogencarbonate  PO4 -3 phosphate  ClO3 -1 chlorate
        MnO4 -1 permanganate""",
    )
]
FIXED_NUMBERS = {"Na": 1, "K": 1, "Ag": 1, "Mg": 2, "Zn": 2, "H": 1, "O": -2, "Cl": -1, "Br": -1, "I": -1}
GASES = {"H2", "O2", "N2", "Cl2", "CO2", "CH4", "C3H8", "C4H10"}


def plain(text):
    raised = re.sub("[²³⁴]?[⁺⁻]", r"^\g<0>", text)
    spelt = unicodedata.normalize("NFKC", re.sub("10(?=[²³])", "10^", raised)).replace("−", "-").replace("→", "->")
    return re.sub("(?:bi|hydrogen )carbonate", "hydrogencarbonate", spelt.replace("aluminum", "aluminium"))


def atoms(formula):
    dry, _, water = formula.partition("·")
    dry += "H2O" * int(water.removesuffix("H2O") or 1) if water else ""
    dry = re.sub(r"\((\w+)\)(\d?)", lambda found: found[1] * int(found[2] or 1), dry)
    return Counter(symbol for symbol, n in re.findall(r"([A-Z][a-z]?)(\d*)", dry) for _ in range(int(n or 1)))


def read_term(text):
    """The coefficient, formula and charge of "2Fe^3+(aq)"."""
    count, formula, size, sign = re.fullmatch(r"(\d*)(.+?)(?:\^(\d?))?([+-]?)(?:\([a-z]+\))?", text).groups()
    return int(count or 1), formula, int(f"{sign}{size or 1}" if sign else 0)


def sides(equation):
    return [[read_term(term) for term in side.split(" + ")] for side in re.split(" (?:->|<=>) ", equation)]


def salt(cation, anion):
    multiple = math.lcm(cation[1], anion[1])
    counted = ((ion[0], multiple // abs(ion[1])) for ion in (cation, anion))
    return "".join(f if n == 1 else f"({f}){n}" if atoms(f).total() > 1 else f"{f}{n}" for f, n in counted)


SALTS = {salt(cation, anion): (cation, anion) for cation in IONS for anion in IONS if cation[1] > 0 > anion[1]}


def ion_named(name):
    """Without a numeral, the first that is listed."""
    return next((ion for ion in IONS if name in (ion[2], ion[2].partition("(")[0])), None)


def ions_named(name):
    acids = {"hydrochloric": "chloride", "sulfuric": "sulfate", "nitric": "nitrate"}
    words = re.sub("^(?:dilute|molten) | solution$", "", name).split()
    pair = [ion_named(word) for word in (("hydrogen", acids.get(words[0])) if words[-1] == "acid" else words)]
    return pair if len(pair) == 2 and all(pair) else None


def dissolves(cation, anion):
    if cation[0] in ("H", "Li", "Na", "K", "NH4") or anion[0] == "NO3":
        return True
    if anion[0] in HALOGENS:
        return cation[0] not in ("Ag", "Pb")
    return anion[0] == "SO4" and cation[0] not in ("Ba", "Pb", "Ca")


def symbol_of(name):
    return periodictable.elements.name(name.replace("aluminium", "aluminum")).symbol


def oxidation_number(symbol, formula, charge):
    counts = atoms(formula)
    if len(counts) > 1 and formula in SALTS and not charge and formula != "MnO2":
        return next(oxidation_number(symbol, *ion[:2]) for ion in SALTS[formula] if symbol in atoms(ion[0]))
    others = [each for each in counts if each != symbol]
    if unknown := [each for each in others if each not in FIXED_NUMBERS or (each == "Cl" and "O" in counts)]:
        assert len(unknown) == 1
        return FIXED_NUMBERS[symbol]
    return Fraction(charge - sum(FIXED_NUMBERS[each] * counts[each] for each in others), counts[symbol])


def check_equation(question, text):
    for answer in question.key.answers:
        left, right = (
            (
                Counter(symbol for n, formula, _ in side for symbol in list(atoms(formula).elements()) * n),
                sum(n * charge for n, _, charge in side),
            )
            for side in sides(answer)
        )
        assert left == right
        assert math.gcd(*(n for side in sides(answer) for n, _, _ in side)) == 1
    left, right = sides(question.key.answers[0])
    if question.kind == "ionisation":
        assert [term[1:] for term in right] == [ion[:2] for ion in SALTS[left[0][1]]]
    elif question.kind == "ionic-equation":
        assert not {term[1:] for term in left} & {term[1:] for term in right}
    elif electrode := re.search("at the (cathode|anode)", text):
        assert ("e", -1) in [term[1:] for term in (left if electrode[1] == "cathode" else right)]


def molar_mass(question, text):
    weights = dict(re.findall(r"([A-Z][a-z]?) = ([\d.]+)", text))
    return sum(float(weights[symbol]) * count for symbol, count in atoms(question.subject).items())


def check_mass(question, text):
    assert float(question.answer.en) == pytest.approx(molar_mass(question, text), abs=0.051)


def check_amount(question, text):
    text = text.replace("×10^", "e")

    def in_a_mole(unit):
        if unit in ("mol", "g"):
            return 1 if unit == "mol" else molar_mass(question, text)
        return float(re.search(r"(?:gas|constant): ([\d.e]+)", text)[1])

    given, unit = re.search(r"(\d[\d.e]*) (\w+)", text).groups()
    value, _, wanted = question.key.answers[0].partition(" ")
    assert float(value) == pytest.approx(float(given) / in_a_mole(unit) * in_a_mole(wanted), rel=0.002)


def check_atoms(question, text):
    counts, asked = atoms(question.subject), re.search(r"How many ([A-Z][a-z]?) atoms", text)
    assert int(question.answer.en) == (counts[asked[1]] if asked else counts.total())


def check_symbol(question, text):
    asked = re.search(r"(\w+)\?", text)[1]
    name, symbol = (asked, question.answer.en) if "symbol of" in text else (question.answer.en, asked)
    assert symbol_of(name) == symbol


def check_ion(question, text):
    name = re.search(r"(\S+) ion(?:,|$)", text if "formula" in text else plain(question.answer.en))[1]
    assert read_term(question.key.answers[0])[1:] == ion_named(name)[:2]


def check_ions(question, text):
    """Joined into a formula, or split from one."""
    written = re.findall(r"\w+\^\d?[+-]", text if question.kind == "ions" else plain(question.solution.en))
    cation, anion = sorted((read_term(each)[1:] for each in written), key=lambda ion: -ion[1])
    assert atoms(salt(cation, anion)) == atoms(question.answer.en if question.kind == "ions" else question.subject)


def check_formula(question, text):
    """Of the salts and the bench acids; the others' names are looked up, not worked out."""
    name = plain(question.answer.en) if question.kind == "name" else re.search(r"formula of (.+)[.?]", text)[1]
    if pair := ions_named(name):
        assert salt(*pair) == (question.subject if question.kind == "name" else question.answer.en)


def check_classify(question, text):
    if not question.subject:
        assert question.answer.en == "a mixture"
    elif "molecules" in text:
        giant = set(SERIES) - {"H"} & set(atoms(question.subject)) or re.match(r"C$|Si|\(?NH4", question.subject)
        assert question.answer.en == ("no" if giant else "yes")
    else:
        assert question.answer.en == ("an element" if len(atoms(question.subject)) == 1 else "a compound")


def check_oxidation_number(question, text):
    if asked := re.search(r"number of (\w+) in (\S+)\?", text):
        assert int(question.answer.en) == oxidation_number(asked[1], *read_term(asked[2])[1:])
        return
    symbol = question.answer.en
    before, after = (
        {oxidation_number(symbol, *term[1:]) for term in side if symbol in atoms(term[1])}
        for side in sides(text.splitlines()[-1])
    )
    assert min(after) < max(before) if "reduced" in text else max(after) > min(before)


def check_states(question, text):
    equation = question.key.answers[0]
    for formula, state in re.findall(r"\d*(\S+)\((s|l|g|aq)\)", equation):
        is_dissolved = "(aq)" in equation and formula in SALTS and dissolves(*SALTS[formula])
        assert state == ("l" if formula == "H2O" else "g" if formula in GASES else "aq" if is_dissolved else "s")


def at_an_electrode(substance, electrode):
    cation, anion = ions_named(substance) or (ion_named("hydrogen"), ion_named("oxide"))
    if electrode == "anode":
        return f"{anion[0]}2" if anion[0] in HALOGENS else "O2"
    return cation[0] if "molten" in substance or SERIES.index(cation[0]) > SERIES.index("H") else "H2"


def displaced(element, compound):
    symbol, (cation, anion) = symbol_of(element.removesuffix(" water")), ions_named(compound)
    if symbol in HALOGENS:
        wins = HALOGENS.index(symbol) < HALOGENS.index(anion[0])
        return {salt(cation, (symbol, -1)), f"{anion[0]}2"} if wins else set()
    wins = SERIES.index(symbol) < SERIES.index(cation[0])
    return {salt(ion_named(element), anion), cation[0].replace("H", "H2")} if wins else set()


def check_products(question, text):
    """What follows from the series, solubility or neutralisation. The rest at least keeps its elements."""
    made = set(question.key.answers[0].split(" + ")) - {"none"}
    if found := re.search(r"electrolysis of (.+) with inert.* at the (\w+)", text):
        assert made == {at_an_electrode(*found.groups())}
    elif found := re.search("when (.+) and (.+) are mixed", text):
        (first, second), (third, fourth) = map(ions_named, found.groups())
        assert made == {salt(*pair) for pair in ((first, fourth), (third, second)) if not dissolves(*pair)}
    elif found := re.search(r"when (.+) is added to (.+?)\?", text):
        assert made == displaced(*found.groups())
    elif found := re.search(r"when (.+) reacts with (.+?)\?", text.replace("reacts with water", "")):
        acid, base = sorted(map(ions_named, found.groups()), key=lambda pair: pair[0][0] != "H")
        assert made == {salt(base[0], acid[1]), "H2O", *(["CO2"] if "carbonate" in text else [])}
    else:
        others = [formula for formula in question.substances if formula not in made]
        assert {symbol for each in made for symbol in atoms(each)} == {s for each in others for s in atoms(each)}


CHECKS = {
    **dict.fromkeys(("balance", "equation", "ionisation", "ionic-equation", "half-equation"), check_equation),
    **dict.fromkeys(("formula", "choose-formula", "name"), check_formula),
    **dict.fromkeys(("ions", "split"), check_ions),
    "mass": check_mass,
    "amount": check_amount,
    "atoms": check_atoms,
    "symbol": check_symbol,
    "ion": check_ion,
    "classify": check_classify,
    "oxidation-number": check_oxidation_number,
    "states": check_states,
    "products": check_products,
}


@pytest.mark.parametrize("name", CHECKS)
def test_each_key_agrees(name):
    kind, settings = (
        ALL_KINDS[name],
        [unit.setting(random.Random(0), None) for unit in all_units() if name in unit.kinds],
    )
    questions = {each for s in settings for subject in kind.about.subjects(s) for each in kind.questions(s, subject)}
    assert len(questions) > 20
    for question in questions:
        try:
            CHECKS[name](question, plain(question.text("en")))
        except Exception as fault:
            raise AssertionError(f"{question.text('en')} {question.answer.en}") from fault
