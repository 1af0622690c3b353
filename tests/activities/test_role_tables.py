import pytest

from chemforest.activities.role_tables import discard, keep_new, kept_ladder, kept_table, kept_tables
from chemforest.activities.store import Store
from chemforest.core.errors import ChemforestError
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.ladders.tables.editor.sketch import Sketch, SketchedRole
from chemforest.ladders.tables.writing import draft_of_ladder


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


@pytest.mark.parametrize("level", LEVELS)
def test_a_kept_table_gives_the_ladder_that_it_was_made_from(store, level):
    ladder = built_in_ladder(level)
    kept = keep_new(store, Sketch.of(draft_of_ladder(ladder)))
    assert kept_tables(store) == [kept]
    assert kept_ladder(store, kept.id).to_table() == ladder.to_table()
    discard(store, kept.id)
    assert kept_tables(store) == []


def test_a_table_with_errors_is_kept_but_not_played(store):
    kept = keep_new(store, Sketch(rungs=((SketchedRole(1, "Xx2"),),), next_key=2))
    assert not kept_table(store, kept.id).ready
    with pytest.raises(ChemforestError) as caught:
        kept_ladder(store, kept.id)
    assert caught.value.code == "not-ready"


@pytest.mark.parametrize("table_id", ["", "../games/a", "beginner", "0123456789ab"])
def test_an_id_is_never_a_path(store, table_id):
    with pytest.raises(ChemforestError) as caught:
        kept_table(store, table_id)
    assert caught.value.code == "no-such-table"


def test_a_damaged_file_hides_no_other(store):
    kept = keep_new(store, Sketch())
    (store.tables / "0123456789ab.json").write_text('{"format": 1, "sketch": 3}')
    assert kept_tables(store) == [kept]
