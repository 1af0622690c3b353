"""What players type at the prompt: commands, and moves with a child's slips."""

import contextlib
import re
from collections.abc import Mapping
from difflib import get_close_matches

from chemforest.activities.vocabulary import Vocabulary
from chemforest.core.games import InvalidMoveError, MoveError
from chemforest.core.text import fold, narrow, shorten
from chemforest.kagaku.moves import ANTS, Move, parse_move
from chemforest.kagaku.view import View

_VOCABULARY = Vocabulary(
    {
        "ladder": ("roles", "手役", "手役表"),
        "explain": ("説明", "せつめい"),
        "why": ("解説", "かいせつ", "なぜ"),
        "pass": ("skip", "パス"),
    }
)
_SIGNS = {"": "board", "?": "help"}
# に is a particle, except within a name such as あるみにうむ.
_TOKEN = re.compile(r"[0-9]+|(?:[^\s0-9,、。.!\[\]()「」を列に-]|に(?=[うっ]))+")
_FILLERS = {"play", "put", "in", "on", "at", "to", "from", "column", "ant"}
# What a Japanese input method makes of a symbol's keys.
_KANA_SYMBOLS = {"お": "o", "ん": "n", "な": "na", "あg": "ag", "ふぇ": "fe", "く": "cu", "zん": "zn", "か": "ca"}
_LOOKALIKES = ((r"\b0", "o "), (r"\bc ?[i1|] ?(?=[1-5]$)", "cl "), (r"^([1-5]) ?([a-z]+)$", r"\2 \1"))
_LONGEST_LINE = 100


def command_in(line: str) -> tuple[str | None, str]:
    """The command, if the line is one, and what follows it. That keeps its case: CO is not Co."""
    word, _, rest = re.sub(r"(?i)^(explain|why)(?=[0-9])", r"\1 ", narrow(line).strip()).partition(" ")
    return _SIGNS.get(word) or _VOCABULARY.word_of(word), rest.strip()


def read_move(line: str, view: View) -> Move:
    """A legal move, or a MoveError. A slip that could mean something else, such as 0 for O, is only suggested."""
    plain = _plain(line, view.ladder.deck)
    try:
        move = parse_move(plain)
    except InvalidMoveError as fault:
        if fault.code != "not-a-move":
            raise fault.suggesting(_moves_like(plain, view)) from None
        as_typed = InvalidMoveError("kagaku.not-a-move", text=shorten(line))
        raise as_typed.suggesting(_moves_like(plain, view) or _words_like(plain)) from None
    view.check(move)
    return move


def _plain(line: str, deck: Mapping[str, int]) -> str:
    """`put [H] in 3` as `h 3`. In a teacher's deck, "in" may be indium."""
    tokens = _TOKEN.findall(fold(line)) if len(line) <= _LONGEST_LINE else []
    fillers = _FILLERS - {card.lower() for card in deck}
    return " ".join(_KANA_SYMBOLS.get(token, token) for token in tokens if token not in fillers)


def _moves_like(plain: str, view: View) -> list[str]:
    for pattern, meant in _LOOKALIKES:
        with contextlib.suppress(MoveError):
            move = parse_move(re.sub(pattern, meant, plain, count=1))
            view.check(move)
            return [str(move)]
    return []


def _words_like(plain: str) -> list[str]:
    return get_close_matches(plain.partition(" ")[0], [*_VOCABULARY.words, *ANTS, "stop"], n=1, cutoff=0.7)
