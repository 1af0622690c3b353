"""The step between lexer and parser that pairs brackets, and drops LaTeX wrappers with their closing braces."""

from collections.abc import Iterator

from lark import Token
from lark.lark import PostLex

from chemforest.chemistry.formulas.limits import MOST_NESTING
from chemforest.chemistry.formulas.structure import CLOSERS
from chemforest.chemistry.formulas.tokens import bracket_of, fault


class BracketPairer(PostLex):
    always_accept = ("WRAPPER", "MATHS", "CLOSE")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        opened: list[Token] = []
        maths: Token | None = None
        previous = None
        for token in stream:
            kind = token.type
            # An isotope may have the end of the maths in it: $^{13}$C.
            if kind == "MATHS" or (kind == "ISOTOPE" and token.count("$") % 2):
                maths = None if maths else token
            elif kind in ("OPEN", "WRAPPER"):
                opened.append(token)
                if len(opened) > MOST_NESTING:
                    raise fault("formula.too-deep", token, limit=MOST_NESTING)
            elif kind == "CLOSE":
                opener = _close(opened, token)
                if opener is previous and opener.type == "OPEN":
                    raise fault("formula.empty-brackets", opener)
                kind = "WRAPPER" if opener.type == "WRAPPER" else kind
            if kind not in ("MATHS", "WRAPPER"):
                yield token
            previous = token
        if opened:
            opener = opened[-1]
            raise fault("formula.unclosed-bracket", opener, opener=str(opener), closer=CLOSERS[bracket_of(opener)])
        if maths:
            raise fault("formula.stray-character", maths, character="$" if maths.type == "ISOTOPE" else str(maths))


def _close(opened: list[Token], closer: Token) -> Token:
    if not opened:
        raise fault("formula.unopened-bracket", closer, found=str(closer))
    # A wrapper changes only the look, so brackets may straddle it: \text{(PO}_4\text{)}_2.
    fitting = (each for each in reversed(range(len(opened))) if _may_close(opened[each], closer))
    opener = opened.pop(next(fitting, -1))
    if CLOSERS.get(opener.value) == closer.value:
        return opener
    expected = CLOSERS[bracket_of(opener)]
    if bracket_of(closer) != expected:
        raise fault("formula.mismatched-bracket", closer, opener=str(opener), closer=expected, found=str(closer))
    return opener


def _may_close(opener: Token, closer: Token) -> bool:
    return bracket_of(opener) == "{" if closer == "}" else opener.type != "WRAPPER"
