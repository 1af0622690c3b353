"""A question as HTML, in which a teacher's own text stays text."""

import re
from html import escape

from chemforest.core.text import printable

_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")
_LIKE_MARKUP = str.maketrans("<>&", "＜＞＆")


def html_of(*lines: str) -> str:
    return "<br>".join(escape(clean(text)).replace("\n", "<br>") for text in lines if text)


def label_of(text: str) -> str:
    """For the name of a category or a deck, which one screen shows as HTML and another as text."""
    return " ".join(_TAG.sub(" ", clean(text)).translate(_LIKE_MARKUP).split())


def clean(text: str) -> str:
    """Without the characters that XML forbids."""
    return printable(text).replace("\ufffe", "?").replace("\uffff", "?")
