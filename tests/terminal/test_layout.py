from hypothesis import given
from hypothesis import strategies as st

from chemforest.terminal.console.encoding import encodable
from chemforest.terminal.console.layout import Span, tabulate, width_of, wrap


def texts(lines):
    return ["".join(span.text for span in line) for line in lines]


def test_japanese_never_starts_a_line_with_a_full_stop():
    assert texts(wrap([Span("これは水です。次は「塩」")], 12)) == ["これは水で", "す。次は", "「塩」"]


@given(st.text("ab 水。「H₂", max_size=60), st.integers(4, 30))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = wrap([Span(text)], width)
    assert all(width_of(line) <= width for line in lines)
    assert "".join(texts(lines)).replace(" ", "") == text.replace(" ", "")


def test_a_table_lines_up_and_its_widest_column_gives_way():
    rows = [[[Span("水")], [Span("one two three")]], [[Span("x")], [Span("four")]]]
    assert texts(tabulate(rows, ">", 12)) == ["水  one two", "    three", " x  four"]


def test_stand_ins_keep_the_meaning():
    assert encodable("6.0×10²³ SO₄²⁻ ⇌ CuSO₄·5H₂O", "cp932") == "6.0×10^23 SO4^2- <=> CuSO4・5H2O"
    assert encodable("Fe³⁺ → 水 é", "ascii") == "Fe^3+ -> ? e"
