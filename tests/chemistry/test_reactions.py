from functools import cache
from itertools import product
from pathlib import Path

import pytest

from chemforest import parse
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.reactions import ionisation, net_ionic, predict, react, would_not_happen
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.rules import first_fitting, rules
from chemforest.chemistry.reactions.tables import members
from chemforest.chemistry.substances.identity import listed_formulas
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import render
from chemforest.teaching.balancing import work_out

LINES = (Path(__file__).parent / "reaction-cases.txt").read_text("utf-8").splitlines()
CASES = [line.split(" => ") for line in LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("typed", "expected"), CASES)
def test_school_reactions_and_traps(typed, expected):
    substances, _, by = typed.partition(" ; ")
    found = react(substances, by or None)
    assert str(found.equation or found.status) == expected


POOL = [*listed_formulas()[:175], "NaH", "Mg3N2", "NaF", "KCN", "Al(NO3)3", "SrCl2"]
FORMS = [(None, ""), ("aq", ""), ("s", ""), ("l", ""), ("g", ""), ("aq", "dilute")]
FORMS += [(None, word) for word in ("concentrated", "excess", "limited", "hot")]


@cache
def reagent(text, state, qualifier):
    return Reagent(parse(text), state, frozenset(qualifier.split()))


@cache
def examples_of(pattern):
    """A few reagents that fit, in the plainest form that does."""
    named = sorted(word for word in members(pattern) if word[0] in "([" or (word[0].isupper() and "/" not in word))
    for form in FORMS:
        shaped = (reagent(text, *form) for text in dict.fromkeys([*named, *POOL]) if "/" not in text)
        if fitting := [each for each in shaped if each.fits(pattern)]:
            return fitting
    return []


def reaches(rule, reagents):
    found = len(set(reagents)) == len(reagents) and first_fitting(reagents, rule.by)
    return found and found[0] is rule and predict(reagents, rule.by).status == rule.status


def test_every_rule_is_reached_and_gives_a_sound_answer():
    unreached = []
    for rule in rules():
        chosen = next((each for each in product(*map(examples_of, rule.reactants)) if reaches(rule, each)), None)
        if not chosen:
            unreached.append(rule.reactants)
            continue
        found = predict(chosen, rule.by)
        equations = [found.equation, found.ionic, *(half.equation for half in found.halves)]
        assert all(equation.is_balanced for equation in equations if equation)
        assert all(render([found.details, found.warnings, found.notes], lang) for lang in ("en", "ja"))
    assert not unreached


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("Pb(NO3)2 + KI", "A yellow precipitate of lead(II) iodide"),
        ("Zn + CuSO4", "from blue to colourless"),
        ("Cl2 + KBr", "from colourless to orange"),
        ("CaCO3 + HCl", "limewater"),
        ("I2 + SO2 + H2O", "from brown to colourless"),
        ("I2 + H2S", "A pale yellow precipitate of sulfur"),
        ("Cl2 + NaOH", "yellow-green gas is taken up"),
        ("NH4Cl + Ba(OH)2", "very cold"),
    ],
)
def test_what_would_be_seen(typed, seen):
    assert seen in render(list(react(typed).seen), "en")


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("FeS + HCl", "toxic-gas"),
        ("bleach + ammonia", "bleach"),
        ("K + CuSO4", "violent-metal"),
        ("Mg + HCl", "flammable-gas"),
    ],
)
def test_warnings_are_given_even_where_the_answer_is_unknown(typed, code):
    assert code in [warning.code for warning in react(typed).warnings]


@pytest.mark.parametrize("name", ["copper", "iron", "lead", "tin", "mercury", "銅", "鉄"])
def test_a_metal_with_several_charges_is_not_said_to_be_read_as_itself(name):
    assert react(f"{name} + helium").notes == ()


@pytest.mark.parametrize("typed", ["Na + KCl(l)", "F2 + NaCl(s)"])
def test_water_is_not_blamed_where_there_is_none(typed):
    assert "water" not in react(typed).reason.render("en")


@pytest.mark.parametrize(
    ("typed", "balanced"),
    [
        ("iron + oxygen -> iron oxide", "4Fe + 3O2 -> 2Fe2O3"),
        ("aluminium + iron oxide -> aluminium oxide + iron", "2Al + Fe2O3 -> Al2O3 + 2Fe"),
        ("iron + water -> iron oxide + hydrogen", "3Fe + 4H2O -> Fe3O4 + 4H2"),
    ],
)
def test_iron_oxide_is_the_one_that_a_school_book_means(typed, balanced):
    assert str(work_out(typed).result.balanced) == balanced


def test_numbers_in_front_that_suggest_another_reaction_get_a_note():
    assert "amounts-ignored" in [note.code for note in react("2C + O2").notes]
    assert not react("Zn + 2HCl").notes


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("zink + HCl", "unknown-name"),
        ("Zn + hcl", "wrong-case"),
        ("Zn +", "missing-substance"),
        ("C+" * 9 + "C", "too-many"),
    ],
)
def test_faulty_input(typed, code):
    with pytest.raises(ChemforestError) as caught:
        react(typed)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("CuCl2", "CuCl2 -> Cu^2+ + 2Cl-"),
        ("H2SO4", "H2SO4 -> 2H+ + SO4^2-"),
        ("Ca(OH)2", "Ca(OH)2 -> Ca^2+ + 2OH-"),
        ("CH3COOH", "CH3COOH <=> H+ + CH3COO-"),
        ("AgCl", None),
        ("C2H5OH", None),
        ("CaO", None),
    ],
)
def test_ionisation(formula, expected):
    found = ionisation(parse(formula))
    assert (found and {*found.terms, found.reversible}) == (
        expected and {*parse_equation(expected).terms, "<" in expected}
    )


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("H2SO4 + NaOH", "H+(aq) + OH-(aq) -> H2O(l)"),
        ("CH3COOH + NaOH", "CH3COOH(aq) + OH-(aq) -> CH3COO-(aq) + H2O(l)"),
        ("CaCO3 + HCl", "CaCO3(s) + 2H+(aq) -> Ca^2+(aq) + H2O(l) + CO2(g)"),
        ("Mg + O2", "None"),
    ],
)
def test_net_ionic_equations(typed, expected):
    assert str(net_ionic(react(typed).equation)) == expected


@pytest.mark.parametrize(
    ("equation", "doubted"),
    [
        ("Cu + ZnSO4 -> CuSO4 + Zn", True),
        ("Cu + H2SO4 -> CuSO4 + H2", True),
        ("Cu + H2SO4 -> CuSO4 + SO2 + H2O", False),
        ("Fe + H2O -> Fe3O4 + H2", False),
        ("NaCl + H2O -> NaOH + H2 + Cl2", False),
        ("NaCl + H2SO4 -> Na2SO4 + HCl", False),
        ("Al + H2O -> Al(OH)3 + H2", False),
        ("CaO + C -> CaC2 + CO", False),
        ("Zn + HCl -> ZnCl2 + H2", False),
    ],
)
def test_an_equation_is_doubted_only_where_nothing_would_make_it_happen(equation, doubted):
    assert bool(would_not_happen(parse_equation(equation))) == doubted


@pytest.mark.parametrize(
    ("words", "substances", "by"),
    [
        ("burning methane", "CH4 + O2", None),
        ("マグネシウムの燃焼", "Mg + O2", None),
        ("electrolysis of brine", "NaCl(aq)", "electrolysis"),
        ("水の電気分解", "H2O", "electrolysis"),
        ("CuCO3 + heat", "CuCO3", "heat"),
        ("炭酸水素ナトリウムを加熱", "NaHCO3", "heat"),
    ],
)
def test_words_may_say_what_is_done(words, substances, by):
    assert react(words).equation.plain() == react(substances, by).equation.plain()
