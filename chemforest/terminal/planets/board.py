"""The grid with the players' standing: beside it where the window is wide enough, and else under it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from chemforest.activities.planets.telling import Told, card_name, player_names
from chemforest.core.messages import Message
from chemforest.planets.cards import CITY, COUNTRY, PLANETS_TO_END, SIDES
from chemforest.planets.match import Match
from chemforest.planets.moves import Throw
from chemforest.planets.throwing import Landing
from chemforest.planets.view import Holdings, View
from chemforest.terminal.console.layout import Line, Span, width_of, wrap
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.planets.grid import ROOMY, TIGHT, draw_grid

PLAYER_STYLES = ("bold cyan", "bold yellow", "bold green", "bold magenta")
_NARROWEST_PANEL = 21


def show_board(
    screen: Screen, view: View, names: Sequence[object], throw: Throw | None = None, landing: Landing | None = None
) -> None:
    # The last cell of a line stays free: some consoles wrap on reaching it.
    width = screen.width - 1
    has_room = view.side == SIDES[1] and width - ROOMY.grid_width(view.side) > _NARROWEST_PANEL
    shape = ROOMY if has_room or view.side == SIDES[0] else TIGHT
    lines = draw_grid(screen, view, shape, throw, landing)
    lines = lines if lines[-1] else lines[:-1]
    start = shape.grid_width(view.side) + 1
    if width - start >= _NARROWEST_PANEL:
        panel = [[], *_panel(screen, view, names, width - start, is_beside=True)]
        rows = zip_longest(lines, panel, fillvalue=list[Span]())
        lines = [[*left, Span(" " * (start - width_of(left))), *right] if right else left for left, right in rows]
    elif throw is None:  # after a throw, the choices need the room
        lines += _panel(screen, view, names, width, is_beside=False)
    screen.lines(lines)


def show_move(screen: Screen, told: Told, names: Sequence[object]) -> None:
    if isinstance(told.move, Throw):
        show_board(screen, told.before, names, told.move, told.landing)
    screen.say(told.words)
    if told.last_round:
        screen.say(told.last_round, style="bold")


def show_result(screen: Screen, match: Match) -> None:
    game, names = match.game, player_names(match.lineup.seats)
    columns = ["player", "stars", "crystals", "points", *(["answers"] if match.lineup.mode == "quiz" else [])]
    rows = []
    for index, player in sorted(enumerate(game.view.players), key=lambda each: -each[1].score):
        answers = match.answers_of(index + 1)
        crystals = Message("planets.crystal-points", count=player.crystals, points=player.score - player.stars)
        right = f"{sum(answers)}/{len(answers)}" if answers else "-"
        rows.append([Styled(names[index], PLAYER_STYLES[index]), player.stars, crystals, player.score, right])
    screen.heading(Message("planets.the-end" if game.over else "planets.so-far"))
    headers = [Message(f"planets.column-{column}") for column in columns]
    screen.table([row[: len(columns)] for row in rows], headers, "<>>>>"[: len(columns)], indent=2)
    if winners := [names[number - 1] for number in game.winners]:
        screen.line()
        screen.say(Message("planets.wins" if len(winners) == 1 else "planets.share", names=winners), style="bold green")


def _panel(screen: Screen, view: View, names: Sequence[object], width: int, *, is_beside: bool) -> Iterator[Line]:
    for index, player in enumerate(view.players):
        mark = "> " if index + 1 == view.turn and not view.over else "  "
        name = Span(screen.text(names[index]), PLAYER_STYLES[index])
        heading = [name, Span(screen.text(Message("planets.points", points=player.score)), "bold")]
        facts = [Span(screen.text(fact)) for fact in _facts(player)]
        if is_beside:
            yield from _packed(mark, heading, width)
            yield from _packed("  ", facts, width)
        else:
            yield from _packed(mark, heading + facts, width)
    stock = (Message("planets.supply", count=view.supply), Message("planets.cards-left", count=view.cards_left))
    yield from _packed("  ", [Span(screen.text(each), "dim") for each in stock], width)


def _facts(player: Holdings) -> Iterator[object]:
    yield Message("planets.crystals", count=player.crystals)
    yield Message("planets.planets", count=len(player.planets), goal=PLANETS_TO_END)
    for card in (CITY, COUNTRY):
        if count := player.unused.count(card):
            yield Message("planets.held-cards" if count > 1 else "planets.held-card", card=card_name(card), count=count)


def _packed(mark: str, items: Sequence[Span], width: int) -> Iterator[Line]:
    """As many items a line as fit, two spaces apart. Only an item that is longer than a line is broken."""
    line = [Span(mark, "bold")]
    for piece in (piece for item in items for piece in wrap([item], width - len(mark))):
        if len(line) > 1 and width_of(line) + 2 + width_of(piece) > width:
            yield line
            line = [Span(" " * len(mark))]
        line += [Span("  "), *piece] if len(line) > 1 else piece
    yield line
