import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest import parse
from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.identity import identify, listed_formulas
from chemforest.chemistry.substances.ions import ions
from chemforest.chemistry.substances.lookup.name_search import identity_named, similar_names
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of, substance_of
from chemforest.core.text import fold_name

NAMES = [
    ("Fe2(SO4)3", "iron(III) sulfate", "硫酸鉄(III)", "りゅうさんてつ(III)"),
    ("Zn(NO3)2", "zinc nitrate", "硝酸亜鉛", "しょうさんあえん"),
    ("Na2HPO4", "disodium hydrogenphosphate", "リン酸水素二ナトリウム", "リンさんすいそにナトリウム"),
    ("(CH3COO)2Pb", "lead(II) acetate", "酢酸鉛(II)", "さくさんなまり(II)"),
    ("BaO2", "barium peroxide", "過酸化バリウム", "かさんかバリウム"),
    ("SnO2", "tin(IV) oxide", "酸化スズ(IV)", "さんかスズ(IV)"),
    ("Hg2Cl2", "mercury(I) chloride", "塩化水銀(I)", "えんかすいぎん(I)"),
    ("CaH2", "calcium hydride", "水素化カルシウム", "すいそかカルシウム"),
    ("NaNH2", "sodium amide", "ナトリウムアミド", "ナトリウムアミド"),
    ("Mn2O7", "manganese(VII) oxide", "酸化マンガン(VII)", "さんかマンガン(VII)"),
    ("N2O5", "dinitrogen pentoxide", "五酸化二窒素", "ごさんかにちっそ"),
    ("Cl2O", "dichlorine monoxide", "一酸化二塩素", "いっさんかにえんそ"),
    ("OF2", "oxygen difluoride", "二フッ化酸素", "にフッかさんそ"),
    ("HClO4", "perchloric acid", "過塩素酸", "かえんそさん"),
    ("CoCl2·6H2O", "cobalt(II) chloride hexahydrate", "塩化コバルト(II)六水和物", "えんかコバルト(II)ろくすいわぶつ"),
    ("SO4^2-", "sulfate ion", "硫酸イオン", "りゅうさんイオン"),
    ("[14C]", "carbon-14", "炭素14", "たんそ14"),
    ("e-", "electron", "電子", "でんし"),
]


@pytest.mark.parametrize(("text", "english", "japanese", "reading"), NAMES)
def test_a_name_goes_both_ways(text, english, japanese, reading):
    name = name_of(parse(text))
    assert (name.text.en, name.text.ja, name.reading) == (english, japanese, reading)
    assert {formula_named(each) for each in (english, japanese, reading)} == {parse(text)}


@pytest.mark.parametrize(
    "text",
    "NaCl2 MgCl NaSO4 ClNa Mg2O2 MgOH2 H3O CO5 HeO NaNe MnCl7 CuCl3 (NH4)2O C2H6O C5H12 Mn^7+ H2O·2H2O".split(),  # noqa: SIM905
)
def test_no_name_is_invented(text):
    assert name_of(parse(text)) is None


@pytest.mark.parametrize(
    ("name", "text"),
    {
        "Iron (III) Sulphate": "Fe2(SO4)3",
        "硫酸鉄（Ⅲ）": "Fe2(SO4)3",
        "ferric nitrate": "Fe(NO3)3",
        "硝酸第二鉄": "Fe(NO3)3",
        "copper bromide": "CuBr2",
        "copper iodide": "CuI",
        "titanium dioxide": "TiO2",
        "calcium ethanoate": "(CH3COO)2Ca",
        "potassium bicarbonate": "KHCO3",
        "phosphorus(V) chloride": "PCl5",
        "Epsom salts": "MgSO4·7H2O",
        "blue vitriol": "CuSO4·5H2O",
        "硫酸銅5水和物": "CuSO4·5H2O",
        "hydrogen sulfide": "H2S",
        "hydrogen carbonate": "HCO3-",
    }.items(),
)
def test_other_true_names_are_understood(name, text):
    assert formula_named(name) == parse(text)


@pytest.mark.parametrize(
    "name",
    ["tin chloride", "sodium(II) chloride", "carbon pentoxide", "ammonium oxide", "tin(II) peroxide", "carbon-99", ""],
)
def test_a_name_of_nothing_or_of_several_things_gives_no_formula(name):
    assert formula_named(name) is None


@pytest.mark.parametrize(
    ("text", "status"),
    {
        "FeI3": "unstable",
        "CuI2": "unstable",
        "Al2(CO3)3": "unstable",
        "AgOH": "unstable",
        "NH4OH": "solution",
        "Ca(HCO3)2": "solution",
        "Mg(HCO3)2": "solution",
        "(NH4)2O": "absent",
        "AuNO3": "unconfirmed",
        "Pb(SO4)2": "unconfirmed",
        "NaCl·7H2O": "unconfirmed",
        "2CaSO4·H2O": "known",
    }.items(),
)
def test_cancelling_charges_do_not_make_a_substance(text, status):
    assert identify(parse(text)).status == status


@pytest.mark.parametrize("text", ["SnCl4", "TiCl4", "Mn2O7", "CrO3", "BeCl2", "AlCl3", "HgCl2", "SiCl4"])
def test_covalent_compounds_are_not_called_ionic(text):
    assert identify(parse(text)).bonding in ("covalent", "partly-covalent")


@pytest.mark.parametrize("text", ["NaCH3COO", "CH3CO2Na", "2CH3COONa(aq)"])
def test_an_entry_is_found_by_any_true_spelling(text):
    assert substance_of(parse(text)).formula == "CH3COONa"


def test_each_listed_formula_has_a_name_that_leads_back_to_it():
    for text in [*listed_formulas(), *(ion.key for ion in ions())]:
        identity = identify(parse(text))
        assert identity.name, text
        for name in {identity.name.text.en, identity.name.text.ja, identity.name.reading}:
            assert identity_named(name).text == identity.text, name


def test_no_name_is_right_for_two_substances():
    owners = {}
    for text in [*listed_formulas(), *(ion.key for ion in ions())]:
        identity = identify(parse(text))
        for name in identity.name.accepted:
            owners.setdefault(fold_name(name), set()).add(identity.text)
    # Phosphorus(V) oxide is one substance, written as its molecule or as its simplest ratio.
    assert {frozenset(texts) for texts in owners.values() if len(texts) > 1} == {frozenset({"P4O10", "P2O5"})}


def test_each_element_is_found_by_its_names():
    for symbol, element in elements().items():
        for name in (element.name.en, element.name.ja, element.reading):
            assert list(formula_named(name).atoms) == [symbol]


@pytest.mark.parametrize(
    ("typed", "meant"),
    {
        "sodum cloride": "sodium chloride",
        "flourine": "fluorine",
        "iron(3) nitrate": "iron(III) nitrate",
        "塩化ナトリュウム": "塩化ナトリウム",
        "にさんかたんそう": "二酸化炭素",
    }.items(),
)
def test_a_misspelt_name_gets_its_suggestion_first(typed, meant):
    assert similar_names(typed)[0] == meant


WORDS = [
    "iron",
    "(III)",
    "sodium",
    "di",
    "oxide",
    "sulfate",
    "pentahydrate",
    "ion",
    "酸化",
    "鉄",
    "五水和物",
    "14",
    "-",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5).map(" ".join))
def test_any_text_that_gives_a_formula_is_one_of_its_names(text):
    formula = formula_named(text)
    assert formula is None or fold_name(text) in map(fold_name, name_of(formula).accepted)
