"""What the text in a roster's cells looks like."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from chemforest.core.text import fold

T = TypeVar("T")

_EAST_ASIAN = re.compile("[\u3041-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")
_KANA = re.compile(r"[\u3041-\u30ff\uff66-\uff9f\s]+")
_ID = re.compile(r"[a-z_.'-]*\d[\w.-]*", re.ASCII)
_DATE = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\w{1,3}[-.]\d{4}")
# These are matched against folded text without its spaces.
_NOBODY = re.compile(
    r"#.*|\W*(?:n/a|none|null|tb[acd]|vacant|empty|blank|欠番|空き?番?|空席|なし|転出済?|転[校学]|退学|test,?student|student,?test"
    r"|テスト(?:受講[生者]|生徒|学生))\W*"
)
_SUMMARY = re.compile(
    r"\W*(?:(?:grand|sub|class|group|overall)?(?:totals?|avg|mean|median|count|maximum|minimum)"
    r"|\w*(?:averages?|平均点?|[点答席出]率)|overall|wholeclass|全体|日付|点数"
    r"|points(?:possible)?|(?:max|total)(?:points|marks?|score)|outof|(?:due)?date|highest|lowest|(?:fe)?males?|boys|girls"
    r"|(?:total|numberof|no\.?of)(?:on ?roll|pupils|students|boys|girls|(?:fe)?males?)|(?:class|form)?(?:teacher|tutor)"
    r"|st(?:andar)?d\.?dev(?:iation)?|(?:target|predicted|pass|top)(?:grade|mark|score|rate)|標準偏差|中央値|\w*[者徒席]数"
    r"|(?:男子?|女子?|学級|クラス)?(?:[合小総]?計|人数|在籍数?)|男子|女子|最[高低]点?|満点|配点|以上|以下余白|副?担任)"
    r"\W*(?:\d.*)?"
)
_COUNT = re.compile(r".*\d(?:名|人|pupils|students|records)\W*")
_FOOTNOTE = re.compile(r"^[#※*]|[:。]|\d{4}|\b(?:confidential|printed|generated|report|page \d)|注意|現在")
_TITLE = re.compile(
    r"\d|名簿|一覧|[一二三a-z][年組]|クラス|学校|担任|理科|化学"
    r"|\b(?:class|roster|register|school|academy|pupils|students|science|chemistry)\b"
)
_STAFF = re.compile(
    r".*(?:teacher|instructor|staff|admin|manager|aide|parent|guardian|observer|organi[sz]er|owner).*|ta"
    r"|.*(?:教員|教師|先生|職員|[開主]催者|所有者).*"
)
_PRIVATE = re.compile(
    r"\b(?:adhd|asd|asc|ehcp?|iep|eal|esl|fsm|semh|slcn|[ms]ld|spld|sen support|pupil premium|free school|looked after"
    r"|dys(?:lex|prax|calcul|graph)\w*|autis\w+|asthma\w*|epilep\w+|diabet\w+|allerg\w+|anxiety|eczema|epipen|inhaler"
    r"|(?:pea)?nuts|medica\w+|impair\w+|wheelchair|hearing|glasses|special needs|extra time)\b"
    r"|支援|通級|通常|不登校|配慮|障[害がい碍]|アレルギー|喘息|ぜん(?:そく|息)|てんかん|難聴|弱視|色覚|車(?:椅子|いす)|自閉|服薬|援助|保護"
)
_GENDERS = {"m", "f", "male", "female", "boy", "girl", "男", "女", "男子", "女子"}


def mostly(values: Sequence[T], fits: Callable[[T], object]) -> bool:
    return 2 * sum(bool(fits(value)) for value in values) > len(values)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(fold(text))) and not _DATE.fullmatch(text)


def is_words(text: str) -> bool:
    """As a name is: not a number, a class such as 8B, an address or a gender."""
    has_letters = any(map(str.isalpha, text)) and not text[0].isdigit()
    return has_letters and "@" not in text and not is_gender(text)


def is_gender(text: str) -> bool:
    return fold(text) in _GENDERS


def is_east_asian(text: str) -> bool:
    return bool(_EAST_ASIAN.search(text))


def is_kana(text: str) -> bool:
    return bool(_KANA.fullmatch(text))


def is_half_a_name(name: str) -> bool:
    """One word or, in a script that needs no spaces, no longer than most family names."""
    return len(name.split()) == 1 and "," not in name and (len(name) <= 2 or not is_east_asian(name))


def is_whole_name(text: str) -> bool:
    """Two to four words that start and end as names do, or a name in a script that needs no spaces."""
    words = text.split()
    is_short = len(text) <= 8 if is_east_asian(text) else len(words) <= 4
    return is_short and not (is_half_a_name(text) or is_remark(text) or words[0].islower() != words[-1].islower())


def is_nobody(name: str) -> bool:
    """An empty place in the list, or what a formula leaves there: 0, #N/A."""
    is_wordless = not any(map(str.isalpha, name)) and not name.startswith("=")
    return is_wordless or bool(_NOBODY.fullmatch(_squeezed(name)))


def is_summary(text: str) -> bool:
    """The label of a row about the whole class, such as Total or Points Possible, or a count of heads."""
    return bool(_SUMMARY.fullmatch(_squeezed(text)) or _COUNT.fullmatch(_squeezed(text)))


def is_footnote(text: str) -> bool:
    """Surely no name, wherever it stands."""
    return len(text.split()) > 7 or bool(_FOOTNOTE.search(fold(text)))


def is_remark(text: str) -> bool:
    """Probably no name: a title, say."""
    return is_footnote(text) or bool(_TITLE.search(fold(text)))


def is_private(text: str) -> bool:
    """A word of health or support. Its shape alone can't tell it from a name."""
    return bool(_PRIVATE.search(fold(text)))


def is_staff(role: str) -> bool:
    return bool(_STAFF.fullmatch(_squeezed(role)))


def _squeezed(text: str) -> str:
    return "".join(fold(text[:100]).split())
