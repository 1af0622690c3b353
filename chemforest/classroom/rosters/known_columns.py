"""Which columns hold the ids and the names. Where that isn't known, it raises the doubt."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chemforest.classroom.rosters.choices import Choices, columns_called
from chemforest.classroom.rosters.grid import Column, Grid
from chemforest.classroom.rosters.headings import ID_FIELDS, NAME_FIELDS, Field, preference
from chemforest.classroom.rosters.looks import (
    is_east_asian,
    is_half_a_name,
    is_id,
    is_kana,
    is_whole_name,
    is_words,
    mostly,
)
from chemforest.core.errors import ChemforestError
from chemforest.core.sheets import Row
from chemforest.core.text import fold, listed_words

# Microsoft Forms numbers its responses in the order in which they came.
_FORM_RESPONSES = re.compile("id,(?:start time|開始時刻),")


class Listing(NamedTuple):
    """One list of pupils. A printed page may have several, side by side."""

    id: Column | None
    names: tuple[Column, ...]


def listings_in(grid: Grid, choices: Choices) -> list[Listing]:
    columns = grid.columns()
    ids = columns_called(choices.ids, columns)
    names = tuple(filter(None, columns_called(choices.names, columns)))
    if len(ids) > 1:
        parts, spare = divmod(len(names), len(ids))
        if spare or not choices.names:
            raise ChemforestError("roster.names-for-each-id")
        return [Listing(each, names[index * parts : (index + 1) * parts]) for index, each in enumerate(ids)]
    listings = []
    for block in [columns] if choices.ids or choices.names else _blocks(columns):
        free = [column for column in block if column not in (*ids, *names)]
        named = names if choices.names else _name_columns(free, grid)
        free = [column for column in free if column not in named]
        listings.append(Listing(ids[0] if ids else _id_column(free, named, grid), named))
    return listings


def _blocks(columns: Sequence[Column]) -> list[Sequence[Column]]:
    """The same headings of ids and names, over again."""
    first = next((column.heading for column in columns if column.field in (*ID_FIELDS, "name", "family")), None)
    starts = [index for index, column in enumerate(columns) if column.heading == first]
    blocks = [columns[start:end] for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True)]
    if len(blocks) > 1 and columns[starts[0]].field not in ID_FIELDS:
        raise _doubt("which-names", [columns[start] for start in starts])
    return blocks


def _name_columns(columns: Sequence[Column], grid: Grid) -> tuple[Column, ...]:
    names = _headed_names(columns)
    unknown = [column for column in columns if not column.field and mostly(column.values, is_words)]
    unknown = [column for column in unknown if not mostly(column.values, is_id)]
    if not grid.header:
        return _unheaded_names(columns, unknown)
    if not names:
        if unknown:
            raise _doubt("which-names", unknown)
        return tuple(column for column in columns if column.field == "reading")[:1]
    first, *others = names
    is_half = not others and (first.field != "name" or mostly(first.values, is_half_a_name))
    rivals = [column for column in unknown if _could_hold_more(column, first, is_half)]
    if is_half and len(rivals) == 1 and _shares_heading(first, rivals[0], grid.header):
        return first, rivals[0]
    if rivals:
        raise _doubt("which-names", sorted([*names, *rivals]))
    return names


def _could_hold_more(column: Column, names: Column, is_half: bool) -> bool:
    """More names, or the other halves of these, may stand under any heading that we don't know."""
    if 2 * len(set(column.values)) <= len(column.values) or _is_reading(column, names):
        return False
    if not column.heading or column.heading.startswith(names.heading):
        return 2 * len(column.values) > len(names.values) or column.number > names.number + 1
    if mostly(column.values, is_whole_name) and not is_half:
        return _names_other_people(column, names)
    is_placed = names.field != "name" or abs(column.number - names.number) == 1
    return is_half and is_placed and 2 * len(column.values) > len(names.values)


def _headed_names(columns: Sequence[Column]) -> tuple[Column, ...]:
    whole, given, middle, family = (_headed(columns, field) for field in ("name", "given", "middle", "family"))
    if whole and mostly(whole.values, lambda name: name.isdecimal() or (name.isupper() and is_id(name))):
        # "Student" can head the ids too.
        others = [column for column in columns if column != whole]
        return _headed_names(others) or (() if mostly(whole.values, str.isdecimal) else (whole,))
    if whole and (part := family or given):
        if mostly(part.values, lambda half: any(half in name and half != name for name in whole.values)):
            return (whole,)
        if not (family and given) and mostly(whole.values, lambda name: len(name.split()) > 1 or name in part.values):
            return (whole,)
        # In "Surname, Name" and in 名字・名前, the name is the other half.
        given, family = given or whole._replace(field="given"), family or whole._replace(field="family")
    elif whole:
        return (whole,)
    return tuple(filter(None, (given, middle, family)))


def _headed(columns: Sequence[Column], field: Field) -> Column | None:
    found = sorted((column for column in columns if column.field == field), key=lambda each: preference(each.heading))
    equals = [column for column in found if preference(column.heading) == preference(found[0].heading)]
    if field in NAME_FIELDS and any(_names_other_people(column, found[0]) for column in equals):
        raise _doubt("which-names", equals)
    return found[0] if found else None


def _names_other_people(column: Column, names: Column) -> bool:
    known = {frozenset(listed_words(name)) for name in names.values}
    is_new = mostly(column.values, lambda name: frozenset(listed_words(name)) not in known)
    return is_new and mostly(column.values, is_words) and not mostly(names.values, is_id)


def _shares_heading(first: Column, second: Column, header: Row) -> bool:
    """One heading, merged over the two halves of each name. Past the last heading, a column could be anything."""
    if second.heading or second.number != first.number + 1 or second.number > len(header.cells):
        return False
    is_filled = len(second.values) >= len(first.values) - 1 and second.varies
    is_alike = mostly(first.values, is_east_asian) == mostly(second.values, is_east_asian)
    is_short = all(len(value) <= 4 or not is_east_asian(value) for value in second.values)
    return is_filled and is_alike and is_short


def _unheaded_names(columns: Sequence[Column], wordy: Sequence[Column]) -> tuple[Column, ...]:
    """Only where one column could be the names."""
    if len(wordy) > 1 and wordy[0].number == 1 and all(map(_is_login, wordy[0].values)):
        wordy = wordy[1:]
    if not wordy:
        return tuple(column for column in columns[1:2] if mostly(column.values, is_words))  # such as Pupil07
    wordy = [column for column in wordy if column == wordy[0] or not _is_reading(column, wordy[0])]
    whole = [column for column in wordy if column.varies and not mostly(column.values, is_half_a_name)]
    others = [column for column in wordy if column not in whole]
    if len(wordy) == 1 or (len(whole) == 1 and not any(column.varies for column in others)):
        return (whole[0] if whole else wordy[0],)
    raise _doubt("which-names", wordy)


def _id_column(columns: Sequence[Column], names: Sequence[Column], grid: Grid) -> Column | None:
    fields: tuple[Field, ...] = ID_FIELDS if names else (*ID_FIELDS, "email", "name")
    # "School ID" is the school's own where it is the same all the way down.
    columns = [column for column in columns if column.varies or preference(column.heading) < 2]
    if grid.header and _FORM_RESPONSES.match(fold(",".join(grid.header.cells))):
        columns = columns[1:] if any(column.field in ID_FIELDS for column in columns[1:]) else columns
    if headed := next(filter(None, (_headed(columns, field) for field in fields)), None):
        return headed
    unknown = [column for column in columns if column.field in (None, "name") and mostly(column.values, is_id)]
    distinct = [column for column in unknown if column.varies]
    before = [column for column in distinct if not names or column.number < names[0].number]
    if before and (not before[0].heading or before[0].number == 1):
        return before[0]
    # After the names, short numbers are marks.
    likely = before or [column for column in distinct if mostly(column.values, lambda value: len(value) > 3)]
    if likely and (grid.header or len(likely) > 1):
        raise _doubt("which-ids", likely)
    first = [column for column in columns if column.number == 1 and not grid.header]
    first = [column for column in first if mostly(column.values, str.isdecimal) or all(map(_is_login, column.values))]
    return next(iter([*likely, *first]), None)


def _is_reading(column: Column, name: Column) -> bool:
    """山田太郎 beside やまだたろう is a name and its reading, but 山田 beside さくら is one name."""
    return all(map(is_kana, column.values)) and not mostly(name.values, is_half_a_name)


def _is_login(text: str) -> bool:
    return text.isascii() and text.islower() and " " not in text


def _doubt(code: str, columns: Sequence[Column]) -> ChemforestError:
    return ChemforestError(f"roster.{code}", numbers=[column.number for column in columns])
