"""Each calculation is worked again from the English text of its question alone, with none of chemforest's chemistry."""

import math
import random
import re
import unicodedata
from collections import Counter

import pytest

from chemforest.teaching.questions import deal_quiz
from chemforest.teaching.questions.dealing import deal_one_by_one
from chemforest.teaching.units.library import all_units, built_in_unit

SEEDS_FOR_EACH_KIND = 170
NUMBER = r"(?<![\w.()])(\d+(?:\.\d+)?(?:e-\d+)?)"
FORMULA = r"([A-Z(][A-Za-z\d()·]*)"
SYMBOLS = {
    "hydrogen": "H", "carbon": "C", "nitrogen": "N", "oxygen": "O", "sodium": "Na", "magnesium": "Mg", "sulfur": "S",
    "aluminium": "Al", "aluminum": "Al",
    "chlorine": "Cl", "potassium": "K", "calcium": "Ca", "iron": "Fe", "copper": "Cu",
}  # fmt: skip
DENSITIES = {
    "aluminium": 2.70, "iron": 7.87, "copper": 8.96, "zinc": 7.13, "magnesium": 1.74, "silver": 10.49, "gold": 19.3,
    "lead": 11.34, "titanium": 4.51, "mercury": 13.55, "ethanol": 0.789,
}  # fmt: skip
SATURATED_PERCENTS = {"NaCl": 26.4, "KNO3": 24, "CuSO4": 16.8, "NH4Cl": 27, "KCl": 25.4, "Na2CO3": 17.7, "MgSO4": 25.2}
ATOMIC_WEIGHTS = {"Li": 6.94, "B": 10.81, "Mg": 24.31, "Si": 28.09, "Cl": 35.45, "K": 39.10, "Cu": 63.55, "Br": 79.90}
JOINING_RATIOS = {"copper": 4, "magnesium": 3 / 2, "iron": 7 / 4, "carbon": 3 / 8, "hydrogen": 1 / 8}


def atoms(formula):
    dry, _, water = formula.partition("·")
    dry += "H2O" * int(water.removesuffix("H2O") or 0)
    dry = re.sub(r"\((\w+)\)(\d)", lambda found: found[1] * int(found[2]), dry)
    counts = Counter()
    for symbol, count in re.findall(r"([A-Z][a-z]?)(\d*)", dry):
        counts[symbol] += int(count or 1)
    return counts


class Paper:
    """What a pupil can read off the question."""

    def __init__(self, question):
        def plain(text):
            return unicodedata.normalize("NFKC", text.replace("×10⁻", "e-").replace("m³", "m_"))

        self.asked, self.given = plain(question.prompt.en), plain("\n".join(line.en for line in question.given))
        self.numbers = [float(each) for each in re.findall(NUMBER, self.asked)]
        self.weights = {key: float(value) for key, value in re.findall(r"([A-Z][a-z]?) = ([\d.]+)", self.given)}
        equation = re.search("Equation: (.*)", self.given)
        sides = [re.findall(rf"(\d*){FORMULA}", side) for side in equation[1].split("→")] if equation else [[], []]
        self.reactants, self.products = ({text: int(count or 1) for count, text in side} for side in sides)
        self.coefficients = self.reactants | self.products

    def find(self, pattern):
        found = re.search(pattern, self.asked)
        return found and found[1]

    def mass(self, formula):
        return sum(self.weights[symbol] * count for symbol, count in atoms(formula).items())

    def per_mole(self, formula, unit):
        if unit in ("L", "dm_"):
            stated = re.search(rf"gas: {NUMBER}", self.given)
            return float(stated[1]) if stated else 1
        return self.mass(formula) if unit == "g" else 1

    def extents(self):
        amounts = re.findall(rf"{NUMBER} (g|mol|L|dm_) of {FORMULA}", self.asked)
        return {text: float(size) / self.per_mole(text, unit) / self.coefficients[text] for size, unit, text in amounts}


def density(paper):
    first, second = paper.numbers[:2]
    true = DENSITIES[paper.find(r"(?:sample|density) of (\w+)")]
    if "its density" in paper.asked:
        assert first / second == pytest.approx(true, rel=0.005)
        return first / second
    assert first == pytest.approx(true, rel=0.005)
    return first * second if "the mass of" in paper.asked else second / first


def percent_solution(paper):
    first, second = paper.numbers[:2]
    return {
        "You dissolve": 100 * first / (first + second),
        "There is": 100 * first / second,
        "A solution": first * second / 100,
        "You want": first * (100 - second) / 100,
        "You use": first * (100 - second) / second,
    }[paper.find(r"(\w+ \w+)")]


def mass_ratio(paper):
    if "reaction" in paper.asked:
        used, made = (
            sum(map(float, re.findall(NUMBER, paper.find(rf"{verb} (.*?)\. [A-Z]") or "")))
            for verb in ("uses up", "makes")
        )
        return made - used if "has reacted" in paper.asked else used - made
    if "smallest whole" in paper.asked:
        return paper.numbers[0] / (paper.numbers[1] - paper.numbers[0])
    compound, first, second = re.match(r"When (.*?) is made, the masses of (\w+) and (\w+)", paper.asked).groups()
    one, other, *masses = paper.numbers
    assert one / other == JOINING_RATIOS[first]
    if "runs out" in paper.asked:
        return min(masses[0] / one, masses[1] / other) * (one + other)
    parts = {first: one, second: other, compound: one + other}
    return masses[0] * parts[paper.find("What mass of (.*?),")] / parts[paper.find(r"g of ([a-z ]+)\?")]


def isotopes(paper):
    found = re.findall(rf"{NUMBER}% (\d+)([A-Z][a-z]?)", paper.asked)
    mean = sum(float(percent) * int(number) for percent, number, _ in found) / 100
    assert mean == pytest.approx(ATOMIC_WEIGHTS.get(found[0][2], mean), abs=0.11)
    return mean


def share(paper):
    formula, part = paper.find(f"mass of {FORMULA}"), paper.find(r" is (\w+)")
    if part == "water":
        return 100 - 100 * paper.mass(formula.partition("·")[0]) / paper.mass(formula)
    return 100 * atoms(formula)[SYMBOLS[part]] * paper.weights[SYMBOLS[part]] / paper.mass(formula)


def empirical(paper):
    found = re.findall(rf"{NUMBER}(?:%| g of) (\w+)", paper.asked)
    moles = {SYMBOLS[name]: float(size) / paper.weights[SYMBOLS[name]] for size, name in found}
    if molar_mass := paper.find(f"molar mass is {NUMBER}"):
        return {symbol: round(each * float(molar_mass) / 100) for symbol, each in moles.items()}
    tries = ({key: each * factor / min(moles.values()) for key, each in moles.items()} for factor in range(1, 7))
    whole = next(counts for counts in tries if all(abs(each - round(each)) < 0.08 for each in counts.values()))
    return {symbol: round(each) for symbol, each in whole.items()}


def reacting_amounts(paper):
    wanted, unit = re.match(rf"What \w+ of {FORMULA}, in (\w+)", paper.asked).groups()
    [extent] = paper.extents().values()
    return extent * paper.coefficients[wanted] * paper.per_mole(wanted, unit)


def limiting(paper):
    extents = paper.extents()
    if wanted := paper.find(f"greatest mass of {FORMULA}"):
        return min(extents.values()) * paper.coefficients[wanted] * paper.mass(wanted)
    return atoms(min(extents, key=extents.get))


def percentage_yield(paper):
    if wanted := paper.find(f"economy of making {FORMULA}"):
        spent = sum(count * paper.mass(text) for text, count in paper.reactants.items())
        return 100 * paper.products[wanted] * paper.mass(wanted) / spent
    most, actual = paper.extents().values() if paper.reactants else paper.numbers[:2]
    return 100 * actual / most


def concentration(paper):
    first, second, third, *_ = *paper.numbers, None
    if "made up to" in paper.asked:
        return first * second / third
    if "must be diluted" in paper.asked:
        return second * third / first
    if solute := paper.find(f"What mass of {FORMULA}"):
        return first / 1000 * second * paper.mass(solute)
    if " g of " in paper.asked and "in mol/" in paper.asked:
        second /= paper.mass(paper.find(f"g of {FORMULA}"))
    return second / first * 1000


def titration(paper):
    half, volume, strength = paper.numbers[:3]
    wanted, known = re.findall(f"{FORMULA} solution", paper.asked)
    return volume * strength * paper.reactants[wanted] / paper.reactants[known] / half


def ph(paper):
    counts, formula = atoms(paper.find(f"{FORMULA} solution")), paper.find(f"{FORMULA} solution")
    molar = paper.numbers[0] if len(paper.numbers) == 1 else paper.numbers[0] * paper.numbers[1] / paper.numbers[2]
    power = -math.log10(molar * counts["H"])
    return 14 - power if "OH" in formula else power


WORKED_APART = {
    "density": density,
    "percent-solution": percent_solution,
    "mass-ratio": mass_ratio,
    "isotopes": isotopes,
    "share": share,
    "empirical": empirical,
    "reacting-amounts": reacting_amounts,
    "limiting": limiting,
    "yield": percentage_yield,
    "concentration": concentration,
    "titration": titration,
    "ph": ph,
}


def dealt(kind):
    units = [unit for unit in all_units() if kind in unit.kinds]
    quizzes = (
        deal_quiz(units[seed % len(units)], 1, random.Random(seed), [kind]) for seed in range(SEEDS_FOR_EACH_KIND)
    )
    return {question.id: question for [question] in quizzes}.values()


def check_answer(question, expected):
    answer = question.answer.en
    if isinstance(expected, dict):
        assert atoms(answer) == expected
    elif ":" in answer:
        first, second = map(int, answer.split(":"))
        assert (first / second, math.gcd(first, second)) == (pytest.approx(expected), 1)
    else:
        digits = re.match(r"[\d.]+", answer)[0]
        asks_rounding = re.search("significant|decimal", question.prompt.en)
        allowed = 0.5001 * 10.0 ** -len(digits.partition(".")[2]) if asks_rounding else 1e-9 * expected
        assert abs(float(digits) - expected) <= allowed
        assert len(digits.replace(".", "").strip("0")) <= 4
        assert not question.mark(f"{expected * 1.02 + 2 * allowed:.6f}{answer.removeprefix(digits)}").right


@pytest.mark.parametrize("kind", WORKED_APART)
def test_each_answer_follows_from_what_is_printed_and_no_foreseen_one_is_right(kind):
    questions = dealt(kind)
    assert len(questions) >= 15
    for question in questions:
        check_answer(question, WORKED_APART[kind](Paper(question)))
        assert question.mark(question.answer.en).right, question
        for slip in question.key.foreseen:
            mark = question.mark(slip.text.en)
            assert (mark.verdict, bool(mark.mistake)) == ("wrong", True), (slip, question)


def test_no_solution_is_stronger_than_a_saturated_one():
    for question in dealt("percent-solution"):
        percent = re.search(f"{NUMBER}%", f"{question.prompt.en} {question.answer.en}")[1]
        assert float(percent) <= SATURATED_PERCENTS.get(question.subject, 40)


@pytest.mark.parametrize(
    ("unit_id", "phrase", "slip", "mistake"),
    [
        ("jp-1-density", "its density", lambda mass, volume: volume / mass, "upside-down"),
        ("jp-1-solutions", "You dissolve", lambda solute, water: 100 * solute / water, "divided-by-water"),
        ("jp-2-mass", "can be made from", lambda one, other, mass: mass * other / one, "part-for-compound"),
        ("gcse-quantitative", "In theory", lambda most, actual: 100 * most / actual, "upside-down"),
        ("jp-basic-concentration", " mol of", lambda volume, moles: moles / volume, "volume-unconverted"),
        (
            "gcse-acids",
            "H₂SO₄ solution is just",
            lambda own, volume, molar: volume * molar / own,
            "coefficients-ignored",
        ),
        ("us-acids", r"pH of \S+ mol/L KOH", lambda molar: -math.log10(molar), "poh-for-ph"),
    ],
)
def test_a_usual_mistake_is_known_by_its_bare_number(unit_id, phrase, slip, mistake):
    unit = built_in_unit(unit_id)
    quiz = deal_one_by_one(unit, 150, random.Random(1), [kind for kind in unit.kinds if kind in WORKED_APART])
    question = next(each for each in quiz if re.search(phrase, each.prompt.en))
    assert question.mark(f"{slip(*Paper(question).numbers):.3g}").mistake == mistake
