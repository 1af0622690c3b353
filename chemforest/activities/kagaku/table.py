"""A game in play. It is rebuilt from its record at any step, and each step names the version that it follows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chemforest.activities.answering import Reply, Shown, take_answer
from chemforest.activities.games.held import HeldGame
from chemforest.activities.games.learning import Learning
from chemforest.activities.games.saving import SavedGame, Stored, saved_games
from chemforest.activities.kagaku.climb import auto_opponent, matched
from chemforest.activities.kagaku.first_game import Guidance, guidance
from chemforest.activities.kagaku.naming import Naming, away_from_the_table
from chemforest.activities.kagaku.positions import positions_of
from chemforest.activities.kagaku.seating import Contestant, Seating
from chemforest.activities.store import Store
from chemforest.core.clock import Clock, now
from chemforest.core.errors import ChemforestError
from chemforest.core.games import IllegalMoveError, shaped_or
from chemforest.core.messages import Message
from chemforest.kagaku.bots import BOT_NAMES, USUAL_BOT, make_bot
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import COLUMNS, Move, parse_move
from chemforest.kagaku.records import GAME, read_record
from chemforest.kagaku.view import View, other
from chemforest.ladders.levels import built_in_ladder
from chemforest.teaching.commentary.hints import Hint, hint
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.prospects import new_roles, role_at, warning
from chemforest.teaching.commentary.remarks import Remark


class KagakuTable:
    is_apart = False  # whether each player has a device of their own

    def __init__(self, saved: SavedGame) -> None:
        self.saved = saved
        self.seating = Seating.of(saved.record)
        self._games = positions_of(read_record(saved.record))  # the deal, and the position after each move
        self.naming = shaped_or(Naming(), saved.record.get("naming"), Naming)

    @classmethod
    def load(cls, store: Store, game_id: str) -> "KagakuTable":
        return cls(SavedGame.open(store, game_id))

    @property
    def version(self) -> int:
        return self.saved.version

    @property
    def game(self) -> Game:
        """With both hands and decks, so never to be shown."""
        return self._games[-1]

    @property
    def viewer(self) -> int:
        """Whose view to show where the players share a screen."""
        return self.seating.people[0] if len(self.seating.people) == 1 else self.game.to_move or 1

    @property
    def people_here(self) -> list[int]:
        """The players at this device."""
        return [self.viewer] if self.is_apart else self.seating.people

    @property
    def hides_hands(self) -> bool:
        """Whether a shared screen is to be handed over between turns."""
        return not self.seating.bot and not any(side.stopped for side in self.game.sides)

    @property
    def question(self) -> Shown | None:
        question = self.naming.question(self.game.ladder)
        return Shown.of(question) if question else None

    @property
    def guidance(self) -> Guidance | None:
        return guidance(self.saved.record)

    def views(self, player: int) -> list[View]:
        """From the deal on. They show what was later covered, so they are shown only once the game is over."""
        return [game.view(player) for game in self._games]

    def last_round(self, player: int, *, moves: int = 2, in_full: bool = False) -> list[Remark]:
        """Remarks on the last moves, but none from before a cover: they could name the cards under it."""
        if self.game.turns and self.game.turns[-1].move.kind == "cover":
            moves = 1
        commentator = Commentator(self.seating.seats, self.seating.seed, explain=in_full or self.seating.explain)
        return [remark for remarks in commentator.on_last(self.views(player), moves) for remark in remarks]

    def reminder(self) -> list[Remark]:
        """On resuming. Two people read it together, and what is said of one's own move may tell of one's hand."""
        return self.last_round(self.viewer, moves=2 if self.seating.bot else 1)

    def learning(self, player: int) -> Learning | None:
        """A person's name at the table is their learner. Of two who gave none, only the first has a profile."""
        people, name = self.seating.people, self.seating.players[player - 1].name
        unnamed = [each for each in people if not self.seating.players[each - 1].name]
        has_profile = not self.is_apart and player in people and player not in unnamed[1:]
        return Learning(self.saved, name) if has_profile else None

    def thinking(self) -> Callable[[], Move] | None:
        """For a bot's turn: a pure function, which may run in another process. Its move then goes to `play`."""
        player = self.game.to_move
        if not player or not (bot := self.seating.players[player - 1].bot) or self.question:
            return None
        if self.guidance and self.guidance.move:
            return partial(parse_move, str(self.guidance.move))
        return partial(make_bot(bot, self.seating.seed).choose, self.game.view(player))

    def hinting(self, player: int) -> Callable[[], Hint]:
        """Pure, like `thinking`."""
        self._check_turn(player)
        return partial(hint, self.game.view(player), self.seating.seed)

    def caution(self, move: Move) -> Message | None:
        """What a person is asked before this legal move is played."""
        view = self.game.view()
        if move.kind == "stop":
            return Message("table.stop-last" if view.theirs.stopped else "table.stop-first")
        danger = warning(view, move) if self.seating.explain else None
        return Message("table.play-anyway", warning=danger) if danger else None

    def alert(self, move: Move) -> Message | None:
        """What a person is told before a bot's move, so that they can memorise the column that it covers."""
        if move.kind != "cover" or self.game.sides[self.viewer - 1].stopped:
            return None
        seats = self.seating.seats
        column = seats[self.viewer - 1].column(move.column or 0)
        return Message("table.about-to-cover", player=seats[self.game.view().player - 1], column=column)

    def play(self, player: int, move: Move | str, version: int) -> None:
        self.saved.expect(version)
        self._check_turn(player)
        game, naming = self.game.play(move), self.naming
        if self.seating.ask and player in self.seating.people:
            naming = naming.asking(role for _, role in new_roles(self.game.view(player), game.view(player)))
        self._keep([*self._games, game], naming)
        self._note_made(player)

    def answer(self, typed: str, version: int, clock: Clock = now) -> Reply:
        """To the waiting question, which is for whoever moved last."""
        self.saved.expect(version)
        if not (question := self.naming.question(self.game.ladder)):
            raise ChemforestError("games.no-question")
        if (reply := take_answer(question, typed)).step == "answered":
            self._keep(self._games, self.naming.marked(reply))
            if learning := self.learning(self.game.turns[-1].player):
                learning.answered(away_from_the_table(question), reply, self.game.ladder, clock)
        return reply

    def undo(self, version: int) -> Move:
        """Goes back to before the person's last move, and gives that move."""
        self.saved.expect(version)
        index = self.undo_point()
        move = self.game.turns[index].move
        self._keep(self._games[: index + 1], self.naming.asking(()))
        return move

    def explain(self, is_on: bool, version: int) -> None:
        self.saved.expect(version)
        seating = replace(self.seating, explain=is_on)
        self.saved.advance({"table": seating.to_json()})
        self.seating = seating

    def leave_guide(self, version: int) -> None:
        self.saved.expect(version)
        self.saved.advance({"guided": False})

    def next_challenge(self) -> tuple[str, str | None] | None:
        """The opponent to offer next, and the level: None for a teacher's table."""
        if self.seating.auto and self.seating.bot:
            return auto_opponent(self.saved.store, self.seating.learner), self.game.ladder.level
        return self.seating.next_challenge(self.game)

    def rematch(self, seed: int, *, is_harder: bool) -> Stored:
        """A new deal with the same seats and handicaps, or with the next challenge's opponent and level."""
        seating, ladder = replace(self.seating, seed=seed), self.game.ladder
        if is_harder and (challenge := self.next_challenge()):
            bot, level = challenge
            seating, ladder = seating.against(Contestant(bot)), built_in_ladder(level) if level else ladder
        return seating.deal(ladder, ants=tuple(side.ants for side in self._games[0].sides))

    def undo_point(self) -> int:
        """How many moves an undo would leave. Raises ChemforestError, with the reason, where there can be none."""
        if not self.seating.bot:
            raise ChemforestError("table.no-undo-between-people")
        self._check_turn(self.viewer)
        turns = self.game.turns
        index = max((index for index, turn in enumerate(turns) if turn.player == self.viewer), default=None)
        if index is None:
            raise ChemforestError("table.nothing-to-undo")
        for game, (mover, move) in zip(self._games[index:], turns[index:], strict=False):
            if move.kind == "cover":
                raise ChemforestError("table.no-undo-of-cover")
            # Its result tells something of the covered cards, which must cost the ant.
            if move.kind == "object" and game.view().column(other(mover), move.column or 0).covered:
                raise ChemforestError("table.no-undo-of-objection")
        return index

    @property
    def can_undo(self) -> bool:
        try:
            self.undo_point()
        except ChemforestError:
            return False
        return True

    def _check_turn(self, player: int) -> None:
        if self.question:
            raise ChemforestError("games.answer-first")
        if player != self.game.to_move:
            raise IllegalMoveError("kagaku.game-over" if self.game.over else "games.not-your-turn")

    def _note_made(self, mover: int) -> None:
        """What is finished under a cover counts when the cover comes off."""
        for player in self.seating.people if self.game.over else [mover]:
            if learning := self.learning(player):
                learning.made(role for number in COLUMNS if (role := role_at(self.game.view(player), player, number)))

    def _keep(self, games: list[Game], naming: Naming) -> None:
        self.saved.advance(games[-1].to_record() | ({"naming": naming.to_json()} if self.seating.ask else {}))
        self._games, self.naming = games, naming


def reseat(held: HeldGame, opponent: Contestant | None, *, explain: bool, ask: bool) -> Seating:
    """For a new sitting, which keeps the last one's help and forgets its questions. It is saved with the next step."""
    seating = Seating.of(held.record)
    seating = replace(seating, explain=explain or seating.explain, ask=ask or seating.ask)
    if opponent:
        seating = matched(seating.against(opponent), held.store)
    held.record = {key: value for key, value in held.record.items() if key != "naming"} | {"table": seating.to_json()}
    return seating


def wants_tips(seating: Seating, store: Store | None = None) -> bool:
    """In a store's first game. A school computer has seen many, so the weakest opponents always come with tips."""
    is_gentle = seating.bot in BOT_NAMES[: BOT_NAMES.index(USUAL_BOT) + 1]
    return is_gentle or (store is not None and not saved_games(store, GAME))
