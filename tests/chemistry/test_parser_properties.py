from fractions import Fraction

from hypothesis import example, given, settings
from hypothesis import strategies as st

from chemforest import Formula, FormulaError, parse
from chemforest.chemistry.elements import elements
from chemforest.chemistry.formulas.builder import read_formula
from chemforest.chemistry.formulas.plain import plain_atoms
from chemforest.chemistry.formulas.structure import Atom, Group, Part

symbols = st.sampled_from(["H", "O", "C", "N", "Si", "Na", "Fe", "Cl", "S", "D", "Og"])
counts = st.sampled_from([1, 1, 2, 3, 4, 12, 42, Fraction(1, 2), Fraction(9, 2), Fraction(1, 3), Fraction(19, 20)])
atoms = st.builds(Atom, symbols, counts) | st.builds(Atom, st.just("C"), counts, mass_number=st.just(13))
units = st.recursive(
    st.lists(atoms, min_size=1, max_size=4).map(tuple),
    lambda inner: st.tuples(
        atoms, st.builds(Group, inner, counts, st.sampled_from(["", "=", "≡"]), st.sampled_from("([{"))
    ),
    max_leaves=4,
)
formulas = st.builds(
    Formula,
    st.lists(st.builds(Part, units, counts), min_size=1, max_size=3),
    st.integers(-4, 4),
    st.sampled_from([None, "s", "aq"]),
)
PIECES = r"""H O C Na Fe Cl S I V D e o l n x 0 1 2 4 13 99 ( ) [ ] { } \{ . · / ½ + - − ー = ≡ ^ _ $ ₂ ₀ ² ¹³ ⁺ ⁻
    (aq) (s) <sub> </sub> <sup> </sup> \ce{ \frac{ \cdot &minus; Ｈ ２ （ ） 「 」 水 H2O ﹢ ＾""".split()  # noqa: SIM905
near_formulas = st.lists(st.sampled_from([*PIECES, " ", "\u200b", "\n"]), max_size=9).map("".join)


def outcome(read, text):
    try:
        formula = read(text)
    except FormulaError as error:
        assert 0 <= error.position <= len(text)
        assert error.render("en") != error.render("ja")
        assert all(parse(suggestion) for suggestion in error.suggestions)
        return error.code
    return formula, list(formula.atoms.items()), formula.charge, [note.render("ja") for note in formula.notes]


@given(formulas)
@example(Formula([Part((Atom("O", Fraction(9, 2)), Atom("H", 2), Atom("O")))]))
def test_each_way_of_printing_parses_back(formula):
    for text in (formula.plain(), formula.unicode(), formula.html(), formula.latex()):
        assert parse(text) == formula


@settings(max_examples=1500)
@given(near_formulas | st.text(max_size=20))
def test_any_text_gives_a_formula_or_a_formula_error(text):
    result = outcome(parse, text)
    assert isinstance(result, str) or parse(str(result[0])) == result[0]


flat_terms = st.tuples(
    st.sampled_from([*elements(), "D", "X", "Xx"]),
    st.sampled_from(["", "", "0", "02"]) | st.integers(1, 10**7).map(str),
)


@settings(max_examples=500)
@given(st.lists(flat_terms.map("".join), min_size=1, max_size=6).map("".join))
@example("H20")
@example("HC1")
def test_the_flat_short_cut_agrees_with_full_width_typing(text):
    # Full-width letters make the lexer take symbols and counts one at a time.
    read, wide = outcome(parse, text), outcome(parse, "".join(chr(ord(char) + 0xFEE0) for char in text))
    assert read == wide or (isinstance(read, str) and isinstance(wide, str))


plain_pieces = st.sampled_from(["H", "O4", "I", "V", "S", "Fe2", "(", ")", ")2", "(OH)", "(SO4)3", "(II)", "(S)", "0"])


@settings(max_examples=500)
@given(st.lists(plain_pieces | flat_terms.map("".join), min_size=1, max_size=5).map("".join))
@example("Fe(III)")
@example("NaCl(S)")
@example("(NH4)2SO4")
def test_whatever_takes_the_short_cut_is_read_alike_by_the_grammar(text):
    if atoms := plain_atoms(text):
        read = read_formula(text)
        assert (parse(text), list(atoms.items()), ()) == (read, list(read.atoms.items()), read.notes)
