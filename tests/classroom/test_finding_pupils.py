import pytest

from chemforest.classroom.pupils import Pupil, find_pupil
from chemforest.core.errors import ChemforestError

PUPILS = [
    Pupil(*pair)
    for pair in (("02", "山田 花子"), ("12", "Nora"), ("20", "Bo"), ("7番", "Cy"), ("1-2-3", "Di"), ("id9", "Ed"))
]
TYPED = {
    "02": ["2番", "２ ばん", "No. 2", "#2", "№2", "出席番号は2番です。", "二番", "②", "number 2", "2.", "2番 山田花子"],
    "12": ["十二番", "ID: 012", "12号", "I'm number 12", "nora", "12 Nora"],
    "20": ["二十"],
    "7番": ["7", "No.7"],
    "1-2-3": ["1年2組3番"],
    "id9": ["ID9"],
}


@pytest.mark.parametrize(("typed", "found"), [(typed, found) for found in TYPED for typed in TYPED[found]])
def test_an_id_as_pupils_say_it(typed, found):
    assert find_pupil(PUPILS, typed).id == found


@pytest.mark.parametrize("typed", ["番", "no", "3番", "2組", "2番 Nora", "1 2 0", ""])
def test_nobody_is_guessed(typed):
    with pytest.raises(ChemforestError):
        find_pupil(PUPILS, typed)
