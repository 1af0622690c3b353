"""Finds the answer in what a pupil wrote round it: "I think it's water", 「酸素だと思う」."""

import re
from typing import NamedTuple

from chemforest.chemistry.formulas.spelling import STATE_WORD
from chemforest.core.text import narrow
from chemforest.teaching.marking.formulas import LONGEST_ANSWER, tidy


def _any_of(english: str, japanese: str) -> tuple[str, str]:
    """Phrases apart by commas, as alternatives. The longest is tried first."""
    lists = (sorted(re.split(r",\s*", text.strip()), key=len, reverse=True) for text in (english, japanese))
    first, second = ("|".join(phrases) for phrases in lists)
    return first, second


_BEFORE = _any_of(
    """i think, i guess, i believe, i reckon, i'?d say, i would say, i got, i get, i make it, i choose, i pick,
    i'?m sure, i'?m pretty sure, you get, we get, you need, maybe, perhaps, probably, definitely, u+m+, e+r+m*, h+m+,
    well, so, ok, okay, is it, it'?s, it is, its, that'?s, that is, they'?re, they are, there'?s, there is, there are,
    it has, it makes, they make, it gives, it forms, it needs, it weighs, it would be, it must be, it could be,
    it should be, it will be, called, the, exactly, answer'?s, answer, ans, my answer, final answer, option,
    choice, number""",
    """たぶん, 多分, おそらく, きっと, えーと, えっと, ええと, うーん, 全部で, ぜんぶで, 合計,
    答えは?, こたえは?, 答, 正解は?""",
)
_AFTER = _any_of(
    """i think, i guess, i believe, maybe, perhaps, probably, please, right, sir, miss, in total, in all, altogether,
    (?:is|are|will be|gets?) (?:made|formed|produced|given off|released|deposited), forms?""",
    """と思う, と思います, とおもう, とおもいます, と考えます, です, でしょう, でしょ, だろう, である, だ,
    かな, かなあ, かも, かもしれない, かもしれません, ですか, だよ, だね, ですね, ですよ, になる, になります,
    となる, が(?:でき|生じ|出|で)(?:る|ます|た), が(?:発生|析出|付着|生成)(?:する|します|した)?,
    ある, あります, といいます, という, たぶん""",
)
_LEAD = re.compile(rf"(?:(?:{_BEFORE[0]})[\s,.:…-]+(?<!\w\.)|(?:{_BEFORE[0]})\.+\s+|(?:{_BEFORE[1]})[\s、,:]*)", re.I)
_TAIL = re.compile(
    rf"(?:[\s,]+(?:{_AFTER[0]})|[\s、]*(?:{_AFTER[1]})|\s*[?!…]|\s*\((?:{_AFTER[0]}|{_AFTER[1]})\))$", re.I
)
_PRECISION = re.compile(
    r"(?:[\s,]+\(?|\()(?:(?:to )?\d ?(?:s\.? ?f|d\.? ?p|sig(?:nificant|\.)? fig(?:ure)?s?|decimal places?)\.?"
    r"|有効数字\d[桁けた]+)\)?$",
    re.I,
)
_REASON = re.compile(r"[\s,]+(?:because|since|cos|as it)\s.*|[、。]\s*(?:なぜなら|理由は).*", re.I)
# What the sentence is about, where that can't be an answer itself: "the gas is", 「化学式は」.
_SUBJECT = re.compile(
    r"(?:(?i:the|my|its|this|that) [a-z ]+?|(?i:answer|formula|name|mass|total))"
    r"(?: (?:of|for|in) .+?)? (?:is|are|makes)[ :]+"
    r"|[^、]*(?:化学式|名前|名称|物質|物|気体|質量|体積|量|数|濃度|記号|列|それ|これ|の)は、?"
)
_DENIAL = re.compile(
    r"\b(?:not|never|neither|nor|except|but|wrong)\b|n't\b|isnt|(?:では?|じゃ)(?:な[いく]|ありません)|以外|ちがう|違う",
    re.I,
)
# A doubt is worded with "not", but denies nothing.
_UNSURE = r"(?:(?:i'?m|i am) )?not (?:\w+ |100% )?(?:sure|certain)|i don'?t know"
_DOUBT = re.compile(
    rf"^(?:(?:{_UNSURE})[\s,]+(?:but|maybe)|isn'?t it)[\s,]+"
    r"|^(?:よく)?(?:自信[はが]?|[わ分]か[らん])ない(?:けど|ですが)、?"
    rf"|(?:(?:[\s,]+but |, ?| ?\()(?:{_UNSURE})\)?|[\s,]+(?:isn'?t it|aren'?t they)"
    r"|(?:では|じゃ)ない(?:かなあ?|でしょうか|だろうか|ですか|か(?:と(?:思|おも)(?:う|います))?))[\s?!.。]*$",
    re.I,
)
_EITHER = re.compile(
    r",? or |\s*(?:または|もしくは|あるいは|それとも)\s*|(?<=[!-~ァ-ヺ一-龥])\s*か[、\s]*(?=[!-~ァ-ヺ一-龥])", re.I
)
_ALSO_CALLED = re.compile(
    rf"(.+?)(?:\s*\((?!\s*(?:[ivx]+|{STATE_WORD})\s*\))(.+)\)|,? (?:is|aka|which is) (.+)|は(.+))", re.I
)
_A_WORD = re.compile(r"[a-z]{3}|[ぁ-ヺ一-龥]|^[\d.]+ \(")


class Said(NamedTuple):
    answers: tuple[str, ...]  # one, or two that had better mean the same
    is_a_choice: bool = False  # whether they are offered as either one


def is_denial(sentence: str) -> bool:
    return bool(_DENIAL.search(_without_asides(sentence[:LONGEST_ANSWER])))


def said_in(sentence: str) -> Said:
    """A bare answer comes back as it is."""
    if len(sentence) > LONGEST_ANSWER:
        return Said((sentence,))
    bare = _unframed(_PRECISION.sub("", _without_asides(tidy(sentence))))
    if len(either := _EITHER.split(bare)) > 1:
        return Said(tuple(map(_unframed, either)), is_a_choice=True)
    # Without a word in it, the brackets are a formula's.
    if _A_WORD.search(bare) and (twice := _ALSO_CALLED.fullmatch(bare)):
        return Said(tuple(_unframed(part) for part in twice.groups() if part))
    return Said((bare,))


def _without_asides(sentence: str) -> str:
    return _DOUBT.sub("", _REASON.sub("", narrow(sentence).replace("’", "'")))


def _unframed(text: str) -> str:
    text = tidy(text)
    lead = _SUBJECT.match(text) or _LEAD.match(text)
    shorter = text[lead.end() :] if lead else _TAIL.sub("", text)
    return _unframed(shorter) if shorter and shorter != text else text
