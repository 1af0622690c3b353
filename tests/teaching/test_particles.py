import re
from collections import Counter
from itertools import combinations
from math import acos, degrees, dist

import pytest

from chemforest import load_ladder, parse
from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.entries import substances
from chemforest.chemistry.substances.identity import identify, listed_formulas
from chemforest.chemistry.substances.ions import ions
from chemforest.teaching.explanation.subject import find_subject
from chemforest.teaching.particles.pictures import MOST_ATOMS, crystal_picture, picture_of, unit_picture
from chemforest.teaching.particles.structures import network_of, structure_of, structure_table

GROUPS = {1: "H", 3: "B Al", 4: "C Si Ge Sn", 5: "N P As", 6: "O S Se Te", 7: "F Cl Br I", 8: "Xe"}
OUTER_ELECTRONS = {symbol: count for count, symbols in GROUPS.items() for symbol in symbols.split()}
RADICALS = {"NO", "NO2", "O2^+", "O2^-", "O3^-"}
HALF_BONDED = {"H2^+", "HF2^-"}


def balls_of(picture):
    return [ball for particle in picture.particles for ball in particle.balls]


def symbols(balls):
    return Counter(ball.symbol for ball in balls)


def neighbours(structure, index):
    return [(one + other - index, order) for one, other, order in structure.bonds if index in (one, other)]


def unshared_electrons(structure, index):
    bonds = sum(order for _, order in neighbours(structure, index))
    return OUTER_ELECTRONS[structure.balls[index].symbol] - structure.charges[index] - bonds


def angle(structure, index):
    middle = structure.balls[index][1:3]
    one, other = (structure.balls[each][1:3] for each, _ in neighbours(structure, index))
    left, right, across = dist(middle, one), dist(middle, other), dist(one, other)
    return degrees(acos(max(-1, (left**2 + right**2 - across**2) / (2 * left * right))))


def lit(text, piece):
    """The atoms of each particle that light up for the first piece that is written so."""
    picture = picture_of(parse(text))
    index = [each.text + each.low + each.raised for each in picture.pieces].index(piece)
    found = ([ball.symbol for ball in particle.balls if index in ball.pieces] for particle in picture.particles)
    return ["".join(sorted(each)) for each in found if each]


def test_each_structure_has_its_formulas_atoms_and_charge_in_one_piece():
    for key in structure_table():
        structure, formula = structure_of(key), parse(key)
        assert (symbols(structure.balls), sum(structure.charges)) == (formula.atoms, formula.charge), key
        reached = {0}
        for _ in structure.balls:
            reached |= {each for index in reached for each, _ in neighbours(structure, index)}
        assert len(reached) == len(structure.balls), key
        assert picture_of(formula).kind in ("molecule", "ion"), key


def test_each_atom_has_the_bonds_that_its_electrons_allow():
    for key in structure_table().keys() - HALF_BONDED:
        structure, unpaired = structure_of(key), 0
        for index, ball in enumerate(structure.balls):
            if ball.symbol not in OUTER_ELECTRONS:
                continue
            unshared = unshared_electrons(structure, index)
            shell = unshared + 2 * sum(order for _, order in neighbours(structure, index))
            unpaired += unshared % 2
            assert unshared >= 0, key
            if ball.symbol in ("H", "C", "N", "O", "F"):
                assert shell + unshared % 2 == (2 if ball.symbol == "H" else 8), key
        assert unpaired == (key in RADICALS), key


def test_an_atom_with_two_neighbours_is_straight_or_bent_as_its_lone_pairs_say():
    for key in structure_table().keys() - HALF_BONDED:
        structure = structure_of(key)
        for index, ball in enumerate(structure.balls):
            if ball.symbol in OUTER_ELECTRONS and len(neighbours(structure, index)) == 2:
                if structure.note in ("cage", "unit"):
                    continue
                straight = unshared_electrons(structure, index) in (0, 6)
                assert angle(structure, index) > 175 if straight else 80 < angle(structure, index) < 140, key
    assert angle(structure_of("H2O"), 0) == pytest.approx(104.5, abs=1)


def test_every_role_entry_and_listed_ion_is_drawn_as_it_is_joined():
    roles = [role.parsed for level in ("beginner", "middle", "expert") for role in load_ladder(level).roles]
    wanted = [*roles, *(parse(entry.formula) for entry in substances()), *(ion.formula for ion in ions())]
    unjoined = {str(formula) for formula in wanted if picture_of(formula).kind in ("loose", "tally", "atom")}
    assert unjoined == {"P"}  # red phosphorus has no one structure


def test_a_unit_has_exactly_its_atoms_and_charges_that_cancel_and_no_atom_hides_another():
    for text in [*listed_formulas()[::3], *structure_table(), "Ca10(PO4)6(OH)2"]:
        formula = parse(text)
        picture = unit_picture(formula)
        if picture.kind == "tally" or text in ("D", "T", "D2", "D2O", "HDO"):
            continue
        assert symbols(balls_of(picture)) == formula.atoms, text
        assert sum(particle.charge for particle in picture.particles) == formula.charge, text
        for one, other in combinations(balls_of(picture), 2):
            assert dist(one[1:3], other[1:3]) > 0.9 * (one.radius + other.radius), text


@pytest.mark.parametrize(
    ("text", "piece", "atoms"),
    [
        ("Mg(OH)2", "2", ["HO", "HO"]),
        ("Mg(OH)2", "Mg", ["Mg"]),
        ("CuSO4·5H2O", "5", ["HHO"] * 5),
        ("CuSO4·5H2O", "O4", ["OOOO"]),
        ("(NH4)2SO4", "2", ["HHHHN", "HHHHN"]),
        ("Cu2CO3(OH)2", "O3", ["OOO"]),
        ("SO4^2-", "2−", ["OOOOS"]),
    ],
)
def test_a_piece_of_the_formula_knows_its_atoms(text, piece, atoms):
    assert lit(text, piece) == atoms


def test_a_symbol_that_is_written_twice_points_at_the_right_atoms():
    """In CH3COOH, the H3 are on carbon and the last H is on oxygen."""
    for key in [key for key in structure_table() if re.search(r"CH\d?|OH|NH\d", key) and "^" not in key]:
        picture, structure = picture_of(parse(key)), structure_of(key)
        for index, ball in enumerate(balls_of(picture)):
            before = picture.pieces[ball.pieces[0] - 1].text if ball.pieces[0] else None
            if ball.symbol == "H" and before in ("C", "N", "O"):
                assert structure.balls[neighbours(structure, index)[0][0]].symbol == before, key


@pytest.mark.parametrize(("text", "bonds"), [("C", {"C": 3}), ("Si", {"Si": 4}), ("SiO2", {"Si": 4, "O": 2})])
def test_a_network_keeps_its_ratio_and_each_atoms_bonds(text, bonds):
    patch, _ = network_of(text)
    assert len({count / parse(text).atoms[symbol] for symbol, count in symbols(patch.balls).items()}) == 1
    for ball in patch.balls:
        assert sum(ball[1:3] in (stick[:2], stick[2:4]) for stick in patch.sticks) == bonds[ball.symbol]


def test_a_crystal_keeps_the_ratio_and_only_an_ionic_solid_has_one():
    assert symbols(balls_of(crystal_picture(picture_of(parse("MgCl2"))))) == {"Mg": 8, "Cl": 16}
    assert [crystal_picture(picture_of(parse(text))) for text in ("H2O", "SnCl2", "Mg(HCO3)2", "NaCl2")] == [None] * 4


def test_what_is_not_known_is_not_joined():
    for query in ("NaCl2", "C2H6O", "C2H4O2", "fructose", "FeI3", "NH4OH"):
        subject = find_subject(query)
        picture = picture_of(subject.formula, subject.identity)
        assert picture.kind == "loose", query
        assert "unjoined" in picture.caption.render("en")
        assert not any(particle.sticks or particle.charge for particle in picture.particles)


def test_isotopes_keep_their_labels_and_half_a_water_doubles_the_unit():
    assert [ball.label for ball in balls_of(picture_of(parse("D2O")))] == ["O", "D", "D"]
    plaster = picture_of(parse("CaSO4·0.5H2O"))
    assert (str(plaster.formula), identify(plaster.formula).status) == ("2CaSO4·H2O", "known")


@pytest.mark.parametrize("text", ["C999999H999999", "Fe0.95O", "CH2" * 300, "".join(elements()), "((((H9)9)9)9)9"])
def test_a_huge_or_fractional_formula_gets_a_small_picture(text):
    picture = picture_of(parse(text))
    assert picture.kind == "tally"
    assert 0 < len(balls_of(picture)) < MOST_ATOMS > len(picture.pieces)
