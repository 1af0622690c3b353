"""What the heading of a roster's column says that it holds. A heading that isn't listed here says nothing."""

import re
from functools import lru_cache
from typing import Literal

from chemforest.core.text import fold

Field = Literal[
    "id", "number", "login", "email", "name", "family", "middle", "given", "reading", "year", "class", "role", "other"
]

# Best first: a school's own id outlasts a place in a list.
ID_FIELDS: tuple[Field, ...] = ("id", "number", "login")
NAME_FIELDS: tuple[Field, ...] = ("name", "given", "middle", "family")

_PUPIL = (
    r"(?:(?:student|stu|pupil|learner|child|candidate|scholar)s? ?(?:s )?|(?:児童生徒|生徒|児童|学生|受講者|学習者)の?)"
)
_KIND = r"(?:(?:legal|preferred|chosen|official|your) ?|正式|戸籍上?の?|漢字|表示用?|通称|あなたの|本人)"
_WHOSE = rf"{_KIND}?{_PUPIL}?{_KIND}?"
_NUMBER = r"(?:no|nr|num|number|#)"
# The first that fits decides. Headings are folded, with single spaces between words and none in Japanese.
_PATTERNS: dict[Field, str] = {
    "other": (
        r".*\b(?:teacher|tutor name|parent|guardian|carer|mother|father|emergency"
        r"|contact|phone|tel|mobile|room|course|nick)\b.*"
        r"|(?:school|house|team|subject)(?: ?name)?|nickname|gender|sex|age|notes?|status|address|password|パスワード"
        r"|date(?: of birth)?|dob|birthday|score|marks?|points|total|rank|comments?|timestamp"
        r"|.*(?:保護者|連絡先|担任|担当|支援員|顧問|電話|郵便|住所|学校名|科目|部活|生年月日|区分).*|性別|男女|備考|順位|点数|得点|合計|年度"
    ),
    "reading": (
        r".*(?:ふりがな|フリガナ|振り?仮名|よみ|ヨミ|読み|かな|カナ|ローマ字|英字|furigana|\bkana|romaji|phonetic).*"
        r"|reading|せい|めい|セイ|メイ|しめい|シメイ"
    ),
    "email": rf"{_PUPIL}?(?:school )?(?:e ?mail ?(?:address)?|e?メール(?:アドレス)?)",
    "id": (
        rf"(?:{_PUPIL}|(?:sis|sis user|mis|school|local|perm|state|person|unique|org ?defined|sourced) ?)?"
        rf"(?:id|identifier|code|ref|コード)(?: ?{_NUMBER})?|\w+ student id|upn|uln|ssid|sisユーザーid"
        rf"|(?:{_PUPIL}|(?:admissions?|adm?|registration|reg|enrol+ment|exam) ?)(?:{_NUMBER}|番号)"
        r"|(?:学籍|個人|受験|生徒管理|管理)(?:番号|no|id|コード)|年組番号?"
    ),
    "number": (
        rf"(?:(?:roll|seat|register|attendance|class|serial|sl?) ?)?{_NUMBER}|roll"
        r"|(?:出席|名簿|整理|通し)?(?:番号|no)|番|連番|出席"
    ),
    "login": (
        r"user ?(?:name|id)?|(?:sis )?login(?: ?(?:name|id))?|account|(?:ユーザー?|ログイン|アカウント)(?:名|id)?"
    ),
    "family": (
        rf"{_WHOSE}(?:(?:last|family|second|l) ?names?|surnames?|last|family"
        r"|(?:氏名|名前)?(?:姓|氏)|名字|苗字|みょうじ)|name last"
    ),
    "middle": rf"{_WHOSE}middle(?: ?names?| initial)?|ミドルネーム",
    "given": (
        rf"{_WHOSE}(?:(?:first|given|christian|f) ?names?|forenames?|first|given|(?:氏名|名前)?名|下の名前)|name first"
    ),
    "name": (
        rf"{_PUPIL}|{_WHOSE}(?:(?:full|display|sortable) ?)?names?(?: of (?:the )?{_PUPIL}| in full)?"
        rf"|{_WHOSE}(?:(?:last|first|sur|fore) ?(?:name)? ?(?:and )?){{2}}|what i?s your (?:full )?name"
        rf"|{_WHOSE}(?:氏名|姓名|お?名前|なまえ|フルネーム)(?:漢字)?"
    ),
    "year": r"(?:nc )?(?:year|yr|grade)(?: ?(?:group|level))?|学年|年",
    "class": (
        r"(?:class|form|section|period|homeroom|reg|registration|tutor|teaching)(?: ?(?:name|group))?|groups?|set"
        r"|(?:クラス|学級|講座)名?|学?年?組|hr"
    ),
    "role": r"roles?|user ?type|役割|ロール|(?:ユーザー?)?種別",
}
_COMPILED = {field: re.compile(pattern) for field, pattern in _PATTERNS.items()}
_OF_THE_PUPIL = re.compile(rf"{_PUPIL}|adm|adno|学籍")
_SECOND_BEST = re.compile("preferred|chosen|通称|upn|uln|ssid|state|school|sourced|code|コード")
_ASIDE = re.compile(r"\(.*\)|\[.*\]|【.*】|を.*(?:下さい|ください|ましょう).*|^(?:please )?(?:enter|type|write) ")
_BETWEEN_WORDS = re.compile(r"[^\w#]+|_")
_LONGEST = 60


@lru_cache(maxsize=4096)
def field_of(heading: str) -> Field | None:
    """氏名（カナ） is a reading, but the brackets of "Name (in full)" say nothing more."""
    if len(heading) > _LONGEST:
        return None
    folded = fold(heading)
    for text in (folded, _ASIDE.sub("", folded)):
        words = _BETWEEN_WORDS.sub(" ", text).split()
        spelt = (" " if text.isascii() else "").join(words)
        if field := next((field for field, pattern in _COMPILED.items() if pattern.fullmatch(spelt)), None):
            return field
    return None


def preference(heading: str) -> int:
    """Among columns of one field, lower is better: "Student number" before "ID", and that before "UPN"."""
    if _SECOND_BEST.search(fold(heading)):
        return 2
    return 0 if _OF_THE_PUPIL.search(fold(heading)) else 1
