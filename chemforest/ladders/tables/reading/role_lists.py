"""The roles on one line or in one cell, with their names: `Cl2(塩素)・N2(窒素)`, `Mg(OH)2 milk of magnesia`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

from chemforest.chemistry.formulas.spelling import STATE, STATE_WORD, on_the_line
from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.core.text import narrow
from chemforest.ladders.tables.reading.spaced_formulas import MOST_PIECES, spaced_formula, with_groups_closed_up
from chemforest.ladders.tables.reading.wording import has_japanese, looks_like_formula

_OPENERS, _CLOSERS = "(（[［{｛【「", ")）]］}｝】」"
_BRACKET = re.compile(f"[{re.escape(_OPENERS + _CLOSERS)}]")
_WATER = r"(?:[\d½]|[HＨ][2２₂][OＯ](?![A-Za-z\d₀-₉Ａ-Ｚ]))"
_HYDRATE_DOT = re.compile(rf"\s*[・･·•*＊]\s*(?={_WATER})(?:\d[/／](?=\d))?")
_SEPARATOR = re.compile(r"\s*(?:(?<!\d),|,(?!\d-)|[，、､;；|｜・･•\t\n]|(?<!<)[/／]|\s[·&=＝]\s|\sand\s)\s*")
_SPACE = re.compile(r"\s+|\s*[:：]\s*")
_PLAIN_RUN = re.compile(rf"[^\s,，、､;；|｜・･·•*＊/／:：{re.escape(_OPENERS)}]+|.", re.DOTALL)
_SPACED_ENDING = re.compile(rf"\s+(?=(?:\d[+\-−]|{STATE})(?!\w))")
_STATE_OR_CHARGE = re.compile(rf"{STATE_WORD}|\d?[+\-−]\d?|[IVXⅠ-Ⅻ][IVXⅠ-Ⅻ,]*")
_FORMULA_THEN_NAME = re.compile("([^\u3041-\u30fa\u3400-\u9fff]+)(.+)")
_NAME_THEN_FORMULA = re.compile("(.*[\u3041-\u30fa\u30fc\u3400-\u9fff])[=＝…→]?([^\u3041-\u30fc\u3400-\u9fff]+)")
_PARTICLES = tuple("のとやをはがにでも")
_BETWEEN_FORMULA_AND_NAME = " -–—=:：…→*_"


@dataclass(slots=True)
class Listed:
    formula: str
    name: str = ""
    note: str = ""
    is_formula: bool = True  # False for words with no formula beside them
    bare_name: bool = False  # the name stood in no brackets
    joined: bool = False  # no separator stood before it


class _Token(NamedTuple):
    kind: Literal["word", "bracket", "separator"]
    text: str
    touching: bool = False  # directly after a name in brackets


def listed_roles(text: str) -> list[Listed]:
    """Every piece of the text ends up in a formula, a name or a note."""
    if text.isalnum() and text.isascii():
        return [Listed(text, is_formula=looks_like_formula(text))]
    roles: list[Listed] = []
    segment: list[_Token] = []
    for token in (*_tokens(with_groups_closed_up(text)), _Token("separator", "")):
        if token.kind != "separator":
            segment.append(token)
            continue
        for role in _roles_of(list(_with_counts_joined(segment))):
            if not role.is_formula and roles and not roles[-1].name and _names(role.formula, roles[-1].formula):
                roles[-1].name = role.formula
            else:
                roles.append(role)
        segment = []
    return roles


def roles_in_cell(cell: str) -> list[Listed]:
    """For a place that must hold formulas: there, C6 H12 O6 is one, and words alone are a faulty one."""
    if len(cell.split()) > 1 and is_known(on_the_line(cell)):
        return [Listed(cell)]
    roles = listed_roles(cell)
    return roles if any(role.is_formula for role in roles) else [Listed(cell)]


def _tokens(text: str) -> Iterator[_Token]:
    closers = _matching_brackets(text)
    word, touching, position = "", False, 0
    while position < len(text):
        if word and (found := _HYDRATE_DOT.match(text, position) or _SPACED_ENDING.match(text, position)):
            word, position = word + found[0].strip(), found.end()
            continue
        end = closers.get(position)
        if end and not _is_name(text, position, end, word):
            word, position = word + text[position : end + 1], end + 1
            continue
        gap = _SEPARATOR.match(text, position) or _SPACE.match(text, position)
        if not end and not gap and (word or text[position] != "·") and (run := _PLAIN_RUN.match(text, position)):
            word, position = word + run[0], run.end()
            continue
        if word:
            yield from _words(word, touching)
        word, touching = "", bool(end)
        if end:
            yield _Token("bracket", text[position + 1 : end].strip())
        elif not gap or gap.re is _SEPARATOR:
            yield _Token("separator", "")
        position = end + 1 if end else gap.end() if gap else position + 1
    if word:
        yield from _words(word, touching)


def _words(word: str, touching: bool) -> list[_Token]:
    """H2SO4とHNO3 is two."""
    pieces = re.split("[とや]", word)
    first, *others = pieces if all(map(looks_like_formula, pieces)) else [word]
    return [_Token("word", first, touching), *(_Token("word", other) for other in others)]


def _with_counts_joined(segment: list[_Token]) -> Iterator[_Token]:
    start = 0
    while start < len(segment):
        words = takewhile(lambda token: token.kind == "word", segment[start : start + MOST_PIECES])
        pieces = spaced_formula([word.text for word in words])
        yield segment[start]._replace(text="".join(pieces)) if pieces else segment[start]
        start += len(pieces) or 1


def _matching_brackets(text: str) -> dict[int, int]:
    """Any closer matches any opener, since an IME mixes ( with ）."""
    closers, opened = {}, []
    for found in _BRACKET.finditer(text):
        if found[0] in _OPENERS:
            opened.append(found.start())
        elif opened:
            closers[opened.pop()] = found.start()
    return closers


def _is_name(text: str, start: int, end: int, before: str) -> bool:
    """Whether a bracket stands apart from the word before it, as (塩素) does and (OH)2 doesn't."""
    inside, after = narrow(text[start + 1 : end]).strip(), text[end + 1 : end + 2]
    if has_japanese(inside):
        return True
    if not inside or _STATE_OR_CHARGE.fullmatch(inside) or after.isdigit():
        return False
    if not looks_like_formula(inside):
        return True
    return has_japanese(before[-1:]) or not (looks_like_formula(before) if before else after.isalpha() or not start)


def _roles_of(segment: list[_Token]) -> list[Listed]:
    """Words name the formula before them or, at the start, the one after them."""
    roles: list[Listed] = []
    leading: list[str] = []
    # Among words, "in" and "as" are words too, not indium and arsenic in the wrong case.
    in_prose = any(kind == "word" and text.isalpha() and not looks_like_formula(text) for kind, text, _ in segment)
    for kind, text, touching in segment:
        is_text = (kind == "bracket" and roles) or (in_prose and len(text) < 4 and text.isalpha() and text.islower())
        formula, name = ("", text) if is_text else _formula_and_name(text)
        if formula:
            name = name or " ".join(leading).strip(_BETWEEN_FORMULA_AND_NAME)
            bare = bool(name) and kind == "word"
            roles.append(Listed(formula, name, bare_name=bare, joined=touching and bool(roles)))
            leading = []
        elif not roles:
            leading.append(text if kind == "word" else f"({text})")
        elif kind == "word" and touching and text.strip(_BETWEEN_FORMULA_AND_NAME + ".。"):
            roles.append(Listed(text, is_formula=False, joined=True))
        else:
            _describe(roles[-1], text, bare=kind == "word")
    return roles or ([Listed(" ".join(leading), is_formula=False)] if leading else [])


def _formula_and_name(word: str) -> tuple[str, str]:
    plain = word.strip("*`").rstrip(".。")
    if looks_like_formula(plain):
        return plain, ""
    if not has_japanese(word):
        return "", ""
    if (found := _FORMULA_THEN_NAME.fullmatch(word)) and _go_together(formula := found[1].rstrip("=＝…→"), found[2]):
        return formula, found[2]
    if (found := _NAME_THEN_FORMULA.fullmatch(plain)) and _go_together(found[2], found[1]):
        return found[2], found[1]
    return "", ""


def _go_together(formula: str, name: str) -> bool:
    """Japanese needs no space between them. CO2の実験 and B組 are words, not roles."""
    if not looks_like_formula(formula):
        return False
    return bool(formula_named(name)) or (len(formula) > 2 and is_known(formula) and not name.startswith(_PARTICLES))


def _describe(role: Listed, text: str, *, bare: bool) -> None:
    if bare and not text.strip(_BETWEEN_FORMULA_AND_NAME + ".。"):
        return
    if not role.name or (bare and role.bare_name and not role.note):
        role.name, role.bare_name = f"{role.name} {text}".strip(), bare
    else:
        role.note = f"{role.note} {text}".strip()


def _names(name: str, formula: str) -> bool:
    named = formula_named(name)
    return named is not None and str(named) == on_the_line(formula)
