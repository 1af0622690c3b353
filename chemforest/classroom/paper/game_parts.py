"""What a table needs to play with real cards: the ladder on one page, cards to cut out, or a whole class's kit."""

from chemforest.classroom.paper.cards import Cutting, cards_data
from chemforest.classroom.paper.typesetting import runs, typeset
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.kagaku.moves import ANTS
from chemforest.kagaku.view import ant_name
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.names import name_and_reading

_RULES = ("setting-up", "turn", "roles", "chips", "ants", "end")
_WORDS_OF_RULES = ("rules-title", "goal", "example", "light", "dark")
_WORDS_OF_SCORES = ("scores-title", "scores-how", "game", "chip-to")
_BLANKS = ("set", "who-dark", "who-light", "winner", "new-substance")


def ladder_pdf(ladder: Ladder, lang: Language, font: str | None = None) -> bytes:
    return typeset("ladder", _ladder_data(ladder, lang), lang, font)


def cards_pdf(cutting: Cutting, lang: Language, font: str | None = None) -> bytes:
    return typeset("cards", cards_data(cutting, lang), lang, font)


def kit_pdf(cutting: Cutting, lang: Language, font: str | None = None) -> bytes:
    """One each of the rules, the ladder and the score sheet, to copy; then the cards."""
    data = {
        "words": {key: runs(Message(f"kit.{key}"), lang) for key in (*_WORDS_OF_RULES, *_WORDS_OF_SCORES, *_BLANKS)},
        "rules": {key: [runs(Message(f"kit.{part}-{key}"), lang) for part in ("head", "rule")] for key in _RULES},
        "ants": {ant: [runs(ant_name(ant), lang), runs(Message(f"kit.ant-{ant}"), lang)] for ant in ANTS},
    }
    return typeset("kit", data | _ladder_data(cutting.ladder, lang) | cards_data(cutting, lang), lang, font)


def _ladder_data(ladder: Ladder, lang: Language) -> dict[str, object]:
    deck = [f"{card}\u00a0×\u00a0{count}" for card, count in ladder.deck.items()]
    return {
        "title": runs(Message("paper.ladder-title", name=ladder.name), lang),
        "deck": runs(Message("paper.deck", cards=deck, total=len(ladder.deck_cards)), lang),
        "rungs": [[_role(role, lang) for role in rung] for rung in ladder.rungs],
        "rule": runs(Message("paper.ladder-rule"), lang),
        "footer": runs(Message("paper.credit"), lang),
    }


def _role(role: Role, lang: Language) -> dict[str, object]:
    name, reading = name_and_reading(role)
    parts = {"formula": role, "name": name, "reading": reading if lang == "ja" else None, "note": role.note}
    return {key: runs(part or "", lang) for key, part in parts.items()}
