"""What a cell means, once a spreadsheet has had its way with it."""

import re

from chemforest.chemistry.quantities.amounts import read_number
from chemforest.core.errors import ChemforestError
from chemforest.core.text import fold, narrow, shorten
from chemforest.teaching.banks.faults import problem
from chemforest.teaching.questions.question import MOST_POINTS

_TIME = re.compile(r"(\d+):(\d\d)(?::(\d\d))?(?: ?([AP])M)?")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"(?:19|20)\d\d([-/])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d|\d\d?-{_MONTH}(?:-\d+)?|{_MONTH}-\d\d?|\d+月\d+日"
)
_CELL_ERROR = re.compile(r"#(?:N/A|NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|#+)|=.+")
_POINTS = re.compile(r"^[(\[各]+|\s*(?:points?|pts?|marks?|点)?[.)\]]*$")
_EITHER = re.compile(r"\s*(?:[;；|｜\n／]|\s/\s)\s*")
# The comma of 1,000 and of 1,2-dichloroethane is not one of a list.
_COMMA = re.compile(r"\s*(?:、|[,，](?:\s|(?!\d)))\s*")


def as_typed(text: str) -> str:
    """Excel stores the ratio 4:1 as a time. What it has made a date can't be told again: 1/2 and 2/1 look alike."""
    if _DATE.fullmatch(fold(text)):
        raise problem("date-answer", text=shorten(text))
    check_calculated(text)
    if not (time := _TIME.fullmatch(text)):
        return text
    hours = int(time[1]) % 12 + 12 * (time[4] == "P") if time[4] else int(time[1])
    terms = [hours, int(time[2]), int(time[3] or 0)]
    return ":".join(map(str, terms if terms[2] else terms[:2]))


def check_calculated(text: str) -> None:
    if _CELL_ERROR.fullmatch(text):
        raise problem("cell-error", text=shorten(text))


def alternatives(text: str) -> list[str]:
    return [piece for piece in _EITHER.split(text) if piece]


def comma_pieces(text: str) -> list[str]:
    return [piece for piece in _COMMA.split(text) if piece]


def listed(text: str) -> list[str]:
    """Several things in one cell. Commas part them only where nothing stronger does."""
    pieces = alternatives(text)
    return pieces if len(pieces) > 1 else comma_pieces(text)


def read_points(text: str) -> float:
    points = _number(_POINTS.sub("", fold(text))) if text else 1
    if points is None or not 0 <= points <= MOST_POINTS:
        raise problem("bad-points", text=shorten(text), most=MOST_POINTS)
    return int(points) if points == int(points) else points


def read_tolerance(text: str) -> float | None:
    tolerance = _number(narrow(text).lstrip("±+/- ")) if text else None
    if text and tolerance is None:
        raise problem("bad-tolerance", text=shorten(text))
    return tolerance


def _number(text: str) -> float | None:
    try:
        return read_number(text)
    except ChemforestError:
        return None
