"""Telling roles from the words around them, where no heading says which is which."""

from collections.abc import Sequence

from chemforest.chemistry.substances.lookup.look_alikes import is_known
from chemforest.chemistry.substances.lookup.naming import formula_named
from chemforest.ladders.tables.reading.role_lists import Listed, listed_roles


def is_prose(role: Listed) -> bool:
    """The B of "Class B roles" and the KS3 of "KS3 gases" are no roles, though they parse."""
    well_known = is_known(role.formula) and len(role.formula) > 2
    return role.bare_name and not well_known and not formula_named(role.name)


def is_formula_then_words(text: str, roles: Sequence[Listed]) -> bool:
    return any(role.bare_name and text.startswith(role.formula) and is_known(role.formula) for role in roles[:1])


def holds_formula(cell: str) -> bool:
    return any(role.is_formula and not is_prose(role) for role in listed_roles(cell))


def is_roles_alone(cell: str) -> bool:
    """N2 and N2(窒素) beside the table are roles, and "heavier than N2" is a remark."""
    return all(role.is_formula and not role.bare_name for role in listed_roles(cell)) and holds_formula(cell)


def roles_in_cells(cells: Sequence[str]) -> list[Listed]:
    """With no header, a cell of words names the formula before it or, at the start, the one after it."""
    if len(cells) == 1:
        return listed_roles(cells[0])
    roles: list[Listed] = []
    waiting: list[str] = []
    for cell in filter(None, cells):
        if holds_formula(cell):
            roles += listed_roles(cell)
        else:
            waiting.append(cell)
        if roles and waiting:
            texts = [*filter(None, [roles[-1].name, roles[-1].note]), *waiting]
            roles[-1].name, roles[-1].note, waiting = texts[0], " ".join(texts[1:]), []
    return roles or [Listed(cell, is_formula=False) for cell in waiting[:1]]
