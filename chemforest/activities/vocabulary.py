"""The words that are commands at a prompt."""

from collections.abc import Mapping, Sequence

from chemforest.core.text import fold, fold_name

_COMMANDS = {
    "help": ("ヘルプ", "使い方", "つかいかた"),
    "rules": ("rule", "ルール"),
    "hint": ("hints", "ヒント"),
    "board": ("ばん", "ばんめん", "盤面"),
    "undo": ("もどす", "戻す", "もどる", "戻る", "まった", "待った"),
    "quit": ("q", "exit", "やめる", "おわり", "終わり", "おわる", "終わる", "終了", "中断"),
}


class Vocabulary:
    """The common commands and a game's own words, each with its other spellings."""

    def __init__(self, own: Mapping[str, Sequence[str]]) -> None:
        self.words = [*_COMMANDS, *own]
        self._meanings = {
            fold_name(typed): word for word, others in {**_COMMANDS, **own}.items() for typed in (word, *others)
        }

    def word_of(self, text: str) -> str | None:
        """In any case, width or kana, and with the punctuation that ends a sentence."""
        typed = fold(text).rstrip(".!?。")
        return self._meanings.get(fold_name(typed)) if typed.isalnum() else None


common_word = Vocabulary({}).word_of


def is_quit(text: str) -> bool:
    return common_word(text) == "quit"
