"""The written content, checked with the product's own parser and rules."""

import re
from collections import Counter

import pytest

from chemforest import load_ladder, parse
from chemforest.chemistry.elements import elements, standard_weights
from chemforest.chemistry.equations import parse_equation
from chemforest.chemistry.equations.balancing import imbalances
from chemforest.chemistry.substances.compounds import compounds, other_names
from chemforest.chemistry.substances.dissolving import by_the_rules
from chemforest.chemistry.substances.entries import substance_written, substances
from chemforest.chemistry.substances.identity import identify
from chemforest.chemistry.substances.ions import ion_keyed, ions
from chemforest.chemistry.substances.lookup.name_search import identity_named
from chemforest.chemistry.substances.lookup.naming import implausible
from chemforest.chemistry.substances.pair_rules import known_hydrates, solubility_rules, standing_rules
from chemforest.chemistry.substances.salts import ion_pairs, pair, salt_of, split_hydrate
from chemforest.core.messages import Bilingual, catalogue
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold_name
from chemforest.ladders.names import role_name

KANJI = re.compile("[一-鿿]")
JAPANESE = re.compile("[ぁ-ヺ一-鿿]")
# A run of symbols with a subscript or a charge somewhere in it.
IN_PROSE = re.compile(r"(?<![A-Za-z])(?=[A-Za-z()\[\]·\d]*[₀-₉⁺⁻])[(\[]?[A-Z][A-Za-z()\[\]₀-₉²³⁴⁺⁻]*(?:·\d*H₂O)?")
CARDS = resource_toml("lessons", "cards.toml")
RULES = (*standing_rules(), *solubility_rules())


def prose():
    for entry in substances():
        texts = (entry.appearance, entry.in_water, entry.found, entry.safety, entry.caveat, *entry.facts)
        yield from (text for text in texts if text)
    yield from (Bilingual.of(text) for card in CARDS.values() for text in card.values())
    yield from (rule.why for rule in RULES if rule.why)


def formulas_in(text):
    for found in IN_PROSE.findall(text):
        if found.count("(") != found.count(")"):
            found = found.removeprefix("(") if found.count("(") > found.count(")") else found.removesuffix(")")
        yield parse(found)


@pytest.mark.parametrize("level", ["beginner", "middle", "expert"])
def test_every_role_and_card_has_its_entry(level):
    ladder = load_ladder(level)
    for role in ladder.roles:
        entry = substance_written(role.formula)
        assert entry.formula == role.formula
        assert role_name(role) == entry.name
    assert all(set(CARDS[card]) == {"about", "combines"} for card in ladder.deck)


def test_there_are_enough_entries_and_none_twice():
    spellings = Counter(text for entry in (*substances(), *compounds()) for text in (entry.formula, *entry.spellings))
    shared = {compound.formula for compound in compounds() if compound.standing == "shared"}
    assert len(substances()) >= 150
    assert {text for text, times in spellings.items() if times > 1} <= shared


def test_prose_is_in_both_languages_and_is_never_reused():
    texts = list(prose())
    assert [text for text in texts if JAPANESE.search(text.en) or not JAPANESE.search(text.ja)] == []
    assert [text.ja for text in texts if re.search("[a-z]{4}", text.ja)] == []
    assert [text for text, times in Counter(entry.found for entry in substances()).items() if times > 1] == []


def test_formulas_in_prose_parse_and_are_no_slips():
    found = {formula for text in prose() for words in (text.en, text.ja) for formula in formulas_in(words)}
    assert len(found) > 50
    # Groups of atoms that the prose speaks of as parts of a formula.
    parts = {"SO4", "CO3", "NO3", "NH4", "HCO3", "NH2", "CH3"}
    assert {str(formula) for formula in found if implausible(formula)} <= parts


def test_equations_in_prose_balance():
    side = r"\d*[A-Z(][\w()₀-₉²³⁺⁻]*(?: \+ \d*[A-Z(][\w()₀-₉²³⁺⁻]*)*"
    texts = [*(text.en for text in prose()), *(entry.water_equation or "" for entry in substances())]
    equations = [found for text in texts for found in re.findall(f"{side} → {side}", text)]
    equations += [entry.water_equation for entry in substances() if entry.water_equation]
    assert len(equations) > 30
    assert [text for text in equations if imbalances(parse_equation(text))] == []


@pytest.mark.parametrize("entries", [substances(), compounds()], ids=["substances", "compounds"])
def test_spellings_and_ions_add_up_to_the_formula(entries):
    for entry in entries:
        formula = parse(entry.formula)
        assert str(formula) == entry.formula
        for spelling in entry.spellings:
            written = parse(spelling)
            scale = sum(written.atoms.values()) // sum(formula.atoms.values())
            assert written.atoms == {key: count * scale for key, count in formula.atoms.items()}, spelling
            assert identify(written).text == entry.formula
        atoms = Counter()
        for key, count in entry.ions.items():
            atoms.update({symbol: each * count for symbol, each in ion_keyed(key).formula.atoms.items()})
        assert not entry.ions or atoms == split_hydrate(formula)[0].atoms, entry.formula
        assert sum(ion_keyed(key).charge * count for key, count in entry.ions.items()) == 0, entry.formula


def test_entries_use_words_that_the_catalogue_has():
    words = catalogue("explain")
    for entry in (*substances(), *compounds()):
        assert entry.kind == "isotope" or f"kind-{entry.kind}" in words, entry.formula
        assert entry.bonding is None or f"bonding-{entry.bonding}" in words, entry.formula
    for entry in substances():
        assert f"state-{entry.state}" in words
        assert entry.solubility is None or f"water-{entry.solubility}" in words
        assert entry.bonding != "ionic" or entry.ions


def test_entries_agree_with_the_rules():
    for entry in substances():
        if (salt := salt_of(parse(entry.formula))) and entry.ions:
            assert entry.ions == {salt.cation.key: salt.cations, salt.anion.key: salt.anions}
            assert (salt.standing == "partly-covalent") == (entry.bonding == "partly-covalent"), entry.formula
            assert salt.standing == "acid" or by_the_rules(salt)[0] in (None, entry.solubility), entry.formula


def test_each_alias_leads_to_its_own_entry():
    for entry in substances():
        assert [name for name in entry.names if identity_named(name).text != entry.formula] == []
    for entry in compounds():
        assert [name for name in entry.name.accepted if identity_named(name).name.text != entry.name.text] == []
    for text, names in other_names().items():
        assert {identity_named(name).text for name in names} == {text}


def test_a_material_is_not_also_a_name():
    for materials in resource_toml("lessons", "compounds.toml")["materials"].values():
        for text, names in materials.items():
            assert identify(parse(text)).status == "known"
            assert [name for name in names if identity_named(name)] == []


def test_a_drawn_molecule_has_the_atoms_of_its_formula():
    for drawn, text in resource_toml("lessons", "naming.toml")["drawn"].items():
        assert parse(drawn).atoms == parse(text).atoms
        assert identify(parse(drawn))[:2] == identify(parse(text))[:2] != (text, "unknown")


def test_readings_are_kana():
    named = [*substances(), *ions(), *elements().values(), *(compound.name for compound in compounds())]
    assert [each.reading for each in named if KANJI.search(each.reading)] == []


def test_the_table_of_ions_is_sound():
    assert len({ion.key for ion in ions()}) == len({fold_name(ion.name.ja) for ion in ions()}) == len(ions())
    for ion in ions():
        assert ion.formula.charge == ion.charge
        assert ion.render("en") == ion.formula.unicode()
        assert all(parse(spelling).atoms == ion.formula.atoms for spelling in ion.spellings)
        assert not ion.metal or ion.state in ion.metal.states


def test_the_table_of_elements_matches_periodictable():
    import periodictable

    assert len(elements()) == 118
    for symbol, element in elements().items():
        reference = periodictable.elements[element.number]
        assert (symbol, fold_name(element.name.en)) == (reference.symbol, fold_name(reference.name))
        assert symbol in standard_weights()


def test_rules_name_only_ions_and_formulas_that_they_can_match():
    for rule in RULES:
        assert all(ion_keyed(key).charge > 0 for key in rule.cations)
        assert all(ion_keyed(key).charge < 0 for key in rule.anions)
        for text in rule.formulas:
            assert text in [pair(salt.cation, salt.anion).text for salt in ion_pairs(parse(text))]
    assert [text for text in known_hydrates() if identify(parse(text))[:2] != (text, "known")] == []
