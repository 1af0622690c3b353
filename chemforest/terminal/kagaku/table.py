"""A game at the keyboard, against a bot or between two people."""

from collections.abc import Callable
from random import Random

from chemforest.activities.vocabulary import is_quit
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.kagaku.bots import make_bot
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.view import PLAYERS
from chemforest.teaching.commentary.hints import hint
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.prospects import new_roles, warning
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.commentary.tips import Coach
from chemforest.terminal.chemistry.explaining import show_explanation
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku import reference
from chemforest.terminal.kagaku.asking import Examiner
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.commands import QuitGame, command_in, read_move
from chemforest.terminal.kagaku.ending import invitation, show_ending
from chemforest.terminal.kagaku.history import History
from chemforest.terminal.kagaku.page import show_page, show_remarks, wipe
from chemforest.terminal.kagaku.setup import Setup


class Table:
    def __init__(self, screen: Screen, history: History, setup: Setup, *, with_tips: bool) -> None:
        self._screen, self._history, self._setup, self._seats = screen, history, setup, setup.seats
        rng = Random(f"{setup.seed} {len(history.games)}")
        self._commentator = Commentator(self._seats, rng, explain=setup.explain)
        self._explainer = Commentator(self._seats, rng, explain=True)
        seated = zip(PLAYERS, self._seats, strict=True)
        self._bots = {player: make_bot(seat.bot, seed=setup.seed) for player, seat in seated if seat.bot}
        self._coach = Coach(can_undo=bool(self._bots)) if with_tips else None
        self._examiner = Examiner(screen)
        self._news: list[Remark] = []  # not shown yet
        self._shown: list[Remark] = []  # what was shown with the last board, before any was left out for room

    def run(self) -> None:
        """Until the game is over or the player leaves."""
        self._news = self._opening()
        try:
            while (player := self._game.to_move) is not None:
                self._play(self._bot_move(player) if player in self._bots else self._typed_move(player))
        except (QuitGame, EndOfInput, KeyboardInterrupt):
            if not self._game.over:
                self._leave()
                return
        views = [game.view(self._viewer) for game in self._history.games]
        show_ending(self._screen, views, self._seats, self._news, explain=self._setup.explain)
        show_remarks(self._screen, self._examiner.score())
        self._history.file.say_how_to_replay()
        invitation(self._screen, self._game, self._setup)

    @property
    def _game(self) -> Game:
        return self._history.games[-1]

    @property
    def _viewer(self) -> int:
        people = [player for player in PLAYERS if player not in self._bots]
        return people[0] if len(people) == 1 else self._game.to_move or 1

    @property
    def _hides_hands(self) -> bool:
        return not self._bots and self._screen.interactive and not any(side.stopped for side in self._game.sides)

    def _opening(self) -> list[Remark]:
        title = Message("table.title", level=self._game.ladder.name, first=self._seats[0], second=self._seats[1])
        if self._game.turns:
            # Two people read this together, and what is said of one's own move may tell of one's hand.
            resumed = Message("table.resumed", count=len(self._game.turns))
            return [Remark([title]), Remark([resumed]), *self._last_moves(self._commentator, of_both=bool(self._bots))]
        return [Remark([title]), Remark([Message("table.goal")]), Remark([Message("table.how-to-move")])]

    def _bot_move(self, player: int) -> Move:
        move = self._bots[player].choose(self._game.view(player))
        if move.kind == "cover" and self._screen.interactive and not self._game.sides[self._viewer - 1].stopped:
            column = self._seats[self._viewer - 1].column(move.column or 0)
            self._show_news(Remark([Message("table.about-to-cover", player=self._seats[player - 1], column=column)]))
            self._pause(Message("table.press-enter"))
        return move

    def _typed_move(self, player: int) -> Move:
        self._begin_turn(player)
        prompt = Message("table.prompt-you" if self._bots else "table.prompt", player=self._seats[player - 1])
        while True:
            line = self._screen.ask(prompt)
            try:
                command, rest = command_in(line)
                if command:
                    self._obey(command, rest)
                elif self._is_meant(move := read_move(line, self._game.view())):
                    return move
            except ChemforestError as refusal:
                self._screen.say(refusal, style="yellow")

    def _begin_turn(self, player: int) -> None:
        self._hear_of_saving()
        if self._hides_hands:
            wipe(self._screen)
            show_page(self._screen, self._news, self._board().lines(with_hand=False))
            self._pause(Message("table.hand-over", player=self._seats[player - 1]))
            self._screen.clear()
        tip = self._coach.tip(self._game.view()) if self._coach else None
        self._show_news(*([tip] if tip else []))

    def _is_meant(self, move: Move) -> bool:
        view = self._game.view()
        if move.kind == "stop":
            return self._screen.confirm(Message("table.stop-last" if view.theirs.stopped else "table.stop-first"))
        if self._setup.explain and (danger := warning(view, move)):
            return self._screen.confirm(Message("table.play-anyway", warning=danger))
        return True

    def _play(self, move: Move) -> None:
        before, player = self._game, self._game.view().player
        self._history.add(before.play(move))
        if move.kind == "cover":
            # Anything said before the cover could name the cards under it.
            show_remarks(self._screen, self._news)
            self._news, self._shown = [], []
            wipe(self._screen)
        remarks = self._commentator.on(before.view(self._viewer), self._game.view(self._viewer))
        try:
            if self._setup.ask and player not in self._bots:
                for _, role in new_roles(before.view(player), self._game.view(player)):
                    self._news += self._examiner.ask(role)
        finally:
            self._news += remarks

    def _obey(self, command: str, rest: str) -> None:
        screen, view = self._screen, self._game.view()
        long_answers: dict[str, Callable[[], None]] = {
            "help": lambda: reference.show_help(screen, can_undo=bool(self._bots)),
            "rules": lambda: reference.show_rules(screen),
            "ladder": lambda: reference.show_ladder(screen, view.ladder),
            "explain": lambda: self._explain(rest),
            "why": self._why,
        }
        if command in long_answers:
            long_answers[command]()
            screen.say(Message("table.back-to-board"), style="dim")
        elif command == "hint":
            screen.say(hint(view, self._setup.seed), style="cyan")
        elif command == "undo":
            self._undo()
        elif command == "board":
            show_page(screen, self._shown, self._board().lines(with_hand=True))
        elif command == "pass":
            raise ChemforestError("table.no-pass")
        else:
            raise QuitGame

    def _explain(self, query: str) -> None:
        if not query:
            raise ChemforestError("table.explain-what")
        if fold(query) in map(str, COLUMNS):
            reference.show_column(self._screen, self._game.view(), int(fold(query)))
        else:
            show_explanation(self._screen, query, self._game.ladder, brief=True)

    def _why(self) -> None:
        remarks = self._last_moves(self._explainer)
        if not remarks:
            raise ChemforestError("table.no-move-yet")
        show_remarks(self._screen, self._shown if self._setup.explain and self._shown else remarks)

    def _last_moves(self, commentator: Commentator, *, of_both: bool = True) -> list[Remark]:
        steps = self._history.last_round()[0 if of_both else -1 :]
        return [remark for step in steps for remark in commentator.on(*(game.view(self._viewer) for game in step))]

    def _undo(self) -> None:
        if not self._bots:
            raise ChemforestError("table.no-undo-between-people")
        move = self._history.undo()
        self._hear_of_saving()
        self._show_news(Remark([Message("table.taken-back", move=str(move))]))

    def _hear_of_saving(self) -> None:
        """With the news, since anything printed earlier may be wiped or scrolled away."""
        self._news += [Remark([Message("common.note", message=each)]) for each in self._history.file.take_notices()]

    def _show_news(self, *more: Remark) -> None:
        self._shown, self._news = [*self._news, *more], []
        show_page(self._screen, self._shown, self._board().lines(with_hand=True))

    def _board(self) -> Board:
        return Board(self._screen, self._game.view(self._viewer), self._seats)

    def _pause(self, prompt: Message) -> None:
        if is_quit(self._screen.ask(prompt)):
            raise QuitGame

    def _leave(self) -> None:
        if self._hides_hands:
            wipe(self._screen)
        show_remarks(self._screen, self._examiner.score())
        self._history.save()
        self._history.file.say_how_to_resume("play")
