import re

import pytest

from chemforest import parse
from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.identity import identify, listed_formulas
from chemforest.chemistry.substances.ions import ion_keyed
from chemforest.core.messages import catalogue, render
from chemforest.core.resources import resource_toml
from chemforest.teaching.explanation.facts import facts_of
from chemforest.teaching.explanation.hazards import safety_of
from chemforest.teaching.explanation.sections import brief_sections_of
from chemforest.teaching.explanation.subject import find_subject

TABLE = resource_toml("lessons", "hazards.toml")
CAUTION = "Never assume that a chemical is safe."


def safety(query):
    return " ".join(render(line, "en") for line in safety_of(find_subject(query)))


@pytest.mark.parametrize(
    ("pattern", "queries"),
    {
        "poison|toxic": "As Tl Be Cd Cl P4 FeSO4·7H2O BaCl2·2H2O BaCO3 Pb^2+ Pb(C2H5)4 NaF NaNO2 H2C2O4·2H2O ND3",
        "poisonous": "Hg Pb HF FeBr2 (NH4)2Fe(SO4)2·6H2O",
        "an explosive": "C7H5N3O6 C3H6N6O6",
        "radioactive": "U Pu Ra Rn Tc Og UO2(NO3)2 ThO2 T [14C]O2 Na[131I] [40K]Cl",
        "water": "Cs Rb Sr NaH CaH2 LiAlH4 Mg3N2 Al4C3 TiCl4 Al2S3 CH3MgBr C4H9Li C6H5Li",
        "cancer": "CrO3 Na2Cr2O7·2H2O CrO2Cl2 CrO4^2- NiSO4·6H2O CdCl2 Co",
        "burn": "LiOH LiOH·H2O CsOH K2O Ba(OH)2·8H2O",
        "even a little can kill": "Tl Tl2SO4 HgCl2 (CH3)2Hg As2O3 AsH3 COCl2 P4 CH3NCO",
        "It is poisonous": "HNO2 NH2Cl CH3SH CaCN2",
        "by itself in air": "Al(CH3)3 C4H9Li CH3Li Zn(C2H5)2",
        "phosphine": "AlP Zn3P2 Ca3P2",
        "hydrogen cyanide": "KCN CN- K[Au(CN)2]",
        "explode": "NaClO4 Mg(ClO4)2 Ce(ClO4)4 NaN3 Pb(N3)2",
        "oxidiser": "BaO2 KO2 Sr(NO3)2 NaMnO4",
    }.items(),
)
def test_a_danger_comes_from_the_family_or_the_parent(pattern, queries):
    assert [query for query in queries.split() if not re.search(pattern, safety(query))] == []


@pytest.mark.parametrize(
    "query", ["Na+", "LiCoO2", "NaBr", "GaP", "CrCl3", "[137Ba]SO4", "[13C]O2", "AlCl3·6H2O", "SrF2"]
)
def test_nothing_takes_a_danger_of_its_elements_that_it_does_not_have(query):
    assert not re.search("poison|radioactive|burn|alkali|phosphine|Chromium", safety(query))


def test_a_harmless_entry_has_no_warning_and_a_bound_cyanide_is_not_called_deadly():
    assert safety("BaSO4") == safety("NaCl") == ""
    assert "deadly" not in safety("K4[Fe(CN)6]")


def test_the_electron_is_not_warned_of():
    assert safety("e-") == safety("electron") == ""


def test_whatever_has_no_entry_ends_with_the_general_caution():
    for query in [*elements(), *listed_formulas()[::7], "NaCl2", "C5H12", "SO4^2-", "D", "XeF9"]:
        assert find_subject(query).identity.substance or safety(query).endswith(CAUTION), query


def test_each_element_has_a_warning_or_is_listed_as_mild():
    unwarned = {symbol for symbol in elements() if safety(symbol) in ("", safety("Na+"))}
    assert unwarned == set(TABLE["mild_elements"].split())


def test_each_rule_has_words_and_names_real_elements_ions_and_spellings():
    groups = resource_toml("lessons", "salts.toml")["groups"]
    for rule in TABLE["rule"]:
        assert rule["says"] in catalogue("hazards")
        assert set(f"{rule.get('elements', '')} {rule.get('contains', '')}".split()) <= set(elements())
        assert all(
            key in groups or ion_keyed(key) for key in f"{rule.get('cations', '')} {rule.get('anions', '')}".split()
        )
        for text in f"{rule.get('formulas', '')} {rule.get('unless', '')}".split():
            assert identify(parse(text)).text == text


def test_the_brief_form_and_json_keep_every_warning(cli):
    assert len(dict(brief_sections_of(facts_of(find_subject("Cs"))))["safety"]) == 4
    explained = cli("explain", "U", "--json").json
    assert explained["safety"] == " ".join(explained["sections"]["safety"])


@pytest.mark.parametrize(
    ("query", "false"),
    [
        ("CuSO4·5H2O", "no molecules"),
        ("MgSO4·7H2O", "no molecules"),
        ("[Cu(NH3)4]SO4", "no molecules"),
        ("Hg2Cl2", "no molecules"),
        ("deuterium", "not bonded"),
        ("tritium", "not bonded"),
        ("Pu", "Standard atomic weight"),
        ("carbon-14", "Standard atomic weight"),
        ("NH3·H2O", "crystallisation"),
        ("D2O", "after ²H"),
        ("H3BO3", "give away"),
        ("Fe3S4", "is not a compound"),
    ],
)
def test_no_stock_sentence_is_said_of_what_it_is_false_of(cli, query, false):
    result = cli("explain", query)
    assert result.code == 0
    assert false not in result.words
