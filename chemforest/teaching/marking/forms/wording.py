"""Other ways to word one answer: "it goes cloudy" for "turns milky", 赤くなる for 赤色, 塩化Na for 塩化ナトリウム."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from chemforest.chemistry.elements import elements
from chemforest.core.resources import resource_toml
from chemforest.core.text import fold, fold_name, narrow

# In order. The teacher's answer and the pupil's both go through them.
_PLAINER = (
    (r"^[-−–ー](?=極?$)", "マイナス"),
    (r"^\+(?=極?$)", "プラス"),
    (r"\b(col|vap|od)or", r"\1our"),
    (r"\bgray\b", "grey"),
    (r"(?<=[a-z]{3}) ?[+&] ?(?=[a-z]{3})", " and "),
    (r"^(?:it|they) |^by (?=.+(?:tion|ing|sis|phy)$)", ""),
    (r"^(?:will )?(?:turns?|turned|go|goes|went|becomes?|became|changes?(?: to)?|gets?) (?:from )?|^from ", ""),
    (r"(?<=..)(?<!chemical)(?<!化学)(?: reactions?| method|反応|はんのう|法|ほう)$", ""),
    (r"に(?:なる|なった|変わる|変わった|かわる|変化する)$", ""),
    (r"(?<![ぁ-ん])\s*(?:->|→|から)\s*(?=.)", " to "),
    (r"色?( to .+?)色?$", r"\1"),
    (r"(?<=[a-zァ-ヺー])溶?液$|(?<=極)側$", ""),
    (r"く(?:なる|なった|なります)$", "い"),
    (r"(?:[りしき]?ません(?:でした)?|[らしか]?な(?:い|かった))$", "ない"),
    (r"(?<=.)(?:する|[しりっ]?(?:ます|ました|た|ている|る))$", "る"),
)
_NEGATING = re.compile(r"\b(?:in|un|non|ir|im|an|dis|de)|[非不無]")
_ELEMENT_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]+")
# Not a battery that drives an electrolysis: 電池につなぐ.
_A_CELL = re.compile(r"\bcells?\b|\b(?:in|of) (?:an?|the) (?:\w+ )?battery|電池(?!に?つな|[にを]接続|をつな)")
_ELECTROLYSIS = re.compile(r"electroly(?:[sz]|tic)|electroplat|molten|電気分解|電解(?![質液])")


@lru_cache(maxsize=4096)
def plainly(text: str) -> str:
    """Without the tense, spelling and framing that make no difference."""
    plain = fold(text)
    for pattern, replacement in _PLAINER:
        plain = re.sub(pattern, replacement, plain)
    return plain


def same_words(word: str) -> tuple[str, ...]:
    """Those of lessons/wording.toml that say what this does."""
    return _rows().get(_stem(word), ())


@cache
def _rows() -> dict[str, tuple[str, ...]]:
    wording = resource_toml("lessons", "wording.toml")
    found: dict[str, list[str]] = defaultdict(list)
    for row in wording["same"]:
        for word in row:
            found[_stem(word)] += row
    for row in wording["one_way"]:
        found[_stem(row[0])] += row
    return {stem: tuple(dict.fromkeys(words)) for stem, words in found.items()}


def same_electrode(word: str, asked: str) -> list[str]:
    """The anode is the positive electrode in electrolysis, and the negative one in a cell."""
    in_a_cell = _A_CELL.search(fold(asked)) and not _ELECTROLYSIS.search(fold(asked))
    rows = resource_toml("lessons", "wording.toml")["in_a_cell" if in_a_cell else "in_electrolysis"]
    stem = _stem(fold(word).removeprefix("the "))
    return [each for row in rows if stem in map(_stem, row) for each in row if _stem(each) != stem]


def are_opposites(first: str, second: str) -> bool:
    """Of two different words: soluble and insoluble are few keys apart, but no slip."""
    one, other = (fold_name(word).replace("intra", "inter") for word in (first, second))
    return one in (other, fold_name(_NEGATING.sub("", second))) or other == fold_name(_NEGATING.sub("", first))


def with_elements_spelt_out(text: str) -> str:
    """Each symbol and Latin name as its element's name, in the language of the rest."""
    latin = resource_toml("lessons", "wording.toml")["latin"]
    text = narrow(text)

    def spelt_out(word: re.Match[str]) -> str:
        element = elements().get(latin.get(word[0].lower(), word[0]))
        return element.name.render("en" if text.isascii() else "ja") if element else word[0]

    return _ELEMENT_WORD.sub(spelt_out, text)


def _stem(word: str) -> str:
    return fold_name(plainly(word)).removesuffix("s")
