"""A game with its players and its luck. All of it is in the record, so quitting is no way to throw again."""

import random
from dataclasses import dataclass, replace
from typing import Any

from chemforest.core.games import RecordError
from chemforest.core.shapes import ShapeError, shaped
from chemforest.planets.bots import BOTS, Decision
from chemforest.planets.game import Game
from chemforest.planets.lineups import Lineup, PlanetsSeat, read_lineup, write_lineup
from chemforest.planets.moves import Move, Throw
from chemforest.planets.throwing import Landing, spread_of, throw_at

BOT_KNOWLEDGE = 0.6  # the chance that a bot answers right
MOST_BOT_MOVES = 1000  # nothing forces a purchase, so bots alone stop here


@dataclass(frozen=True, slots=True)
class Match:
    game: Game
    lineup: Lineup
    answers: tuple[bool | None, ...] = ()  # in a quiz, one for each throw; None for a player who isn't asked

    @staticmethod
    def new(lineup: Lineup, grid: int = 3, *, effects: bool = True) -> "Match":
        return Match(Game.new(lineup.luck("deck"), len(lineup.seats), grid, effects=effects), lineup)

    @staticmethod
    def from_record(record: dict[str, Any]) -> "Match":
        game = Game.from_record(record)
        match = Match(game, read_lineup(record.get("setup"), game))
        if match.lineup.mode != "quiz":
            return match
        try:
            answers = shaped(record.get("answers", []), list[bool | None])
        except ShapeError as fault:
            raise RecordError("planets.bad-setup", key="answers") from fault
        # Throws that were added by hand had no question.
        return replace(match, answers=(*answers[: match.throws + 1], *[None] * (match.throws - len(answers))))

    def to_record(self) -> dict[str, Any]:
        record = self.game.to_record() | {"setup": write_lineup(self.lineup)}
        return record | {"answers": list(self.answers)} if self.lineup.mode == "quiz" else record

    @property
    def seat(self) -> PlanetsSeat:
        return self.lineup.seats[self.game.view.turn - 1]

    @property
    def throws(self) -> int:
        return sum(isinstance(move, Throw) for move in self.game.moves)

    @property
    def needs_answer(self) -> bool:
        return self.lineup.mode == "quiz" and self.game.view.throw is None and len(self.answers) == self.throws

    @property
    def steadied(self) -> bool:
        """Whether a right answer steadies the throw to come."""
        return len(self.answers) > self.throws and bool(self.answers[-1])

    @property
    def spread(self) -> float:
        return spread_of(self.seat.skill, steadied=self.steadied)

    def answers_of(self, player: int) -> list[bool]:
        throwers = [
            before.view.turn
            for before, move in zip(self.game.history(), self.game.moves, strict=False)
            if isinstance(move, Throw)
        ]
        given = zip([*throwers, self.game.view.turn], self.answers, strict=False)
        return [answer for thrower, answer in given if thrower == player and answer is not None]

    def answer(self, right: bool | None) -> "Match":
        return replace(self, answers=(*self.answers, right))

    def answer_by_chance(self, knowledge: float = BOT_KNOWLEDGE) -> "Match":
        return self.answer(self.lineup.luck("answer", self.throws).random() < knowledge)

    def landing(self, aim: int) -> Landing:
        return throw_at(self.game.view, aim, self.spread, self.lineup.luck("throw", self.throws))

    def decision(self) -> Decision:
        """That of the bot whose turn it is."""
        luck: random.Random = self.lineup.luck("bot", len(self.game.moves))
        return BOTS[self.seat.kind](self.game.view, self.spread, luck)

    def play(self, move: Move) -> "Match":
        return replace(self, game=self.game.play(move))

    def undone(self) -> "Match | None":
        """As it was before the last move of a person."""
        earlier = [game for game in self.game.history() if game.moves != self.game.moves]
        theirs = [game for game in earlier if not self.lineup.seats[game.view.turn - 1].is_bot]
        return replace(self, game=theirs[-1]) if theirs else None


def play_out(match: Match, knowledge: tuple[float, ...] = ()) -> Match:
    """Bots play to the end, or to the cap. `knowledge` is each one's chance of a right answer in a quiz."""
    while not match.game.over and len(match.game.moves) < MOST_BOT_MOVES:
        if match.needs_answer:
            match = match.answer_by_chance(knowledge[match.game.view.turn - 1] if knowledge else BOT_KNOWLEDGE)
        decision = match.decision()
        match = match.play(match.landing(decision).throw if isinstance(decision, int) else decision)
    return match
