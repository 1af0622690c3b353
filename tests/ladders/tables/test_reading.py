"""However a table is saved, it reads as the clean one does."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chemforest.core.errors import ChemforestError
from chemforest.ladders.tables.reading.role_lists import listed_roles

GASES = [["NH3"], ["Cl2", "N2"], ["CO2"], ["H2"]]
CLEAN = "rung,formula,name\n1,NH3,ammonia\n2,Cl2,chlorine\n2,N2,nitrogen\n3,CO2,carbon dioxide\n4,H2,hydrogen\n"
JAPANESE = "2年B組 手役一覧,,\n,,\n順位,化学式,名前\n１,ＮＨ３,アンモニア\n"
JAPANESE += "２,Ｃｌ２,塩素\n２,Ｎ２,窒素\n３,ＣＯ２,二酸化炭素\n４,Ｈ２,水素\n,,\n"

SHEETS = [
    CLEAN,
    JAPANESE.replace("\n", "\r\n").encode("cp932"),
    JAPANESE.replace(",", "\t").encode("utf-16"),
    CLEAN.replace("\n", "\r"),
    CLEAN.replace("rung", ""),
    CLEAN.replace("1,", "1.00E+00,"),
    CLEAN.replace(",", " | "),
    CLEAN.partition("\n")[2],
    CLEAN.partition("\n")[2].replace(",", ";"),
    "\ufeffName;Formula ;Rank\nhydrogen;H₂;4\nchlorine;Cl₂;2\nammonia;NH₃;1\nnitrogen;N₂;2\ncarbon dioxide;CO₂;3",
    "hydrogen,H2,4\nchlorine,Cl2,2\nammonia,NH3,1\nnitrogen,N2,2\ncarbon dioxide,CO2,3",
    "Class B, KS3 gases\nSpring 2025\n\nRANK (1 = best),Chemical formula\n1st,NH3\n2nd,Cl2\n,N2\n3rd,CO2\n4th,H2",
    "CO2 and friends,\n,\n" + CLEAN,
    "順位,手役\n1位,NH3(アンモニア)\n2位,Cl2(塩素)・N2(窒素)\n3位,CO2\n4位,H2",
    "No.,Rank,Compound,Formula\n1,10,ammonia,NH3\n2,20,chlorine,Cl2\n3,〃,nitrogen,N2\n4,20.5,,CO2\n5,100,,H2".replace(
        "No.,", "#,"
    ),
    'rung,formula,name\n1,NH3,\n2,"Cl2, N2","chlorine, nitrogen"\n3,C O2,\n4,H2(g),',
    "rung,formula\n1,NH3\n2,Cl2,N2\nrung,formula\n3,CO2\n4,H2",
    "rung,formula 1,formula 2\n1,NH3\n2,Cl2,N2\n3,,CO2\n4,H2",
    "rung,formula\n1,\n,NH3\n2,\n,Cl2\n,N2\n3,CO2\n4,H2",
    "rung,role1,role2\n1,NH3\n2,Cl2,N2\n3,CO2\n4,H2",
    "formula\nNH3\nCl2 N2\nCO2\nH2",
    "rung,formula\n,NH3\n,Cl2 N2\n,CO2\n,H2",
    "NH3,\nCl2,N2\nCO2,\nH2,",
    "Gases\n1,NH3\n2,Cl2\n,N2\n3,CO2\n4,H2",
    "1,NH3\n2,Cl2,N2\n3,CO2\n4,H2",
    "NH3,ammonia\nCl2,chlorine,N2,nitrogen\nCO2,carbon dioxide\nH2,hydrogen",
    "| Rank | Formula |\n|---|---|\n| 1 | NH3 |\n| 2 | Cl2 / N2 |\n| 3 | CO2 |\n| 4 | H2 |",
    "① ,NH3\n②,Cl2\n②,N2\n③,CO2\n④,H2",
]
LISTS = [
    "*気体*\n\nNH3(アンモニア)\nCl2(塩素)・ N2(窒素)\nCO2（二酸化炭素）\nH2(水素)\n",
    "1. NH3 (ammonia)\n2. Cl2, N2\n3. CO2\n4. H2",
    "4) H2\n2) Cl2\n1) NH3\n3) CO2\n2) N2",
    "１．ＮＨ３（アンモニア）\n２．Ｃｌ２　Ｎ２\n３．ＣＯ２\n４．Ｈ２",
    "第1位：NH3\n第2位：Cl2、N2\n第3位：CO2\n第4位：H2",
    "①NH₃\n②Cl₂／N₂\n③CO₂\n④H₂",
    "Rung 1: NH3\nRung 2: Cl2 and N2\nRung 3: CO2\nRung 4: H2",
    "Class B roles\n=====\n- NH3 ammonia\n- Cl2 chlorine, N2 nitrogen\n- CO2 - carbon dioxide\n- H2: hydrogen",
    "# strongest first\nammonia (NH3)\nchlorine (Cl2), nitrogen (N2)\ncarbon dioxide (CO2)\n// last\nhydrogen (H2)",
    "手役一覧（2年B組）\n・アンモニア（NH3）\n・塩素（Cl2）・窒素（N2）\n・二酸化炭素 CO2\n・H2水素",
    "手役\n1. NH3\n2. Cl2\n2. N2\n3. CO2\n4. H2",
    '```toml\nrungs\xa0= [\n\u3000["NH3"], ["Cl2", "N2"], ["CO2"], ["H2"]]\n```',
    "GASES\n1 NH3\n2 Cl2 N2\n3 CO2\n4 H2",
    "2025 ladder\nNH3\nCl2; N2\nCO2\nH2",
    "rank formula name\n1 NH3 ammonia\n2 Cl2 chlorine\n2 N2 nitrogen\n3 CO2 carbon dioxide\n4 H2 hydrogen",
    "NH<sub>3</sub>\nCl<sub>2</sub> / N<sub>2</sub>\n**CO2**\nH\u200b2",
    "NH3(アンモニア)\nCl2･N2\nCO2\nH2".encode("cp932"),
    'rungs = ["NH3", ["Cl2", "N2"], "CO₂", ["H2"]]',
]


def faults(report):
    return [(each.place.line, each.code) for each in report.diagnostics if each.code != "unused-card"]


@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
@pytest.mark.parametrize("content", SHEETS, ids=range(len(SHEETS)))
def test_sheets_as_people_save_them(checked, content, name):
    report = checked(content, name)
    assert report.rungs == GASES
    assert {code for _, code in faults(report)} <= {"unread-column"}


@pytest.mark.parametrize("content", LISTS, ids=range(len(LISTS)))
def test_lists_as_people_type_and_paste_them(checked, content):
    report = checked(content)
    assert (report.rungs, faults(report)) == (GASES, [])


def test_a_workbook_with_merged_ranks_a_cover_and_a_deck(checked):
    roles = [["Gases"], [], [None, "Rank", "Formula"], [None, 1.0, "NH3"], [None, 2, "Cl2"], [None, None, "N2"]]
    sheets = {
        "Roles": [*roles, [None, 3, "CO2"], [None, 4, "H2"]],
        "About": [["Made in May"]],
        "デッキ": [["H", 5], ["O", 2.5]],
    }
    report = checked(sheets, "a.xlsx", merge="B5:B6")
    assert report.rungs == GASES
    found = {(each.code, each.place.sheet, each.place.line) for each in report.diagnostics}
    assert {("bad-count", "デッキ", 2), ("unread-sheet", "About", None), ("not-in-deck", "Roles", 5)} <= found


@pytest.mark.parametrize(
    "content",
    [
        "rung,formula\n1,H2O\n2,H2\n\ncard,copies\nH,4\nO,2",
        "card,copies\nH,4\nO,2\n\nrung,formula\n1,H2O\n2,H2",
        "rung,formula,,element,count\n1,H2O,,H,4\n2,H2\n,,,O,2",
        "rung,formula\n2,H2\nDeck\ncard,copies\nH,4\n1,H2O\nO,2",
        "H2O\nH2\ndeck: H 4, O 2",
        "H2O\nH2\nデッキ：H×４、O 2枚",
        "H2O\nH2\n[deck]\nH = 4\nO = 2",
    ],
)
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_a_deck_above_below_or_beside_the_roles(checked, content, name):
    report = checked(content, name)
    assert (report.rungs, report.deck, report.diagnostics) == ([["H2O"], ["H2"]], {"H": 4, "O": 2}, [])


@pytest.mark.parametrize(
    ("line", "roles"),
    [
        (
            "Mg(OH)2(水酸化マグネシウム)・Fe(OH)2(水酸化鉄(II))",
            [("Mg(OH)2", "水酸化マグネシウム"), ("Fe(OH)2", "水酸化鉄(II)")],
        ),
        ("(NH4)2SO4 (ammonium sulfate) K4[Fe(CN)6]", [("(NH4)2SO4", "ammonium sulfate"), ("K4[Fe(CN)6]", "")]),
        ("MgO・FeO・H2O2", [("MgO", ""), ("FeO", ""), ("H2O2", "")]),
        ("CuSO4・5H2O/CaSO4・1/2H2O", [("CuSO4・5H2O", ""), ("CaSO4・1/2H2O", "")]),
        ("Na2CO3 ・ H2O", [("Na2CO3・H2O", "")]),
        ("CO2(二酸化炭素)・H2O(水)", [("CO2", "二酸化炭素"), ("H2O", "水")]),
        (
            "FeO (iron(II) oxide, black), CuO copper(II) oxide",
            [("FeO", "iron(II) oxide, black"), ("CuO", "copper(II) oxide")],
        ),
        ("FeO iron (II) oxide", [("FeO", "iron (II) oxide")]),
        ("酸化鉄(II)(FeO)", [("FeO", "酸化鉄(II)")]),
        ("H2O(Ice)・NaCl (SALT)", [("H2O", "Ice"), ("NaCl", "SALT")]),
        ("NaCl(食塩)(NH4)2SO4(硫安)", [("NaCl", "食塩"), ("(NH4)2SO4", "硫安")]),
        ("SO4 2- NaCl (aq)", [("SO42-", ""), ("NaCl(aq)", "")]),
        ("CO2=二酸化炭素", [("CO2", "二酸化炭素")]),
        ("HCOOK(ギ酸カリウム)・C3H7OH 1-プロパノール", [("HCOOK", "ギ酸カリウム"), ("C3H7OH", "1-プロパノール")]),
        (
            "Fe3O4 iron(II,III) oxide, C4H6 buta-1,3-diene",
            [("Fe3O4", "iron(II,III) oxide"), ("C4H6", "buta-1,3-diene")],
        ),
        ("Na2CO3 soda ash", [("Na2CO3", "soda ash")]),
        ("CH4 a gas in the sky", [("CH4", "a gas in the sky")]),
    ],
)
def test_formulas_and_names_on_a_line(line, roles):
    assert [(role.formula, role.name) for role in listed_roles(line)] == roles


@pytest.mark.parametrize(
    "odd", ["nacl", "Nacl2", "h2o", "Xx2", "Qq", "water", "アンモニア", "Ca(OH", "C02", "H2O)", "NaCl?"]
)
@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("a.txt", "{}\nCO2"),
        ("a.txt", "CO2\n{}"),
        ("a.txt", "CO2・{}"),
        ("a.csv", "formula\n{}\nCO2"),
        ("a.csv", "1,{}\n2,CO2"),
    ],
)
def test_a_faulty_role_is_never_taken_for_a_title_or_dropped(checked, odd, name, shape):
    report = checked(shape.format(odd), name)
    assert (shape.split("{")[0].count("\n") + 1, "bad-formula") in faults(report)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (CLEAN + "5,,water", (7, "missing-formula")),
        (CLEAN + "H2O", (7, "missing-formula")),
        (CLEAN + "Printed in May", (7, "skipped-line")),
        (CLEAN + "top,H2O2", (7, "bad-rank")),
        (CLEAN + "2025-01-02,H2O2", (7, "bad-rank")),
        (CLEAN + "#REF!,H2O2", (7, "bad-rank")),
        (CLEAN + "9", (7, "empty-rung")),
        (CLEAN.replace("rung", "rnak"), (1, "misspelt-heading")),
        (CLEAN.replace("rung", "group"), (1, "unclear-ranks")),
        ("1,2,H2\n2,1,NH3", (1, "unclear-ranks")),
        ("formula,mass\nNH3,17.03\nH2,2.02", (1, "unread-column")),
        (CLEAN + "#NUM!,H2O2", (7, "bad-rank")),
        (CLEAN.replace("hydrogen", "hydrogen, light"), (6, "unread-column")),
        ("1,NH3\n2,\n3,H2", (2, "empty-rung")),
        ("1,NH3,ammonia\n2,,water\n3,H2,hydrogen", (2, "bad-formula")),
    ],
)
def test_rows_that_are_not_read_are_reported(checked, content, expected):
    assert expected in faults(checked(content, "a.csv"))


def test_a_title_is_noted_and_names_the_ladder(checked):
    report = checked(JAPANESE, "a.csv")
    assert [note.code for note in report.notes] == ["read-as-title", "deck-chosen"]
    assert report.ladder().name.ja == "2年B組 手役一覧"
    assert report.ladder().roles[0].name.ja == "アンモニア"


PIECES = [
    "H2O",
    "Cl2",
    "nacl",
    "(",
    ")",
    "水",
    "・",
    ",",
    "\n",
    "\n",
    "\t",
    " ",
    "1",
    "2.",
    '"',
    "#",
    "-",
    ":",
    "²",
    "·",
    "*",
]
WORDS = ["rung", "formula", "name", "card", "copies", "deck", "title", "rungs = [", "]", "[deck]", "H = ", '"H2"']


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES + WORDS) | st.text(max_size=2), max_size=25),
    st.sampled_from(["a.txt", "a.csv", "a.toml"]),
)
def test_any_text_gives_a_report_or_our_error(checked, pieces, name):
    try:
        report = checked("".join(pieces), name)
    except ChemforestError as error:
        assert error.render("ja")
    else:
        assert all(each.to_json("ja")["fix"] and each.to_json("en")["fix"] for each in report.diagnostics)
        assert report.errors or report.ladder().roles


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sideways.csv", "rank,1,2,2,3,4\nformula,NH3,Cl2,N2,CO2,H2"),
        ("sideways.csv", "Gases\n,化学式,H2,NH3,Cl2,N2,CO2\n,名前,水素\n,順位,4,1,2,,3"),
        ("folded.csv", "Gases\nrank,formula,,rank,formula\n1,NH3,,3,CO2\n2,Cl2,,4,H2\n,N2"),
        ("folded.csv", "name,formula,rung,name,formula,rung\nammonia,NH3,1,,N2,2\n,Cl2,2,,CO2,3\n,,,hydrogen,H2,4"),
        ("spilt.csv", "rung,formula\n1,NH3\n2,Cl2,N2(窒素)\n3,CO2\n4,H2"),
        ("ties.csv", "順位,化学式\n1位,NH3\n同2位,Cl2\n2位タイ,N2\njoint 4th,CO2\n5 (tied),H2"),
        ("signs.txt", "NH3 > Cl2 = N2 > CO2 > H2"),
        ("signs.txt", "H2＜CO2＜Cl2・N2＜NH3"),
        ("signs.txt", "# NH3 > H2\nNH3\nCl2 (chlorine) (Cl2 > O2), N2\nCO2\nH2"),
        ("total.csv", CLEAN + "card,copies\nH,5\nO,2\nC,1\nN,3\nCl,2\n合計,13"),
        ("total.csv", CLEAN + "card,copies\nH,5\nO,2\nC,1\nN,3\nCl,2\n,13"),
    ],
)
def test_other_arrangements_read_as_the_clean_table(checked, name, content):
    report = checked(content, name)
    assert [sorted(rung) for rung in report.rungs] == GASES
    assert [each.code for each in report.diagnostics if each.code != "unused-card"] == []


def test_a_rearranged_fault_keeps_its_line(checked):
    for content, line in [("rank,1,2\nformula,H2O,NACL", 2), ("rank,formula,rank,formula\n1,H2O\n2,H2,3,NACL", 3)]:
        assert [(each.code, each.place.line) for each in checked(content, "t.csv").errors] == [("bad-formula", line)]


def test_a_count_with_no_card_is_a_fault_unless_it_is_the_sum(checked):
    assert [each.code for each in checked("formula,name\nH2O\ncard,copies\nH,5\nO,2\n,3", "t.csv").errors] == [
        "unknown-card"
    ]


def test_an_unheaded_column_of_numbers_is_reported_once(checked):
    report = checked(",rank,formula\n0,1,NH3\n1,2,CO2,water\n2,3,H2,salt", "t.csv")
    assert [each.place.line for each in report.diagnostics if each.code == "unread-column"] == [2, 3, 4]
    report = checked(",rank,formula\n0,1,NH3\n1,2,CO2\n2,3,H2", "t.csv")
    assert [each.place.line for each in report.diagnostics if each.code == "unread-column"] == [2]


@pytest.mark.parametrize(
    ("content", "rungs"),
    [
        ("S yellow stuff\nC black stuff\nH2", [["S"], ["C"], ["H2"]]),
        ("Gases\nO2 what we breathe\nH2", [["O2"], ["H2"]]),
        ("- CO the silent killer\n- H2", [["CO"], ["H2"]]),
        ("C set roles\nO2\nH2", [["O2"], ["H2"]]),
    ],
)
def test_a_first_role_with_a_nickname_is_no_title(checked, content, rungs):
    assert checked(content).rungs == rungs


def test_masses_beside_the_formulas_do_not_reorder_the_table_unasked(checked):
    assert [each.code for each in checked("NH3,17\nCl2,71\nCO2,44\nH2,2", "t.csv").errors] == ["unclear-ranks"]
    assert checked("H2,3\nNH3,1\nCO2,2", "t.csv").ladder().to_table()["rungs"] == [["NH3"], ["CO2"], ["H2"]]


def test_strength_is_the_rung_only_where_the_order_of_the_rows_agrees(checked):
    report = checked("分子式,強さ\nNH3,1\nCl2,2\nN2,2\nCO2,3\nH2,4", "t.csv")
    assert (report.rungs, report.errors) == (GASES, [])
    assert [each.code for each in checked("formula,strength\nNH3,3\nCO2,2\nH2,1", "t.csv").errors] == ["unclear-ranks"]
