"""Opponents, and advice for hints. They see only a player's view."""

from dataclasses import dataclass

from chemforest.core.errors import ChemforestError
from chemforest.core.text import shorten
from chemforest.kagaku.bots.advice import Advice, Purpose, advise
from chemforest.kagaku.bots.creatures import CREATURES
from chemforest.kagaku.bots.thinking import decide
from chemforest.kagaku.moves import Move
from chemforest.kagaku.view import View

__all__ = ["BOT_NAMES", "USUAL_BOT", "Advice", "Bot", "Purpose", "UnknownBotError", "advise", "make_bot"]

BOT_NAMES = tuple(CREATURES)  # weakest first
USUAL_BOT = "squirrel"  # the opponent of `play`, unless another is named


class UnknownBotError(ChemforestError, ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Bot:
    """Keeps no state: its move depends only on its seed and the view."""

    name: str
    seed: int

    def choose(self, view: View) -> Move:
        """A legal move for the view's player, whose turn it must be."""
        return decide(view, CREATURES[self.name], self.seed).move


def make_bot(name: str, seed: int = 0) -> Bot:
    if name not in CREATURES:
        raise UnknownBotError("bots.unknown-bot", name=shorten(str(name)), names=BOT_NAMES)
    return Bot(name, seed)
