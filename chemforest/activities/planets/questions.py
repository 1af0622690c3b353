"""Each player's own run of questions, which follows from the game's seed."""

from chemforest.planets.lineups import Lineup
from chemforest.planets.match import Match
from chemforest.teaching.questions import Question, deal_quiz

# None comes twice within a deal, and few games need a second one.
_DEALT_AT_ONCE = 20
# A child who has never played Kagaku no Mori can answer these.
_PLAIN_KINDS = ("formula", "name", "choose-formula", "atoms", "mass")


class Questions:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._deals: dict[tuple[int, int], list[Question]] = {}

    def check(self) -> None:
        """Raises ChemforestError if a player's level has no questions on the topics."""
        for player, seat in enumerate(self._lineup.seats, 1):
            if seat.ladder:
                self._deal(player, 0)

    def next(self, match: Match) -> Question:
        player = match.game.view.turn
        deal, place = divmod(len(match.answers_of(player)), _DEALT_AT_ONCE)
        return self._deal(player, deal)[place]

    def _deal(self, player: int, deal: int) -> list[Question]:
        if (player, deal) not in self._deals:
            ladder = self._lineup.seats[player - 1].ladder
            assert ladder is not None
            luck = self._lineup.luck("questions", player, deal)
            self._deals[player, deal] = deal_quiz(ladder, _DEALT_AT_ONCE, luck, self._lineup.topics or _PLAIN_KINDS)
        return self._deals[player, deal]
