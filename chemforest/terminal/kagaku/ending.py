"""The end of a game: the last board, the result and the recap."""

from collections.abc import Sequence

from chemforest.activities.kagaku.seating import AUTO, bot_name
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.kagaku.views import looking_back
from chemforest.core.messages import Message
from chemforest.kagaku.bots import USUAL_BOT
from chemforest.kagaku.view import View
from chemforest.ladders.loading import LEVELS
from chemforest.teaching.commentary.recap import result
from chemforest.teaching.commentary.remarks import Remark, Seat
from chemforest.terminal.console.command_line import command_line, offer_command
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.paging import Pager, height_of

_CLOSING_LINES = 6  # the score of --ask, a command to copy and the offer of more follow the recap


def show_ending(
    screen: Screen, views: Sequence[View], seats: Sequence[Seat], news: Sequence[Remark], *, explain: bool
) -> bool:
    """False if the player asked to leave on the way."""
    pager = Pager(screen)
    pager.gap()
    for remark in news:
        pager.show([remark])
    pager.gap()
    pager.show([result(views[-1], seats)], Board(screen, views[-1], seats).lines(with_hand=False), style="bold")
    if remarks := looking_back(views, seats, explain=explain):
        pager.gap()
        pager.make_room(height_of(screen, remarks) + _CLOSING_LINES)
        for remark in remarks:
            pager.show([remark])
    pager.make_room(_CLOSING_LINES)
    return not pager.reader_left


def offer_next_game(screen: Screen, table: KagakuTable) -> None:
    game, seating = table.game, table.seating
    bot, level = table.next_challenge() or (None, None)
    if not bot or not level:
        return
    lead = Message("table.play-again" if level == game.ladder.level else "table.next-level")
    if bot != seating.bot:
        lead = Message("table.next-opponent", bot=bot_name(bot))
    options = {
        ("--explain",): seating.explain,
        ("--ask",): seating.ask,
        ("--opponent", AUTO if seating.auto else bot): seating.auto or bot != USUAL_BOT,
        ("--name", seating.learner or ""): bool(seating.learner),
        ("--level", level): level != LEVELS[0],
    }
    words = [word for option, needed in options.items() if needed for word in option]
    offer_command(screen, lead, command_line("play", *words))
