"""A game in play. It is rebuilt from its record at any step, and each step names the version that it follows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from chemforest.activities.answering import Reply, Shown, take_answer
from chemforest.activities.games.learning import Learning
from chemforest.activities.games.saving import SavedGame, Stored
from chemforest.activities.planets.questions import Questions
from chemforest.activities.planets.telling import Told, hint, player_names, steadiness, tell
from chemforest.activities.store import Store
from chemforest.core.clock import Clock, now
from chemforest.core.errors import ChemforestError
from chemforest.core.games import IllegalMoveError, shaped_or
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.planets.bots import Decision
from chemforest.planets.lineups import Lineup, PlanetsSeat
from chemforest.planets.match import MOST_BOT_MOVES, Match
from chemforest.planets.moves import Move, Throw
from chemforest.planets.view import View


class PlanetsView(NamedTuple):
    """All that may be shown, which is the same for every player."""

    version: int
    board: View
    last: Told | None
    question: Shown | None
    answered: Shown | None  # the question before the throw to come
    reply: Reply | None  # to that one


class PlanetsTable:
    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self.match = Match.from_record(saved.record)  # with the deck's order and the luck, so never to be shown
        self.names = player_names(self.match.lineup.seats)
        self._questions = Questions(self.match.lineup)
        self._first_move = len(self.match.game.moves)

    @classmethod
    def load(cls, store: Store, game_id: str) -> "PlanetsTable":
        return cls(SavedGame.open(store, game_id))

    @property
    def version(self) -> int:
        return self.saved.version

    @property
    def is_stalled(self) -> bool:
        """Nothing forces a purchase, so bots alone get only so many moves at a sitting."""
        has_person = not all(seat.is_bot for seat in self.match.lineup.seats)
        return not has_person and len(self.match.game.moves) - self._first_move >= MOST_BOT_MOVES

    @property
    def question(self) -> Shown | None:
        match = self.match
        is_asked = match.needs_answer and match.seat.ladder and not match.seat.is_bot and not match.game.over
        return Shown.of(self._questions.next(match)) if is_asked else None

    def view(self) -> PlanetsView:
        return PlanetsView(self.version, self.match.game.view, self._last(), self.question, *self._answered())

    def thinking(self) -> Callable[[], Decision] | None:
        """For a bot's move: a pure function, which may run in another process. Its decision then goes to `play`."""
        match = self.match
        return None if match.game.over or match.needs_answer or not match.seat.is_bot else match.decision

    def hint(self, *, by_name: bool = True) -> Message:
        """`by_name` gives the word to type for a choice."""
        if self.match.needs_answer or self.match.seat.is_bot or self.match.game.over:
            return Message("planets.no-hint-now")
        return hint(self.match.game.view, self.match.spread, by_name=by_name)

    def play(self, player: int, entry: Move | int, version: int) -> Told:
        """A number is the slot to aim at. Only where people throw a real die may they say where it landed."""
        self._check_turn(player, version)
        match, view = self.match, self.match.game.view
        if match.needs_answer:
            raise ChemforestError("games.answer-first")
        if isinstance(entry, Throw) and match.lineup.mode != "table":
            raise IllegalMoveError("planets.type-an-aim", last=len(view.slots))
        if isinstance(entry, int) and (refusal := view.slot_refusal(entry)):
            raise refusal
        landing = None
        if isinstance(entry, int):
            landing = match.landing(entry)
            entry = landing.throw
        self._keep(match.play(entry), aim=landing.aim if landing else None)
        return tell(view, entry, self.match.game.view, self.names, landing)

    def play_as_person(self, entry: Move | int, version: int) -> Told:
        """For a front end whose people share one device, where nobody may move for a bot."""
        self.saved.expect(version)
        if self.match.seat.is_bot:
            raise IllegalMoveError("games.not-your-turn")
        return self.play(self.match.game.view.turn, entry, version)

    def answer(self, player: int, typed: str, version: int, learner: str | None = None, clock: Clock = now) -> Reply:
        """It counts for the player's name, or for the device's `learner` if the only person gave none."""
        self._check_turn(player, version)
        if not self.question:
            raise ChemforestError("games.no-question")
        question, seat = self._questions.next(self.match), self.match.seat
        if (reply := take_answer(question, typed)).step == "answered":
            self._keep(self.match.answer(reply.mark.right), typed=typed)
            is_alone = sum(not each.is_bot for each in self.match.lineup.seats) == 1
            if seat.ladder and (seat.name or is_alone):
                Learning(self.saved, seat.name or learner).answered(question, reply, seat.ladder, clock)
        return reply

    def answer_unasked(self, version: int) -> Message | None:
        """For a player who needs an answer and gets no question: a bot's is chance, and a person has none."""
        self._check_turn(self.match.game.view.turn, version)
        match = self.match
        if not match.needs_answer or self.question:
            raise ChemforestError("games.answer-first" if self.question else "games.no-question")
        self._keep(match.answer_by_chance() if match.seat.is_bot else match.answer(None), typed=None)
        key = "planets.bot-right" if self.match.steadied else "planets.bot-wrong"
        return Message(key, name=self.names[match.game.view.turn - 1]) if match.seat.is_bot else None

    def undo(self, version: int) -> None:
        """Only of what was typed in from a real table: on the screen, it would be a second throw."""
        self.saved.expect(version)
        if self.match.lineup.mode != "table":
            raise ChemforestError("planets.no-undo")
        if not (earlier := self.match.undone()):
            raise ChemforestError("planets.nothing-to-undo")
        self._keep(earlier, aim=None)

    def steadiness(self) -> Message:
        return steadiness(self.match.game.view, self.match.seat.skill, is_steadied=self.match.steadied)

    def _last(self) -> Told | None:
        game = self.match.game
        if not game.moves:
            return None
        *_, before, _ = game.history()
        landing, move = None, game.moves[-1]
        if isinstance(move, Throw) and (aim := shaped_or(0, self.saved.record.get("aim"), int)) > 0:
            landing = replace(self.match, game=before, answers=self.match.answers[: self.match.throws]).landing(aim)
        return tell(before.view, move, game.view, self.names, landing if landing and landing.throw == move else None)

    def _answered(self) -> tuple[Shown, Reply] | tuple[None, None]:
        match, typed = self.match, shaped_or("", self.saved.record.get("typed"), str)
        if not typed or len(match.answers) <= match.throws or not match.seat.ladder:
            return None, None
        question = self._questions.next(replace(match, answers=match.answers[:-1]))
        return Shown.of(question), take_answer(question, typed)

    def _check_turn(self, player: int, version: int) -> None:
        self.saved.expect(version)
        if player != self.match.game.to_move:
            raise IllegalMoveError("planets.game-over" if self.match.game.over else "games.not-your-turn")

    def _keep(self, match: Match, **step: object) -> None:
        self.saved.advance(match.to_record() | step)
        self.match = match


def deal(lineup: Lineup, grid: int = 3, *, effects: bool = True) -> Stored:
    """A new game's record. Raises ChemforestError if a player's level has no questions on the topics."""
    Questions(lineup).check()
    return Match.new(lineup, grid, effects=effects).to_record()


def has_namesakes(seats: Sequence[PlanetsSeat]) -> bool:
    names = [fold(seat.name) for seat in seats if seat.name]
    return len(set(names)) < len(names)


def describe(record: Stored) -> Message | None:
    """A few words on an unfinished game."""
    match = Match.from_record(record)
    names = player_names(match.lineup.seats)
    return None if match.game.over else Message("planets.unfinished", names=names, throws=match.throws)
