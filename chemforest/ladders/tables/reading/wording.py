"""Telling ranks, formulas, names and headings apart by their looks. The formula parser has the last word."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache

from chemforest.chemistry.formulas.spelling import STATE
from chemforest.chemistry.notation.suggestions import respellings
from chemforest.chemistry.substances.lookup.look_alikes import known_look_alikes
from chemforest.core.messages import catalogue
from chemforest.core.text import fold, fold_name, narrow

_JAPANESE = re.compile("[\u3041-\u30fa\u3400-\u9fff\uff66-\uff9f]")
_MARKUP = re.compile(rf"</?su[bp]>|\\[a-z]+|{STATE}")
_WORDLIKE = re.compile(
    r"[a-z]{3}|^(?=.*[ADEGJLMQRTUVWXYZ])[A-Z]{5,}$|^(?:[a-z]+|[A-Z][a-z]{2}|\(?[IVX]{2,}\)?|\([IV]\))$"
)
_RANK = re.compile(
    r"(?:rung|rank|level|tier|no\.?|joint|tied?|第|同率?|[#=t('])?\s*(\d{1,9}(?:[.,]\d+)?(?:e\+0\d)?)"
    r"\s*(?:st|nd|rd|th|位|番|段目?)?(?:[.):=]|\s*\(?(?:tied?|タイ|同率)\)?)?"
)
_RANK_PREFIX = re.compile(
    r"(?i:rung|rank|level|tier|第|#)\s*(\d{1,9})\s*(?:位|番|段目?)?[.):、]?"
    r"|[(\[【]?(\d{1,9}(?:\.\d+(?=[.)]?\s))?)(?:(?:st|nd|rd|th|位|番|段目?)[.:、]?|[.)\]】:、,。]|(?=\s))"
    r"|([①-⑳㉑-㉟㊱-㊿])"
)
_POINTS = re.compile(r"^\+|\s*(?:points?|pts?\.?|p|点|ポイント)$|,(?=\d{3}(?!\d))")
_REMARK = re.compile(r"\s*[(/\n].*|\s*\d+$", re.DOTALL)

# Beside those that `ladder export` writes. A key that starts with ? counts only where no surer heading does.
_HEADINGS = {
    "rung": "rank ranks ranking rungs tier position place 順位 ランク 段位 序列 順",
    "?rung": "level order no # number レベル 番号 順番 強さ順",
    "points": "points point pts pt score scores value worth power 点 点数 得点 配点 ポイント スコア 価値",
    "strength": "strength 強さ つよさ",
    "formula": "formulas formulae chemicalformula molecularformula 式 分子式 組成式",
    "?formula": "role roles compound compounds substance molecule chemical 手役 役 物質 化合物",
    "name": "names yourname rolename compoundname substancename chemicalname 名称 物質名 化合物名 役名 手役名 なまえ",
    "name-en": "english englishname 英語名 英名 英語",
    "name-ja": "japanese japanesename namejp 日本語名 和名 日本語",
    "note": "notes comment comments memo remark remarks description 備考 説明 コメント ノート",
    "note-en": "",
    "note-ja": "",
    "usual-name": "",
    "card": "cards element elements symbol 元素 元素記号",
    "copies": "count quantity qty amount howmany 数 個数 カード枚数",
    "title": "表題 題名",
    "deck": "山札",
}


def has_japanese(text: str) -> bool:
    return bool(_JAPANESE.search(text))


def looks_like_formula(word: str) -> bool:
    """Also where it is a faulty one (NACL, Xx2), so that a slip is reported and never taken for a name."""
    text = _MARKUP.sub("", narrow(word))
    if has_japanese(text.replace("ー", "")) or " " in text or (_RANK.fullmatch(text.lower()) and text[0].isdigit()):
        return False
    if not any(map(str.isalpha, text)):
        return False
    if not _WORDLIKE.search(text) or known_look_alikes(text):
        return True
    return text.isalnum() and not text.isalpha() and text[0].isalpha() and bool(respellings(text))


def read_rank(cell: str) -> float | None:
    """2, 2nd, 第２位, ② or 二; and 2.5, which puts a rung between two others."""
    if len(cell) == 1:
        return unicodedata.numeric(cell, None)
    found = _RANK.fullmatch(fold(cell))
    return float(found[1].replace(",", ".")) if found else None


def read_points(cell: str) -> float | None:
    """As a rank: more points are stronger, so they come lower."""
    points = read_rank(_POINTS.sub("", fold(cell)) or cell)
    return None if points is None else -points


def split_rank(line: str) -> tuple[float | None, str]:
    """The number that starts a line of a list, and the rest."""
    found = _RANK_PREFIX.match(narrow(line))
    if not found:
        return None, line
    return read_rank(found[found.lastindex or 0]), line[found.end() :].lstrip(" \u3000-–—:：")


def heading_of(cell: str) -> str | None:
    """What a column with this heading holds. A remark after it, as in "Rank (1 = best)", doesn't count."""
    text = narrow(cell[:80]).strip(" *:'")
    return _headings().get(fold_name(text)) or _headings().get(fold_name(_REMARK.sub("", text)))


def nearest_heading(cell: str) -> tuple[str, str] | None:
    """The heading that was probably meant, and what its column holds."""
    sure = [heading for heading, key in _headings().items() if key in ("rung", "formula", "name", "note")]
    close = get_close_matches(fold_name(cell[:80]), sure, 1, 0.75)
    return (close[0], _headings()[close[0]]) if close else None


@cache
def _headings() -> dict[str, str]:
    written = catalogue("tables")
    return {
        fold_name(heading): key
        for key, others in _HEADINGS.items()
        for heading in (*others.split(), *written.get(f"heading-{key}", {}).values())
    }
