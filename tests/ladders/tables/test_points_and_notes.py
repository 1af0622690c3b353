from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from chemforest.core.messages import Bilingual
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import Draft, Entry
from chemforest.ladders.tables.reading.from_file import draft_of
from chemforest.ladders.tables.writing import table_content


def report(text):
    return check(draft_of(text.replace("/", "\n").encode(), Path("table.csv")))


@pytest.mark.parametrize(
    "text",
    [
        "Points,Formula/1,H2/5,CO2/8,Cl2/8,N2/10,NH3",
        "Formula,Score/NH3,10/Cl2,8/N2,8/CO2,5/H2,0",
        "No,化学式,得点/1,H2,1点/2,CO2,５点/3,Cl2,8点/4,N2,/5,NH3,10点",
        "Role,Points (more is better)/CO2,5 pts/NH3,10 pts/H2,1 pt/Cl2 N2,8 pts",
        "Rank,Formula,Points/1,NH3,1/2,Cl2,5/2,N2,5/3,CO2,8/4,H2,10",
        'Formula,Value/H2,100/CO2,500/Cl2,800/N2,800/NH3,"1,000"',
        "1点 H2/5点 CO2/8点 Cl2、N2/10点 NH3",
        "二年の表/H2（１点）/CO2（５点）/Cl2（８点）/N2（８点）/NH3（１０点）",
        "H2 1pt/CO2 - 5 pts/Cl2; N2 8 pts/NH3: 10 points",
        "H2,1点/CO2,5点/Cl2,8点/N2,8点/NH3,10点",
    ],
)
def test_more_points_are_stronger_unless_there_are_rungs(text):
    found = report(text)
    assert (found.rungs, found.errors) == ([["NH3"], ["Cl2", "N2"], ["CO2"], ["H2"]], [])


def test_a_strength_that_rises_like_points_is_not_guessed():
    assert [each.code for each in report("強さ,化学式/1,H2/5,CO2/10,NH3").errors] == ["unclear-ranks"]


PIECES = st.sampled_from([*"()（）[]「」,、:;|#\\・", " ", "OH", "g", "2. ", "3", "水", "fizz", "H2O", "note: "])
TEXTS = st.lists(PIECES, max_size=6).map(lambda pieces: " ".join("".join(pieces).split()))


@given(TEXTS, TEXTS, st.sampled_from(["en", "ja"]))
@example("", "1) first", "en")
@example("fizz", "smile :)", "ja")
@example("", "(open", "en")
def test_any_name_and_note_survive_the_text_export(name, note, lang):
    texts = [Bilingual.of(text) if text else None for text in (name, note)]
    entries = [Entry("CO2", 1, Place(), *texts), Entry("N2", 1, Place()), Entry("C9H", 2, Place(), *texts)]
    read = draft_of(table_content(Draft("", entries=entries), "txt", lang), Path("table.txt"))
    assert [[entry.formula for entry in rung] for rung in read.rungs()] == [["CO2", "N2"], ["C9H"]]
    assert [entry.note for entry in read.entries] == [texts[1], None, texts[1]]
    assert read.entries[2].name == texts[0]
