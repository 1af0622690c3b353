from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Bilingual
from chemforest.ladders.tables.editor.editing import Edit, retitled, with_texts
from chemforest.ladders.tables.editor.opening import from_content, from_level
from chemforest.ladders.tables.editor.remedies import review

DECK = "deck: H 7, O 5, C 2, N 3, Cl 2, Na 1"


def sketch_of(lines):
    return from_content(lines.replace("/", "\n").encode(), Path("table.txt"), "table").sketch


def edited(sketch, *edits):
    for edit in edits:
        sketch = Edit.read(edit).applied_to(sketch)
    return sketch


def shown(sketch):
    return "/".join(",".join(role.formula for role in rung) for rung in sketch.rungs)


def findings(sketch):
    found = review(sketch)
    rows = [*(row for rung in found.rungs for row in rung), *found.deck]
    return [*found.deck_findings, *(each for row in rows for each in row.findings)]


@pytest.mark.parametrize(
    ("edits", "rungs"),
    [
        (["add 0 CH4"], "CH4/NH3/Cl2,N2/H2"),
        (["add 0 water"], "NH3/H2O/Cl2,N2/H2"),
        (["add 0 二酸化炭素"], "NH3/CO2/Cl2,N2/H2"),
        (["add 0 CO, NO"], "NH3/Cl2,N2/H2/CO,NO"),
        (["add 2 O2"], "NH3/Cl2,N2,O2/H2"),
        (["add 0 "], "NH3/Cl2,N2/H2"),
        (["remove 1", "remove 1"], "Cl2,N2/H2"),
        (["respell 4 oxygen"], "NH3/Cl2,N2/O2"),
        (["move 4 0.5"], "H2/NH3/Cl2,N2"),
        (["move 1 2"], "Cl2,N2,NH3/H2"),
        (["move 2 2", "move 2 nan", "move 2 99", "move 99 1", "dance 1"], "NH3/Cl2,N2/H2"),
        (["step 3 up"], "NH3/N2/Cl2/H2"),
        (["step 3 up", "step 3 up"], "NH3,N2/Cl2/H2"),
        (["step 1 up", "step 4 down"], "NH3/Cl2,N2/H2"),
    ],
)
def test_roles_are_added_and_moved(edits, rungs):
    assert shown(edited(sketch_of("NH3/Cl2,N2/H2"), *edits)) == rungs


def test_the_deck_is_edited_by_symbol_or_name():
    sketch = edited(sketch_of("H2O/deck: H 7, O 1"), "deal 3 fewer", "deal 2 more", "add-cards 0 iron 2, h, 硫黄")
    assert [(card.card, card.copies) for card in sketch.deck] == [("H", "9"), ("Fe", "2"), ("S", "1")]
    with pytest.raises(ChemforestError, match="Xx"):
        edited(sketch, "add-cards 0 Xx")


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (f"NACL/{DECK}", "bad-formula"),
        (f"H2O/OH-/{DECK}", "charged-role"),
        (f"1. 2H2O/{DECK}", "coefficient-role"),
        (f"H2O/H2/H2O/{DECK}", "duplicate-role"),
        (f"CH3COOH/H2O/HCOOCH3/{DECK}", "same-cards"),
        (f"CH3COOH, HCOOCH3/{DECK}", "twin-roles"),
        (f"H2SO4, FeS2/{DECK}", "not-in-deck"),
        (f"Na2O/{DECK}", "needs-wildcard"),
        (f"NH3 (methane)/{DECK}", "name-mismatch"),
        (f"NaCl2/{DECK}", "implausible-formula"),
        ("FeOCuO/deck: Fe 2, Cu 2, O 3", "implausible-formula"),
        (f"H20/{DECK}", "likely-slip"),
        (f"H2/H2O/{DECK}", "weaker-than-its-part"),
        (f"H2O/{DECK}", "unused-card"),
        ("H2O/deck: H 7, O 3, Xx 2", "unknown-card"),
        ("H2O/deck: H 7, O 1.5", "bad-count"),
        ("H2O/deck: H 7, O 3, H 2", "duplicate-card"),
        ("H2O/deck: H 2, O 1", "deck-too-small"),
        ("H2O/deck: H 900, O 1", "deck-too-large"),
    ],
)
def test_every_remedy_mends_its_fault(lines, code):
    sketch = sketch_of(lines)
    fault = next(each for each in findings(sketch) if each.message.code == code)
    assert fault.remedies
    for remedy in fault.remedies:
        assert remedy.label.render("ja")
        assert str(fault.message) not in [str(each.message) for each in findings(edited(sketch, str(remedy.edit)))]


def test_the_certain_fixes_are_made_together_and_no_others():
    sketch = edited(sketch_of("NACL/OH-/H2O/NaCl (salt)/deck: H 7, H 2, O 2, Na 1, Cl 1"), "fix-all")
    assert (shown(sketch), sketch.roles[0].name.en) == ("NaCl/OH-/H2O", "salt")
    assert {each.message.code for each in findings(sketch)} == {"charged-role", "duplicate-card"}


def test_a_text_in_two_languages_keeps_the_other():
    sketch = sketch_of("H2O")
    role = replace(sketch.roles[0], name=Bilingual("ice", "氷"), note=Bilingual.of("two\nlines"))
    changed = with_texts(replace(sketch, rungs=((role,),)), 1, "steam", "twolines", "en").roles[0]
    assert (changed.name, changed.note) == (Bilingual("steam", "氷"), role.note)
    assert retitled(from_level("middle").sketch, "8B", "en").name == Bilingual.of("8B")


VERBS = "add remove respell split unname move step add-cards recount deal merge-card propose-deck fix-all"
TEXTS = st.sampled_from(["", "H2O", "NACL", "2", "0.5", "up", "more", "S 2", "FeO CuO", "Xx"]) | st.text(max_size=4)


@given(st.lists(st.builds(Edit, st.sampled_from(VERBS.split()), st.integers(0, 12), TEXTS), max_size=6))
def test_any_edits_leave_a_sketch_that_can_be_shown(edits):
    sketch = sketch_of("NH3/Cl2,N2/H2/deck: H 5, N 3")
    for edit in edits:
        try:
            sketch = edit.applied_to(sketch)
        except ChemforestError as error:
            assert error.render("ja")
    keys = [each.key for each in (*sketch.roles, *sketch.deck)]
    assert len(set(keys)) == len(keys) and all(key < sketch.next_key for key in keys)
    assert all(sketch.rungs) and all(each.message.render("ja") for each in findings(sketch))


def test_a_deck_that_was_proposed_for_a_slip_is_mended_with_it_unless_it_was_changed():
    slipped = sketch_of("KCl/H20")
    mend = f"respell {slipped.roles[1].key} H2O"
    assert slipped.report().deck["H"] == 20
    assert edited(slipped, mend).report().deck == sketch_of("KCl/H2O").report().deck
    changed = edited(slipped, "add-cards 0 O 3")
    assert edited(changed, mend).deck == changed.deck
